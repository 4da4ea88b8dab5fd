based_on: clusters
title: 层次聚类
summary: 按六种类间距离作层次聚类（系统聚类），给出每次合并后的距离矩阵和树状图。
about: 给出2至300个样本，或它们的距离矩阵`distances`。合并距离的定义与SciPy相同。样本不超过12个时列出每个矩阵，数据可含根式和符号；样本更多时只列出合并过程表，根式的平均值用数值计算。最小距离并列时取样本编号最小的一对，取其他各对的解答同样正确。

mistakes:
  linkage: 用了另一种类间距离
  metric: 样本间用了另一种距离度量
  root-omitted: 没有开平方
  increase: 写的是离差平方和的增量，而不是其两倍的平方根
  merges-counted: 把要求的类数当成了合并的次数

fields:
  samples: 样本点，2至300个。
  data: 与题目放在一起的CSV或xlsx文件，每行一个样本。
  distances: 样本间的距离，用来代替样本。可给出整个矩阵，也可按行给出上三角或下三角，对角线可省略。
  linkage: 类间距离的定义。`centroid`和`ward`要求欧氏距离。
  metric: 样本间的距离度量。
  cluster_count: 最后分成的类数。
  threshold: 距离阈值，用来代替`cluster_count`；合并距离首次大于它时停止。

values:
  distances: 样本间的距离矩阵
  merges: 每次合并所得新类中的样本
  updates: 每个新类到其余各类的距离（按各类的第一个样本排序）
  matrices: 每次合并后的距离矩阵
  heights: 每次的合并距离
  clusters: 聚类结果
ask:
  heights: 直到并为一类为止每次的合并距离
  clusters: 所要求的聚类结果
  figure: 聚类树状图

linkage:
  single: 最短距离法
  complete: 最长距离法
  average: 类平均法（UPGMA）
  weighted: 加权平均法（WPGMA）
  centroid: 重心法
  ward: 离差平方和法（Ward法）

question:
  distances: '{{count}}个样本两两之间的距离如下表。'
  plain: 试用{{linkage}}对样本作层次聚类。
  metric: 试用{{linkage}}对样本作层次聚类，采用{{metric}}距离。
  count: {one: 要求最后聚为一类。, other: '要求最后聚为{{count}}类。'}
  threshold: 合并距离首次大于阈值{{threshold}}时停止，以此时的各类为聚类结果。

definition:
  single: 类间距离取两类样本之间距离的最小值。
  complete: 类间距离取两类样本之间距离的最大值。
  average: 类间距离取两类样本之间全部距离的平均值。
  weighted: 新类到另一类的距离取合并前两类到该类距离的平均值，不计两类的样本数。
  centroid: 类间距离取两类重心（均值）之间的距离。
  ward: 类间距离取$\sqrt{2\Delta}$，其中$\Delta$是两类合并后离差平方和的增量；对两个单独的样本，它就是通常的距离。
taken_as_euclidean: 所给距离视为欧氏距离。
height: 合并距离指被合并的两类之间的距离。
tie_rule: 最小距离并列时，比较各类中最小的样本编号，先合并编号小的一对。

start:
  title: 初始距离矩阵
  text: 开始时每个样本自成一类，记为$G_1$至{{last}}。用$d_{ij}$表示$G_i$与$G_j$之间的距离。
  euclidean: 它等于各坐标之差的平方和的平方根。
  manhattan: 它等于各坐标之差的绝对值之和。
  chebyshev: 它等于各坐标之差的绝对值中的最大者。
  line: 它等于两样本之差的绝对值。
  matrix: 矩阵是对称的，只需写出下三角。
  marked: 矩阵是对称的，只需写出下三角。各矩阵中对角线以外的最小元素用框或方括号标出。

rule:
  title: 递推公式
  text: $G_p$与$G_q$合并为$G_r$后，它到其余任一类$G_k$的距离可由上一个矩阵算出。
  sizes: 其中$n_i$是$G_i$的样本数。
  single: $$d_{kr} = \min(d_{kp}, d_{kq})$$
  complete: $$d_{kr} = \max(d_{kp}, d_{kq})$$
  average: $$d_{kr} = \frac{n_p}{n_r}d_{kp} + \frac{n_q}{n_r}d_{kq}$$
  weighted: $$d_{kr} = \frac{1}{2}d_{kp} + \frac{1}{2}d_{kq}$$
  centroid: $$d_{kr}^2 = \frac{n_p}{n_r}d_{kp}^2 + \frac{n_q}{n_r}d_{kq}^2 - \frac{n_p n_q}{n_r^2}d_{pq}^2$$
  ward: $$d_{kr}^2 = \frac{n_k + n_p}{n_k + n_r}d_{kp}^2 + \frac{n_k + n_q}{n_k + n_r}d_{kq}^2 - \frac{n_k}{n_k + n_r}d_{pq}^2$$
derivation:
  single: $G_r$中离$G_k$最近的样本不在$G_p$中就在$G_q$中，所以新的距离是两个距离中的较小者。
  complete: $G_r$中离$G_k$最远的样本不在$G_p$中就在$G_q$中，所以新的距离是两个距离中的较大者。
  average: $G_k$与$G_p$的样本间距离之和为$n_k n_p d_{kp}$，与$G_q$的为$n_k n_q d_{kq}$。两者相加，再除以样本对数$n_k n_r$即得。
  weighted: 此式就是这种类间距离的定义。因此每合并一次，样本在所属类中的权重减半。
  centroid: 新类的重心为$a\mathbf{m}_p + b\mathbf{m}_q$，其中$a = n_p/n_r$，$b = n_q/n_r$。设$\mathbf{u}$、$\mathbf{v}$分别是从$\mathbf{m}_k$指向$\mathbf{m}_p$、$\mathbf{m}_q$的向量。由于$a$与$b$之和为1，展开可得$$\lVert a\mathbf{u} + b\mathbf{v}\rVert^2 = a\lVert\mathbf{u}\rVert^2 + b\lVert\mathbf{v}\rVert^2 - ab\lVert\mathbf{u} - \mathbf{v}\rVert^2$$
  ward: 两类合并时，离差平方和的增量是下式的一半：$$d_{ij}^2 = \frac{2n_i n_j}{n_i + n_j}\lVert\mathbf{m}_i - \mathbf{m}_j\rVert^2$$新类的重心为$a\mathbf{m}_p + b\mathbf{m}_q$，其中$a = n_p/n_r$，$b = n_q/n_r$。设$\mathbf{u}$、$\mathbf{v}$分别是从$\mathbf{m}_k$指向$\mathbf{m}_p$、$\mathbf{m}_q$的向量。由于$a$与$b$之和为1，展开可得$$\lVert a\mathbf{u} + b\mathbf{v}\rVert^2 = a\lVert\mathbf{u}\rVert^2 + b\lVert\mathbf{v}\rVert^2 - ab\lVert\mathbf{u} - \mathbf{v}\rVert^2$$把其中四个重心间距离的平方都用第一式表示，即得递推公式。

merge:
  next:
    title: 第{{number}}次合并
    text: 最小距离为{{height}}，故将{{first}}与{{second}}合并为{{new}}。
  last:
    title: 第{{number}}次合并
    text: 只剩{{first}}与{{second}}，将它们合并为{{new}}，合并距离为{{height}}。
  updates: {one: 新类到另一类的距离为, other: 新类到其余各类的距离为}
  first_update: 新类到其余各类共有{{count}}个距离，第一个为
  matrix: 于是得距离矩阵{{name}}如下。
rounded: 表中数值已四舍五入。
before_merge: 第{{number}}次合并前的距离矩阵如下。

tied:
  pairs:
    one: 此处出现并列：合并{{pairs}}的距离与之相同。
    other: 此处出现并列：合并{{pairs}}的距离都与之相同。
  more: 另外{{count}}个
  same:
    heights: {one: 若先合并这一对，各次合并距离不变。, other: 无论先合并其中哪一对，各次合并距离都不变。}
    with_cut:
      one: 若先合并这一对，各次合并距离和聚类结果都不变。
      other: 无论先合并其中哪一对，各次合并距离和聚类结果都不变。
  differs: 这一选择会影响答案：先合并{{pair}}同样正确，此时{{changes}}。
  height: '{{name}}变为{{value}}'
  clusters: 聚类结果变为{{sets}}
  other: 聚类结果有所不同
  between: ，
  single:
    heights: 对最短距离法，并列时无论怎样选择，各次合并距离都不变。
    same: 停止处前后两次的合并距离并不相等，所以聚类结果也不变。
    differs: 但停止处前后两次的合并距离相等，所以另作选择会得到不同的聚类结果。
  last:
    same: 合并次序太多，无法逐一尝试；若每次并列都取最后一对，答案不变。
    differs: 这一选择会影响答案：每次并列都取最后一对同样正确，此时{{changes}}。

inversion:
  here: 这次的合并距离小于{{before}}，这种现象称为逆转。
  many:
    one: 合并距离{{first}}小于前一次的，这种现象称为逆转。
    other: 有{{count}}次的合并距离小于前一次的，最早是{{first}}，这种现象称为逆转。
  why: 这不是计算错误：新类的重心位于原来两类的重心之间，它到第三类的距离可能小于原来两类之间的距离。

many:
  title: 样本间的距离
  text: 开始时每个样本自成一类，记为$G_1$至{{last}}。用$d_{ij}$表示$G_i$与$G_j$之间的距离。样本有{{count}}个，矩阵太大，不再列出。
  numerical: 合并距离是许多根式之和，用数值方法求得。
  merges:
    title: 逐次合并
    text: 合并距离最近的两类，更新类间距离，如此重复，直到只剩一类。
  tied:
    one: 有一次合并出现最小距离并列。
    other: 有{{count}}次合并出现最小距离并列。
  left_out: 此处略去第{{first}}至{{last}}次合并。

cut:
  count:
    title: 确定分类
    text: 每合并一次，类数减一。要从{{samples}}类得到{{count}}类，应依次保留{{kept}}次合并。
  threshold:
    title: 确定分类
    text: 第{{number}}次的合并距离{{height}}首次大于$T$，故在这次合并之前停止。
  none:
    title: 确定分类
    text: 要求的类数等于样本数，故不作任何合并。
  never:
    title: 确定分类
    text: 各次合并距离都不大于$T$，故全部合并。
  left: {one: '此时只有{{clusters}}一类。', other: '此时的各类为{{clusters}}。'}

table: {merge: 次序, pair: 合并的两类, new: 新类, members: 所含样本, size: 样本数, height: 合并距离}

answer:
  merges: 合并过程如下。
  heights: {one: '合并距离为{{heights}}。', other: '各次合并距离为{{heights}}。'}
  distances: 距离矩阵如下。
  matrix: 第{{number}}次合并后的距离矩阵为{{name}}。

check:
  all: 各次合并距离均已不用递推公式、由原始数据重新算过。
  single: 以第{{number}}次合并为例，取{{first}}与{{second}}的样本间距离的最小值。
  complete: 以第{{number}}次合并为例，取{{first}}与{{second}}的样本间距离的最大值。
  average: 以第{{number}}次合并为例，求{{first}}与{{second}}的样本间距离的平均值。
  weighted: 以第{{number}}次合并为例，对{{first}}与{{second}}的样本间距离加权求和：两个样本中任一个每经过一次合并，权重就乘以$1/2$。
  centroid: 以第{{number}}次合并为例，求{{first}}与{{second}}的重心之间的距离。
  ward: 以第{{number}}次合并为例，将{{first}}与{{second}}的重心间距离的平方乘以两类样本数之积的两倍，再除以样本数之和。
  centroid_given: 以第{{number}}次合并为例，先求{{first}}与{{second}}的样本间距离平方的平均值，再对两类分别减去类内距离平方和与样本数平方之比。
  ward_given: 以第{{number}}次合并为例，先求{{first}}与{{second}}的样本间距离平方的平均值，再对两类分别减去类内距离平方和与样本数平方之比，然后乘以两类样本数之积的两倍，除以样本数之和。

figure:
  tree: 聚类树状图。每条横线连接被合并的两类，其高度为合并距离。
  line: 聚类树状图。虚线穿过的每个分支为一类。
  crosses: 聚类树状图。由于合并距离相等或出现逆转，无法用一条水平线截出所求的分类，故将不进行的合并打叉标出。
  leaves: 样本
  height: 合并距离
  cut_line: 截线
  undone: 不进行的合并
