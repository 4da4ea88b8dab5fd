title: 参数估计
summary: 由似然函数推导最大似然估计，以及共轭先验下的贝叶斯估计。
about: 给出`family`，或自定义的`pdf`及其`support`和`parameter`。各估计值以参数名为名。不给样本时推导n个样本的估计量，用`n`、`xbar`（样本均值）、`x_min`、`x_max`、`S`（离差平方和）和`T`（对数似然函数中的和式）表示。似然函数在一个区间上都取最大值时给出中点，有多个最大值点时给出其中最小的一个。学生可给出任一最大值点，估计量也可写成`n/sum(x_i)`这样的和式。

mistakes:
  divisor: 以$n - 1$作除数（这是无偏估计而不是最大似然估计）
  known-mean-ignored: 均值已知，却仍对样本均值求离差
  mean-for-rate: 把样本均值而不是它的倒数当作参数的估计
  n-omitted: 对数似然函数中每个样本都有的项只算了一次，而不是$n$次
  sd-for-variance: 混淆了标准差与方差
  mode-for-mean: 把后验分布的众数当作均值
  trials-for-failures: 把试验总次数$n$而不是失败次数加到$b_0$上

fields:
  family: 样本所服从的分布。只有`normal`可以是多维的。
  pdf: 自定义的密度，是`x`和参数的公式。在整数上求和为1的视为离散分布。
  support: '`pdf`成立的区间，如`[0, inf]`；默认为全体实数。端点可以是参数的线性函数。'
  parameter: '`pdf`中待估计的字母。'
  range: 参数的取值范围，如`[1, inf]`；默认为使`pdf`成为密度的范围。
  samples: 样本；不给出时推导估计量。`pdf`最多可有500个样本，对数似然函数不能化为和式时最多20个。
  data: 与题目文件放在一起的CSV或xlsx文件，每行一个样本。
  columns: 依次使用`data`的哪些列，默认为全部。没有`data`时为各分量的名称。
  sheet: xlsx文件中的工作表。
  dimension: 不给样本时正态分布的维数，从1到6；默认与`known`或`prior`一致，否则为1。
  known: 已知的参数：正态分布的`mean`、`variance`、`sd`或`covariance`，均匀分布的`low`或`high`，或`pdf`中的其他字母。
  prior: 共轭先验：正态均值用`normal`（`mean`，以及`variance`、`sd`或`covariance`），`bernoulli`用`beta`（`a`、`b`），`poisson`和`exponential`用`gamma`（`shape`、`rate`）。

values:
  '#': '{{#}}的最大似然估计'
  sums: 对数似然函数中关于样本的和式
  smallest: 样本的最小值
  largest: 样本的最大值
  derivative: 对数似然函数的导数
  mean: 均值的最大似然估计
  scatter: 样本关于均值的离差平方和或离散度矩阵
  variance: 方差的最大似然估计
  covariance: 协方差矩阵的最大似然估计
  unbiased: 方差或协方差矩阵的无偏估计
  p: $p$的最大似然估计
  rate: 参数$\lambda$的最大似然估计
  low: 区间下端的最大似然估计
  high: 区间上端的最大似然估计
  sample_mean: 样本均值
  posterior_a: 后验分布的参数$a_n$
  posterior_b: 后验分布的参数$b_n$
  posterior_shape: 后验分布的形状参数$\alpha_n$
  posterior_rate: 后验分布的率参数$\beta_n$
  posterior_variance: 后验方差
  posterior_covariance: 后验协方差矩阵
  posterior_mean: 后验均值
  map: 最大后验（MAP）估计

work_letters: 公式用n和样本x_i表示，可用sum(...)、min(x_i)和max(x_i)。样本均值可写作xbar，对均值（已知时用已知值）的离差平方和或离散度矩阵可写作S。
any_maximum: 若有多个值使似然函数同为最大，构成区间时给出中点，否则给出最小者。

ask:
  estimate: '{{parameter}}的最大似然估计值'
  estimator: '{{parameter}}的最大似然估计量'
  one_of_two: {estimate: '{{parameter}}的估计值', estimator: '{{parameter}}的估计量'}

data:
  none: 设有$n$个样本$x_1, \ldots, x_n$。
  no_vectors: 设有$n$个{{dimension}}维样本$\mathbf{x}_1, \ldots, \mathbf{x}_n$。
  listed:
    one: 设有{{n}}个样本：{{samples}}。
    other: 设有{{n}}个样本：{{samples}}。
  count: 样本数为{{n}}。
  mean: 记样本均值为$\bar{x}$。

given:
  normal: 各样本独立地取自正态分布
  several: 各样本独立地取自{{dimension}}维正态分布
  uniform: 各样本独立地取自从$\theta_1$到$\theta_2$的区间上的均匀分布。
  bernoulli: 各样本独立地取自伯努利分布
  poisson: 各样本独立地取自泊松分布
  exponential: 各样本独立地取自指数分布
  pdf: 各样本独立同分布，概率密度为
  counts: 各样本独立同分布，分布律为
  support: 其中{{support}}（其他处为0），{{range}}。
  everywhere: 其中{{support}}，{{range}}。
  known: 已知{{known}}。
  method: 使用最大似然法。
  put_in: 见密度公式

prior:
  normal: '{{density}}的先验分布是均值为{{first}}、方差为{{second}}的正态分布。'
  several: '{{density}}的先验分布是均值为{{first}}、协方差矩阵为{{second}}的正态分布。'
  beta: 先验分布为贝塔分布{{density}}，其中{{first}}，{{second}}。
  gamma: 先验分布为伽马分布{{density}}，其中{{first}}，{{second}}。

likelihood:
  title: 似然函数
  text: 各样本相互独立，故似然函数是各样本对应因子的乘积。
  bounded: 此式仅当所有样本都落在密度不为0的区间内，即{{conditions}}时成立，否则$L$为0。
  smallest: 记样本的最小值为$x_{\mathrm{min}}$。
  largest: 记样本的最大值为$x_{\mathrm{max}}$。
logarithm:
  title: 对数似然函数
  text: 取对数，把乘积化为求和。
  why: 最大似然估计是使样本出现的可能性最大的参数值；对数函数单调递增，故$L$与$\ln L$在同一点取得最大值。
sums:
  one: 其中用到关于样本的和式：
  other: 其中用到关于样本的下列和式：
derivative:
  title: 求导
  text: 对{{parameter}}求导。
corners:
  title: 求导
  text: 绝对值函数在自变量为零处不可导，在其他各点的导数等于自变量的符号。因此在不可导的点之间分段对{{parameter}}求导。
root:
  title: 解似然方程
  text: 令导数为零，解出{{parameter}}。
maximum:
  concave:
    title: 验证最大值
    text: 二阶导数处处为负，故$\ln L$是上凸的，在此驻点取得最大值。
  single:
    title: 验证最大值
    text: 取值范围内只有这一个驻点，且代入后二阶导数为负。
  edge: 若样本使此值落在{{range}}的端点上，则导数在区间内不变号，$L$在该端点最大，公式仍然成立。
edge:
  falls:
    title: 最大值在边界上
    text: 当{{range}}时导数为负，似然方程无解。似然函数随{{parameter}}增大而减小，故在{{parameter}}可取的最小值处最大。
  rises:
    title: 最大值在边界上
    text: 当{{range}}时导数为正，似然方程无解。似然函数随{{parameter}}增大而增大，故在{{parameter}}可取的最大值处最大。
  level:
    title: 最大值点不唯一
    text: 当{{range}}时导数恒为零，似然函数与{{parameter}}无关。
  only:
    title: 求最大值
    text: 只有一个{{parameter}}值使所有样本的密度都不为0，似然函数仅在该点大于0。
search:
  title: 求最大值
  text: 在{{range}}内考察导数的符号。
  sign: {rises: 正, level: 零, falls: 负}
  rises: 递增
  level: 不变
  falls: 递减
  one: 可见似然函数只有一个峰，位于它停止递增之处。
  several: 似然函数有多个峰，比较它们的高度。
  flat: 满足{{range}}的值都是最大值点，取其中点。
numerical: 只以小数给出的值是用数值方法求得的。

normal:
  mean:
    title: 均值
    text: 对均值求导。
    root: 令其为零，即各离差之和为零，解得样本均值。
  variance:
    title: 方差
    text: 对$\sigma^2$求导。
    root: 令其为零，得$n\sigma^2$等于离差平方和$S$。
  covariance:
    title: 协方差矩阵
    text: 对$\boldsymbol{\Sigma}$的逆矩阵求导。
    rules: 记该逆矩阵为$\mathbf{A}$，则$-\ln(\det \boldsymbol{\Sigma})$即$\ln(\det \mathbf{A})$，其导数为$\mathbf{A}^{-1}$；而$\mathbf{v}^T\mathbf{A}\mathbf{v}$的导数为$\mathbf{v}\mathbf{v}^T$。
    root: 令其为零，得$n\boldsymbol{\Sigma}$等于各离差的外积之和$\mathbf{S}$。
  at_the_mean: 其中均值用其估计代入。
  maximum:
    title: 验证最大值
    text: 驻点也可能是极小值点或鞍点。
    mean:
      line: 但{{curvature}}为负，故无论方差取何值，样本均值都是最优的。
      space: 但{{curvature}}负定，故无论协方差矩阵取何值，样本均值都是最优的。
    variance: 对$\sigma^2$的导数为$n(\hat{\sigma}^2 - \sigma^2)/(2\sigma^4)$，在估计值左侧为正、右侧为负，故似然函数在该处最大。
    covariance: 作为$\boldsymbol{\Sigma}^{-1}$的函数，对数似然函数是行列式的对数（上凸函数）加上线性项，故驻点即最大值点。
  singular:
    line:
      title: 最大值不存在
      text: 各样本都不偏离均值，故方差趋于0时似然函数无限增大。
    space:
      title: 最大值不存在
      text: 此矩阵奇异，即各离差不能张成整个空间。故所缺方向上的方差趋于0时似然函数无限增大。
  unbiased: 由于均值也是估计的，此估计平均而言偏小；改为除以$n - 1$即得无偏估计。

uniform:
  likelihood:
    title: 似然函数
    text: 密度在区间内为$1/(\theta_2 - \theta_1)$，在区间外为0。故只要有样本落在区间外，似然函数就为0，否则为
  derivative:
    title: 求导
    text: 取对数并求导。
  edge:
    title: 最大值在边界上
    text: 导数恒不为零：区间越短，似然函数越大。因此取包含全部样本的最短区间。
  low: 把$\theta_1$增大到样本的最小值。
  high: 把$\theta_2$减小到样本的最大值。
  point: 此时区间缩为一点，似然函数随之无限增大。

posterior:
  likelihood:
    title: 似然函数
    text: 各样本相互独立，把各自的因子相乘，并略去与参数无关的部分。
  sample_mean: 样本只通过其均值起作用。
  bayes:
    title: 后验分布
    text: 由贝叶斯公式，给定样本集$D$后的密度正比于似然函数与先验密度之积。
  normal: 指数部分是均值的二次函数，故后验分布仍是正态分布。
  beta: 这仍是贝塔分布，两个参数分别加上了样本中1的个数和0的个数。
  gamma: 这仍是伽马分布，其参数为
  compared: 作为比较，不用先验的最大似然估计为{{estimate}}。
moments:
  variance:
    title: 后验方差与均值
    text: 配方：$\mu^2$的系数为$-1/(2\sigma_n^2)$，$\mu$的系数为$\mu_n/\sigma_n^2$。
  covariance:
    title: 后验协方差矩阵与均值
    text: 配方：二次项的矩阵为$\boldsymbol{\Sigma}_n^{-1}$，一次项的向量为$\boldsymbol{\Sigma}_n^{-1}\boldsymbol{\mu}_n$。
  beta:
    title: 后验均值与方差
    text: 由贝塔分布的性质得均值$m_n$和方差$v_n$。
  gamma:
    title: 后验均值与方差
    text: 由伽马分布的性质得均值$m_n$和方差$v_n$。
mode:
  title: 最大后验估计
  text: 它是后验密度的最大值点。
  normal: 正态密度在均值处最大。
  slope: 对后验密度的对数求导。
  root: 导数由正变负，故其零点即最大值点。
  falls: 导数处处为负，故后验密度在下端点最大。
  rises: 导数处处为正，故后验密度在上端点最大。
  beta_unsure: 最大后验估计的公式要求$a_n$和$b_n$都不小于1；前者小于1时估计值为0，后者小于1时估计值为1。
  gamma_unsure: 最大后验估计的公式要求$\alpha_n$不小于1；否则估计值为0。

answer:
  limit: 在非退化的密度中似然函数没有最大值，参数趋于下列值时它无限增大。
  tied: 似然函数在{{values}}处同为最大，其中最小的是
  flat: 满足{{range}}的值都是最大似然估计，该区间的中点为
  proviso: 当结果满足{{range}}时下式成立；否则，参数趋于离该结果较近的端点时似然函数最大。
  with: 记{{sums}}，则

table: {interval: 区间, derivative: 导数, likelihood: 似然函数}

check:
  trial: 用样本{{samples}}试算。
  symbols: 取{{values}}。
  likelihood: 直接连乘求似然函数，估计值两旁的值都不大于估计值处的值。
  uniform: 所有样本都在所估计的区间内，故似然函数不为0；所估计的端点本身就是样本，区间再缩短就会漏掉它。
  mean: 各样本对均值估计的离差之和为零。
  spread: 用原点矩和样本均值{{average}}计算，得到同样的估计。
  precision: 样本均值的方差的倒数加上先验方差的倒数，等于后验方差的倒数。
  covariance: 用只求一次逆的另一种形式，得到同样的协方差矩阵。
  level: 在后验均值处，对数似然函数与对数先验密度的导数相互抵消。
  moments: 后验二阶原点矩减去均值的平方，所得方差相同。
