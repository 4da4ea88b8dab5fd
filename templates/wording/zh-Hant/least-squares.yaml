# What mse, widrow-hoff and ho-kashyap share.
based_on: perceptron

fields:
  margins: 正的邊距$\mathbf{b}$：依樣本順序每個樣本一個，或只給一個數供所有樣本使用。
  ties: 落在決策邊界上的測試點判給哪一個類別。

values:
  Y: 正規化樣本矩陣$\mathbf{Y}$
  YtY: 矩陣$\mathbf{Y}^T\mathbf{Y}$
  det: $\mathbf{Y}^T\mathbf{Y}$的行列式
  YtY_inv: $\mathbf{Y}^T\mathbf{Y}$的反矩陣
  null_vectors: $\mathbf{Y}$的零空間的一組基底$\mathbf{n}$
  M: 奇異的$\mathbf{Y}^T\mathbf{Y}$加上各$\mathbf{n}\mathbf{n}^T$所得的矩陣$\mathbf{M}$
  det_M: $\mathbf{M}$的行列式
  M_inv: $\mathbf{M}$的反矩陣
  pseudo_inverse: 虛擬反矩陣$\mathbf{Y}^{\dagger}$
  e: 誤差向量$\mathbf{e} = \mathbf{Y}\mathbf{w} - \mathbf{b}$
  J: 誤差平方和$J$
  training_errors: 未被正確分類的樣本

question:
  equal_margins: '{{name}}（各分量皆為{{margin}}）'

normalise:
  aim: 如此一來，判別值$\mathbf{w}^T\mathbf{y}_i$為正即表示樣本$\mathbf{y}_i$分類正確，目標是使該值接近邊距$b_i$。
  matrix: 以它們為列構成矩陣$\mathbf{Y}$。

normal:
  title: 正規方程式
  text: 當$\mathbf{Y}^T\mathbf{Y}\mathbf{w} = \mathbf{Y}^T\mathbf{b}$時，平方誤差$\lVert \mathbf{Y}\mathbf{w} - \mathbf{b} \rVert^2$最小。
  derivation: 對平方誤差$J$求梯度：$$\nabla J = 2\mathbf{Y}^T(\mathbf{Y}\mathbf{w} - \mathbf{b})$$令其為零即得上述方程式。$J$是凸函數，故方程式的解都是最小值點。

inverse:
  title: 求反矩陣
  text: $\mathbf{Y}^T\mathbf{Y}$的行列式不為零，故方程式有唯一解。

singular:
  shortest: 若使平方誤差最小的權重向量不只一個，則取長度最短者。
  title: 奇異矩陣
  text: $\mathbf{Y}$的各行線性相依，故$\mathbf{Y}^T\mathbf{Y}$為奇異矩陣，沒有反矩陣。
  null:
    one: 所有樣本都與{{vectors}}正交。將$\mathbf{w}$加上它的任意倍數不會改變各樣本的判別值，故使誤差最小的權重向量有無限多個。
    other: 所有樣本都與{{vectors}}正交。將$\mathbf{w}$加上它們的任意線性組合不會改變各樣本的判別值，故使誤差最小的權重向量有無限多個。
  mend: 其中最短者與每個這樣的$\mathbf{n}$正交。因此將$\mathbf{Y}^T\mathbf{Y}$加上$\mathbf{n}\mathbf{n}^T$後它仍是方程式的解，而所得矩陣$\mathbf{M}$可逆，可代替原矩陣求反矩陣。
  answer: 零空間的一組基底為{{vectors}}。

pseudo:
  title: 虛擬反矩陣
  text: 以此矩陣左乘任一邊距向量，即得對應的最小平方權重向量。

by_sample:
  Y: 矩陣{{name}}的每一列對應一個樣本。
  pseudo_inverse: 矩陣{{name}}的每一行對應一個樣本。

table:
  Y: 對應的列
  pseudo_inverse: 對應的行

fit:
  title: 擬合情形
  text: 計算各正規化樣本的判別值，誤差$e_i$為判別值減去邊距。
  sum: 誤差平方和為{{error}}。
  no_errors: 判別值皆為正，故此權重向量能分開兩個類別。
  errors:
    one: '{{samples}}的判別值不為正，故此權重向量無法完全分開兩個類別。'
    other: '{{samples}}的判別值不為正，故此權重向量無法完全分開兩個類別。'

iterate:
  numerical: 精確值的位數過多，故自{{first}}起改用數值計算，保留{{digits}}位有效數字。在此精度下與0無法區分的結果記為0。

answer:
  long: '{{name}}共有{{count}}個分量，頭尾若干個為：{{entries}}。'

check:
  YtY: 將各樣本與自身的外積相加，得到同一個矩陣。
  pseudo_inverse: 虛擬反矩陣是$\mathbf{Y}$的左反矩陣。
  singular: 虛擬反矩陣對任意邊距向量都給出正規方程式的解。

figure:
  no_boundary: 各樣本。這組權重無法構成決策邊界。
