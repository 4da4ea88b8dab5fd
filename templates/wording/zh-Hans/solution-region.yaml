title: 解区
summary: 求能把两类分开的权向量的范围，给出一个解向量，或证明无解。
about: 是否线性可分由线性规划精确判定。权向量为二维或三维且样本不超过40个时，解答先求出解区的各条棱，再取其和作为解向量。批改时，任何一个解向量都算正确，任何一组能证明无解的系数也算正确。无解时`w`为空值，其分数归于证明，由人工评阅。

# Each fills the gap in "若……，就会得到你的结果。"
mistakes:
  not-negated: 没有将$\omega_2$类的样本取反
  bias-not-negated: 将$\omega_2$类的样本取反时漏掉了增广的分量1
  bias-position: 增广时把1添在了样本的另一端
  bias-omitted: 没有给样本添加增广分量1

merit:
  outside: 其他解向量同样算对，但你的权向量把某个样本分到了错误的一侧。
  on_the_edge: 其他解向量同样算对，但你的权向量使某个样本的判别值为0。
  reversed: 你的权向量恰好把两类分反了，取反后才是解向量。
  edges: 各条棱的顺序不限，且均可乘以任意正数。
  multipliers: 其他系数同样算对，只要它们非负、不全为0，且使规范化样本的线性组合为零向量。

fields:
  bias: 增广样本中分量1的位置。
  candidates: 待检验的权向量，或其列表。其个数与样本数之积至多为30000。

values:
  normalized: 规范化样本
  separable: 两类的线性可分性
  multipliers: 证明无解所用的系数$\boldsymbol{\lambda}$
  edges: 解区的各条棱
  w: 一个解向量$\mathbf{w}$
  scores: 解向量对各规范化样本的判别值
  g: 一个能把两类分开的判别函数$g(\mathbf{x})$
  candidate_scores: 各待检验向量对各规范化样本的判别值
  accepted: 各待检验向量是否为解向量

ask:
  w: 一个解向量$\mathbf{w}$（若无解，请证明）
  accepted: 待检验向量中的解向量

question:
  last: 现用$g(\mathbf{x}) = \mathbf{w}^T\mathbf{y}$区分两类，要求它对$\omega_1$类为正，其中$\mathbf{y}$是在末尾添加分量1的增广向量。
  first: 现用$g(\mathbf{x}) = \mathbf{w}^T\mathbf{y}$区分两类，要求它对$\omega_1$类为正，其中$\mathbf{y}$是在最前面添加分量1的增广向量。
  none: 现用不含偏置的$g(\mathbf{x}) = \mathbf{w}^T\mathbf{x}$区分两类，要求它对$\omega_1$类为正。
  candidates: {one: '待检验的权向量为{{candidates}}。', other: '待检验的权向量为{{candidates}}。'}
strict: 判别值恰为0的样本不算被正确分开。

normalise:
  title: 列出不等式
  text: '{{augment}}将$\omega_2$类的样本取反，于是解向量应对所有样本满足$\mathbf{w}^T\mathbf{y} > 0$。'
  last: 在每个样本末尾添加分量1，写成增广形式。
  first: 在每个样本最前面添加分量1，写成增广形式。
  none: 因不设偏置，样本无需增广。
  unknowns: 记$\mathbf{w}$为{{weights}}。
  impossible: 恒不成立
  derivation: 在权空间中，$\mathbf{w}^T\mathbf{y} = 0$是过原点、以$\mathbf{y}$为法向量的超平面，解向量必在$\mathbf{y}$所指的一侧。解区就是所有这些半空间的交集。解向量之和及其正数倍仍是解向量，故解区若非空，必为凸锥。

edges:
  plane:
    title: 确定解区
    text: 每个不等式对应一条过原点且与该样本垂直的直线，只保留其一侧。若沿某条直线的一个方向使各样本的判别值均非负，该方向就是解区的一条棱。
  space:
    title: 确定解区
    text: 每个不等式对应一个过原点且与该样本垂直的平面，只保留其一侧。两个平面的交线沿两样本的向量积方向。该方向或其反方向若使各样本的判别值均非负，就是解区的一条棱。
  region: 解区是由全体{{region}}（系数均为正）构成的开凸锥。

solution:
  from_edges:
    title: 取一个解向量
    text: 锥内的任一向量都是解向量，不妨取各条棱之和。
  found:
    title: 取一个解向量
    text: 满足全部不等式的任一向量都是解向量。用线性规划可求得如下一个。
  scores: 它对各样本的判别值均为正。
  function: 相应的判别函数为

proof:
  title: 导出矛盾
  text: 适当选取正系数，将不等式相加，使各权值全部消去。
  so: 若存在解向量，则式中各样本的判别值均为正，其和的判别值也应为正。但无论权向量取何值，零向量的判别值都是0，矛盾，故解区为空集。

candidates:
  title: 检验所给向量
  text: 只有对每个规范化样本的判别值均为正的向量才是解向量。
  zero: 在界面上
  negative: 错分
  abridged: 上表有删节，全部{{count}}个判别值均按此法算出。

table:
  normalized: 规范化样本
  inequality: 不等式
  across: 垂直于
  edge: 棱
  edge_scores: 各样本的判别值
  candidate: 待检验向量

result:
  separable:
    any: 两类线性可分。
    origin: 两类可以用过原点的线性判别界面分开。
  inseparable:
    any: 两类线性不可分。
    origin: 两类不能用过原点的线性判别界面分开。
  no_solution: 解向量不存在。
  solution: 解向量不唯一，其中一个为
  edges: 解区的各条棱（可相差一个正数倍）为
  accepted: '{{candidate}}是解向量。'
  rejected: '{{candidate}}不是解向量，它对{{samples}}的判别值不为正。'

check:
  normalized: 将规范化样本逐个相加，与先按类求和再合并，结果相同。
  sides: 将各原始样本代入{{function}}，$\omega_1$类的值均为正，$\omega_2$类的值均为负。
  the_rest: 全部{{count}}个样本均已按此法验算。
  meeting:
    alone: 仅{{name}}类样本的正系数线性组合就等于零向量，而$g$在该处为0，故$g$不可能对这些样本都取同一符号。
    any: 下面的点既是$\omega_1$类样本的加权平均，又是$\omega_2$类样本的加权平均，即两类的凸包相交于该点，而它不可能同时位于判别界面的两侧。
    origin: 下面$\omega_1$类样本的非负线性组合与$\omega_2$类样本的非负线性组合相等，故$g$不可能对前者均为正而对后者均为负。

figure:
  plane: 权空间。每个规范化样本指向相应直线被允许的一侧，各侧的公共部分即为解区。
  empty: 权空间。每个规范化样本指向相应直线被允许的一侧，各侧没有公共部分。
  section: 权空间中的解区被平面${{weight}} = {{level}}$所截的截面。
  sides: 样本及该解向量的判别界面$g(\mathbf{x}) = 0$。
  region: 解区
  lines: 判别值为0
  rows: 规范化样本
  candidate: 待检验向量
  solution: 解向量$\mathbf{w}$
