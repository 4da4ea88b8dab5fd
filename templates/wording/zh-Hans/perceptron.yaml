title: 感知器算法
summary: 两类问题的感知器算法，包括单样本修正、批量修正和对偶形式。
about: 迭代总会停止。样本线性不可分时，若某一轮开始时的权向量与此前某一轮开始时相同，或已迭代20轮，则停止迭代，并在解答中证明无解。给出`max_passes`时，除非提前收敛，否则迭代到该轮数为止。达到步数上限时，给出当时的状态，并用线性规划判断样本是否线性可分。过长的表格会作删节，并加以说明。未给出`max_passes`且维数大于6时，步数上限为150000。

# Each fills the gap in "若……，就会得到你的结果。"
mistakes:
  not-negated: 没有将$\omega_2$类的样本取反
  negated: 将$\omega_2$类的样本取反
  bias-not-negated: 将$\omega_2$类的样本取反时漏掉了增广的分量1
  zero-accepted: 没有把判别值恰等于余量（通常为0）的情形算作错分
  zero-rule: 按另一种规则处理判别值恰等于余量（通常为0）的情形
  bias-position: 增广时把1添在了样本的另一端
  bias-omitted: 没有给样本添加增广分量1
  mode: 混淆了单样本修正与每轮一次的批量修正
  stop: 用了另一种终止条件（“一整轮无错分”与“连续若干样本分类正确”中的另一种）
  rate-ignored: 把学习率取为1
  margin-ignored: 把余量取为0
  start-ignored: 把初始权向量取为零向量
  correction-reversed: 把每次修正的符号都取反
  stopped-early: 在仍有错分的一轮之后就停止迭代

flipped:
  mistakes:
    'yes': 在无需修正的scores[{{at}}]处作了修正
    'no': 在需要修正的scores[{{at}}]处未作修正

merit:
  separates: 你的结果确实能把两类分开，但不是本算法按给定初值和样本顺序得到的结果。

fields:
  start: 初始权向量，样本的每个分量对应一个权值，另加一个偏置。默认为零向量。
  rate: 学习率。
  margin: 余量，即判别值必须超过的数。
  bias: 增广样本中分量1的位置。
  mode: 每遇错分即修正，或每轮修正一次，或为每个样本设一个乘子（至多300个样本）。
  zero: 判别值等于余量时如何处理。
  stop: 一整轮无错分时终止，或连续分类正确的样本数达到样本总数时终止。批量修正时此项不起作用。
  negate: 是否将第2类的样本取反。若为`false`，则这些样本的判别值应取相反的符号。
  max_passes: 迭代到该轮数后停止。
  ties: 待分类点落在判别界面上时判为哪一类。未给出时，若`zero`为`class-1`或`class-2`，则由它决定。

values:
  normalized: 规范化样本
  gram: Gram矩阵$\mathbf{G}$
  scores: 各步所取样本的判别值（批量修正时按轮列出）
  mistakes: 各步所取样本的错分情况
  updates: 每次修正后的权向量
  alpha_updates: 对偶形式中每次修正所得的乘子
  b_updates: 对偶形式中每次修正后的偏置
  alpha: 乘子向量$\boldsymbol{\alpha}$
  b: 对偶形式的偏置$b$
  steps: 迭代步数（取样本的次数）
  passes: 迭代轮数（含未完成的一轮）
  converged: 算法的收敛情况
  w: 权向量$\mathbf{w}$
  g: 判别函数$g(\mathbf{x})$
  query_scores: 各待分类点处的判别函数值

ask:
  scores: 各步所取样本的判别值
  query_scores: 点{{points}}处的判别函数值
  alpha_updates: 每次修正所得的乘子
  b_updates: 每次修正后的偏置
  b: 偏置$b$

question:
  sequential: 试用感知器算法依次对各样本迭代，取初始权向量{{start}}，学习率{{rate}}。
  batch: 试用批量感知器算法迭代，每轮修正一次，取初始权向量{{start}}，学习率{{rate}}。
  dual: 试用感知器算法的对偶形式迭代，初值取零，学习率{{rate}}。
  bias:
    last: 权向量的最后一个分量为偏置。
    first: 权向量的第一个分量为偏置。
    none: 不设偏置。
  margin: 取余量{{margin}}。
  max_passes: {one: 只迭代一轮。, other: '至多迭代{{count}}轮。'}

zero:
  mistake: 判别值恰为{{margin}}时算作错分。
  correct: 判别值恰为{{margin}}时算作分类正确。
  class-1: 判别值恰为{{margin}}时，对$\omega_1$类样本算作分类正确，对$\omega_2$类样本算作错分。
  class-2: 判别值恰为{{margin}}时，对$\omega_1$类样本算作错分，对$\omega_2$类样本算作分类正确。
stop:
  pass: 若某一轮迭代中没有错分，则算法结束。
  streak: 若连续{{count}}个样本均分类正确，则算法结束。

normalise:
  last: 在每个样本末尾添加分量1，写成增广形式。
  first: 在每个样本最前面添加分量1，写成增广形式。
  none: 因不设偏置，样本无需增广。
  negated:
    title: 样本规范化
    text: '{{augment}}将$\omega_2$类的样本取反。'
  signed:
    title: 写出样本
    text: '{{augment}}$\omega_2$类的样本不变号。'
  alike: 于是解向量应对所有样本满足{{first}}。
  by_class: 于是解向量应对$\omega_1$类样本满足{{first}}，对$\omega_2$类样本满足{{second}}。

gram:
  title: 求Gram矩阵
  text: 对偶形式只用到样本之间的内积。
  without_one: 计算内积时不含增广的分量1。

iterate:
  sequential:
    negated:
      title: 迭代修正
      text: 依次取各样本。若$\mathbf{y}$被错分，则将权向量加上$\rho\mathbf{y}$。
    signed:
      title: 迭代修正
      text: 依次取各样本。若$\mathbf{y}$被错分，则当它属于$\omega_1$时将权向量加上$\rho\mathbf{y}$，属于$\omega_2$时减去该项。
  batch:
    negated:
      title: 迭代修正
      text: 每一轮先用同一个权向量计算所有样本的判别值，再将权向量加上错分样本之和的$\rho$倍。
    signed:
      title: 迭代修正
      text: 每一轮先用同一个权向量计算所有样本的判别值，再将权向量加上$\omega_1$类错分样本之和的$\rho$倍，减去$\omega_2$类错分样本之和的$\rho$倍。
  dual:
    negated:
      title: 迭代修正
      text: 令$t_i$对$\omega_1$类样本取$1$，对$\omega_2$类样本取$-1$，各乘子$\alpha_i$和偏置$b$的初值均取零。样本$\mathbf{x}_i$的判别值为$t_i(\sum_j \alpha_j t_j G_{ji} + b)$。若被错分，则将$\alpha_i$加上$\rho$，将$b$加上$\rho t_i$。
    signed:
      title: 迭代修正
      text: 令$t_i$对$\omega_1$类样本取$1$，对$\omega_2$类样本取$-1$，各乘子$\alpha_i$和偏置$b$的初值均取零。样本$\mathbf{x}_i$的判别值为$\sum_j \alpha_j t_j G_{ji} + b$，它应与$t_i$同号。若被错分，则将$\alpha_i$加上$\rho$，将$b$加上$\rho t_i$。
  first_score:
    single: 例如，第2步的判别值为
    batch: 例如，第{{number}}轮的第一个判别值为
  no_bias: 本题不设偏置，故$b$始终为零。
  derivation: 这实际上是梯度下降法。将$\omega_2$类的样本取反，记错分样本的集合为$M$，取余量{{margin}}，则感知器准则函数及其梯度为$$J_p(\mathbf{w}) = \sum_{\mathbf{y} \in M} (\delta - \mathbf{w}^T\mathbf{y})$$ $$\nabla J_p = -\sum_{\mathbf{y} \in M} \mathbf{y}$$故沿负梯度方向迭代一步，就是对每个错分样本加上$\rho\mathbf{y}$，这一项使该样本的判别值增加$\rho\mathbf{y}^T\mathbf{y}$。
  unchanged: 不变
  mistake: 错分
  correction: 修正
  steps_left_out: 表中略去了第{{first}}至第{{last}}步。
  passes_left_out: 表中略去了第{{first}}至第{{last}}轮。

table:
  pass: 轮次
  batch_pass: 轮次$k$
  k: $k$
  score: $\mathbf{w}(k)^T\mathbf{y}$
  update: $\mathbf{w}(k+1)$
  dual_score: 判别值
  dual_update: 修正结果
  own_score: 判别值
  any_score: $\mathbf{v}$给出的判别值

ended:
  corrections: {one: 1次修正, other: '{{count}}次修正'}
  pass: 第{{passes}}轮迭代中没有错分，故算法收敛，共作了{{corrections}}。
  streak: 最后连续{{samples}}个样本均分类正确，故算法收敛，共作了{{corrections}}。
  cycle: 在第{{passes}}轮后停止迭代，共作了{{corrections}}。
  inseparable: 在第{{passes}}轮后停止迭代，共作了{{corrections}}。
  max_passes: 按题目要求，在第{{passes}}轮后结束迭代，共作了{{corrections}}。
  limit: 因达到步数上限，在第{{passes}}轮后停止迭代，共作了{{corrections}}。
  repeat: 第{{again}}轮与第{{first}}轮开始时的权向量相同，均为{{weights}}，故同样的修正将无限循环下去。
  see_proof: 由于不存在使所有样本都满足条件的权向量，迭代不可能自行结束，证明见下面的验算。

result:
  final:
    title: 写出结果
    text: 最终的权向量使所有样本都满足条件。它与任意点$\mathbf{y}$的内积即为判别函数。
  dual:
    title: 写出结果
    text: 权向量是各规范化样本以相应乘子为系数的线性组合。
  last:
    title: 停止时的状态
    text: 迭代停止时的权向量如下。

classify:
  title: 判别
  text: $g$为正时判为$\omega_1$，为负时判为$\omega_2$。

conclusion:
  never: 算法不收敛。
  unfinished:
    one: 迭代一轮后，算法尚未收敛。
    other: 迭代{{count}}轮后，算法尚未收敛。
  inseparable:
    any: 样本线性不可分。
    origin: 样本不能用过原点的线性判别界面分开。
  already: 最后的权向量已使所有样本都满足条件，只差一轮迭代加以确认。
  separable: 样本线性可分，故继续迭代必能收敛。
  boundary:
    one: 此时的判别界面{{line}}还不是最终结果。
    other: 此时的权向量不能确定判别界面。
  no_boundary: 这种形式的判别界面都不能把两类分开。
  another_start: 若把落在判别界面上的样本算作错分，则可得到严格分开两类的权向量。
  converged: {one: 算法在第1轮即收敛。, other: '算法在第{{count}}轮收敛。'}
  state: 以下是迭代停止时的状态。
  on_boundary: 有样本恰好落在判别界面上，按本题的约定不算错分，故该权向量并未把两类严格分开。

check:
  sides: 用最终的权向量计算各原始样本的判别值，没有样本落在另一类一侧。
  separable: 用线性规划可求得权向量{{weights}}，它确实使每个样本都落在本类一侧。
  the_rest: 全部{{count}}个样本均已按此法验算。
  proof: 下式是若干规范化样本的正系数线性组合，结果为零向量。无论权向量取何值，该组合的判别值都为零，故不存在使其中各样本的判别值均为正的权向量。
  signed_proof: 下式中$\omega_1$类样本取正号，$\omega_2$类样本取负号，其和为零向量。若有权向量使各样本判别值的符号都正确，则该和的判别值应为正，矛盾，故这样的权向量不存在。
  corrections: 从初始权向量出发，按各样本被错分的次数累加其修正量，同样得到最后的权向量。
  normalized: 将样本逐个相加，与先按类求和再合并，结果相同。
  gram: Gram矩阵的全部元素之和等于样本之和的长度的平方。

figure:
  final: 样本、判别界面$g(\mathbf{x}) = 0$及其两侧对应的类别。
  last: 样本，以及按最后的权向量划分的两侧对应的类别。
