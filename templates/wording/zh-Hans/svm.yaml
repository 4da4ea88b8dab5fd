title: 支持向量机
summary: 由对偶问题求两类间隔最大的判别界面，或证明其不存在。
about: 采用硬间隔，结果是精确的。第一类的标记为+1，第二类为-1。使用核函数时，请用`features`给出相应的特征。乘子不唯一时，任何一组最优乘子都算正确。作答时`w0`也可写作b。两类线性不可分时，支持向量机的各量为空值，其分数归于证明，由人工评阅。样本不超过12个时才给出`gram`。需要数秒以上的求解将被拒绝，例如20维以上的数百个样本，或特征中含有许多不同的根式或指数。
# Each fills the gap in "若……，就会得到你的结果。"
mistakes:
  half-margin: 只计判别界面一侧的间隔，即取$1/\|\mathbf{w}\|$
  root-omitted: 把$\mathbf{w}$的模的平方当作模
  labels-omitted: 求$\mathbf{w}$时漏乘了标记$y_i$
  half-omitted: 漏掉了对偶目标函数中的系数$\frac{1}{2}$
  bias-sign: 把$w_0$写成$\mathbf{w}^T\mathbf{x}_i - y_i$，弄反了符号
  classes-swapped: 把两类的标记$+1$和$-1$弄反
  zero-multipliers-left-out: 漏掉了位于间隔边界上而乘子为0的样本
merit:
  alpha: 乘子不唯一，任何一组最优乘子同样算对。
  multipliers: 其他系数同样算对，只要它们非负、不全为0，且使证明中的两个和式均为零。
values:
  gram: 样本内积构成的Gram矩阵$\mathbf{G}$
  separable: 两类的线性可分性
  multipliers: 证明线性不可分所用的系数$\boldsymbol{\lambda}$
  alpha: 拉格朗日乘子$\boldsymbol{\alpha}$
  w: 权向量$\mathbf{w}$
  w0: 偏置$w_0$
  g: 判别函数$g(\mathbf{x})$
  scores: 各样本的$y_i g(\mathbf{x}_i)$
  support: 支持向量
  margin: 间隔$\rho$
  query_scores: 各待分类点的判别值
question: 现训练硬间隔支持向量机$g(\mathbf{x}) = \mathbf{w}^T\mathbf{x} + w_0$，{{first}}的标记取$y_i = +1$，{{second}}的标记取$y_i = -1$。
convention:
  support: 位于间隔边界上的样本都算作支持向量，即使其乘子为0。
  margin: 间隔$\rho$指两类之间的总宽度，包括判别界面的两侧。
  inseparable: 若这样的支持向量机不存在，请证明。
entering:
  g: 请使$g$在支持向量处的值为$\pm 1$。
gram:
  title: 计算内积
  text: 对偶问题只用到样本之间的内积$G_{ij} = \mathbf{x}_i^T\mathbf{x}_j$。仿照下式逐个计算，排成Gram矩阵。
dual:
  title: 写出对偶问题
  text: 间隔最大，即在各样本满足$y_i g(\mathbf{x}_i) \ge 1$的条件下使$\frac{1}{2}\|\mathbf{w}\|^2$最小。对每个样本引入乘子$\alpha_i \ge 0$，对偶问题为最大化$$Q(\boldsymbol{\alpha}) = \sum_i \alpha_i - \frac{1}{2}\sum_i\sum_j \alpha_i\alpha_j y_i y_j \mathbf{x}_i^T\mathbf{x}_j$$约束条件为$\sum_i \alpha_i y_i = 0$。
  derivation: 推导如下。构造拉格朗日函数$$L = \frac{1}{2}\|\mathbf{w}\|^2 - \sum_i \alpha_i (y_i(\mathbf{w}^T\mathbf{x}_i + w_0) - 1)$$令其对$\mathbf{w}$的梯度为零，得$\mathbf{w} = \sum_i \alpha_i y_i \mathbf{x}_i$；令其对$w_0$的导数为零，得$\sum_i \alpha_i y_i = 0$。将两式代入$L$即得$Q$。原问题是线性约束的凸问题，故$Q$的最大值等于$\frac{1}{2}\|\mathbf{w}\|^2$的最小值。
  numbers: 代入数据，目标函数为
  constraint: 约束条件为{{constraint}}。
search:
  title: 确定起作用的样本
  text: 只有间隔边界上的样本才可能有正的乘子，故先试取少数样本，令其余乘子为0。
  closest: 从两类间距离最近的一对样本{{first}}和{{second}}开始。
  first: 从两类各自的第一个样本{{first}}和{{second}}开始。
  at_once: 后面的最优性条件将表明，这两个样本已经足够。
  rounds: 对所取的样本求解，方法与下文对最后一组的做法相同。若有样本使$y_i g(\mathbf{x}_i) < 1$，则将其加入后重解。在其乘子增大的过程中，乘子降为0的样本退出。
  short: '{{sample}}：{{score}}'
  left_out: 此处略去第{{first}}至{{last}}次试算。
  trial: 第{{number}}次试算取{{samples}}。
solve:
  title: 求乘子
  text: 只保留{{samples}}的乘子。
  products: 它们的内积如下。
  many: 用约束条件消去一个乘子，再令$Q$对其余{{count}}个乘子的偏导数为零。解此线性方程组，得
  eliminate: 由约束条件得{{eliminated}}，代入$Q$并合并同类项。
  derivatives: {one: 它是凹函数，在导数为零处取最大值。, other: 它是凹函数，在各偏导数为零处取最大值。}
  solution: 解之，并由约束条件求出最后一个乘子。所得乘子均为正，符合要求。
weights:
  title: 求权向量
  text: 将各样本乘以其乘子和标记后相加。
bias:
  title: 求偏置
  text: 样本{{sample}}的乘子为正，故它位于间隔边界上，该处$g$的值等于其标记。
conditions:
  title: 验证最优性条件
  text: 由KKT条件，每个样本都须满足$\alpha_i \ge 0$和$y_i g(\mathbf{x}_i) \ge 1$，且间隔边界之外的样本的乘子须为0。
  on_margin: 间隔边界上
  beyond: 间隔边界外
  left_out: 其余{{count}}个样本也已验证，其乘子均为0，且$y_i g(\mathbf{x}_i) \ge 1$。
  balance: 两类的乘子之和还须相等。
  met: 各条件均成立，故所得为最优解。支持向量为{{samples}}。
spare:
  one: 其中{{samples}}位于间隔边界上而乘子为0，去掉它不改变判别界面。
  other: 其中{{samples}}位于间隔边界上而乘子为0，去掉它们不改变判别界面。
unique: 乘子仍是唯一的，因为没有别的非负乘子既满足约束条件又给出这个$\mathbf{w}$。
others:
  title: 其他乘子
  text: 间隔边界上的样本多于所需，乘子不唯一。例如，乘子取{{multipliers}}也满足约束条件，且给出同一个权向量。
  so: 只要乘子非负，在间隔边界之外为0，满足约束条件并给出这个$\mathbf{w}$，就是最优的。它们对应的判别界面和间隔都相同。
sparse: '{{values}}（依次对应{{samples}}，其余为0）'
margin:
  title: 求间隔
  text: $g$取$1$和$-1$的两个间隔边界到判别界面的距离都是$1/\|\mathbf{w}\|$。
classify:
  title: 判别
  text: $g$为正时判为$\omega_1$，为负时判为$\omega_2$。
proof:
  title: 约束条件相互矛盾
  text: 硬间隔要求每个样本满足$y_i(\mathbf{w}^T\mathbf{x}_i + w_0) \ge 1$。现寻找系数$\lambda_i \ge 0$，使未知量全部消去。取{{multipliers}}，则
  so: 将各约束乘以相应的$\lambda_i$后相加。由以上两式，无论$\mathbf{w}$和$w_0$取何值，左边都为0，而右边$\sum_i \lambda_i$为正，故这些约束不可能同时成立。
  dual: 对偶问题也没有最大值：沿$\boldsymbol{\alpha} = t\boldsymbol{\lambda}$，其二次项为0，目标函数无限增大。这两类需改用软间隔或其他特征。
result:
  inseparable:
    plain: 两类线性不可分，故硬间隔支持向量机不存在。
    features: 两类在所给特征下线性不可分，故硬间隔支持向量机不存在。
  no_decision: 因而无法用它对任何点作出判别。
  one_of_many: 乘子不唯一，下面是其中一组。
  not_zero: 除下列乘子外，其余均为0。
table:
  trial: 试算
  set: 所取样本
  multipliers: 乘子
  w: $\mathbf{w}$
  w0: $w_0$
  short: 违反约束的样本
  label: $y_i$
  alpha: $\alpha_i$
  score: $y_i(\mathbf{w}^T\mathbf{x}_i + w_0)$
  place: 位置
check:
  gram: Gram矩阵各行之和的总和，等于样本之和的模的平方。
  objectives: 在最优解处，原问题与对偶问题的目标函数值相等，后者只用乘子和内积算出。
  distance: 以乘子为权的各类加权平均，是该类凸包上离另一类凸包最近的点，两点的距离就是间隔。
  meeting: 以上述系数为权，两类的加权平均相同，即两类的凸包相交于该点，而它不可能同时位于判别界面的两侧。
figure:
  margin: 样本、判别界面$g(\mathbf{x}) = 0$及间隔边界。加圈的是支持向量。
  inseparable: 样本。仅加圈的样本就已无法分开。
  edges: 间隔边界
  support: 支持向量
  proof: 证明所用样本
