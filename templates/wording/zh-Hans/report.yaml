# The sentences of a report on a student's work, and of a blank work file.
report:
  title: {titled: '批改结果：{{title}}', untitled: 批改结果}
  student: 学生：{{text}}。
  variant: 题目版本：{{text}}。
  title_line: 第{{line}}行（{{text}}）已按标题处理。

  first_error: 第一处错误：
  another_error: 另一处错误：
  more_errors: {one: 另有1行有误。, other: '另有{{count}}行有误。'}
  should_be:
    key: '{{name}}应为{{right}}，你写的是{{written}}。'
    own: 按你前面的结果计算，{{name}}应为{{right}}，你写的是{{written}}。
  more_entries: {one: 另有1个元素有误。, other: '另有{{count}}个元素有误。'}
  only_wrong: '{{name}}有误。'
  absent:
    ended: 迭代在{{name}}之前已经结束。
    key: 参考答案中没有{{name}}。
    own: 按你前面的结果计算，不存在{{name}}。
  length:
    one: 它应有1个元素，你写了{{written}}个。
    other: 它应有{{count}}个元素，你写了{{written}}个。
  no_factor:
    any: 与它相差一个常数倍也算正确，但你的结果不是它的倍数。
    positive: 与它相差一个正的常数倍也算正确，但你的结果不是它的正数倍。
  at_or_before: 你没有写出{{unwritten}}，故只能确定错误出在{{name}}或其之前。
  same_slip: 如果前一处错误也出在那里，请补写该行，这样只按一处错误计。
  reversed: 你的{{name}}与参考答案的方向相反，故两类所在的一侧也随之互换。
  close: 你的结果与正确值很接近。如果它是由舍入后的中间结果算出的，请把那一行也写上。
  mistake:
    first: 若{{mistake}}，就会得到你的结果。
    guess: 仅凭判别结果难以断定错因，但若{{mistake}}，就会得到你的结果。
    also: 若{{mistake}}，也会得到这一结果。
    convention: 这是其他教材的约定，可通过题目文件中的“{{field}}”选用。
  after:
    correct:
      one: 此后各步均正确。
      other: 最后一处错误之后的各步均正确。
    follows:
      one: 此后各步沿用了你的这一结果，推算无误。
      other: 最后一处错误之后的各步沿用了你的结果，推算无误。
    trivial: 但这一错误使后续计算只剩下零，故相应各行不得分。
  mended:
    one: 改正这处错误后，可得：
    other: 改正这些错误后，可得：

  hint:
    at: 第一处错误出在第{{line}}行的{{name}}。
    at_or_before: 第一处错误出在第{{line}}行的{{name}}或其之前。要缩小范围，请补写{{unwritten}}。

  all_right: 所写各行均正确。
  none_wrong: 能够判定的各行均无错误。
  drift: 部分结果与精确解不同，但差别仅来自计算过程中的舍入。
  from_earlier_part: 部分结果与参考答案不同，因为沿用了你在前面小题中的错误结果。
  empty: 本题未作答。
  by_hand: 本题由人工评阅。
  undecided: '{{name}}无法判定：{{why}}。'
  some_undecided:
    one: 有1个结果无法判定，不计为正确。
    other: 有{{count}}个结果无法判定，不计为正确。
  unread: {one: 有1行无法识别。, other: '有{{count}}行无法识别。'}
  unread_line: 第{{line}}行：{{why}}
  unanswered: 尚未作答：{{names}}。

  table: {line: 行号, name: 名称, read: 识别为, verdict: 判定, step: 步骤, meaning: 内容, marks: 得分}
  range: '{{first}}至{{last}}'
  entry: '{{position}}为{{value}}'
  verdict: {correct: 正确, follows: 推算无误, wrong: 错误, undecided: 无法判定, because: '{{verdict}}：{{why}}'}
  reason:
    times: 是参考答案的{{factor}}倍
    factor: 按你所取的比例
    trivial: 由零值推得
    rounding: 偏差来自你的舍入
    unwritten_rounding: 偏差来自未写出步骤中的舍入
    table: 查$\Phi$函数表所得
    other_form: 不等式的个数与参考答案不同，请人工比较两个区域
    few_digits: 有效数字太少，请至少写两位
    few_digits_before: 前面某个结果的有效数字太少
    dead_end: 由你前面的结果推不到这一步
    endless: 迭代不会终止，此值取决于在何处停止
    no_value: 参考答案中没有这样的表达式
    too_long: 推算耗时过长

  marks: 评分：
  total: 总分
  earned: 得{{earned}}分，满分{{out_of}}分。
  left_by_hand: 其中{{marks}}分待人工评阅。
  share:
    plain: '{{earned}} / {{out_of}}'
    implied: '{{earned}} / {{out_of}}（由后续结果推定）'
    by_hand: 待人工评阅/{{out_of}}

# Why a line cannot be read. {{name}} and {{text}} are the line's two halves, as typed.
unread:
  no_name: '{{text}}缺少名称。请写成“名称：值”；若是接续上一行，请缩进；若是注释，请在行首加#。'
  name: 本题没有名为{{name}}的量。可用的名称有{{options}}。
  near_name: 本题没有名为{{name}}的量。是否想写{{options}}？
  which: '{{name}}对应不止一个值。请指明其中一个，如{{options}}。'
  position: 不存在元素{{name}}。位置从1开始编号。
  twice: 第{{other}}行给{{name}}写了另一个值。请只保留一个。
  no_heading: 此行不在任何题号之下。请在它上方另起一行，写上{{options}}中的一个。
  heading: 没有{{word}}这道题或小题。请使用{{options}}中的一个。
  syntax: '{{text}}不是数、表达式或列表。请检查是否漏写了括号、逗号或运算符。'
  word: '{{word}}在此处没有意义。其他量的名称请代入数值，注释前请加#。'
  variable: 此处没有变量{{word}}。请使用{{options}}。
  brackets: '{{text}}有两种理解。请加上括号，如(1/2)x、1/(2x)或e^(-2x)。'
  comma: '{{word}}既可能是一个数，也可能是两个数。小数请用小数点，列表中的逗号后请加空格。'
  twice_in_one: '{{text}}既可能是乘积，也可能是同一个值写了两遍。请在两者之间加*或=。'
  clusters: '无法把{{text}}读作聚类结果。请把每个聚类的样本编号写在一对花括号内，如{1, 4}, {2, 3}。'
  one_value: '{{text}}应为单个值。小数请用小数点，且不要加千位分隔符。'
  chain: '{{text}}中等号两边不一致。每个量请单独写一行。'
  polynomial: 这不是关于λ的多项式。请写成“λ^2 - 5λ + 6”或“1, -5, 6”的形式。
  not_real: '{{text}}不是有限的实数。请检查是否除以了零，或对负数开方、取对数。'
  too_large: '{{text}}过大，无法计算。请写得简单一些。'
  too_slow: 前面各行识别耗时过长。请把它们写得简单一些。
  class: '{{word}}不是类别。请写类别的名称或编号：{{options}}。'
  truth: '{{word}}既不是yes（是），也不是no（否）。'

answer: {undecided: 不确定}

worksheet:
  how: 请在各冒号后填写结果，写精确值或至少保留两位有效数字。“答案”各项必须填写，“步骤”各项可以选填：写出步骤便于找到错误所在，出错后也能得到步骤分。较长的结果可以换行续写，续行须缩进。
  answer: 答案：{{what}}。{{form}}
  step: 步骤：{{what}}。{{form}}
  by_hand: 本题请在纸上作答。
  figure: 示意图请画在纸上。
  form:
    numbers: {one: 填一个值。, other: '填{{count}}个值，用逗号分隔。'}
    matrix: 填{{rows}}行{{columns}}列，每行之后加分号。
    iterated: 按你的迭代过程依次全部写出，或用{{name}}[1]、{{name}}[2]等逐个写出。
    truths: 依次填yes或no，也可填“是”或“否”。
    truth: 填yes或no，也可填“是”或“否”。
    one_of_many: 任写一个符合要求的即可，各数之间用逗号隔开；没有则填none或“无”。
    function: 填关于{{variables}}的表达式。
    polynomial: 填关于λ的多项式，或从首项系数1起按降幂填各项系数。
    piecewise: 填关于{{variables}}的表达式；分段时写成“1/8, 1 < x < 3; 0, 其他”。
    boundaries: 每个界面写成关于{{variables}}的方程；没有则填none或“无”。
    inequalities: 写成关于{{variables}}的不等式，用逗号分隔，每类之后加分号。
    cuts: 全部写出，用逗号分隔；没有则填none或“无”。
    regions: 从左到右填各区间的判别结果（{{classes}}）。
    decision: 每个点填一个类别（{{classes}}）；并列则填tie或“不确定”。
    ranking: 填样本编号，不同待分类点之间用分号分隔。
    sample_set: 填样本编号；没有则填none或“无”。
    partition: 每个聚类的样本编号写在一对花括号内，如{1, 4}, {2, 3}，顺序不限。若写聚类中心，其顺序须与此一致。
