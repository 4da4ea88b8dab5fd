title: 主成分分析
summary: 主成分分析（K-L变换）及其特征向量和投影。
about: 给出样本，或给出其`covariance`。特征值若是特征多项式的一次或二次因式的根，则给出精确值，否则给出数值解。学生作答时，特征向量可取任一符号，投影随之变号；重特征值可取任意一组标准正交的特征向量。维数至多为40。

# Each fills the gap in "若……，就会得到你的结果。"
mistakes:
  divisor: 求和之后用了另一种除数（除以$N$、除以$N - 1$或不除）
  not-centred: 没有从样本中减去均值
  projected-uncentred: 投影之前没有减去均值
  sd-for-variance: 把各分量除以方差而不是标准差
  not-normalised: 没有把特征向量单位化
  ascending: 特征值按从小到大而不是从大到小编号

fields:
  samples: 样本点。
  data: 与题目文件放在一起的CSV或xlsx文件。可用`columns`略去类别列。
  query: 另需投影的一个点或一组点。
  covariance: 协方差矩阵，用来代替样本。
  divisor: 外积之和的除数。取none时，标准差仍除以N。
  center: 是否先减去均值。若不减，则以自相关矩阵代替协方差矩阵。
  standardize: 是否把各分量除以其标准差。
  components: 保留的主成分个数，默认全部保留。样本数与它的乘积至多为30000。
  keep: 保留最大还是最小的特征值所对应的成分。各成分按特征值的顺序列出。

values:
  mean: 均值向量$\mathbf{m}$
  centered: 中心化后的样本
  sd: 各分量的标准差
  standardized: 标准化后的样本
  covariance: 协方差矩阵或代替它的矩阵
  characteristic: 特征多项式
  eigenvalues: 各特征值
  eigenvectors: 所保留各成分的单位特征向量
  explained: 所保留各成分的贡献率
  retained: 所保留成分的累计贡献率
  projections: 各样本的投影
  query_projections: 各待变换点的投影
ask:
  query_projections: '{{points}}的投影'

question:
  covariance: 已知某随机向量的协方差矩阵如下。
  centred: 采用主成分分析（即减去均值后的K-L变换）。
  uncentred: 以自相关矩阵作K-L变换，不减去均值。
  standardised: 先将各分量除以其标准差。
  largest:
    one: 只保留最大特征值对应的成分。
    other: 保留最大的{{count}}个特征值对应的成分。
  smallest:
    one: 只保留最小特征值对应的成分。
    other: 保留最小的{{count}}个特征值对应的成分。

divisor:
  N: 外积之和除以样本数$N$。
  N-1: 外积之和除以$N - 1$，即样本数减1。
  none: 外积之和不除以样本数。
sd_divisor:
  N: 计算标准差时除以$N$。
  N-1: 计算标准差时除以$N - 1$。
order: 特征值按从大到小编号。
signs: 特征向量取单位长度，其符号可任选，这里取第一个非零分量为正。
entering:
  characteristic: 特征多项式从首项系数1起，按降幂填写各项系数。
  eigenvalues: 特征值按从大到小编号。
  eigenvectors: 特征向量取单位长度，且第一个非零分量为正。

given:
  title: 协方差矩阵
  text: 题中已给出。
mean:
  title: 求均值向量
  text: 对全部样本取平均。
centre:
  title: 中心化
  text: 将各样本减去均值向量，得$\mathbf{d}_i = \mathbf{x}_i - \mathbf{m}$。
standardise:
  title: 标准化
  text: 为消除量纲的影响，各分量均以其自身的标准差为单位。
  centred: 将各$\mathbf{d}_i$的第$j$个分量除以$s_j$，得$\mathbf{z}_i$。
  uncentred: 将各$\mathbf{x}_i$的第$j$个分量除以$s_j$，得$\mathbf{z}_i$。
matrix:
  covariance:
    name: 协方差矩阵$\mathbf{C}$
    title: 求协方差矩阵
    text: 它由中心化样本的外积求得。
  correlation:
    name: 标准化样本的协方差矩阵$\mathbf{R}$
    title: 求标准化样本的协方差矩阵
    text: 标准化样本的均值为零，故可直接由其外积求得。
  autocorrelation:
    name: 自相关矩阵$\mathbf{R}$
    title: 求自相关矩阵
    text: 它由样本的外积求得，不减去均值。
eigenvalue:
  title: 求特征值
  text: 矩阵{{matrix}}只有一个元素，该元素就是它唯一的特征值。
eigenvalues:
  title: 求特征值
  text: 特征值是{{matrix}}的特征方程的根。
  numerical: 该方程没有简单的精确解，故用数值方法求根。
  some_numerical: 其中{{count}}个根没有简单的精确形式，用数值方法求得。
flat:
  centred:
    one: 有一个特征值为零，说明沿某一方向没有任何变化，舍去该方向不损失信息。
    other: 有{{count}}个特征值为零，说明沿其特征向量没有任何变化，舍去这些方向不损失信息。
  uncentred:
    one: 有一个特征值为零，故各样本在其特征向量上的投影均为零。
    other: 有{{count}}个特征值为零，故各样本在这些特征向量上的投影均为零。
axes:
  title: 求特征向量
  text: 求使{{system}}为零的非零向量$\mathbf{v}_i$，再将其单位化，得坐标轴$\mathbf{u}_i$。
  kept: {one: '只保留{{values}}的特征向量。', other: '只保留{{values}}的特征向量。'}
  numerical: 没有简单精确形式的特征向量用数值方法求得。
  derivation: 推导如下。记{{matrix}}为$\mathbf{M}$，则样本在单位向量$\mathbf{u}$上投影的分散程度为$\mathbf{u}^T\mathbf{M}\mathbf{u}$。在长度为1的约束下引入拉格朗日乘子$\lambda$：$$L(\mathbf{u}, \lambda) = \mathbf{u}^T\mathbf{M}\mathbf{u} - \lambda(\mathbf{u}^T\mathbf{u} - 1)$$令$L$的梯度为零，可得$\mathbf{M}\mathbf{u} = \lambda\mathbf{u}$，此时分散程度等于$\lambda$。故最大特征值对应的分散程度最大，最小特征值对应的最小。
  split: 由于只保留其中一部分，所保留的子空间本身也不唯一。
  for: 对于{{value}}：
repeated: 特征值{{values}}相等，其特征向量张成一个{{count}}维空间。该空间的任意一组标准正交基都与这里所取的等效。
shares:
  centred:
    title: 求贡献率
    text: 沿某一坐标轴的方差与其特征值成正比，故贡献率等于该特征值除以全部特征值之和。
  uncentred:
    title: 求贡献率
    text: 沿某一坐标轴的均方值与其特征值成正比，故贡献率等于该特征值除以全部特征值之和。
  together: 所保留成分的累计贡献率如下。
project:
  title: 求各样本的投影
  text: 样本的新坐标$\mathbf{y}_i$是{{point}}与所保留各坐标轴的内积。
queries:
  title: 求待变换点的投影
  text: 求各点与所保留各坐标轴的内积。
  prepared: 先用样本的统计量对该点作同样的预处理，得{{point}}。

numerical_answer: 由数值根得到的各量均为近似值。
answer: {columns: 表中每一列是一个特征向量。}
table:
  entry: 分量
  first_columns: 共{{total}}列，表中只列出前{{shown}}列。
  rounded: 表中数值均为近似值。

check:
  mean: 各样本对均值向量的离差之和为零。
  covariance: 利用原点矩与中心矩的关系重算该矩阵，结果相同。
  scaled: 以各标准差为对角元构成$\mathbf{D}$，还原尺度后即得原样本的矩阵。
  eigenvalues: 特征值之和等于矩阵的迹。
  eigenvectors: 矩阵乘以特征向量，等于特征值乘以该向量。
  projections: 由第一个新坐标的平方和，可再次得到相应的特征值。

figure:
  centred: 样本、过其均值的所保留主轴，以及样本在{{axis}}上的投影。
  uncentred: 样本、过原点的所保留坐标轴，以及样本在{{axis}}上的投影。
  line: 变换到一维后的样本。
  plane: 样本在前两个新坐标下的分布。
  projection: 投影
