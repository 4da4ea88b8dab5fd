# The sentences of an exam: its papers, its keys, its questions online, and the tables of a marked class.
exam:
  title: 试卷
  key: '{{title}}参考答案及评分标准'
  running: 卷号{{variant}}
  name: 姓名：
  number: 学号：
  total: 满分：

  scheme: 评分标准：
  follow_through: 同一处错误只扣一次分，由此正确推出的后续步骤照常给分。
  table: {step: 步骤, marks: 分值}

  mistakes: 常见错误：
  mistake: '{{mistake}}：{{outcome}}。'
  value: '{{what}}为{{value}}'
  endless: 迭代不终止，或步数超过正确解法的两倍
  dead_end: 计算无法继续
  same_direction: '{{outcome}}，但方向正确，该项照常给分'
  same_answer: '{{outcome}}，最终答案不变'
  alternatives: ；或

online:
  decimals: 数值请用整数或小数填写，近似值至少保留四位有效数字。
  entry: '{{what}}的第{{position}}项'
  coefficient: '{{what}}中{{term}}的系数'
  constant: '{{what}}的常数项'
  at: '{{point}}处的{{what}}'
  decision: '{{point}}的判别结果'
  region: 左起第{{position}}个区间的判别结果
  scaled: '{{what}}乘以{{factor}}'
  blank: '{{what}}：'
  sketch_of: '{{problem}}示意图'
  sketch: 请提交本题的示意图。

columns:
  variant: 卷号
  number: 学号
  name: 姓名
  file: 文件
  marks: '{{label}}（满分{{marks}}）'
  by_hand: '{{label}}人工评阅（满分{{marks}}）'
  total: 总分（满分{{marks}}）
  so_far: 不含人工评阅的总分（满分{{marks}}）
  report: 批改报告
  note: 备注
  problem: 题号
  mistake: 错误代号
  description: 说明
  students: 人数

grading:
  slip: '{{what}}算错'
  no_work: 未找到作答文件。
  not_marked: 未评分：{{why}}
  empty: 文件中没有作答内容。
  unsure: {one: 有1行无法识别或无法判定。, other: '有{{count}}行无法识别或无法判定。'}
  out_of_time: 第{{labels}}题自动评阅超时，请人工评阅。
  other_variant: 名单中该生的卷号为{{variant}}。
  not_listed: 名单中此卷号属于{{student}}。
  also_names: 此文件还写有{{student}}。
  twice: 另有一个文件的学生或卷号与此相同。
  plain_report: 字体缺少其中的字符，批改报告已改存为纯文本。
