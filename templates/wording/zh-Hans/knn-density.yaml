title: k近邻密度估计
summary: 密度估计k/(NV)，其中V是恰好到达第k个近邻的球的体积。
about: 采用欧氏距离。若有k个样本与待估计点重合，则体积为0，`density`为无穷大：在JSON中写作`oo`，在作答文件中写作`inf`。没有`query`时，答案为分段的`formula`，限于一维且样本至多40个，其他情形下为null。样本数与待估计点数之积至多为30000。

# Each fills the gap in "若……，就会得到你的结果。"
mistakes:
  radius-for-volume: 把到近邻的距离当作体积
  count-omitted: 分母中漏掉了样本数
  root-omitted: 没有开平方
  cube: 用了球的外切正方形或立方体的体积
  k-less-one: 不计边界上的样本而使分子少1

fields:
  samples: 样本点。
  data: 与题目文件放在一起的CSV或xlsx文件，须有一行列名。
  columns: 依次选用`data`中的哪些列，默认为全部。没有`data`时，为各分量的名称。
  sheet: xlsx文件中有多个工作表含有数据时，选用哪一个。
  query: 要估计密度的点，或这些点的列表。
  k: 球到达第几个近邻。

values:
  d2: 各待估计点到各样本的距离的平方
  distances: 各待估计点到各样本的距离
  neighbors: 各近邻的样本编号（由近到远）
  radius: 各待估计点到其第$k$个近邻的距离
  volume: 各待估计点的邻域体积
  density: 各待估计点的密度估计
  formula: 密度估计的表达式

ask:
  d2: 点{{points}}到各样本的距离的平方
  distances: 点{{points}}到各样本的距离
  neighbors: 点{{points}}的近邻
  radius: 点{{points}}到第$k$个近邻的距离
  volume: 点{{points}}的邻域体积
  density: '{{points}}处的密度估计'

otherwise: 其他

question:
  line: 试用$k$近邻法估计概率密度，取$k = {{k}}$。
  space: 试用$k$近邻法估计概率密度，取$k = {{k}}$，采用欧氏距离。

rule:
  line: 样本数为$N$时，密度估计为{{formula}}，其中$V$是以该点为中心、恰好到达第$k$个近邻的区间的长度。
  space: 样本数为$N$时，密度估计为{{formula}}，其中$V$是以该点为中心、恰好到达第$k$个近邻的球的体积（二维时为圆的面积）。
order: 距离相等时，约定编号小的样本较近。

derivation:
  title: 方法的推导
  text: 样本落入体积为$V$的小区域的概率，约等于该处的密度乘以$V$。若$N$个样本中有$k$个落入其中，则此概率约为$k/N$，故密度约为$k/(NV)$。这里固定$k$，让区域扩大到包含$k$个样本为止，因此样本越密集，区域越小。

measure:
  line:
    title: 计算距离
    text: 点{{point}}到样本的距离$d_i$等于差的绝对值。
  space:
    title: 计算距离
    text: 点{{point}}到样本的距离$d_i$等于各分量之差的平方和的平方根。
  again:
    title: 计算距离
    text: 同理，对点{{point}}可得：
  left_out: 样本共{{total}}个，表中由近到远列出其中较近的{{count}}个。

ball:
  line:
    title: 确定区间
    text: 区间以{{point}}为中心，半长等于到第$k$个近邻的距离。
  space:
    title: 确定邻域
    text: 球以{{point}}为中心，半径等于到第$k$个近邻的距离。
  nearest:
    one: 最近的样本是{{last}}。
    other: 最近的{{count}}个样本依次为{{samples}}。
  last: 该近邻是{{last}}。

zero_volume:
  one: 有一个样本与{{point}}重合，邻域缩为一点，体积为0。趋近该点时估计值无限增大，在该点没有有限的值。取更大的$k$即可避免。
  other: 有{{count}}个样本与{{point}}重合，邻域缩为一点，体积为0。趋近该点时估计值无限增大，在该点没有有限的值。要避免这种情况，$k$须大于{{count}}。
level: 样本{{samples}}到{{point}}的距离相等。无论取哪一个作第$k$个近邻，体积都相同，分子仍取$k$。

others:
  title: 其余各点
  text: 同理可得：

general:
  title: 估计公式
  text: 设一点到其第$k$个近邻的距离为$r$，则{{volume}}。代入$k = {{k}}$和$N = {{total}}$，得
  no_formula: 这里$r$没有简便的表达式，需逐点求出。

stretches:
  title: 分段计算
  text:
    one: 最近邻在相邻两个样本的中点处改变。
    other: 最近的{{count}}个样本彼此相邻，第$k$个近邻是这一组中较远的一端，它在这一组两端的中点处换到另一端。越过这一组的第一个样本与组后下一个样本的中点时，整组向右移动一个样本。
  tails: 在远处，估计值只按$1/\lvert x \rvert$衰减，其积分为无穷大，所以它不是真正的概率密度。
  poles: 在{{points}}处体积为0，估计值为无穷大。

table:
  d2: $d_i^2$
  distances: $d_i$
  rank: 排序
  neighbour: 第$k$个近邻
  place: 第$k$个近邻的位置
  radius: $r$
  volume: $V$
  density: 密度估计
  stretch: 区间
  inside: 距离小于$r$
  within: 距离不超过$r$
  k: $N V \hat{p}$

answer:
  infinite: 体积为0，故为无穷大
  general: 记{{x}}到其第$k$个近邻的距离为$r$，则

check:
  count: 不排序而直接计数：距离小于$r$的样本应少于$k$个，距离不超过$r$的样本应至少有$k$个，且$N V \hat{p}$应等于$k$。
  stretches: 在每个区间上各取一点检验。
  mean: 在样本均值处检验。
  no_volume: 体积为0

figure:
  samples: 样本
  estimate: 密度估计
  contour: 等值线
  ball: 邻域
  line: 密度估计曲线，下方为样本。
  contours: 样本及密度估计的等值线。
