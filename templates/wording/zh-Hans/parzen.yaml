title: Parzen窗估计
summary: 用方窗、正态窗或三角窗估计概率密度，以及基于这种估计的贝叶斯决策。
about: 样本带有类别时，对每一类分别估计，并把待分类点判为先验概率与密度估计之积最大的一类。多维时，窗函数是各分量的窗函数之积。没有`query`时，答案为`formula`，样本至多40个，超过则为null。一维的方窗和三角窗会求出`boundaries`，其他情形下为null。样本数与待估计点数之积至多为6000。

# Each fills the gap in "若……，就会得到你的结果。"
mistakes:
  volume-omitted: 求和后没有除以窗的体积
  power-omitted: 把窗宽当作体积而没有乘方
  sd-for-variance: 把窗宽当作正态窗的方差
  count-omitted: 求和后没有除以样本数
  edge: 对恰在窗边界上的样本采用相反的约定
  half-width: 把方窗取成向两侧各延伸一个窗宽而不是半个窗宽
  constant-omitted: 漏掉了正态窗的常数因子
  all-counted: 各类求和后除以样本总数而不是该类的样本数
  priors-ignored: 把先验概率当作相等

fields:
  samples: 样本点。给出`labels`时用于分类。
  data: 与题目文件放在一起的CSV或xlsx文件。给出`label`时用于分类。
  query: 要估计密度的点，或这些点的列表。
  window: 记u = (x - xi)/h，依次为：|u| ≤ 1/2时取1；标准正态密度；max(0, 1 - |u|)。
  width: 窗宽h，可以是符号。它是方窗的边长、正态窗的标准差或三角窗底边的一半。
  edge: 恰在方窗边界上的样本是否算在窗内。
  priors: 列表，或按类名给出的映射。默认取各类样本所占的比例。

values:
  volume: 窗的体积
  priors: 各类的先验概率
  u: 各待估计点相对各样本的偏移（以窗宽为单位）
  windows: 各样本的窗函数在各待估计点的值
  sums: 各待估计点处窗函数值之和（有多类时按类分别求和）
  density: 各待估计点的密度估计
  densities: 各待分类点处各类的密度估计
  scores: 各待分类点处各类的先验概率与密度估计之积
  formula: 密度估计的表达式（有多类时每类一个）
  thresholds: 数轴上判别结果改变的分界点
  regions: 数轴上各区间的判别结果

ask:
  u: 点{{points}}相对各样本的偏移（以窗宽为单位）
  windows: 各样本的窗函数在{{points}}处的值
  sums: '{{points}}处的窗函数值之和'
  density: '{{points}}处的密度估计'
  densities: '{{points}}处各类的密度估计'
  scores: '{{points}}处各类的先验概率与密度估计之积'
  estimates: {one_class: 密度估计的表达式, classes: 各类密度估计的表达式}
  rule: 判别规则

window: {box: 方窗, normal: 正态窗, triangle: 三角窗}
otherwise: 其他

question:
  one_class: 试用Parzen窗法估计概率密度，窗宽为{{width}}，记{{u}}，窗函数取{{window}}：
  classes: 试用Parzen窗法估计各类的类条件概率密度，窗宽为{{width}}，记{{u}}，窗函数取{{window}}：
  priors: 按最小错误率贝叶斯决策分类，先验概率为{{priors}}。
  frequencies: 按最小错误率贝叶斯决策分类，先验概率取各类样本所占的比例。

edge:
  inside: 约定恰在窗边界上的样本算在窗内。
  outside: 约定恰在窗边界上的样本不算在窗内。
tied:
  none: 出现并列时，不作判别。
  lowest: 出现并列时，判为编号最小的一类。
  highest: 出现并列时，判为编号最大的一类。
beyond: 数轴两端所有窗以外的部分不予考虑。

derivation:
  title: 方法的推导
  text: 样本落入体积为$V$的小区域的概率，约等于该处的密度乘以$V$。若$N$个样本中有$k$个落入其中，则此概率约为$k/N$，故密度约为$k/(NV)$。对于方窗，$k$就是各窗函数值之和。把方窗换成任何非负且积分为1的窗函数，所得估计仍是概率密度。

estimate:
  one_class:
    title: 估计公式
    text: 分别以这$N = {{count}}$个样本为中心各放置一个窗，归一化使其积分为1，再取平均：
  classes:
    title: 估计公式
    text: 分别以$\omega_j$类的$N_j$个样本为中心各放置一个窗，归一化使其积分为1，再取平均：
  volume:
    one: 一维时，窗的体积就是窗宽。
    other: 在{{count}}维空间中，窗的体积为

priors:
  given: {title: 先验概率, text: 由题设给出。}
  counted: {title: 先验概率, text: 取各类样本所占的比例。}

shares:
  first:
    title: 窗函数值
    text: 对每个样本，先求点{{point}}以窗宽为单位的偏移{{u}}，再求窗函数值。
  again:
    title: 窗函数值
    text: 同理，对点{{point}}求各{{u}}：
  example: 以第一个样本为例：
  zeros: 窗函数值为0的样本未列出。

on_edge:
  inside:
    one: 在{{point}}处，样本{{samples}}恰在窗的边界上，按约定计入；若按另一种约定，则少计1个。
    other: 在{{point}}处，样本{{samples}}恰在窗的边界上，按约定计入；若按另一种约定，则少计{{count}}个。
  outside:
    one: 在{{point}}处，样本{{samples}}恰在窗的边界上，按约定不计入；若按另一种约定，则多计1个。
    other: 在{{point}}处，样本{{samples}}恰在窗的边界上，按约定不计入；若按另一种约定，则多计{{count}}个。

add:
  one_class:
    box: 各窗函数值之和就是落入窗内的样本数：
    smooth: 把各窗函数值相加：
  classes:
    box: 按类求和，即得各类落入窗内的样本数：
    smooth: 把各窗函数值按类相加：

decide:
  title: 判别
  text: 后验概率正比于先验概率与类条件密度之积，故只需在{{point}}处比较这些乘积。
  winner: 其中{{verdict}}的乘积最大。
  empty: 没有一个窗覆盖{{point}}，各类的估计在该处都为0。要区分各类，需加大窗宽。

others:
  title: 其余各点
  text: 同理可得：

formula:
  written: {title: 窗函数求和, text: 代入样本和窗宽：}
  too_long:
    title: 窗函数求和
    text: 和式中每个样本各占一项，项数太多，不再写出，可逐点计算。
  box:
    title: 分段计算
    text: 窗函数在距样本{{reach}}以内取1，故和式等于覆盖该点的窗的个数，只可能在窗的端点处改变。下列区间之外，其值为0。
  triangle:
    title: 分段计算
    text: 窗函数在样本左侧长为{{reach}}的区间上由0线性增至1，在右侧对称地降为0，故和式在各窗的端点和顶点之间是线性的。下列区间之外，其值为0。

regions:
  straight:
    title: 数轴上的判别结果
    text: 在每个区间上比较先验概率与密度估计之积$g_j$，两者相交时在交点处再分段。对于区间的端点，应直接代入密度估计来比较。
  empty: 在没有窗覆盖之处，各类的估计都为0，各类并列。
  curved:
    title: 判别界面
    text: 在判别界面上，先验概率与密度估计之积中最大的两个相等。这里界面没有简便的表达式，故逐点运用判别规则。

table:
  sums: 和
  density: 密度估计
  densities: 各类的密度估计
  scores: 乘以先验概率
  stretch: 区间
  covering: 覆盖此处的窗
  greatest: 最大者

answer:
  rule: 把{{x}}判为使{{score}}最大的一类。
  regions: 数轴上的判别结果为：
  region: 当{{where}}时：{{verdict}}
  too_long: 密度估计是各归一化窗函数的平均，每个样本各占一项。

check:
  area: 概率密度曲线下的面积应为1。把密度估计各段的长度与平均高度之积相加，得
  box: 以该点本身为中心作一个边长为{{h}}的方窗，数出落入其中的样本，所得估计相同。
  triangle: 不作尺度变换：窗内每个样本的贡献为{{h}}减去它到该点的距离（多维时对各分量分别计算再相乘），所得估计相同。
  normal: 该估计也是以各样本为均值、以{{h}}为标准差的正态密度的平均。由距离的平方直接计算，结果相同。
  at_samples: 在一个样本处检验，代入表达式也得此值。
  with_values: 取{{values}}。
  place: {one_class: '在{{point}}处', classes: '在{{point}}处，对{{name}}类'}
  all: '{{place}}：'
  near:
    one: '{{place}}，窗内只有{{samples}}：'
    other: '{{place}}，窗内有{{samples}}：'
  none: '{{place}}，窗内没有样本：'

figure:
  samples: 样本
  estimate: 密度估计
  of_class: '{{name}}类的估计'
  windows: 各样本的贡献
  boxes: 样本的窗
  around_query: 以待估计点为中心的窗
  contour: 等值线
  line: 密度估计曲线，下方为样本。
  weighted: 各类的密度估计与先验概率之积，下方为样本。判为曲线最高的一类。
  squares: 以各样本为中心的窗。一点的密度估计正比于覆盖它的窗的个数。
  contours: 样本及密度估计的等值线。
  regions: 样本及各类的决策区域。

worksheet:
  form:
    piecewise: >-
      填关于{{variables}}的表达式，可使用窗函数φ；分段时写成“1/8, 1 < x < 3; 0, 其他”。有多类时每类写一行：formula[1]、formula[2]，依此类推。
