based_on: least-squares
title: Widrow-Hoff算法
summary: Widrow-Hoff（最小均方）算法，每输入一个样本就修正一次权向量。
about: 第2类样本要取反，故余量均为正。数值达到约1000位（含根式时更少）之前均为精确计算，此后保留50位有效数字并加以说明。学习率过大或导致发散时会给出解释。表格过长时会省略一部分。

mistakes:
  not-negated: 没有将$\omega_2$类的样本取反
  bias-not-negated: 将$\omega_2$类的样本取反时漏掉了增广的分量1
  bias-position: 增广时把1添在了样本的另一端
  bias-omitted: 没有给样本添加增广分量1
  margins-ignored: 把余量都取成了1
  rate-ignored: 把学习率取成了1
  correction-reversed: 每次修正的符号都弄反了
  only-mistakes: 像感知器算法那样只在错分时才修正
  start-ignored: 把初始权向量取成了零向量
  schedule: 学习率始终保持不变

fields:
  schedule: 学习率保持不变，或在第$k$步除以$k$。
  steps: 依次输入样本的次数，至多5000次（权值多于5个时更少）。默认为一轮。
  max_passes: 迭代这么多轮；若`steps`更长，也在这么多轮后停止。

values:
  scores: 每一步的判别值
  errors: 每一步余量与判别值之差
  updates: 每一步后的权向量
  final_scores: 各规范化样本在最终权向量下的判别值

ask:
  scores: 每一步的判别值

question:
  method:
    one: 试用Widrow-Hoff算法对第一个样本迭代一步，取初始权向量{{start}}，将$\omega_2$类的样本取反，取余量向量{{margins}}。
    other: 试用Widrow-Hoff算法依次对各样本迭代，共{{count}}步，取初始权向量{{start}}，将$\omega_2$类的样本取反，取余量向量{{margins}}。
  constant: 学习率为{{rate}}。
  decreasing: 第$k$步的学习率为$\rho/k$，其中{{rate}}。

iterate:
  title: 迭代
  text: 第$k$步输入下一个样本$\mathbf{y}_i$，其判别值为$s_k = \mathbf{w}(k)^T\mathbf{y}_i$，与余量相差$\delta_k = b_i - s_k$。
  constant: 无论该样本是否错分，都给权向量加上$\rho\delta_k\mathbf{y}_i$。
  decreasing: 无论该样本是否错分，都给权向量加上$(\rho/k)\delta_k\mathbf{y}_i$。
  derivation: 这是对单个样本平方误差的一半作梯度下降：$$J_i = \frac{1}{2}(b_i - \mathbf{w}^T\mathbf{y}_i)^2$$ $$\nabla J_i = -(b_i - \mathbf{w}^T\mathbf{y}_i)\mathbf{y}_i$$故沿负梯度方向走一步，就是加上$\delta_k\mathbf{y}_i$的某个倍数。
  step: 第{{number}}步输入{{sample}}。
  table: 整个迭代过程见下表。表中的近似值在后续计算中仍按原值代入。

table:
  scores: $s_k$
  errors: $\delta_k$
  updates: $\mathbf{w}(k+1)$

rate:
  title: 学习率
  text: 以学习率$\rho$修正一步，该样本的误差就乘以因子$1 - \rho\mathbf{y}^T\mathbf{y}$。对{{sample}}，该因子为{{factor}}，修正过头，误差反而增大。
  safe: 学习率小于{{bound}}时不会出现这种情况。
  decreasing: 学习率逐步减小，终将低于该值。
  diverges: 取本题的学习率时算法发散：长期来看，每迭代一轮，权向量的偏差最多放大到原来的{{growth}}倍（数值结果）。

result:
  title: 结果
  text: 取最后一步后的权向量。

conclusion:
  diverges: 取本题的学习率时算法发散。

check:
  remainder: 以学习率$\rho$修正一步后，该样本的误差应为原来的$1 - \rho\mathbf{y}^T\mathbf{y}$倍。各步均满足此关系，以第{{number}}步为例：
  corrections: 记$c_i$为输入$\mathbf{y}_i$的各步中学习率与误差之积的总和。按样本汇总修正量，同样得到最后的权向量。
