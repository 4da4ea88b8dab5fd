based_on: centres
title: 最大最小距离聚类
summary: 逐个选取离已有中心最远的样本作为聚类中心，再按最近距离归类。
about: 第二个聚类中心是离第一个中心最远的样本。此后的新中心到所有已有中心的距离，都须大于前两个中心间距离的`theta`倍。至多30个中心、30,000个距离。学生可按任意顺序给出各中心和各类。

# Each fills the sentence "若……，就会得到你的结果".
mistakes:
  theta-on-squares: 把系数$\theta$乘在距离的平方上
  root-omitted: 没有开平方
  metric: 改用另一种距离
  ties: 距离相等时作相反的选择

flipped:
  accepted:
    'yes': 把第{{at}}轮中未超过阈值的最远样本取作了中心
    'no': 没有把第{{at}}轮中已超过阈值的最远样本取作中心

fields:
  theta: 比例系数：新中心到已有中心的距离须大于前两个中心间距离的这一倍数。
  first: 取作第一个聚类中心的样本编号。
  ties: 最远的样本不止一个时取哪一个，以及样本的最近中心不止一个时归入哪一类。

values:
  d2: 各中心依次到各样本的距离平方
  distances: 各中心依次到各样本的距离
  nearest: 每轮中各样本到最近中心的距离
  candidates: 每轮中最远样本的编号
  farthest: 每轮中最小距离的最大值
  threshold: 阈值$T$
  accepted: 每轮的最远样本是否成为聚类中心
  seeds: 成为聚类中心的样本
  centers: 各聚类中心的坐标

question: 用最大最小距离算法聚类，采用{{metric}}距离，取{{first}}为第一个聚类中心。从第三个中心起，新中心到所有已有中心的距离都须大于前两个中心间距离的$\theta$倍，其中{{theta}}。

candidate_order:
  lowest: 最远的样本不止一个时，取编号最小者。
  highest: 最远的样本不止一个时，取编号最大者。

why:
  title: 算法思路
  text: 样本离已有中心的远近，以它到最近中心的距离来衡量。这个最小距离最大的样本最难归入已有的类，故以它作为新中心的候选。若连它也未超过阈值，则所有样本都未超过，不必再增加中心。

formula:
  euclidean: 各分量之差的平方和的平方根
  manhattan: 各分量之差的绝对值之和
  chebyshev: 各分量之差的绝对值的最大值

round:
  first:
    title: 到第一个中心的距离
    text: 取{{centre}}。$\mathbf{x}_i$到$\mathbf{z}_j$的距离$d_{ij}$等于{{formula}}：
  again:
    title: 到{{count}}个中心的距离
    text: 再求各样本到{{centre}}的距离，并取每个样本到各中心距离的最小值：
  left_out: 样本共{{total}}个，表中只列出最远的{{shown}}个。

verdict:
  one_point: 所有样本都与第一个中心重合，故没有第二个中心。
  second: 最远的样本是{{sample}}，距离为{{reach}}，故取{{centre}}。
  threshold: 此后增加中心的阈值为
  taken: 最小距离的最大值为{{reach}}，在{{sample}}处取得。它大于$T$，故取{{centre}}。
  refused: 最小距离的最大值为{{reach}}，小于$T$，故不再增加中心，共有{{count}}个聚类中心。
  level: 最小距离的最大值为{{reach}}，等于而未超过$T$，故不再增加中心，共有{{count}}个聚类中心。

level:
  candidates: 最远的样本不止一个，按约定取{{taken}}；若作另一种选择，则取{{others}}。

assign:
  title: 归类
  text: 把各样本归入最近的聚类中心：

table:
  least: $\min_j d_{ij}$
  centre: 聚类中心
  outermost: 类内最远样本
  d2: 距离平方
  distance: 距离

check:
  outermost: 所得的中心和聚类结果相同，且各类中离中心最远的样本也未超过{{bound}}。
