title: 多类感知器算法
summary: 多类问题的感知器算法，每类各有一个权向量，按判别函数值最大者分类。
about: 迭代总会停止。不收敛时，若某一轮开始时各类权向量之差与此前某一轮开始时相同，则停止迭代；若不存在满足全部样本的权向量，则在20轮后停止，并在解答中加以证明。给出`max_passes`时，除非提前收敛，否则迭代到该轮数为止；达到步数上限时，给出当时的状态。类别和样本都很多时，可能不判定是否线性可分。在作答文件中，`w2`是第2类最终的权向量，`w2(5)`是其第5步之前的值，`d2`是其判别函数。

# Each fills the gap in "若……，就会得到你的结果。"
mistakes:
  all-punished: 错分时不论判别值高低，把其余各类的权向量都作了惩罚
  none-punished: 错分时只奖励了样本所属的类，而没有惩罚其他类
  punish: 混淆了“惩罚判别值不低于本类的所有类”与“只惩罚判别值最大的类”
  ties: 判别值并列最大时按相反的规则取类
  tie-accepted: 没有惩罚判别值与本类恰好相等的类
  bias-position: 增广时把1添在了样本的另一端
  bias-omitted: 没有给样本添加增广分量1
  stop: 用了另一种终止条件（“一整轮无错分”与“连续若干样本分类正确”中的另一种）
  rate-ignored: 把学习率取为1
  start-ignored: 把初始权向量取为零向量
  stopped-early: 在仍有错分的一轮之后就停止迭代

flipped:
  mistakes:
    'yes': 在无需修正的第{{at}}步作了修正
    'no': 在需要修正的第{{at}}步未作修正

fields:
  start: 初始权向量，每类一行，或按类名给出。默认为零向量。
  rate: 学习率。
  bias: 增广样本中分量1的位置。
  stop: 一整轮无错分时终止，或连续分类正确的样本数达到样本总数时终止。
  punish: 错分时惩罚判别值不低于本类的所有类，或只惩罚判别值最大的类。
  ties: "待分类点的判别值并列最大时判为哪一类。取`punish: winner`时也用于训练，默认为`lowest`；否则默认为`none`。"
  max_passes: 迭代到该轮数后停止。

values:
  augmented: 增广样本
  scores: 各步中各类的判别值
  mistakes: 各步所取样本的错分情况
  updates: 每次修正后各类的权向量
  steps: 迭代步数（取样本的次数）
  passes: 迭代轮数（含未完成的一轮）
  converged: 算法的收敛情况
  W: 各类的权向量
  functions: 各类的判别函数
  boundaries: 每两类之间的判别界面
  query_scores: 各待分类点处各类的判别函数值

ask:
  query_scores: 点{{points}}处各类的判别函数值

question:
  from_zero: 试用多类感知器算法依次对各样本迭代，各类的初始权向量均取零向量，学习率{{rate}}。
  from_start: 试用多类感知器算法依次对各样本迭代，取初始权向量{{start}}，学习率{{rate}}。
  bias:
    last: 权向量的最后一个分量为偏置。
    first: 权向量的第一个分量为偏置。
    none: 不设偏置。
  max_passes: {one: 只迭代一轮。, other: '至多迭代{{count}}轮。'}

punish:
  rivals: 若有其他类的判别值不低于样本所属类的判别值，则算作错分，并惩罚所有这样的类。
  winner: 若判别值最大的不是样本所属的类，则算作错分，且只惩罚判别值最大的那一类。
ties:
  rivals:
    lowest: 待分类点的判别值并列最大时，判为编号最小的类。
    highest: 待分类点的判别值并列最大时，判为编号最大的类。
  winner:
    lowest: 判别值并列最大时，取编号最小的类。
    highest: 判别值并列最大时，取编号最大的类。
stop:
  pass: 若某一轮迭代中没有错分，则算法结束。
  streak: 若连续{{count}}个样本均分类正确，则算法结束。

augment:
  title: 写出增广样本
  text: '{{how}}因每类各有一个权向量，样本均无需取反。'
  last: 在每个样本末尾添加分量1。
  first: 在每个样本最前面添加分量1。
  none: 不设偏置，故不添加分量1。

iterate:
  rivals:
    title: 迭代修正
    text: 依次取各样本，计算各类的判别值。若$\mathbf{y}$被错分，则将其所属类的权向量加上$\rho\mathbf{y}$，判别值不低于本类的其他各类的权向量均减去该项。
  winner:
    title: 迭代修正
    text: 依次取各样本，计算各类的判别值。若$\mathbf{y}$被错分，则将其所属类的权向量加上$\rho\mathbf{y}$，判别值最大的那一类的权向量减去该项。
  derivation: $\omega_i$类的样本$\mathbf{y}$应对其余每一类$\omega_j$满足$(\mathbf{w}_i - \mathbf{w}_j)^T\mathbf{y} > 0$。不满足时，损失及其梯度为$$J = (\mathbf{w}_j - \mathbf{w}_i)^T\mathbf{y}$$ $$\nabla_i J = -\mathbf{y}, \quad \nabla_j J = \mathbf{y}$$故沿负梯度方向迭代一步，就是将$\mathbf{w}_i$加上$\rho\mathbf{y}$、$\mathbf{w}_j$减去该项，使两者判别值之差增加$2\rho\mathbf{y}^T\mathbf{y}$。
  guarantee: 把各类的权向量拼成一个向量（Kesler构造法），仿照两类情形即可证明：只要存在满足全部不等式的权向量，迭代必在有限步内结束。
  no_guarantee: 同时惩罚多个类时，本算法只给$\mathbf{w}_i$加一次$\rho\mathbf{y}$。
  unchanged: 不变
  right: 分类正确，均不变
  steps_left_out: 表中略去了第{{first}}至第{{last}}步。
  tied:
    one: 第{{steps}}步的判别值并列最大，按约定取{{winners}}；若按相反的规则，则取{{others}}。
    other: 第{{steps}}步的判别值并列最大，按约定依次取{{winners}}；若按相反的规则，由这些判别值则依次取{{others}}。
  more_ties: 这样的步骤共有{{count}}个。

table:
  k: $k$
  j: $j$
  score: $\mathbf{w}_j(k)^T\mathbf{y}$
  update: $\mathbf{w}_j(k+1)$
  pair: 类别
  weight_gap: $\mathbf{w}_i - \mathbf{w}_j$
  gap: $d_i(\mathbf{x}) - d_j(\mathbf{x})$
  demand: 不等式
  multiplier: 系数

ended:
  corrections: {one: 1次修正, other: '{{count}}次修正'}
  pass: 第{{passes}}轮迭代（至第{{steps}}步）中没有错分，故算法收敛，共作了{{corrections}}。
  streak: 最后连续{{samples}}个样本均分类正确，故算法收敛，共作了{{corrections}}。
  cycle: 在第{{passes}}轮后停止迭代，共作了{{corrections}}。
  inseparable: 在第{{passes}}轮后停止迭代，共作了{{corrections}}。
  max_passes: 按题目要求，在第{{passes}}轮后结束迭代，共作了{{corrections}}。
  limit: 因达到步数上限，在第{{passes}}轮后停止迭代，共作了{{corrections}}。
  repeat: 第{{again}}轮与第{{first}}轮开始时的权向量相同，故同样的修正将无限循环下去。
  shifted: 第{{again}}轮与第{{first}}轮开始时相比，各类的权向量只是加上了同一个向量，这不改变判别值的大小关系，故同样的修正将无限循环下去。
  see_proof: 由于不存在使所有样本都满足条件的权向量，迭代不可能自行结束，证明见下面的验算。

result:
  final:
    title: 写出结果
    text: 最终的权向量使所有样本都满足条件。
  last:
    title: 停止时的状态
    text: 迭代停止时的权向量如下。
  functions: 各类的权向量与任意点$\mathbf{y}$的内积即为该类的判别函数。

boundaries:
  title: 求判别界面
  text: 两类的决策区域只可能在判别函数相等处相邻，即判别函数之差为零处。
  abridged: 上表有删节，其余各对类别的求法相同。

classify:
  title: 判别
  text: 判为判别函数值最大的那一类。

conclusion:
  never: 算法不收敛。
  unfinished:
    one: 迭代一轮后，算法尚未收敛。
    other: 迭代{{count}}轮后，算法尚未收敛。
  inseparable:
    any: 样本线性不可分，即不存在使每个样本所属类的判别值都最大的一组线性判别函数。
    origin: 不存在使每个样本所属类的判别值都最大的一组不含偏置的线性判别函数。
  already: 最后的权向量已使所有样本都满足条件，只差一轮迭代加以确认。
  unknown: 判定样本是否线性可分所需的线性规划规模过大，此处不作判定。
  separable:
    sure: 样本线性可分，故继续迭代必能收敛。
    by_a_tie: 借助并列时的约定，存在使所有样本都满足条件的权向量，但算法未必能求得。
    rivals: 样本线性可分。但类别数不少于4时，对所有判别值不低于本类的类都作全额惩罚不能保证收敛，只惩罚判别值最大的类则必收敛。
  state: 以下是迭代停止时的状态。
  on_boundary: 有样本恰好落在判别界面上，只是按并列时的约定才算分类正确。
  converged: {one: 算法在第1轮即收敛。, other: '算法在第{{count}}轮收敛。'}
  no_boundaries: 这种形式的判别界面都不能把各类分开。
  rule: 判别函数为{{functions}}，取其值最大的一类。两类的区域只可能在下列相应方程成立之处相邻。
  rule_so_far: 此时的判别函数为{{functions}}，相应的判别界面还不是最终结果。
  pair: '{{pair}}：{{line}}'
  no_pair: '{{pair}}：判别函数只差一个常数，没有判别界面'

check:
  augmented: 将样本逐个相加，与先按类求和再合并，结果相同。
  own: 将各原始样本代入最终的判别函数，每一行中都是样本所属类的值最大。
  separable: 用线性规划可求得权向量{{weights}}，它们确实使每个样本所属类的判别值最大。
  the_rest: 全部{{count}}个样本均已按此法验算。
  demands: 假设有一组权向量$\mathbf{v}_j$使所有样本都满足条件，则下列不等式成立。
  factors: 将各式乘以相应的系数后相加，与{{weights}}相乘的向量依次为
  contradiction: 于是得到零大于零，矛盾，故这样的权向量不存在。
  corrections: 对每一类，从初始权向量出发，按各样本被加上和减去的次数累加，同样得到最后的权向量。

figure:
  final: 样本，以及各类判别函数值最大的区域。
  last: 样本，以及按最后的权向量划分的各类区域。
