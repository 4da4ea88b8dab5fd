title: 散佈矩陣與可分性準則
summary: 組內、組間與總散佈矩陣，對應的可分性準則，以及判別方向。
about: 各類別的散佈矩陣除以該類別的樣本數，再以事前機率加權。各書對準則的編號不同，故題目會寫出定義。組內散佈矩陣為奇異矩陣時，解答會說明原因，而需要其反矩陣的量沒有值。學生作答時，判別方向可任意縮放，重根可取任一組線性獨立的方向。維度至多為40。

# Each fills the sentence "若……，就會得到你的答案".
mistakes:
  divisor: 各類別的散佈矩陣除以$N_i - 1$或不除，而不是除以$N_i$
  not-weighted: 各類別的項直接相加，未乘上事前機率
  priors-ignored: 把各類別的事前機率當成相等
  product-reversed: 把乘積算成$\mathbf{S}_b\mathbf{S}_w^{-1}$
  determinant-omitted: 伴隨矩陣未除以行列式
  cofactor-signs: 求伴隨矩陣時該變號的元素未變號
  diagonal-not-swapped: 求伴隨矩陣時未將主對角線上的元素對調

fields:
  priors: 串列，或依類別名稱給定的對應。預設為各類別樣本所佔的比例。

values:
  priors: 各類別的事前機率
  m#: 平均向量$\mathbf{m}_{{{#}}}$
  mean: 總平均向量$\mathbf{m}$
  S#: 散佈矩陣$\mathbf{S}_{{{#}}}$
  Sw: 組內散佈矩陣$\mathbf{S}_w$
  Sb: 組間散佈矩陣$\mathbf{S}_b$
  St: 總散佈矩陣$\mathbf{S}_t$
  tr_Sw: $\mathbf{S}_w$的跡數
  tr_Sb: $\mathbf{S}_b$的跡數
  tr_St: $\mathbf{S}_t$的跡數
  J1: 準則$J_1 = \operatorname{tr} \mathbf{S}_b / \operatorname{tr} \mathbf{S}_w$
  det_Sw: $\mathbf{S}_w$的行列式
  det_St: $\mathbf{S}_t$的行列式
  Sw_inv: $\mathbf{S}_w$的反矩陣
  Sw_inv_Sb: 乘積$\mathbf{S}_w^{-1}\mathbf{S}_b$
  J2: 準則$J_2 = \operatorname{tr}(\mathbf{S}_w^{-1}\mathbf{S}_b)$
  J3: 準則$J_3 = \det \mathbf{S}_t / \det \mathbf{S}_w$
  characteristic: $\mathbf{S}_w^{-1}\mathbf{S}_b$的特徵多項式
  eigenvalues: $\mathbf{S}_w^{-1}\mathbf{S}_b$的特徵值
  directions: 各判別方向
  projections: 各樣本在判別方向上的投影

question:
  priors: 事前機率為{{priors}}。
  frequencies: 事前機率取各類別樣本所佔的比例。

divisor: 各類別的散佈矩陣皆除以該類別的樣本數$N_i$。
weighted: 求$\mathbf{S}_w$與$\mathbf{S}_b$時，各類別以事前機率加權。
scale: 判別方向由優到劣排列，長度不拘，此處令第一個非零分量為1。
entering:
  characteristic: 特徵多項式自首項係數1起，依降冪填寫各項係數。
  eigenvalues: 特徵值由大到小編號。
  directions: 判別方向由優到劣排列，且第一個非零分量取1。

priors:
  given: {title: 事前機率, text: 題目已給定。}
  frequencies: {title: 事前機率, text: 取各類別樣本數佔樣本總數的比例。}
means:
  title: 各類別的平均向量
  text: 分別對各類別的樣本取平均。
overall:
  title: 總平均向量
  text: 將各類別的平均向量以事前機率加權後相加。
classes:
  title: 各類別的散佈矩陣
  text: 將每個樣本減去所屬類別的平均向量，再對各離差向量與自身的外積取平均。
within:
  title: 組內散佈矩陣
  text: 將各類別的散佈矩陣以事前機率加權後相加。
between:
  title: 組間散佈矩陣
  text: 此矩陣是各類別平均相對於總平均的散佈，同樣以事前機率加權。
total:
  title: 總散佈矩陣
  text: 所有樣本相對於總平均的散佈，等於以上兩者之和。
traces:
  title: 跡數
  text: 散佈矩陣的跡數是平均平方距離。類別之間愈遠、各自愈集中，就愈容易區分。
  zero: 各類別內部毫無散佈，故$J_1$的分母為零。
determinants:
  title: 行列式
  text: 散佈矩陣的行列式衡量散佈所佔體積的平方。
inverse:
  title: 反矩陣
  text: 行列式不為零，故組內散佈矩陣可逆。
product:
  title: 比較組間與組內的散佈
  text: 在$\mathbf{S}_b$的左邊乘上$\mathbf{S}_w$的反矩陣，並將乘積記為$\mathbf{A}$。
singular:
  title: 組內散佈矩陣為奇異矩陣
  text: 其行列式為零，故不可逆，凡是需要其反矩陣或以其行列式為分母的量都沒有定義。原因是$\mathbf{S}_w$沿方向{{direction}}的散佈量為零。
  parting: 而各類別的平均沿$\mathbf{v}$並不全相同，故該方向的組間與組內散佈量之比為無限大，沒有比$\mathbf{v}$更好的方向。
  idle: $\mathbf{S}_b$沿該方向也為零，表示某個分量是常數或可由其餘分量決定，應去掉該分量後重算。
  few: 樣本這麼少時必然如此，因為$\mathbf{S}_w$的秩至多為{{rank}}，而其階數為{{size}}。
directions:
  title: 判別方向
  text: 沿$\mathbf{A}$的特徵向量$\mathbf{w}_i$，組間與組內散佈量之比等於對應的特徵值。所以對每個非零特徵值，求使$(\mathbf{A} - \lambda_i\mathbf{I})\mathbf{w}_i$為零的非零向量$\mathbf{w}_i$。
  count:
    one: 這樣的方向至多有{{most}}個，本題有1個。
    other: 這樣的方向至多有{{most}}個，本題有{{count}}個。
  numerical: 特徵值為數值解時，對應的方向也是數值解。
  derivation: 理由如下。此比值與$\mathbf{w}$的長度無關，故可將分母固定為1，再求分子的最大值。引入拉格朗日乘數$\lambda$，定義$$L(\mathbf{w}, \lambda) = \mathbf{w}^T\mathbf{S}_b\mathbf{w} - \lambda(\mathbf{w}^T\mathbf{S}_w\mathbf{w} - 1)$$令$L$的梯度為零，得$\mathbf{S}_b\mathbf{w} = \lambda\mathbf{S}_w\mathbf{w}$，即$\mathbf{w}$是$\mathbf{S}_w^{-1}\mathbf{S}_b$的特徵向量，此時比值等於$\lambda$。
  for: 對於{{value}}：
repeated: 特徵值{{values}}相等，故在一個{{count}}維空間中各方向的比值都相同，可任取該空間的一組基底。此處所取的基底使各新座標在組內互不相關。
coincide:
  title: 沒有判別方向
  text: $\mathbf{S}_b$為零，故特徵值全為零，任何方向都無法分開各類別的平均。
project:
  title: 樣本的投影
  text: 樣本的新座標$\mathbf{y}_i$是$\mathbf{x}_i$與各判別方向的內積。

answer:
  singular: 因$\mathbf{S}_w$為奇異矩陣而沒有定義

check:
  priors: 事前機率的總和為1。
  m: 一個類別的各樣本對其平均向量的離差，總和為零。
  S: 改用對原點的動差計算，同樣得到該類別的散佈矩陣。
  St: 直接計算各樣本相對於總平均的散佈，正好是$\mathbf{S}_w$與$\mathbf{S}_b$之和。
  Sw_inv: 矩陣與其反矩陣相乘，得到單位矩陣。
  eigenvalues: 特徵值的總和等於$\mathbf{A}$的跡數。
  directions: 不用反矩陣，直接計算第一個方向的散佈量之比，即得其特徵值。

figure:
  axes: 各樣本、通過總平均的判別方向，以及樣本在{{axis}}上的投影。
  line: 樣本在判別方向上的投影。
  plane: 樣本在前兩個判別方向上的投影。
  projection: 投影
