# What mse, widrow-hoff and ho-kashyap share.
based_on: perceptron

fields:
  margins: 正的余量$\mathbf{b}$：按样本顺序每个样本一个，或只给一个数供所有样本使用。
  ties: 落在判别界面上的待分类点判给哪一类。

values:
  Y: 规范化增广样本矩阵$\mathbf{Y}$
  YtY: 矩阵$\mathbf{Y}^T\mathbf{Y}$
  det: $\mathbf{Y}^T\mathbf{Y}$的行列式
  YtY_inv: $\mathbf{Y}^T\mathbf{Y}$的逆矩阵
  null_vectors: $\mathbf{Y}$的零空间的一组基$\mathbf{n}$
  M: 奇异的$\mathbf{Y}^T\mathbf{Y}$加上各$\mathbf{n}\mathbf{n}^T$所得的矩阵$\mathbf{M}$
  det_M: $\mathbf{M}$的行列式
  M_inv: $\mathbf{M}$的逆矩阵
  pseudo_inverse: 伪逆矩阵$\mathbf{Y}^{\dagger}$
  e: 误差向量$\mathbf{e} = \mathbf{Y}\mathbf{w} - \mathbf{b}$
  J: 误差平方和$J$
  training_errors: 未被正确分类的样本

question:
  equal_margins: '{{name}}（各分量均为{{margin}}）'

normalise:
  aim: 这样，判别值$\mathbf{w}^T\mathbf{y}_i$为正即表示样本$\mathbf{y}_i$分类正确，目标是使该值接近余量$b_i$。
  matrix: 以它们为行构成矩阵$\mathbf{Y}$。

normal:
  title: 正规方程
  text: 当$\mathbf{Y}^T\mathbf{Y}\mathbf{w} = \mathbf{Y}^T\mathbf{b}$时，平方误差$\lVert \mathbf{Y}\mathbf{w} - \mathbf{b} \rVert^2$最小。
  derivation: 对平方误差$J$求梯度：$$\nabla J = 2\mathbf{Y}^T(\mathbf{Y}\mathbf{w} - \mathbf{b})$$令其为零即得上述方程。$J$是凸函数，故方程的解都是最小值点。

inverse:
  title: 求逆
  text: $\mathbf{Y}^T\mathbf{Y}$的行列式不为零，故方程有唯一解。

singular:
  shortest: 若使平方误差最小的权向量不止一个，则取长度最短者。
  title: 矩阵奇异
  text: $\mathbf{Y}$的各列线性相关，故$\mathbf{Y}^T\mathbf{Y}$奇异，不可逆。
  null:
    one: 所有样本都与{{vectors}}正交。给$\mathbf{w}$加上它的任意倍数不改变各样本的判别值，故使误差最小的权向量有无穷多个。
    other: 所有样本都与{{vectors}}正交。给$\mathbf{w}$加上它们的任意线性组合不改变各样本的判别值，故使误差最小的权向量有无穷多个。
  mend: 其中最短者与每个这样的$\mathbf{n}$正交。因此给$\mathbf{Y}^T\mathbf{Y}$加上$\mathbf{n}\mathbf{n}^T$后它仍是方程的解，而所得矩阵$\mathbf{M}$可逆，可代替原矩阵求逆。
  answer: 零空间的一组基为{{vectors}}。

pseudo:
  title: 伪逆矩阵
  text: 用该矩阵左乘任一余量向量，即得相应的最小二乘权向量。

by_sample:
  Y: 矩阵{{name}}的每一行对应一个样本。
  pseudo_inverse: 矩阵{{name}}的每一列对应一个样本。

table:
  Y: 对应的行
  pseudo_inverse: 对应的列

fit:
  title: 拟合情况
  text: 计算各规范化样本的判别值，误差$e_i$为判别值减去余量。
  sum: 误差平方和为{{error}}。
  no_errors: 判别值全为正，故该权向量能将两类分开。
  errors:
    one: '{{samples}}的判别值不为正，故该权向量不能将两类完全分开。'
    other: '{{samples}}的判别值不为正，故该权向量不能将两类完全分开。'

iterate:
  numerical: 精确值的位数过多，故从{{first}}起改用数值计算，保留{{digits}}位有效数字。在此精度下与0无法区分的结果记为0。

answer:
  long: '{{name}}共有{{count}}个分量，首尾若干个为：{{entries}}。'

check:
  YtY: 将各样本与自身的外积相加，得到同一矩阵。
  pseudo_inverse: 伪逆矩阵是$\mathbf{Y}$的左逆。
  singular: 伪逆矩阵对任意余量向量都给出正规方程的解。

figure:
  no_boundary: 样本分布。该权向量不构成判别界面。
