# The sentences of an exam: its papers, its keys, its questions online, and the tables of a marked class.
exam:
  title: 試題
  key: '{{title}}參考答案與評分標準'
  running: 卷別{{variant}}
  name: 姓名：
  number: 學號：
  total: 總分：

  scheme: 評分標準：
  follow_through: 同一個錯誤只扣一次分，後續步驟若推算正確仍予給分。
  table: {step: 步驟, marks: 配分}

  mistakes: 常見錯誤：
  mistake: '{{mistake}}：{{outcome}}。'
  value: '{{what}}為{{value}}'
  endless: 疊代不會停止，或步數超過正確解法的兩倍
  dead_end: 無法繼續計算
  same_direction: '{{outcome}}，但方向正確，該項仍予給分'
  same_answer: '{{outcome}}，最後的答案不變'
  alternatives: ；或

online:
  decimals: 數值請以整數或小數作答，近似值至少取四位有效數字。
  entry: '{{what}}的第{{position}}項'
  coefficient: '{{what}}中{{term}}的係數'
  constant: '{{what}}的常數項'
  at: '{{point}}處的{{what}}'
  decision: '{{point}}的分類結果'
  region: 由左數來第{{position}}個區間的分類結果
  scaled: '{{what}}乘以{{factor}}'
  blank: '{{what}}：'
  sketch_of: '{{problem}}示意圖'
  sketch: 請繳交本題的示意圖。

columns:
  variant: 卷別
  number: 學號
  name: 姓名
  file: 檔案
  marks: '{{label}}（配分{{marks}}）'
  by_hand: '{{label}}人工批改（配分{{marks}}）'
  total: 總分（滿分{{marks}}）
  so_far: 不含人工批改的總分（滿分{{marks}}）
  report: 批改報告
  note: 備註
  problem: 題號
  mistake: 錯誤代號
  description: 說明
  students: 人數

grading:
  slip: '{{what}}算錯'
  no_work: 找不到作答檔。
  not_marked: 未評分：{{why}}
  empty: 檔案中沒有作答內容。
  unsure: {one: 有1行無法辨識或無法判定。, other: '有{{count}}行無法辨識或無法判定。'}
  out_of_time: 第{{labels}}題自動批改逾時，請人工批改。
  other_variant: 名單中這位學生的卷別為{{variant}}。
  not_listed: 名單中此卷別屬於{{student}}。
  also_names: 此檔案還寫有{{student}}。
  twice: 另有一個檔案的學生或卷別與此相同。
  plain_report: 字型缺少其中的字元，批改報告已改存為純文字。
