# Sentences that all kinds share. {{name}} is a slot and $...$ is maths; one and other are chosen by {{count}}.
# In this folder, keep each sentence on one line, use only characters of GB 2312, and put no spaces around maths or slots.
title: 参考答案

list: {between: '、', last: '和', or: '或', groups: '；', numbers: ', ', headings: ' '}
clauses: {between: ，, last: ，}
outer: {between: 、, last: 及}

sheet:
  problem: {titled: '第{{number}}题：{{title}}', untitled: '第{{number}}题'}
  part: {titled: '（{{number}}）{{title}}', untitled: '（{{number}}）'}
  marks: {one: '{{heading}}（1分）', other: '{{heading}}（{{count}}分）'}
  data: 已知：
  solution: 解：
  restated: 本题的完整条件如下。
  step: '{{number}}．{{title}}。'
  answer: 答：
  check: 验算：
  note: 注：
  sentence: '{{sentence}}'
  between_sentences: ''
  matrix:
    exact: 下表按行、列给出{{name}}的元素。
    rounded: 下表按行、列给出{{name}}各元素的近似值。
    corner: 该矩阵的行数和列数均为{{total}}，表中只列出左上角的{{size}}阶子块。
  samples_left_out: 此处略去第{{first}}至第{{last}}个样本。

header:
  course: 课程：
  date: 日期：
  duration: 考试时间：
  minutes: '{{count}}分钟'
  variant: 卷号：

symbol:
  all: 设{{ranges}}。
  positive: ${{symbol}} > 0$
  negative: ${{symbol}} < 0$
  probability: $0 < {{symbol}} < 1$
  real: '{{symbol}}为实数'

class:
  named: '{{symbol}}（{{name}}）'
  labelled: '{{symbol}}（标签为{{name}}）'
  tie: 不确定

samples:
  given: 设有{{count}}个样本，分属{{classes}}个类别。
  columns: {one: '样本的特征为{{columns}}。', other: '样本的各分量依次为{{columns}}。'}
  unlabelled: {one: 设有1个样本。, other: '设有{{count}}个样本。'}
  of_all: '{{points}}'
  of_class: '{{name}}：{{points}}'
  features: 先将每个点映射为特征{{features}}。

features:
  title: 特征映射
  text: 将每个点映射为{{features}}。以下$\mathbf{x}$均指映射后的点。

table: {sample: 样本, class: 类别, point: 点, features: 特征, query: 待分类点, decision: 判别结果}

tie:
  none: 对于{{point}}，{{tied}}并列，故不作判别。
  lowest: 对于{{point}}，{{tied}}并列。按约定取编号最小者，判为{{first}}；若取编号最大者，则判为{{last}}。
  highest: 对于{{point}}，{{tied}}并列。按约定取编号最大者，判为{{last}}；若取编号最小者，则判为{{first}}。

ask:
  sentence: 求{{values}}。
  decisions: 点{{points}}的判别结果
  figure: 结果的示意图
  draw: 画出{{sketch}}。

answer:
  value: '{{what}}：{{value}}。'
  by_query: '{{what}}：'
  at: '在{{point}}处：{{value}}'
  gap: '……（共{{count}}项）……'
  none: 无
  undecided: 不确定
  'yes': 是
  'no': 否
  decision: 将{{point}}判为{{verdict}}。
  tie: 对于{{point}}，有多个类别并列，故不作判别。
  boundary: 当{{positive}}时判为{{first}}，当{{negative}}时判为{{second}}。判别界面为
  no_boundary: 判别结果处处相同，故不存在判别界面。
  figure: 示意图由人工评阅。

# A caption, the words in a legend, and what stands in for a picture in plain text.
figure:
  caption: '图：{{caption}}'
  data: 样本分布。
  cut: 有一部分位于图示范围之外。
  with_values: 作图时取{{values}}。
  query: 待分类点
  boundary: 判别界面
  undecided: 不确定区域
  image: '［此处为图片{{name}}］'

values:
  mapped_samples: 各样本映射后的特征
  mapped: 各待分类点映射后的特征
  decisions: 各待分类点的判别结果
  boundaries: 判别界面

fields:
  classes: 各类的样本，可写成列表（每类一组点），或写成从类名到该类各点的映射。
  samples: 样本点，与`labels`配合使用。
  labels: '`samples`中各点的类别。'
  data: 与题目文件放在一起的CSV或xlsx文件，与`label`配合使用。
  label: '`data`中存放类别的列。'
  columns: 依次列出`data`中要使用的列，默认使用其余各列。没有`data`时，表示各分量的名称。
  sheet: xlsx文件中有多个工作表含`label`列时，指定所用的工作表。
  encoding: CSV文件的编码，用来代替自动识别的编码。
  names: '依次给出各类的名称。样本带标签时，写这些标签，或写成`{1: sick, -1: well}`这样的映射。'
  features: 先对每个样本和待分类点作映射所用的公式，如`[x1 x2, x1, x2]`。
  query: 一个待分类点，或待分类点的列表。
  ties: 出现并列时判为哪一类。
  kind: 题型。
  title: 题目或整份作业的标题。
  number: 题号，用来代替它的序号。
  text: 自拟的题干，公式写在美元符号之间。
  ask: 题目要求的量，可写成列表，也可附上分值。
  marks: 整道题或小题的分值。
  note: 只随解答显示的备注。
  symbols: 作为参数的字母及其取值范围。
  language: 文档所用的语言。
  notation: 本课程所用的字母，用来代替默认的字母。
  image: 与题目文件放在一起的PNG或JPEG图片，随题干显示。
  parts: 各小题，它们继承本题的字段。
  space: 试卷上答题空白的高度，单位为厘米。
  vary: 出卷时是否另取计算量相当的数据，也可列出要变动的字段。
  draw: 可在任何数值中使用的名称，以及出卷时各名称可抽取的值。
  require: 每份试卷都须满足的条件，可涉及计算结果和抽取的名称。
  course: 卷头的课程名称。
  date: 卷头的日期。
  duration: 卷头的考试时间。只写数字时，单位为分钟。
  instructions: 印在第一题之前的说明。
  variant: 本卷的卷号。

chapters:
  functions: 判别函数
  training: 分类器的训练
  bayes: 贝叶斯决策
  gaussian: 正态分布与距离分类器
  estimation: 参数估计与密度估计
  neighbours: 近邻法
  evaluation: 错误率
  extraction: 特征提取
  clustering: 聚类分析
  written: 其他题型
