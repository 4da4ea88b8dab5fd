fields:
  columns: 依序使用`data`中的哪些欄，預設為全部；沒有`data`時為各坐標的名稱。
  sheet: xlsx檔中的工作表。
  features: 先對每個樣本做轉換的公式，如`[x1/10, x2]`。

metric: {euclidean: 歐氏, manhattan: 曼哈頓, chebyshev: 柴比雪夫}

set:
  numbers: 第{{numbers}}號樣本，共{{count}}個
  named: '{{name}}：{{numbers}}'
  run: '{{first}}至{{last}}'

answer:
  clusters: {one: 所有樣本成為一群：, other: '樣本分成{{count}}群：'}
