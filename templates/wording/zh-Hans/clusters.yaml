fields:
  columns: 依次使用`data`中的哪些列，默认为全部；没有`data`时为各坐标的名称。
  sheet: xlsx文件中的工作表。
  features: 先对每个样本作变换的公式，如`[x1/10, x2]`。

metric: {euclidean: 欧氏, manhattan: 曼哈顿, chebyshev: 切比雪夫}

set:
  numbers: 第{{numbers}}号样本，共{{count}}个
  named: '{{name}}：{{numbers}}'
  run: '{{first}}至{{last}}'

answer:
  clusters: {one: 全部样本聚为一类：, other: '样本聚为{{count}}类：'}
