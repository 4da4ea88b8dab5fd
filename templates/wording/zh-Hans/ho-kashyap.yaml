based_on: least-squares
title: Ho-Kashyap算法
summary: Ho-Kashyap算法：求出解向量，或判明样本线性不可分。
about: 精确计算时，线性不可分的样本很少能使迭代结束。因此迭代20次后改用线性规划判定并加以说明，仅当样本可分时才继续迭代。迭代至多1000次（数据量大时更少），届时给出当前状态。数值超过约1000位后改为保留50位有效数字。$\mathbf{Y}^T\mathbf{Y}$奇异时的处理同`mse`。

mistakes:
  not-negated: 没有将$\omega_2$类的样本取反
  bias-not-negated: 将$\omega_2$类的样本取反时漏掉了增广的分量1
  bias-position: 增广时把1添在了样本的另一端
  bias-omitted: 没有给样本添加增广分量1
  margins-ignored: 把余量都取成了1
  rate-ignored: 把学习率取成了1
  error-reversed: 把误差算成了余量减判别值
  not-doubled: 余量只增加了学习率与正误差之积，而不是它的两倍
  margins-lowered: 让负的误差减小了相应的余量
  not-inverted: 直接用$\mathbf{Y}^T\mathbf{Y}$而没有求逆
  determinant-omitted: 没有把伴随矩阵除以行列式
  cofactor-signs: 求伴随矩阵时漏了变号
  diagonal-not-swapped: 求伴随矩阵时没有交换主对角线上的元素

merit:
  separates: 你的答案确实能将两类分开，但不是该算法按此初始余量和学习率得到的结果。

fields:
  margins: 初始余量，均为正：按样本顺序每个样本一个，或只给一个数供所有样本使用。
  rate: $\mathbf{e} + \lvert \mathbf{e} \rvert$的系数。不超过1时才能保证收敛。
  max_passes: 迭代这么多次后停止，每次迭代计算一次权向量及其误差。

values:
  margins: 每次迭代的余量向量
  weights: 每次迭代的权向量
  scores: 每次迭代中各样本的判别值
  errors: 每次迭代的误差向量
  solved: 每次迭代中判别值是否全为正
  stuck: 未得到解的各次迭代中，误差是否有负而无正
  passes: 迭代次数
  separable: 样本的线性可分性
  w: 最终的权向量$\mathbf{w}$
  b: 最终的余量向量$\mathbf{b}$
  e: 最终的误差向量$\mathbf{e}$

ask:
  scores: 每次迭代中各样本的判别值
  b: 最终的余量向量$\mathbf{b}$

question:
  method: 试用Ho-Kashyap算法迭代，将$\omega_2$类的样本取反，取学习率{{rate}}，初始余量向量{{margins}}。
  max_passes:
    one: 只迭代一次，即计算一次权向量及其误差。
    other: 至多迭代{{count}}次，每次计算一次权向量及其误差。
rule: 误差为$\mathbf{e} = \mathbf{Y}\mathbf{w} - \mathbf{b}$，余量每次增加$\rho(\mathbf{e} + \lvert \mathbf{e} \rvert)$。当$\mathbf{Y}\mathbf{w}$的分量全为正，或$\mathbf{e}$有负分量而无正分量时，迭代结束。
patience: 若迭代{{count}}次后仍未结束，则用其他方法判定可分性，仅当样本可分时才继续迭代。

iterate:
  title: 迭代
  text: 由$\mathbf{w}(k) = \mathbf{Y}^{\dagger}\mathbf{b}(k)$求权向量，并算出误差$\mathbf{e}(k)$，再增大那些小于判别值的余量。余量只增不减，故始终为正。
  derivation: 算法同时对$\mathbf{w}$和$\mathbf{b}$减小平方误差$J$。余量固定时，伪逆给出最优的权向量；权向量固定时，对$\mathbf{b}$的梯度为$-2\mathbf{e}$，按梯度下降应加上$2\mathbf{e}$的某个倍数。为使余量保持为正，把其中的负分量置零，即得$\mathbf{e} + \lvert \mathbf{e} \rvert$。
  pass: 第{{number}}次迭代：
  go_on: 判别值不全为正，且误差有正分量，故增大余量。
  table: 整个迭代过程见下表：只要判别值不全为正且误差有正分量，就继续迭代。表中的近似值在后续计算中仍按原值代入。
  last: 最后一次迭代中
  passes_left_out: 上表省略了第{{first}}至{{last}}次迭代。

table:
  weights: $\mathbf{w}(k)$
  failing: 非正判别值个数
  highest: 误差的最大分量
  squared: $\lVert \mathbf{e}(k) \rVert^2$

ended:
  solved: 第{{number}}次迭代的判别值全为正，所得权向量能将两类分开，迭代结束。
  stuck: 第{{number}}次迭代的误差有负分量而无正分量，余量不再改变。只有不存在解向量时才会出现这种情况。
  inseparable: 第{{number}}次迭代后两个结束条件均未满足，迭代中止。样本不可分时，正的误差可能不断减小却永不为零。
  max_passes: 按题意，在第{{number}}次迭代后停止，此时尚不能确认任一结束条件。
  limit: 因达到次数上限，在第{{number}}次迭代后中止，此时尚不能确认任一结束条件。

rate:
  large: 学习率大于1，余量可能修正过头，算法不保证收敛。
  grew: 本题的平方误差反而增大了，学习率不超过1时不会如此。

programming:
  separable:
    title: 线性规划
    text: 迭代未能判定可分性，故改用线性规划。求得权向量{{weights}}，它使所有规范化样本的判别值都为正。
  inseparable:
    title: 线性规划
    text: 迭代未能判定可分性，故改用线性规划。求得一组正系数，使若干规范化样本的加权和为零。
  so: 无论权向量如何，该和的判别值都为零，故没有权向量能使式中各样本的判别值都为正。

conclusion:
  unfinished:
    one: 迭代一次后，算法尚未结束。
    other: 迭代{{count}}次后，算法尚未结束。

verdict:
  separable:
    any: 样本线性可分。
    origin: 样本能用过原点的线性判别界面分开。
  inseparable:
    any: 样本线性不可分。
    origin: 样本不能用过原点的线性判别界面分开。
  by_programming: 这一结论由线性规划得出。

check:
  sides: 用最终的权向量计算各原始样本的判别值，$\omega_1$类均为正，$\omega_2$类均为负。
  found_sides: 用权向量$\mathbf{v}$计算各原始样本的判别值，$\omega_1$类均为正，$\omega_2$类均为负。
  stuck: 取与$-\mathbf{e}$成比例的系数，各规范化样本的加权和为零。无论权向量如何，该和的判别值都为零，故没有权向量能使式中各样本的判别值都为正。
  up_to_rounding: 此关系在数值计算的舍入误差范围内成立。
  e: 最小二乘解的误差应与$\mathbf{Y}$的每一列正交，最终的误差向量确实如此。
