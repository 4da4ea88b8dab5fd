title: 离散度矩阵与可分性判据
summary: 类内、类间和总体离散度矩阵，相应的可分性判据，以及判别方向。
about: 各类的离散度矩阵除以该类的样本数，再按先验概率加权。各教材对判据的编号不同，故题目中给出其定义。若总类内离散度矩阵奇异，解答会说明原因，而需要其逆矩阵的量没有值。学生作答时，判别方向可任意缩放，重特征值可取任意一组线性无关的方向。维数至多为40。

# Each fills the gap in "若……，就会得到你的结果。"
mistakes:
  divisor: 各类的离散度矩阵除以$N_i - 1$或不除，而不是除以$N_i$
  not-weighted: 各类的项直接相加而没有乘以先验概率
  priors-ignored: 把各类的先验概率当作相等
  product-reversed: 把乘积算成$\mathbf{S}_b\mathbf{S}_w^{-1}$
  determinant-omitted: 没有把伴随矩阵除以行列式
  cofactor-signs: 求伴随矩阵时漏了变号
  diagonal-not-swapped: 求伴随矩阵时没有交换主对角线上的元素

fields:
  priors: 列表，或按类名给出的映射。默认取各类样本所占的比例。

values:
  priors: 各类的先验概率
  m#: 均值向量$\mathbf{m}_{{{#}}}$
  mean: 总体均值向量$\mathbf{m}$
  S#: 类内离散度矩阵$\mathbf{S}_{{{#}}}$
  Sw: 总类内离散度矩阵$\mathbf{S}_w$
  Sb: 类间离散度矩阵$\mathbf{S}_b$
  St: 总体离散度矩阵$\mathbf{S}_t$
  tr_Sw: $\mathbf{S}_w$的迹
  tr_Sb: $\mathbf{S}_b$的迹
  tr_St: $\mathbf{S}_t$的迹
  J1: 判据$J_1 = \operatorname{tr} \mathbf{S}_b / \operatorname{tr} \mathbf{S}_w$
  det_Sw: $\mathbf{S}_w$的行列式
  det_St: $\mathbf{S}_t$的行列式
  Sw_inv: $\mathbf{S}_w$的逆矩阵
  Sw_inv_Sb: 乘积$\mathbf{S}_w^{-1}\mathbf{S}_b$
  J2: 判据$J_2 = \operatorname{tr}(\mathbf{S}_w^{-1}\mathbf{S}_b)$
  J3: 判据$J_3 = \det \mathbf{S}_t / \det \mathbf{S}_w$
  characteristic: $\mathbf{S}_w^{-1}\mathbf{S}_b$的特征多项式
  eigenvalues: $\mathbf{S}_w^{-1}\mathbf{S}_b$的特征值
  directions: 各判别方向
  projections: 各样本在判别方向上的投影

question:
  priors: 先验概率为{{priors}}。
  frequencies: 先验概率取各类样本所占的比例。

divisor: 各类的离散度矩阵均除以该类的样本数$N_i$。
weighted: 求$\mathbf{S}_w$和$\mathbf{S}_b$时，各类按先验概率加权。
scale: 判别方向按从优到劣排列，其长度可任选，这里取第一个非零分量为1。
entering:
  characteristic: 特征多项式从首项系数1起，按降幂填写各项系数。
  eigenvalues: 特征值按从大到小编号。
  directions: 判别方向按从优到劣排列，且第一个非零分量取1。

priors:
  given: {title: 先验概率, text: 题中已给出。}
  frequencies: {title: 求先验概率, text: 取各类样本数占样本总数的比例。}
means:
  title: 求各类的均值向量
  text: 分别对每一类的样本取平均。
overall:
  title: 求总体均值向量
  text: 将各类的均值向量按先验概率加权求和。
classes:
  title: 求各类的离散度矩阵
  text: 将各样本减去所属类的均值向量，再对所得离差向量的外积取平均。
within:
  title: 求总类内离散度矩阵
  text: 将各类的离散度矩阵按先验概率加权求和。
between:
  title: 求类间离散度矩阵
  text: 它是各类均值相对于总体均值的离散度，同样按先验概率加权。
total:
  title: 求总体离散度矩阵
  text: 全部样本相对于总体均值的离散度等于以上两者之和。
traces:
  title: 求迹
  text: 离散度矩阵的迹是平均平方距离。类间越远、类内越紧，可分性越好。
  zero: 各类内部没有离散度，故$J_1$的分母为零。
determinants:
  title: 求行列式
  text: 离散度矩阵的行列式反映样本散布所占体积的平方。
inverse:
  title: 求逆矩阵
  text: 行列式不为零，故总类内离散度矩阵可逆。
product:
  title: 比较类间与类内离散度
  text: 用$\mathbf{S}_w$的逆矩阵左乘$\mathbf{S}_b$，记乘积为$\mathbf{A}$。
singular:
  title: 总类内离散度矩阵奇异
  text: 其行列式为零，故不可逆，凡需要其逆矩阵或以其行列式为分母的量都没有定义。原因是$\mathbf{S}_w$沿方向{{direction}}的离散度为零。
  parting: 而各类均值沿$\mathbf{v}$并不全相同，故该方向上类间与类内离散度之比为无穷大，没有比$\mathbf{v}$更好的方向。
  idle: $\mathbf{S}_b$沿该方向也为零，说明某个分量是常数或可由其余分量确定，应去掉该分量后重新计算。
  few: 样本如此之少时必然如此，因为$\mathbf{S}_w$的秩至多为{{rank}}，而其阶数为{{size}}。
directions:
  title: 求判别方向
  text: 沿$\mathbf{A}$的特征向量$\mathbf{w}_i$，类间与类内离散度之比等于相应的特征值。故对每个非零特征值，求使$(\mathbf{A} - \lambda_i\mathbf{I})\mathbf{w}_i$为零的非零向量$\mathbf{w}_i$。
  count:
    one: 这样的方向至多有{{most}}个，本题有1个。
    other: 这样的方向至多有{{most}}个，本题有{{count}}个。
  numerical: 特征值为数值解时，相应的方向也是数值解。
  derivation: 推导如下。该比值与$\mathbf{w}$的长度无关，故可令其分母等于1，求分子的最大值。引入拉格朗日乘子$\lambda$：$$L(\mathbf{w}, \lambda) = \mathbf{w}^T\mathbf{S}_b\mathbf{w} - \lambda(\mathbf{w}^T\mathbf{S}_w\mathbf{w} - 1)$$令$L$的梯度为零，可得$\mathbf{S}_b\mathbf{w} = \lambda\mathbf{S}_w\mathbf{w}$，即$\mathbf{w}$是$\mathbf{S}_w^{-1}\mathbf{S}_b$的特征向量，此时比值等于$\lambda$。
  for: 对于{{value}}：
repeated: 特征值{{values}}相等，故在一个{{count}}维空间内各方向的比值都相同，可任取该空间的一组基。这里所取的基使各新坐标在类内互不相关。
coincide:
  title: 不存在判别方向
  text: $\mathbf{S}_b$为零，故特征值全为零，任何方向都不能分开各类的均值。
project:
  title: 求各样本的投影
  text: 样本的新坐标$\mathbf{y}_i$是$\mathbf{x}_i$与各判别方向的内积。

answer:
  singular: 因$\mathbf{S}_w$奇异而没有定义

check:
  priors: 先验概率之和为1。
  m: 一类的各样本对其均值向量的离差之和为零。
  S: 改用原点矩计算一类的离散度矩阵，结果相同。
  St: 直接计算各样本相对于总体均值的离散度，恰为$\mathbf{S}_w$与$\mathbf{S}_b$之和。
  Sw_inv: 原矩阵与其逆矩阵之积为单位矩阵。
  eigenvalues: 特征值之和等于$\mathbf{A}$的迹。
  directions: 不用逆矩阵，直接计算第一个方向上的离散度之比，恰为其特征值。

figure:
  axes: 样本、过总体均值的判别方向，以及样本在{{axis}}上的投影。
  line: 样本在判别方向上的投影。
  plane: 样本在前两个判别方向上的投影。
  projection: 投影
