# The wording of gaussian-bayes is based on this.
title: 最小距离分类器
summary: 按马氏距离或欧氏距离判为均值最近的类，并求判别界面。
about: 给出样本，或给出`means`以及一个`covariance`或各类的`covariances`，至多32维。可以只有一类，此时只求距离。各类的判别函数取距离平方的一半的相反数。若协方差矩阵奇异，则不予求解，除非`ask`只要求在求逆之前的量。

# Each fills the gap in "若……，就会得到你的结果。"
mistakes:
  divisor: 计算协方差矩阵时用了另一种除数（除以$N$、除以$N - 1$或不除）
  pooled: 混淆了合并协方差矩阵与各类自己的协方差矩阵
  averaged: 对各类的协方差矩阵直接取平均而未按样本数加权
  not-centred: 没有从样本中减去均值
  not-inverted: 把协方差矩阵本身当作它的逆矩阵使用
  determinant-omitted: 没有把伴随矩阵除以行列式
  cofactor-signs: 求伴随矩阵时漏了变号
  diagonal-not-swapped: 求伴随矩阵时没有交换主对角线上的元素
  covariance-ignored: 不考虑协方差矩阵而用了欧氏距离

fields:
  means: 各类的均值向量，用来代替样本；写成列表，或写成以类名为键的映射。
  covariance: 各类共同的协方差矩阵，与`means`配合使用。只写一个数时表示单位矩阵的该倍数。
  covariances: 各类的协方差矩阵，与`means`配合使用。
  metric: 所用的距离。`euclidean`不使用协方差矩阵，即最近均值分类器。
  divisor: 各类离散度矩阵的除数。对合并协方差矩阵，`N-1`指样本总数减去类别数。
  pooled: 是否由各类样本合并估计一个协方差矩阵。

values:
  m#: 均值向量$\mathbf{m}_{ {{#}} }$
  Sigma#: 协方差矩阵$\boldsymbol{\Sigma}_{ {{#}} }$
  equal_covariances: 各类的协方差矩阵是否相等
  Sigma: 协方差矩阵$\boldsymbol{\Sigma}$
  det_Sigma: $\boldsymbol{\Sigma}$的行列式
  Sigma_inv: $\boldsymbol{\Sigma}$的逆矩阵
  det_Sigma#: $\boldsymbol{\Sigma}_{ {{#}} }$的行列式
  Sigma_inv#: $\boldsymbol{\Sigma}_{ {{#}} }$的逆矩阵
  d2: 各待分类点到各类均值的距离的平方
  distances: 各待分类点到各类均值的距离
  formula: $\mathbf{x}$到均值的距离平方的表达式
  W#: $g_{ {{#}} }$的二次项系数矩阵$\mathbf{W}_{ {{#}} }$
  w#: $g_{ {{#}} }$的一次项系数向量$\mathbf{w}_{ {{#}} }$
  w0_#: $g_{ {{#}} }$的常数项
  g#: 判别函数$g_{ {{#}} }(\mathbf{x})$
  b#: 线性判别函数$h_{ {{#}} }$的常数项
  h#: 线性判别函数$h_{ {{#}} }(\mathbf{x})$
  W: $g$的二次项系数矩阵$\mathbf{W}$
  w: $g$的一次项系数向量$\mathbf{w}$
  w0: $g$的常数项$w_0$
  g: 判别函数$g(\mathbf{x})$
  Delta2: 两类均值之间的距离的平方$\Delta^2$
  x0: 判别界面与两类均值连线的交点$\mathbf{x}_0$
  thresholds: 决策的分界点
  training_scores: $g$在各样本处的值
  query_scores: $g$在各待分类点处的值
  training_errors: 被错分或无法判别的样本的编号

ask:
  d2: 点{{points}}到各类均值的距离的平方
  distances: 点{{points}}到各类均值的距离
  query_scores: $g$在{{points}}处的值
  training_errors: 被错分的样本
  pairs: 每两类之间的判别界面
one_class:
  d2: 点{{points}}到均值的距离的平方
  distances: 点{{points}}到均值的距离

entering:
  g: 取$g = \frac{1}{2}(D_2^2 - D_1^2)$，不作任何缩放。

question:
  means: {one: '已知{{classes}}类的均值向量如下。', other: '已知{{classes}}各类的均值向量如下。'}
  shared:
    one: 已知{{classes}}类的均值向量和协方差矩阵如下。
    other: 已知{{classes}}各类的均值向量及其共同的协方差矩阵如下。
  own:
    one: 已知{{classes}}类的均值向量和协方差矩阵如下。
    other: 已知{{classes}}各类的均值向量和协方差矩阵如下。
  shared_variance:
    one: 已知{{classes}}类的均值和方差如下。
    other: 已知{{classes}}各类的均值及其共同的方差如下。
  own_variance:
    one: 已知{{classes}}类的均值和方差如下。
    other: 已知{{classes}}各类的均值和方差如下。
  mahalanobis: {one: 采用马氏距离。, other: 按马氏距离把点判为均值最近的类。}
  euclidean: {one: 采用欧氏距离。, other: 按欧氏距离把点判为均值最近的类。}

estimate:
  own:
    N: 各类的协方差矩阵由该类的$N_i$个样本估计，除数取$N_i$。
    N-1: 各类的协方差矩阵由该类的$N_i$个样本估计，除数取$N_i - 1$。
    none: 直接以各类的离散度矩阵作为协方差矩阵，不除以样本数。
  pooled:
    N: 各类共用一个协方差矩阵，取总类内离散度矩阵除以样本总数。
    N-1: 各类共用一个协方差矩阵，取总类内离散度矩阵除以样本总数与类别数之差。
    none: 各类共用一个协方差矩阵，直接取总类内离散度矩阵。
ties: {lowest: 出现并列时判为编号最小的类。, highest: 出现并列时判为编号最大的类。}

likewise: 其余各类同理可得。
given: {title: 已知条件, text: 所求的量可由题设直接读出。}
means: {title: 求均值向量, text: 分别对每一类的样本取平均。}
covariances:
  title: 求协方差矩阵
  text: 将各样本减去所属类的均值向量，再对所得离差向量的外积求和。
pooling:
  title: 求合并协方差矩阵
  text: 将各类关于自身均值的离散度相加。
case:
  one: {title: 协方差矩阵, text: 只有一类，故用它自己的协方差矩阵度量距离。}
  shared:
    title: 判断所属情形
    text: 各类共用$\boldsymbol{\Sigma}$，故判别函数的二次项相互抵消。
  equal:
    title: 判断所属情形
    text: 各类的协方差矩阵相等，故判别函数的二次项相互抵消。
  unequal: {title: 判断所属情形, text: 各类的协方差矩阵不全相等，故判别函数是二次的。}
  spherical: 该矩阵形如$\sigma^2\mathbf{I}$，其中{{variance}}，即各个方向上的分散程度相同。
  variance: 在一维情形下，$\boldsymbol{\Sigma}$就是方差{{variance}}。
inverse:
  determinant: {title: 求行列式, text: 行列式反映一类样本的分散程度。}
  adjugate: {title: 求逆矩阵, text: 行列式不为零，用伴随矩阵除以行列式即得逆矩阵。}
  spherical: {title: 求逆矩阵, text: 对数量矩阵求逆，只需对其系数取倒数。}
  variance: {title: 求逆, text: 在一维情形下，行列式就是方差本身，逆就是方差的倒数。}
  plain: {title: 求逆矩阵, text: 行列式不为零，故逆矩阵存在。}

distances:
  euclidean: {title: 求距离, text: 减去均值向量，再求各分量的平方和。}
  spherical: {title: 求距离, text: 马氏距离的平方等于欧氏距离的平方除以$\sigma^2$。}
  shared: {title: 求距离, text: 用协方差矩阵的逆对离差向量加权，即得马氏距离的平方。}
  unequal:
    title: 求距离
    text: 用各类自己的协方差矩阵的逆对离差向量加权，即得该点到该类的马氏距离的平方。
  at: 取点{{point}}。
  table: 全部距离见下表。
roots: {title: 开平方, text: 对距离的平方开平方即得距离。}
nearest: {title: 判别, text: 判为均值最近的类。}
formula: {title: 距离的表达式, text: 距离的平方是上述函数的$-2$倍。}

derivation:
  title: 判别规则的形式
  text: 均值最近的类就是$g_i = -\frac{1}{2}D_i^2$最大的类。协方差矩阵的逆是对称矩阵，故展开后的两个交叉项相等：$$D_i^2 = \mathbf{x}^T\boldsymbol{\Sigma}_i^{-1}\mathbf{x} - 2\mathbf{m}_i^T\boldsymbol{\Sigma}_i^{-1}\mathbf{x} + \mathbf{m}_i^T\boldsymbol{\Sigma}_i^{-1}\mathbf{m}_i$$若各类的协方差矩阵相同，则第一项与类别无关，不影响比较的结果。
  euclidean: 欧氏距离即$\boldsymbol{\Sigma}_i = \mathbf{I}$的情形。
coefficients:
  title: 求各类的判别函数
  text: 离均值越近，$g_i = -\frac{1}{2}D_i^2$就越大。展开得$\mathbf{x}^T\mathbf{W}_i\mathbf{x} + \mathbf{w}_i^T\mathbf{x} + w_{i0}$，其中$\mathbf{W}_i = -\frac{1}{2}\boldsymbol{\Sigma}_i^{-1}$。
linear:
  title: 求线性判别函数
  text: 均值最近的类的$g_i = -\frac{1}{2}D_i^2$最大。其二次项与类别无关，可以略去，只需比较余下的线性函数$h_i$。
pair:
  linear:
    title: 求判别函数
    text: 离$\mathbf{m}_1$较近时，$g = \frac{1}{2}(D_2^2 - D_1^2)$为正。二次项相互抵消，余下$\mathbf{w}^T\mathbf{x} + w_0$。
  quadratic:
    title: 求判别函数之差
    text: 离$\mathbf{m}_1$较近时，$g = g_1 - g_2$为正。逐项相减即得。

separation: {title: 求均值之间的距离, text: 其度量方法与其他距离相同。}
through:
  title: 判别界面的位置
  text: 判别界面通过两类均值连线的中点。
  perpendicular: 由于$\mathbf{w}$与$\mathbf{m}_1 - \mathbf{m}_2$同向，判别界面与均值连线正交。
  oblique: 判别界面与$\mathbf{w}$正交，但不一定与均值连线正交。
boundaries:
  title: 求判别界面
  text: 两类的判别函数相等之处即为两类的分界，其中只有不被第三类超过的部分才是实际的判别界面。
no_boundary: {title: 求判别界面, text: 函数$g$始终不变号。}
one_sided:
  empty: 不存在判别界面，{{winner}}处处占优。
  touching: 在函数取零之处两类并列，其余各处均为{{winner}}占优。
  everywhere: 两类在每一点都并列。
boundary:
  title: 求判别界面
  text: 令$g$等于零。
  same: 判别界面的方程为
  rescaled: 两边同乘一个正数，得判别界面的方程
  shape: 这是{{shape}}。
  centre: 其中心（$g$的梯度为零之处）为{{centre}}。
  radius: 其半径为{{radius}}。
  lines: 这两条直线是{{lines}}。
  solved: 它也可以写成
  thresholds: 决策在{{places}}处改变。
conic:
  circle: 两个平方项的系数相等且没有交叉项，故这是一个圆。
  ellipse: 由于{{determinant}}为正，且$g$可正可负，故这是一个椭圆。
  hyperbola: 由于{{determinant}}为负，且$g$在中心处不为零，故这是双曲线。
  crossing-lines: 由于{{determinant}}为负，且$g$在中心处为零，故这是两条相交直线。
  parabola: 由于{{determinant}}，二次项可配成一个完全平方。配方后还余下一次项，故这是一条抛物线。
  parallel-lines: 由于{{determinant}}，二次项可配成一个完全平方。配方后不再有一次项，故这是两条平行直线。
shape:
  point: 一个点
  two-points: 两个点
  line: 一条直线
  circle: 一个圆
  ellipse: 一个椭圆
  parabola: 一条抛物线
  hyperbola: 双曲线
  crossing-lines: 两条相交直线
  parallel-lines: 两条平行直线
  plane: 一个平面
  crossing-planes: 两个相交平面
  parallel-planes: 两个平行平面
  sphere: 球面
  ellipsoid: 椭球面
  paraboloid: 抛物面
  hyperboloid: 双曲面
  cone: 二次锥面
  cylinder: 二次柱面
  hyperplane: 超平面
  quadric: 超二次曲面
  open: 形状随参数而定的点集
  mapped: 特征空间中至多二次的曲面

at_queries:
  query_scores: {title: 判别, text: 将待分类点代入$g$，值为正则判为$\omega_1$。}
  verdict: 故判别结果为{{verdict}}。
training:
  sign: {title: 判别训练样本, text: 将各样本代入$g$，值为正则判为$\omega_1$。}
  nearest: {title: 判别训练样本, text: 将各样本判为均值最近的类。}
  all: 结果见下表。
  only_errors: 下表只列出被错分的样本。
  abridged: 表中略去了中间各行。
  none: 全部{{total}}个样本都分类正确。
  errors:
    one: 在{{total}}个样本中，只有{{samples}}被错分。
    other: 在{{total}}个样本中，{{samples}}这{{count}}个样本被错分。
  many: 在{{total}}个样本中，有{{count}}个被错分。
  ties: 因并列而无法判别的样本也计入其中。

table:
  deviation: $\mathbf{x} - \mathbf{m}_i$
  weighted: $\boldsymbol{\Sigma}_i^{-1}(\mathbf{x} - \mathbf{m}_i)$
  d2: $D_i^2$
  numbered: 第{{number}}点

answer:
  sides: 当{{positive}}时判为{{first}}，当{{negative}}时判为{{second}}。判别界面是{{shape}}。
  thresholds:
    one: 小于下面的分界点时判为{{other}}，大于它时判为{{last}}。
    other: 在下面两个分界点之间判为{{other}}，在其外侧判为{{last}}。
  greatest: 判为判别函数值最大的类。两类的判别函数相等且不被第三类超过之处，即为两类的分界。
  pair: '{{classes}}之间是{{shape}}：{{equation}}'
  no_pair: '{{classes}}之间：{{why}}'
  coefficients: '{{function}}，各系数如所列。'

check:
  m_i: 各样本与均值向量的离差之和为零。
  Sigma_i: 由原点矩算得的协方差矩阵与前面一致。
  Sigma: 由全部样本的原点矩算得的协方差矩阵与前面一致。
  Sigma_inv: 矩阵与其逆矩阵之积为单位矩阵。
  Sigma_inv_i: 矩阵与其逆矩阵之积为单位矩阵。
  w: 不用逆矩阵而反乘回去，得到两类均值向量之差。
  x0: 函数$g$在$\mathbf{x}_0$处为零。
  d2: 在{{point}}处把平方展开计算，所得的第一个距离与前面一致。
  g_i: 在{{point}}处，函数值与按定义算得的一致。
  g: 在{{point}}处，展开式的值与直接由距离算得的一致。
  boundaries: 在{{point}}处，$g_{12} = g_1 - g_2$的展开式的值与直接由距离算得的一致。

figure:
  samples: {regions: 样本及各类的决策区域。, alone: 样本的分布。}
  means: {regions: 各类的均值及决策区域。, alone: 均值的位置。}
  contours: {one: 马氏距离为1, other: 马氏距离为1和2}
  mean: 均值
