title: 判别函数
summary: 由给定的判别函数分类，含判别界面、各类区域和不确定区域。
about: 只有一个函数时，按其符号区分两类。有多个函数时须给出`rule`，最多12类。不论`ties`取何值，不确定区域中的点都不作判别。`regions`对每一类列出在其区域内全为正的函数。常数函数不构成判别界面。

# Each fills the sentence "若……，就会得到你的答案".
mistakes:
  dji-not-negated: 交换两类的次序时，该对类别的判别函数没有变号
  votes-counted: 选了获胜次数最多的类，而它并未胜过其余各类
  maximum-taken: 取了函数值最大的类，而本规则应按符号判别
  others-unchecked: 见到第一个为正的函数就作判别，没有检查其余函数是否为负
  least-taken: 取了函数值最小的类，而不是最大的
  sides-swapped: 把正侧判给了另一类
  constant-omitted: 漏掉了常数项

fields:
  functions: 判别函数，每个写成公式，或写成权值`{w, w0}`、`{W, w, w0}`。可写成列表，也可命名为`d1`、`d2`等或`d12`、`d13`、`d23`等，列表和`scores`也按此次序。可用`d21`代替`d12`。
  rule: 多个函数的判别规则：取最大者、取唯一为正者，或取胜过其余各类者。
  dimension: 分量的个数，在函数中不出现最后一个分量时使用。一维时写`x`而不写`x1`。
  names: 依次给出各类的名称。
  ties: 判别界面上的点判为与之相邻的哪一类。

values:
  boundaries: 判别界面
  regions: 用不等式表示的各类区域
  scores: 各待分类点处的判别函数值

ask:
  scores: 点{{points}}处的判别函数值

question:
  functions:
    one: 设{{classes}}两类的判别函数如下。
    other: 设类别{{classes}}的判别函数如下。
  weights: '{{form}}，其中{{weights}}'

rule:
  sign: '{{function}}为正时判为{{first}}，为负时判为{{second}}。'
  max: 判为判别函数值最大的一类。
  one-vs-rest: 每个函数把本类与其余各类分开：当${{d}}_i(\mathbf{x})$为正且其余函数均为负时，判为$\omega_i$。
  pairwise: 每个函数把一对类别分开：当对其余每一类$\omega_j$都有${{d}}_{ij}(\mathbf{x}) > 0$时，判为$\omega_i$。

ties:
  none: 位于区域边界上的点不作判别。
  lowest: 各区域包含其边界，公共边界上的点判为编号最小的一类。
  highest: 各区域包含其边界，公共边界上的点判为编号最大的一类。

written_out:
  title: 写出判别函数
  text: 代入权值并展开。

boundaries:
  given:
    title: 判别界面
    text: 判别结果只可能在判别函数为零处改变。
  max:
    title: 判别界面
    text: 两类只可能在其判别函数相等处相邻，故令差${{d}}_{ij}(\mathbf{x})$为零即得判别界面。若某处另有函数取值更大，则界面在该处不起作用。
  between: '{{classes}}之间：{{equation}}'
  rest: '{{classes}}与其余各类之间：{{equation}}'
  constant:
    one: '{{functions}}是常数，不构成判别界面。'
    other: '{{functions}}都是常数，不构成判别界面。'

regions:
  sign:
    title: 各类的区域
    text: 两类各占判别界面的一侧。
  max:
    title: 各类的区域
    text: 某类的函数须大于其余每个函数，由此确定与它有关的各个差的符号。
    derivation: 每一点处都有最大的函数值，故各区域连同边界充满整个空间，不存在不确定区域。
  one-vs-rest:
    title: 各类的区域
    text: 本类的函数须为正，其余函数须全为负。
    derivation: 函数为正表示该点属于对应的类，故多个函数为正时结论互相矛盾，全不为正时则不属于任何一类。
  pairwise:
    title: 各类的区域
    text: 由于${{d}}_{ji}(\mathbf{x}) = -{{d}}_{ij}(\mathbf{x})$，对下标在前的类，函数须为正；对下标在后的类，函数须为负。
    derivation: 每个函数只涉及两类，与其他类无关。不可能有两类都胜过其余各类，但可能每一类都输给某一类。
  empty:
    one: 没有任何点满足{{classes}}的全部不等式，故其区域为空。
    other: '{{classes}}的不等式组均无解，故其区域为空。'

scores:
  title: 判别函数值
  text: 将各分量代入判别函数。
  at: 在{{point}}处：
  all: 对各点作同样的计算，结果见下表。

decide:
  title: 判别
  text: 按规则对这些函数值作判别。
  turned: 对下标在后的类，利用${{d}}_{ji}(\mathbf{x}) = -{{d}}_{ij}(\mathbf{x})$。
  greatest: 在{{point}}处，{{facts}}最大，故判为{{verdict}}。
  signs: 在{{point}}处，有{{facts}}，故判为{{verdict}}。
  edge:
    open: 在{{point}}处，有{{facts}}。该点位于{{verdict}}区域的边界上而不在其内部，故不作判别；若区域包含边界，则判为该类。
    closed: 在{{point}}处，有{{facts}}。该点只在一个区域的边界上，故判为{{verdict}}；若区域不含边界，则不作判别。
  several: 在{{point}}处，{{functions}}同时为正，故该点位于不确定区域。
  no_class: 在{{point}}处没有一个函数为正，故该点位于不确定区域。
  beaten: 在{{point}}处没有一类胜过其余各类：{{losses}}。故该点位于不确定区域。
  loses: '{{loser}}输给{{winner}}'

table:
  signs: 符号条件
  inequalities: 不等式
  indefinite: 不确定区域

answer:
  where_greatest: 各界面仅在没有其他判别函数取值更大之处才起分界作用。
  boundaries:
    one: 判别界面为：
    other: 各判别界面为：
  regions: 满足某类的全部不等式时判为该类：
  region:
    plain: '{{name}}：{{inequalities}}'
    solved: '{{name}}：{{inequalities}}，即{{intervals}}'
    empty: '{{name}}：{{inequalities}}，无解'
  elsewhere: 其余的点位于判别界面上或不确定区域内。
  indefinite: '{{point}}位于不确定区域，不作判别。'
  edge: '{{point}}位于不确定区域的边界上，不作判别。'

check:
  inner: 取满足某类不等式的一点，直接代入判别函数并按规则判别，所得正是该类。
  general: 各判别界面的权值与对应各项相乘再求和，仍得原来的函数。
  query: 改用权向量与对应各项的内积计算，在{{point}}处所得的函数值相同。
  differences: 将{{point}}代入各判别界面方程的左边，所得正是函数值之差。

figure:
  signs: 各判别界面、函数在其两侧的符号及各类的区域。
  max: 各判别界面、函数之差在其两侧的符号及各类的区域。
  idle: 另一类的函数值更大
  indefinite: 不确定区域（IR）
  indefinite_mark: IR
  axes: 供作图用的坐标系。
