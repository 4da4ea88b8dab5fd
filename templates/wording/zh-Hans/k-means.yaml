based_on: centres
title: K均值聚类
summary: 反复把各样本归入最近的聚类中心，再把各中心移到该类的均值处。
about: 某轮迭代中各类不变或各中心不动时，算法结束。不论采用哪种距离，聚类中心都取均值，`sse`都按欧氏距离的平方计算，因此采用其他距离时迭代可能循环，解答会加以说明。空类的中心保持不变。学生可任意给各类编号，但中心须与类对应；样本到各中心的距离按`start`的顺序排列。

# Each fills the sentence "若……，就会得到你的结果".
mistakes:
  stopped-early: 在聚类结果稳定之前就停止迭代
  metric: 改用另一种距离
  ties: 把到两个中心距离相等的样本归入另一类
  sse-averaged: 把误差平方和除以样本数
  sse-not-squared: 把距离直接相加而没有平方
  centre-counted: 求均值时把原来的中心也算作一个样本

fields:
  start: 初始聚类中心的坐标（经`features`映射之前）。至多30个，且每轮至多计算30,000个距离。
  k: 聚类数。未给`start`时，取前k个样本为初始聚类中心。
  ties: 样本的最近中心不止一个时归入哪一类。
  max_passes: 至多迭代的轮数。达到后，以最后一轮的各类及其均值为答案。

values:
  d2: 每轮中各样本到各中心的距离平方
  distances: 每轮中各样本到各中心的距离
  assignments: 每轮的聚类结果
  updates: 每轮得到的新聚类中心
  passes: 迭代轮数（含最后一轮）
  converged: 算法是否收敛
  centers: 最终的聚类中心
  cluster_sse: 各类的误差平方和
  sse: 误差平方和$J$

question:
  features: 先将每个点（包括初始聚类中心）映射为特征{{features}}。
  method:
    one: 用K均值算法聚类，取$k = 1$，采用{{metric}}距离，初始聚类中心为{{centres}}。
    other: 用K均值算法聚类，取$k = {{count}}$，采用{{metric}}距离，初始聚类中心为{{centres}}。
  passes: {one: 只迭代一轮。, other: '至多迭代{{count}}轮。'}

mapped_start: 迭代从{{centres}}开始。
mean_rule: 每轮先把全部样本归类，再把各中心移到该类的均值处。
sse_rule: 不论归类时采用哪种距离，误差平方和都按欧氏距离计算。
empty:
  rule: 空类的中心保持不变。
  now: 没有样本归入{{cluster}}，无法求均值，其中心保持不变。

why:
  title: 准则函数
  text: 算法的目标是使误差平方和尽量小：$$J = \sum_j \sum_{\mathbf{x} \in C_j} \|\mathbf{x} - \mathbf{m}_j\|^2$$各类固定时，它对$\mathbf{m}_j$的梯度为$-2\sum_{\mathbf{x} \in C_j} (\mathbf{x} - \mathbf{m}_j)$，在$C_j$的均值处为零。各中心固定时，把样本归入欧氏距离最近的中心，可使每一项最小。
  euclidean: 因此每轮的两步都不会使$J$增大，而中心一旦移动，$J$就减小。划分只有有限多种，故算法必然结束，但换用别的初始中心可能得到更小的$J$。
  other: 本题按另一种距离归类，故迭代可能使$J$增大，算法未必收敛。

formula:
  euclidean: 距离平方与距离的大小顺序相同，比较时不必开方
  manhattan: 距离等于各分量之差的绝对值之和
  chebyshev: 距离等于各分量之差的绝对值的最大值

round:
  first:
    title: 第1轮迭代
    text: 把各样本归入最近的聚类中心。{{formula}}：
  again:
    title: 第{{number}}轮迭代
    text: 按新的聚类中心重新归类：
  first_means: 以各类中$N_j$个样本的均值作为新的聚类中心：
  means: 求均值，得新的聚类中心：
  same: 各样本所属的类都没有改变，聚类中心也就不再变化，算法收敛。

later:
  title: {one: '第{{first}}轮迭代', other: '第{{first}}至{{last}}轮迭代'}
  text: 照此继续迭代。下表略去距离，只列出改变所属类的样本数。
  left_out: 此处略去第{{first}}至{{last}}轮。
  centres: 此时的聚类中心为

ending:
  unmoved: 各聚类中心都没有移动，再迭代一轮结果也相同，算法收敛。
  max_passes: 按题目要求，第{{count}}轮后停止迭代，此时尚未确认收敛。
  limit: 迭代{{count}}轮后仍未收敛，已达到这一数据规模下的上限，故中止。
  cycle: 第{{again}}轮与第{{first}}轮开始时的聚类中心相同，故从第{{first}}轮起无限循环。原因在于均值使欧氏距离的平方和最小，而未必使归类所用的{{metric}}距离最小。

errors:
  title: 误差平方和
  text: 逐类累加各样本到其中心的欧氏距离平方：

table: {round: 轮次, moved: 改变所属类的样本数, sizes: 各类样本数}

answer:
  sse: 误差平方和为
  cycle: 迭代陷入循环，不会收敛。以下是第{{count}}轮后的状态。
  stopped: 以下是第{{count}}轮后停止迭代时的状态。

check:
  rounds: 每轮所得的聚类结果都相同。例如
  means: 各样本与均值之差的总和应为零：
  sse: 各中心都是均值，故$J$也可由各向量的模平方求得：

figure:
  start: 初始中心
