# The wording of gaussian-bayes is based on this.
title: 最小距離分類器
summary: 依馬氏距離或歐氏距離判給平均向量最近的類別，並求決策邊界。
about: 請給定樣本，或給定`means`以及一個`covariance`或各類別的`covariances`，最多32維。可以只有一個類別，此時只求距離。各類別的判別函數取距離平方的一半再變號。共變異數矩陣為奇異矩陣時不予求解，除非`ask`只要求在求反矩陣之前就能算出的值。

# Each fills the sentence "若……，就會得到你的答案".
mistakes:
  divisor: 計算共變異數矩陣時用了另一種除數（$N$、$N - 1$或不除）
  pooled: 把合併共變異數矩陣與各類別自己的共變異數矩陣弄混
  averaged: 把各類別的共變異數矩陣直接平均，而未依樣本數加權
  not-centred: 樣本未先減去平均向量
  not-inverted: 該用反矩陣的地方直接用了共變異數矩陣
  determinant-omitted: 伴隨矩陣未除以行列式
  cofactor-signs: 求伴隨矩陣時該變號的元素未變號
  diagonal-not-swapped: 求伴隨矩陣時未將主對角線上的元素對調
  covariance-ignored: 忽略共變異數矩陣而用了歐氏距離

fields:
  means: 各類別的平均向量，用來取代樣本；寫成清單，或依類別名稱寫成對照表。
  covariance: 各類別共用的共變異數矩陣，須搭配`means`。只寫一個數時，代表單位矩陣乘上該數。
  covariances: 各類別的共變異數矩陣，須搭配`means`。
  metric: 採用的距離。`euclidean`不使用共變異數矩陣，即最近平均分類器。
  divisor: 各類別散佈矩陣的除數。若為合併共變異數矩陣，`N-1`是指總樣本數減去類別數。
  pooled: 是否將各類別合併，只估計一個共變異數矩陣。

values:
  m#: 平均向量$\mathbf{m}_{ {{#}} }$
  Sigma#: 共變異數矩陣$\boldsymbol{\Sigma}_{ {{#}} }$
  equal_covariances: 各類別的共變異數矩陣是否相等
  Sigma: 共變異數矩陣$\boldsymbol{\Sigma}$
  det_Sigma: $\boldsymbol{\Sigma}$的行列式
  Sigma_inv: $\boldsymbol{\Sigma}$的反矩陣
  det_Sigma#: $\boldsymbol{\Sigma}_{ {{#}} }$的行列式
  Sigma_inv#: $\boldsymbol{\Sigma}_{ {{#}} }$的反矩陣
  d2: 各測試點到各平均向量的距離平方
  distances: 各測試點到各平均向量的距離
  formula: $\mathbf{x}$到平均向量之距離平方的式子
  W#: $g_{ {{#}} }$的二次項係數矩陣$\mathbf{W}_{ {{#}} }$
  w#: $g_{ {{#}} }$的一次項係數向量$\mathbf{w}_{ {{#}} }$
  w0_#: $g_{ {{#}} }$的常數項
  g#: 判別函數$g_{ {{#}} }(\mathbf{x})$
  b#: 線性判別函數$h_{ {{#}} }$的常數項
  h#: 線性判別函數$h_{ {{#}} }(\mathbf{x})$
  W: $g$的二次項係數矩陣$\mathbf{W}$
  w: $g$的一次項係數向量$\mathbf{w}$
  w0: $g$的常數項$w_0$
  g: 判別函數$g(\mathbf{x})$
  Delta2: 兩個平均向量之間的距離平方$\Delta^2$
  x0: 決策邊界與兩平均向量連線的交點$\mathbf{x}_0$
  thresholds: 決策門檻
  training_scores: $g$在各樣本的值
  query_scores: $g$在各測試點的值
  training_errors: 被錯誤分類或無法判定的樣本編號

ask:
  d2: 測試點{{points}}到各平均向量的距離平方
  distances: 測試點{{points}}到各平均向量的距離
  query_scores: $g$在{{points}}的值
  training_errors: 被錯誤分類的樣本
  pairs: 每兩個類別之間的決策邊界
one_class:
  d2: 測試點{{points}}到平均向量的距離平方
  distances: 測試點{{points}}到平均向量的距離

entering:
  g: 取$g = \frac{1}{2}(D_2^2 - D_1^2)$，不做任何縮放。

question:
  means: {one: '已知類別{{classes}}的平均向量如下。', other: '已知類別{{classes}}的平均向量如下。'}
  shared:
    one: 已知類別{{classes}}的平均向量及共變異數矩陣如下。
    other: 已知類別{{classes}}的平均向量，以及它們共用的共變異數矩陣如下。
  own:
    one: 已知類別{{classes}}的平均向量及共變異數矩陣如下。
    other: 已知類別{{classes}}各自的平均向量及共變異數矩陣如下。
  shared_variance:
    one: 已知類別{{classes}}的平均數及變異數如下。
    other: 已知類別{{classes}}的平均數，以及它們共用的變異數如下。
  own_variance:
    one: 已知類別{{classes}}的平均數及變異數如下。
    other: 已知類別{{classes}}各自的平均數及變異數如下。
  mahalanobis: {one: 採用馬氏距離。, other: 依馬氏距離，將點判給平均向量最近的類別。}
  euclidean: {one: 採用歐氏距離。, other: 依歐氏距離，將點判給平均向量最近的類別。}

estimate:
  own:
    N: 各類別的共變異數矩陣以該類別的$N_i$個樣本估計，除數取$N_i$。
    N-1: 各類別的共變異數矩陣以該類別的$N_i$個樣本估計，除數取$N_i - 1$。
    none: 直接以各類別的散佈矩陣作為共變異數矩陣，不除以任何數。
  pooled:
    N: 各類別共用一個共變異數矩陣，即組內散佈矩陣除以總樣本數。
    N-1: 各類別共用一個共變異數矩陣，即組內散佈矩陣除以「總樣本數減類別數」。
    none: 各類別共用一個共變異數矩陣，即組內散佈矩陣本身。
ties: {lowest: 平手時判給編號最小的類別。, highest: 平手時判給編號最大的類別。}

likewise: 其餘類別同理可得。
given: {title: 已知條件, text: 所求的值可由題目直接讀出。}
means: {title: 平均向量, text: 分別對各類別的樣本取平均。}
covariances:
  title: 共變異數矩陣
  text: 將每個樣本減去所屬類別的平均向量，再把各離差向量與自身的外積相加。
pooling:
  title: 合併共變異數矩陣
  text: 將各類別相對於本身平均向量的散佈量相加。
case:
  one: {title: 共變異數矩陣, text: 只有一個類別，故以它本身的共變異數矩陣衡量距離。}
  shared:
    title: 屬於哪一種情形
    text: 各類別共用$\boldsymbol{\Sigma}$，故判別函數的二次項會互相抵消。
  equal:
    title: 屬於哪一種情形
    text: 各類別的共變異數矩陣相等，故判別函數的二次項會互相抵消。
  unequal: {title: 屬於哪一種情形, text: 各類別的共變異數矩陣不全相等，故判別函數為二次式。}
  spherical: 此矩陣可寫成$\sigma^2\mathbf{I}$，其中{{variance}}，亦即各方向的分散程度都相同。
  variance: 在一維時，$\boldsymbol{\Sigma}$就是變異數{{variance}}。
inverse:
  determinant: {title: 行列式, text: 行列式代表一個類別的分散程度。}
  adjugate: {title: 反矩陣, text: 行列式不為零，將伴隨矩陣除以行列式即得反矩陣。}
  spherical: {title: 反矩陣, text: 純量矩陣的反矩陣，只要把係數取倒數即可。}
  variance: {title: 反矩陣, text: 在一維時，行列式就是變異數本身，反矩陣就是它的倒數。}
  plain: {title: 反矩陣, text: 行列式不為零，故反矩陣存在。}

distances:
  euclidean: {title: 距離, text: 減去平均向量，再求各分量的平方和。}
  spherical: {title: 距離, text: 馬氏距離的平方等於歐氏距離的平方除以$\sigma^2$。}
  shared: {title: 距離, text: 以共變異數矩陣的反矩陣對離差向量加權，即得馬氏距離的平方。}
  unequal:
    title: 距離
    text: 以各類別本身共變異數矩陣的反矩陣對離差向量加權，即得到該類別的馬氏距離平方。
  at: 考慮{{point}}。
  table: 所有距離如下表。
roots: {title: 開根號, text: 將距離平方開根號即得距離。}
nearest: {title: 決策, text: 判給平均向量最近的類別。}
formula: {title: 距離的式子, text: 距離平方是上述函數的$-2$倍。}

derivation:
  title: 決策法則的形式
  text: 平均向量最近的類別，就是$g_i = -\frac{1}{2}D_i^2$最大的類別。共變異數矩陣的反矩陣是對稱矩陣，故展開後的兩個交叉項相等：$$D_i^2 = \mathbf{x}^T\boldsymbol{\Sigma}_i^{-1}\mathbf{x} - 2\mathbf{m}_i^T\boldsymbol{\Sigma}_i^{-1}\mathbf{x} + \mathbf{m}_i^T\boldsymbol{\Sigma}_i^{-1}\mathbf{m}_i$$若各類別的共變異數矩陣相同，第一項便與類別無關，不影響比較的結果。
  euclidean: 歐氏距離即$\boldsymbol{\Sigma}_i = \mathbf{I}$的情形。
coefficients:
  title: 各類別的判別函數
  text: 離平均向量愈近，$g_i = -\frac{1}{2}D_i^2$就愈大。展開後為$\mathbf{x}^T\mathbf{W}_i\mathbf{x} + \mathbf{w}_i^T\mathbf{x} + w_{i0}$，其中$\mathbf{W}_i = -\frac{1}{2}\boldsymbol{\Sigma}_i^{-1}$。
linear:
  title: 線性判別函數
  text: 平均向量最近的類別，其$g_i = -\frac{1}{2}D_i^2$最大。二次項與類別無關，可以省略，只需比較剩下的線性函數$h_i$。
pair:
  linear:
    title: 判別函數
    text: 離$\mathbf{m}_1$較近時，$g = \frac{1}{2}(D_2^2 - D_1^2)$為正。二次項互相抵消後，剩下$\mathbf{w}^T\mathbf{x} + w_0$。
  quadratic:
    title: 判別函數之差
    text: 離$\mathbf{m}_1$較近時，$g = g_1 - g_2$為正。逐項相減即得。

separation: {title: 平均向量之間的距離, text: 其衡量方式與其他距離相同。}
through:
  title: 決策邊界的位置
  text: 決策邊界通過兩平均向量連線的中點。
  perpendicular: 由於$\mathbf{w}$與$\mathbf{m}_1 - \mathbf{m}_2$同方向，決策邊界與該連線垂直。
  oblique: 決策邊界與$\mathbf{w}$垂直，但不一定與該連線垂直。
boundaries:
  title: 決策邊界
  text: 兩個類別的判別函數相等之處即為兩者的分界，其中未被第三個類別超過的部分才是真正的決策邊界。
no_boundary: {title: 決策邊界, text: 函數$g$從不變號。}
one_sided:
  empty: 沒有決策邊界，處處都是{{winner}}勝出。
  touching: 在函數為零之處兩類平手，其餘各處都是{{winner}}勝出。
  everywhere: 兩類在每一點都平手。
boundary:
  title: 決策邊界
  text: 令$g$等於零。
  same: 決策邊界的方程式為
  rescaled: 兩邊同乘一個正數，得決策邊界的方程式
  shape: 這是{{shape}}。
  centre: 其中心（$g$的梯度為零之處）為{{centre}}。
  radius: 其半徑為{{radius}}。
  lines: 這兩條直線為{{lines}}。
  solved: 它也可以寫成
  thresholds: 決策在{{places}}改變。
conic:
  circle: 兩個平方項的係數相等，且沒有交叉項，故這是一個圓。
  ellipse: 由於{{determinant}}為正，且$g$有正有負，故這是一個橢圓。
  hyperbola: 由於{{determinant}}為負，且$g$在中心不為零，故這是雙曲線。
  crossing-lines: 由於{{determinant}}為負，且$g$在中心為零，故這是兩條相交直線。
  parabola: 由於{{determinant}}，二次項可配成一個完全平方。配方後仍剩下一次項，故這是一條拋物線。
  parallel-lines: 由於{{determinant}}，二次項可配成一個完全平方。配方後沒有剩下一次項，故這是兩條平行直線。
shape:
  point: 一個點
  two-points: 兩個點
  line: 一條直線
  circle: 一個圓
  ellipse: 一個橢圓
  parabola: 一條拋物線
  hyperbola: 雙曲線
  crossing-lines: 兩條相交直線
  parallel-lines: 兩條平行直線
  plane: 一個平面
  crossing-planes: 兩個相交平面
  parallel-planes: 兩個平行平面
  sphere: 球面
  ellipsoid: 橢球面
  paraboloid: 拋物面
  hyperboloid: 雙曲面
  cone: 二次錐面
  cylinder: 二次柱面
  hyperplane: 超平面
  quadric: 超二次曲面
  open: 形狀依參數而定的點集合
  mapped: 特徵空間中至多二次的曲面

at_queries:
  query_scores: {title: 決策, text: 將測試點代入$g$，其值為正則判為$\omega_1$。}
  verdict: 因此決策為{{verdict}}。
training:
  sign: {title: 訓練樣本的分類, text: 將各樣本代入$g$，其值為正者判為$\omega_1$。}
  nearest: {title: 訓練樣本的分類, text: 將各樣本判給平均向量最近的類別。}
  all: 結果如下表。
  only_errors: 下表只列出被錯誤分類的樣本。
  abridged: 表中省略了中間各列。
  none: 全部{{total}}個樣本都分類正確。
  errors:
    one: 在{{total}}個樣本中，只有{{samples}}被錯誤分類。
    other: 在{{total}}個樣本中，{{samples}}這{{count}}個樣本被錯誤分類。
  many: 在{{total}}個樣本中，有{{count}}個被錯誤分類。
  ties: 因平手而無法判定的樣本也算在內。

table:
  deviation: $\mathbf{x} - \mathbf{m}_i$
  weighted: $\boldsymbol{\Sigma}_i^{-1}(\mathbf{x} - \mathbf{m}_i)$
  d2: $D_i^2$
  numbered: 第{{number}}點

answer:
  sides: 當{{positive}}時判為{{first}}，當{{negative}}時判為{{second}}。決策邊界是{{shape}}。
  thresholds:
    one: 小於下列門檻時判為{{other}}，大於門檻時判為{{last}}。
    other: 介於下列兩個門檻之間時判為{{other}}，在兩者之外則判為{{last}}。
  greatest: 判給判別函數值最大的類別。兩個類別的判別函數相等且未被第三類超過之處，即為兩者的分界。
  pair: '{{classes}}之間是{{shape}}：{{equation}}'
  no_pair: '{{classes}}之間：{{why}}'
  coefficients: '{{function}}，各係數如所列。'

check:
  m_i: 各樣本與平均向量的離差總和為零。
  Sigma_i: 改由對原點的動差計算，得到相同的共變異數矩陣。
  Sigma: 改由所有樣本對原點的動差計算，得到相同的共變異數矩陣。
  Sigma_inv: 矩陣乘上其反矩陣，得到單位矩陣。
  Sigma_inv_i: 矩陣乘上其反矩陣，得到單位矩陣。
  w: 不用反矩陣而直接乘回去，得到兩平均向量之差。
  x0: 函數$g$在$\mathbf{x}_0$的值為零。
  d2: 在{{point}}將平方展開計算，得到的第一個距離與前面相同。
  g_i: 在{{point}}，函數值與依定義算出的相同。
  g: 在{{point}}，展開式的值與直接由距離算出的相同。
  boundaries: 在{{point}}，$g_{12} = g_1 - g_2$展開式的值與直接由距離算出的相同。

figure:
  samples: {regions: 樣本及各類別的決策區域。, alone: 樣本的分布。}
  means: {regions: 各類別的平均向量及決策區域。, alone: 平均向量的位置。}
  contours: {one: 馬氏距離為1, other: 馬氏距離為1與2}
  mean: 平均向量
