# Traditional Chinese, as written in Taiwan: 列 is a row of a matrix and 行 is a column.
# Keep each sentence on one line, use only characters that Big5 has, and put no spaces around maths or slots.
title: 參考解答

list: {between: 、, last: 與, or: 或, groups: ；, numbers: ', ', headings: ' '}
clauses: {between: ，, last: ，}
outer: {between: 、, last: 及}

sheet:
  problem: {titled: '第{{number}}題：{{title}}', untitled: '第{{number}}題'}
  part: {titled: '（{{number}}）{{title}}', untitled: '（{{number}}）'}
  marks: {one: '{{heading}}（1分）', other: '{{heading}}（{{count}}分）'}
  data: 已知：
  solution: 解：
  restated: 完整的題意如下。
  step: '步驟{{number}}：{{title}}。'
  answer: 答：
  check: 驗算：
  note: 註：
  sentence: '{{sentence}}'
  between_sentences: ''
  matrix:
    exact: 下表依列、行的位置給出{{name}}的各元素。
    rounded: 下表依列、行的位置給出{{name}}的各元素（已四捨五入）。
    corner: 矩陣共有{{total}}列、{{total}}行，表中只顯示前{{size}}列、前{{size}}行。
  samples_left_out: 此處省略第{{first}}至{{last}}個樣本。

header:
  course: 科目：
  date: 日期：
  duration: 考試時間：
  minutes: '{{count}}分鐘'
  variant: 卷別：

symbol:
  all: 設{{ranges}}。
  positive: ${{symbol}} > 0$
  negative: ${{symbol}} < 0$
  probability: $0 < {{symbol}} < 1$
  real: '{{symbol}}為實數'

class:
  named: '{{symbol}}（{{name}}）'
  labelled: '{{symbol}}（標籤為{{name}}）'
  tie: 不確定

samples:
  given: 給定{{count}}個樣本，分屬{{classes}}個類別。
  columns: {one: '樣本的坐標為{{columns}}。', other: '樣本的坐標依序為{{columns}}。'}
  unlabelled: {one: 給定1個樣本。, other: '給定{{count}}個樣本。'}
  of_all: '{{points}}'
  of_class: '{{name}}：{{points}}'
  features: 每個點都先映射為特徵{{features}}。

features:
  title: 特徵映射
  text: 將每個點映射為{{features}}。以下的$\mathbf{x}$皆指映射後的點。

table: {sample: 樣本, class: 類別, point: 點, features: 特徵, query: 測試點, decision: 決策}

tie:
  none: 對於{{point}}，{{tied}}平手，故不作決策。
  lowest: 對於{{point}}，{{tied}}平手，取編號最小的{{first}}；若取編號最大者，則為{{last}}。
  highest: 對於{{point}}，{{tied}}平手，取編號最大的{{last}}；若取編號最小者，則為{{first}}。

ask:
  sentence: 試求{{values}}。
  decisions: 測試點{{points}}的分類結果
  figure: 結果的示意圖
  draw: 請畫出{{sketch}}。

answer:
  value: '{{what}}：{{value}}。'
  by_query: '{{what}}：'
  at: '當{{point}}時：{{value}}'
  gap: ……（共{{count}}個）……
  none: 無
  undecided: 不確定
  'yes': 是
  'no': 否
  decision: 將{{point}}判為{{verdict}}。
  tie: 當{{point}}時，有多個類別平手，故不作決策。
  boundary: 當{{positive}}時判為{{first}}，當{{negative}}時判為{{second}}。決策邊界為
  no_boundary: 各處的決策都相同，因此沒有決策邊界。
  figure: 示意圖由人工批改。

# A caption, the words in a legend, and what stands in for a picture in plain text.
figure:
  caption: '圖：{{caption}}'
  data: 樣本的分布。
  cut: 有一部分位於圖示範圍之外。
  with_values: 繪圖時取{{values}}。
  query: 測試點
  boundary: 決策邊界
  undecided: 不確定區域
  image: '〔此處插入圖片{{name}}〕'

values:
  mapped_samples: 各樣本的特徵
  mapped: 各測試點的特徵
  decisions: 各測試點的分類結果
  boundaries: 決策邊界

fields:
  classes: 各類別的樣本：可寫成清單，每一項是一個類別的所有點；也可寫成由類別名稱對應到各點的對照表。
  samples: 樣本點，須搭配`labels`。
  labels: '`samples`中各點所屬的類別。'
  data: 與題目檔放在一起的CSV或xlsx檔，須搭配`label`。
  label: '`data`中記錄類別的欄位。'
  columns: 依序列出`data`中要使用的欄位，預設為其餘所有欄位。沒有`data`時，代表各坐標的名稱。
  sheet: xlsx檔中有多個工作表含`label`欄位時，指定要使用的工作表。
  encoding: CSV檔的編碼，用來取代自動偵測的結果。
  names: '依序列出各類別的名稱。樣本有標籤時，可列出這些標籤，或寫成`{1: sick, -1: well}`這樣的對照表。'
  features: 先對每個樣本與測試點作映射的式子，例如`[x1 x2, x1, x2]`。
  query: 要分類的一個點，或多個點的清單。
  ties: 平手時判給哪一個類別。
  kind: 題型。
  title: 題目或整份作業的標題。
  number: 題號，用來取代它的順序編號。
  text: 自訂的題目敘述，數學式寫在錢字號之間。
  ask: 題目要求的量，可寫成清單，也可附上配分。
  marks: 整題或小題的配分。
  note: 只隨解答顯示的備註。
  symbols: 作為參數的字母及其範圍。
  language: 文件所用的語言。
  notation: 本課程所用的字母，用來取代預設的字母。
  image: 與題目檔放在一起的PNG或JPEG圖片，隨題目顯示。
  parts: 各小題，它們繼承本題的欄位。
  space: 試卷上作答空間的高度，單位為公分。
  vary: 出題時是否另取計算量相當的數字，也可列出要變動的欄位。
  draw: 可用於任何數值的名稱，以及出題時各名稱可抽取的值。
  require: 每份試卷都必須符合的條件，可用到計算結果與抽取的名稱。
  course: 卷首的科目名稱。
  date: 卷首的日期。
  duration: 卷首的考試時間。只寫數字時，單位為分鐘。
  instructions: 印在第一題之前的作答說明。
  variant: 本卷的卷別。

chapters:
  functions: 判別函數
  training: 分類器的訓練
  bayes: 貝氏決策
  gaussian: 常態分布與距離分類器
  estimation: 參數估計與密度估計
  neighbours: 最近鄰法
  evaluation: 錯誤率
  extraction: 特徵擷取
  clustering: 分群
  written: 其他題型
