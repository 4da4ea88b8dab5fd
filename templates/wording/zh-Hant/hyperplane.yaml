title: 超平面的幾何性質
summary: 超平面的單位法向量，以及原點與其他點到它的有號距離與投影。
about: 距離帶正負號，在函數為正的一側取正。權重與各點皆可含文字參數。

# Each fills the sentence "若……，就會得到你的答案".
mistakes:
  not-divided: 函數值未除以$\mathbf{w}$的長度
  w0-in-norm: 求$\mathbf{w}$的長度時把$w_0$也算了進去
  root-omitted: 把平方和當作長度，未開根號
  sign-dropped: 距離未帶正負號
  origin-negated: 從原點量到超平面，使距離的正負號相反
  stepped-away: 把沿法向量的位移加到該點上，而非從中減去

fields:
  function: 線性函數，可寫成式子、`x1 + x2 = 1`這樣的方程式，或權重`{w, w0}`。
  dimension: 坐標的個數，於函數中未出現最後一個坐標時使用。
  query: 要計算距離與投影的一個點，或點的清單。

values:
  w: 權重向量$\mathbf{w}$
  w0: 常數項$w_0$
  norm: 權重向量的長度
  normal: 單位法向量$\mathbf{n}$
  origin_distance: 原點到超平面的有號距離$r_0$
  scores: 各點的函數值
  distances: 各點到超平面的有號距離
  projections: 各點在超平面上的投影

ask:
  scores: 點{{points}}的函數值
  distances: 點{{points}}到超平面的有號距離
  projections: 點{{points}}在超平面上的投影

question:
  plane: 設線性判別函數為{{function}}，使其為零的點構成一個超平面。
  weights: '{{form}}，其中{{weights}}'
  not_zero: 各坐標的權重不全為零。

convention:
  towards: 法向量指向$g$為正的一側。
  signed: 距離在$g$為正的一側取正，在另一側取負。

weights:
  title: 權重
  text: 將函數寫成$\mathbf{w}^T\mathbf{x} + w_0$的形式。

norm:
  title: 權重向量的長度
  text: 求$\mathbf{w}$的長度時不計$w_0$。

normal:
  title: 法向量
  text: 權重向量與超平面垂直，將它除以本身的長度（不計$w_0$）。
  derivation: 這是因為超平面上任兩點的函數值皆為零，故$\mathbf{w}$與這兩點之差的內積為零。

derivation:
  title: 距離公式
  text: 任一點皆可寫成其投影$\mathbf{x}_p$加上單位法向量的$r$倍。函數在$\mathbf{x}_p$處為零，沿法向量每前進一單位，函數值增加$\mathbf{w}^T\mathbf{w}/\lVert\mathbf{w}\rVert$，即$\lVert\mathbf{w}\rVert$。故該點的函數值為$r\lVert\mathbf{w}\rVert$。

origin:
  title: 原點的距離
  text: 點的有號距離等於該點的函數值除以權重向量的長度，而原點的函數值為$w_0$。
  name: 原點

side:
  positive: '{{point}}位於超平面的正側。'
  negative: '{{point}}位於超平面的負側。'
  'on': '{{point}}位於超平面上。'
  unknown: '{{point}}位於哪一側取決於參數的值。'

scores:
  title: 函數值
  text: 將坐標代入函數。

distances:
  title: 各點的距離
  text: 將函數值除以權重向量的長度，得有號距離$r$。
  projection: 從該點沿法向量退回這段距離，即得投影$\mathbf{x}_p$。
  at: 當{{point}}時：
  name: 此點
  all: 對各點作同樣的計算，結果如下表。

answer:
  scores: 各點的函數值為：
  distances: 各點的有號距離為：
  projections: 各點的投影為：

check:
  unit: 單位法向量{{normal}}的長度為1。
  origin: 函數在點$-r_0\mathbf{n}$處為零，故該點在超平面上。
  foot: 對於{{point}}，函數在其投影{{foot}}處為零，故投影在超平面上。
  back: 投影加上$r\mathbf{n}$，回到原來的點。

figure:
  alone: 超平面、法向量的方向，以及從原點$O$所作的垂線。
  points: 超平面、法向量的方向，以及從原點$O$與各點所作的垂線。
  plane: 超平面
  normal: 法向量
  distance: 距離
  projection: 投影
  query: 給定的點
  axes: 供作圖用的坐標平面。
