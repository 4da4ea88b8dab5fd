title: 超平面的几何性质
summary: 超平面的单位法向量，以及原点和其他点到它的有向距离与投影。
about: 距离带符号，在函数为正的一侧取正。权值和各点都可以含字母参数。

# Each fills the sentence "若……，就会得到你的答案".
mistakes:
  not-divided: 函数值没有除以$\mathbf{w}$的模
  w0-in-norm: 求$\mathbf{w}$的模时把$w_0$也算了进去
  root-omitted: 把平方和当作模，没有开方
  sign-dropped: 距离没有带符号
  origin-negated: 从原点量到超平面，使距离的符号相反
  stepped-away: 把沿法向的位移加到该点上而不是从中减去

fields:
  function: 线性函数，可写成公式、`x1 + x2 = 1`这样的方程，或权值`{w, w0}`。
  dimension: 分量的个数，在函数中不出现最后一个分量时使用。
  query: 待求距离和投影的一个点，或点的列表。

values:
  w: 权向量$\mathbf{w}$
  w0: 常数项$w_0$
  norm: 权向量的模
  normal: 单位法向量$\mathbf{n}$
  origin_distance: 原点到超平面的有向距离$r_0$
  scores: 各点处的函数值
  distances: 各点到超平面的有向距离
  projections: 各点在超平面上的投影

ask:
  scores: 点{{points}}处的函数值
  distances: 点{{points}}到超平面的有向距离
  projections: 点{{points}}在超平面上的投影

question:
  plane: 设线性判别函数为{{function}}，使其为零的点构成一个超平面。
  weights: '{{form}}，其中{{weights}}'
  not_zero: 各分量的权值不全为零。

convention:
  towards: 法向量指向$g$为正的一侧。
  signed: 距离在$g$为正的一侧取正，在另一侧取负。

weights:
  title: 权向量
  text: 把函数写成$\mathbf{w}^T\mathbf{x} + w_0$的形式。

norm:
  title: 权向量的模
  text: 求$\mathbf{w}$的模时不计$w_0$。

normal:
  title: 法向量
  text: 权向量与超平面正交，将它除以自身的模（不计$w_0$）。
  derivation: 这是因为函数在超平面上任意两点处都为零，故$\mathbf{w}$与这两点之差的内积为零。

derivation:
  title: 距离公式
  text: 任一点都可写成其投影$\mathbf{x}_p$加上单位法向量的$r$倍。函数在$\mathbf{x}_p$处为零，沿法向每前进一个单位，函数值增加$\mathbf{w}^T\mathbf{w}/\lVert\mathbf{w}\rVert$，即$\lVert\mathbf{w}\rVert$。故该点的函数值为$r\lVert\mathbf{w}\rVert$。

origin:
  title: 原点的距离
  text: 点的有向距离等于该点的函数值除以权向量的模，而原点处的函数值为$w_0$。
  name: 原点

side:
  positive: '{{point}}位于超平面的正侧。'
  negative: '{{point}}位于超平面的负侧。'
  'on': '{{point}}位于超平面上。'
  unknown: '{{point}}位于哪一侧取决于参数的值。'

scores:
  title: 函数值
  text: 将各分量代入函数。

distances:
  title: 各点的距离
  text: 用函数值除以权向量的模，得有向距离$r$。
  projection: 从该点沿法向退回这段距离，即得投影$\mathbf{x}_p$。
  at: 在{{point}}处：
  name: 该点
  all: 对各点作同样的计算，结果见下表。

answer:
  scores: 各点处的函数值为：
  distances: 各点的有向距离为：
  projections: 各点的投影为：

check:
  unit: 单位法向量{{normal}}的模为1。
  origin: 函数在点$-r_0\mathbf{n}$处为零，故该点在超平面上。
  foot: 对于{{point}}，函数在其投影{{foot}}处为零，故投影在超平面上。
  back: 投影加上$r\mathbf{n}$，回到原来的点。

figure:
  alone: 超平面、法向及从原点$O$所作的垂线。
  points: 超平面、法向及从原点$O$和各点所作的垂线。
  plane: 超平面
  normal: 法向
  distance: 距离
  projection: 投影
  query: 给定的点
  axes: 供作图用的坐标系。
