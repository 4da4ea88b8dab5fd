title: 贝叶斯决策
summary: 一维概率密度下的贝叶斯决策规则及其阈值、错误率和风险。
about: 在各密度表达式保持不变的每个区间上分别推导决策规则，故密度的跳变点也可能是阈值。未找到初等解析解时，用数值方法求根或积分，并在解答中说明。所有支撑集两端以外的部分不予考虑，支撑集之间的空隙按并列处理。计算错误率的积分时，并列区间归入其中的第一个决策；拒绝不算错误。

# Each fills the gap in "若……，就会得到你的结果。"
mistakes:
  loss-transposed: 按行、列互换的方式理解损失矩阵
  loss-ignored: 不考虑损失而把各种错误的代价视为相同
  priors-ignored: 把先验概率取为相等
  priors-swapped: 把两类的先验概率互换
  sd-for-variance: 混淆了标准差与方差
  ratio-inverted: 把似然比阈值的分子、分母颠倒
  sides-swapped: 把两侧的决策互换（如不等号该变向而未变向）
  wrong-tail: 把密度的积分区域取成了本类而不是另一类的决策区域
  common-logarithm: 把比值取了以10为底的对数
  errors-unweighted: 把各类的错误率直接相加而未按先验概率加权
  evidence-omitted: 没有把类条件概率密度与先验概率之积除以总体密度

fields:
  densities: '每类一个密度，写成列表，或写成以类名为键的映射。每个密度可以是关于`x`的表达式，或`{pdf: 2x, support: [0, 1]}`，或由它们组成的`{pieces: [...]}`，或`{family: ...}`，其中分布可取`normal`（`mean`，以及`variance`或`sd`）、`uniform`（`low`、`high`）、`exponential`（`rate`）、`laplace`或`cauchy`（`location`、`scale`）、`rayleigh`（`sigma`）或`triangular`（`low`、`mode`、`high`）。密度的积分必须等于1。区间端点可以写`inf`。'
  priors: 先验概率，写成列表，或写成以类名为键的映射。默认各类相等。
  loss: 损失矩阵。默认每种错误的损失均为1。各类别以外的决策（如拒绝）排在最后。
  loss_rows: '`loss`的一行代表什么。损失矩阵是不对称的方阵时必须给出。'
  actions: 全部决策的名称，或只写排在各类别之后的决策的名称。
  query: 一个待分类的`x`值，或这些值的列表。
  ties: 在出现并列的点或区间上采取哪个决策。

values:
  ratio: 似然比阈值$\theta$
  thresholds: 决策阈值
  regions: 决策区域
  chances: 对各类样本作出各决策的概率
  errors: 各类的错误率
  error: 总错误率
  rejection: 拒绝率
  risk: 贝叶斯风险
  likelihoods: 各待分类点处的类条件概率密度
  evidence: 各待分类点处的总体密度$p(x)$
  posteriors: 各待分类点处的后验概率
  risks: 各待分类点处的条件风险

ask:
  likelihoods: 点{{points}}处的类条件概率密度
  evidence: 点{{points}}处的总体密度
  posteriors: 点{{points}}处的后验概率
  risks: 点{{points}}处的条件风险

question:
  densities: 设{{classes}}的类条件概率密度分别为
  otherwise: 其他
  families: 其中，{{families}}。
  equal_priors: 各类的先验概率相等。
  priors: 先验概率为{{priors}}。
  further: 除判为各类之外，还可采取决策{{actions}}。
  loss:
    truth: 损失$\lambda_{ij}$表示对$\omega_i$类样本采取第$j$个决策的代价。
    decision: 损失$\lambda_{ij}$表示对$\omega_j$类样本采取第$i$个决策的代价。
  least_error: 采用最小错误率贝叶斯决策规则。
  least_risk: 采用最小风险贝叶斯决策规则。

family:
  normal: '{{name}}类服从均值为{{mean}}、方差为{{variance}}的正态分布'
  normal_sd: '{{name}}类服从均值为{{mean}}、标准差为{{sd}}的正态分布'
  uniform: '{{name}}类服从{{low}}到{{high}}之间的均匀分布'
  exponential: '{{name}}类服从率参数为{{rate}}的指数分布'
  laplace: '{{name}}类服从位置参数为{{location}}、尺度参数为{{scale}}的拉普拉斯分布'
  cauchy: '{{name}}类服从位置参数为{{location}}、尺度参数为{{scale}}的柯西分布'
  rayleigh: '{{name}}类服从尺度参数为{{sigma}}的瑞利分布'
  triangular: '{{name}}类服从下限为{{low}}、上限为{{high}}、众数为{{mode}}的三角分布'

entering:
  ratio: 约定$p(x \mid \omega_1) / p(x \mid \omega_2)$大于似然比阈值时判为$\omega_1$。
  thresholds: 决策阈值按从小到大的顺序填写。
  chances: 第$(i, j)$项是对$\omega_i$类样本作出第$j$种决策的概率。

convention:
  truth: 损失矩阵的行对应真实类别，列对应决策。
  decision: 损失矩阵的行对应决策，列对应真实类别。

test:
  ratio:
    error:
      title: 写出决策规则
      text: 为使错误率最小，应在似然比$l(x) = p(x \mid \omega_1)/p(x \mid \omega_2)$大于下列阈值时判为$\omega_1$：
    risk:
      title: 写出决策规则
      text: 为使风险最小，应在似然比$l(x) = p(x \mid \omega_1)/p(x \mid \omega_2)$大于下列阈值时判为$\omega_1$：
  general:
    error:
      title: 写出决策规则
      text: 为使错误率最小，应将每个$x$判为$P(\omega_i)p(x \mid \omega_i)$最大的一类。下面对各类两两比较。
    truth:
      title: 写出决策规则
      text: 记第$i$个决策为$\alpha_i$，其条件风险与总体密度$p(x)$之积为$$r_i(x) = \sum_j \lambda_{ji} P(\omega_j) p(x \mid \omega_j)$$为使风险最小，应对每个$x$采取$r_i(x)$最小的决策。对下列各式两两比较：
    decision:
      title: 写出决策规则
      text: 记第$i$个决策为$\alpha_i$，其条件风险与总体密度$p(x)$之积为$$r_i(x) = \sum_j \lambda_{ij} P(\omega_j) p(x \mid \omega_j)$$为使风险最小，应对每个$x$采取$r_i(x)$最小的决策。对下列各式两两比较：
  derivation: 推导如下。决策规则$\alpha(x)$的期望风险为$$\int R(\alpha(x) \mid x) p(x) \, dx$$只要在每个$x$处条件风险都最小，该积分就最小。条件风险是损失按后验概率的加权平均，而由贝叶斯公式，各后验概率等于$P(\omega_j)p(x \mid \omega_j)$除以同一个正数$p(x)$。
  two_classes:
    error: 取每种错误的损失均为1，则判为$\omega_1$较优的条件是$$P(\omega_1)p(x \mid \omega_1) > P(\omega_2)p(x \mid \omega_2)$$两边同除以$P(\omega_1)p(x \mid \omega_2)$，即得上述决策规则。
    truth: 故判为$\omega_1$较优的条件是$$(\lambda_{12} - \lambda_{11})P(\omega_1)p(x \mid \omega_1) > (\lambda_{21} - \lambda_{22})P(\omega_2)p(x \mid \omega_2)$$两个括号内的损失差均为正，相除即得上述决策规则。
    decision: 故判为$\omega_1$较优的条件是$$(\lambda_{21} - \lambda_{11})P(\omega_1)p(x \mid \omega_1) > (\lambda_{12} - \lambda_{22})P(\omega_2)p(x \mid \omega_2)$$两个括号内的损失差均为正，相除即得上述决策规则。

inequality:
  ratio:
    title: 解不等式
    text: 求解$p(x \mid \omega_1) > {{theta}} \, p(x \mid \omega_2)$。
  pair:
    title: 比较决策{{i}}与决策{{j}}
    text: 按各密度合并同类项，可知当{{inequality}}时，{{first}}优于{{second}}。
  same:
    title: 比较决策{{i}}与决策{{j}}
    text: 无论$x$取何值，{{first}}与{{second}}的风险都相同。
  by_cell: 密度是分段函数，故逐个区间讨论。
  other_pairs: 其余各对决策同理比较。在它们的交点处，总有第三个决策比两者都好。

cell:
  # Always followed, in the same sentence, by move.sentence or cell.constant.
  'on': 当{{where}}时，
  empty: 当{{where}}时，各类的密度均为零，故样本不会落入该区间。
  only_left: 当{{where}}时，右边为零而左边不为零，故{{first}}较优。
  only_right: 当{{where}}时，左边为零而右边不为零，故{{second}}较优。
  neither: 当{{where}}时，两边均为零，故{{first}}与{{second}}不分优劣。
  constant: 左边等于{{left}}，右边等于{{right}}。
  split: 故当{{holds}}时{{first}}较优，当{{fails}}时{{second}}较优。
  always: 此时不等式恒成立，故{{first}}较优。
  never: 此时不等式恒不成立，故{{second}}较优。
  equal: 此时两边恒相等，故{{first}}与{{second}}不分优劣。
  scanned: 这一结论由数值方法得到。

move:
  sentence: '{{moves}}，可得'
  substitute: 代入密度
  clear: 两边同乘正因子{{factor}}
  rearrange: 合并同类项
  divide: 两边同除以正因子{{factor}}
  logarithm: 取对数
  collect: 移项整理
  u: 两边同除以正因子{{factor}}，化为关于$u = {{u}}$的多项式
  t: 把$x$写成$e^t$

quadratic:
  even: 令两边相等，即令${{a}}{{variable}}^2 + {{c}}$为零，其中系数为{{coefficients}}。解得
  no_constant: 令两边相等，即令${{variable}}({{a}}{{variable}} + {{b}})$为零，其中系数为{{coefficients}}。解得
  general: 令两边相等，即令${{a}}{{variable}}^2 + {{b}}{{variable}} + {{c}}$为零，其中系数为{{coefficients}}。
  no_root: 判别式小于零，故两边不可能相等。
  double_root: 判别式等于零，故两边只在一点相切，并不交叉。
  roots: 判别式大于零，故有两个实根。
  outside: 只取满足{{where}}的根。

roots:
  exact: 两边的交点为
  u: 对每个正根$u$取对数并解出$x$，可得两边的交点为
  t: 由$t$换回$x$，可得两边的交点为
  numerical: 未找到初等解析解，故用数值方法求交点。

regions:
  some:
    title: 确定决策区域
    text: 决策的分界点为
  none:
    title: 确定决策区域
    text: 决策处处相同。
  tied: '{{tied}}均可'
  gap: 任一类均可（样本不会落入此处）

integrals:
  errors:
    title: 求各类的错误率
    text: $\omega_i$类样本的错误率$\varepsilon_i$就是它落入另一类的决策区域$\mathcal{R}_j$的概率。
  chances:
    title: 求各决策的概率
    text: 对$\omega_j$类样本作出决策$\alpha_i$的概率，就是它落入该决策的区域$\mathcal{R}_i$的概率。
  phi: 以下$\Phi$为标准正态分布函数。
  numerical: 积分没有便于使用的解析式时，取其数值解。
  numerical_bounds: 由于阈值中有数值解，由它算出的各量也是数值解。
  tied: 决策并列的区间归入其中的第一个决策；取其他并列的决策，风险相同。

totals:
  error:
    title: 求总错误率
    text: 将各类的错误率按先验概率加权求和。
  error_with_reject:
    title: 求总错误率
    text: 只有判为其他类别才算错误。将各类的错误率按先验概率加权求和。
  rejection:
    title: 求拒绝率
    text: 不判为任何一类即为拒绝。将各类样本被拒绝的概率按先验概率加权求和。
  risk:
    title: 求风险
    text: 将各项损失按其发生的概率加权求和。

classify:
  posteriors:
    title: 判别给定点
    text: 判为后验概率最大的一类。在{{point}}处：
  risks:
    title: 判别给定点
    text: 采取条件风险最小的决策$\alpha_i$。在{{point}}处：
  again: 在{{point}}处：
  undefined: 无定义
  impossible: 在{{point}}处各类的密度均为零，故任何一类都不会取到该值。

table: {interval: 区间, best: 最优决策}

answer:
  thresholds: {one: 决策阈值为, other: 各决策阈值为}
  numerical: 只以小数形式给出的结果由数值方法求得。
  no_threshold: 不存在决策阈值。
  regions: '{{rules}}。'
  always: 对一切$x$都判为{{verdict}}
  region: 当{{where}}时判为{{verdict}}
  tie: 对于{{point}}，有多个决策并列最优，故不作判别。

check:
  ratio: 在每个决策区域内各取一点，直接计算似然比。
  risks: 在每个决策区域内各取一点，直接计算加权后的风险。
  joint: 在每个决策区域内各取一点，直接计算加权后的密度。
  crossing:
    ratio: 在由曲线相交得到的阈值处，似然比等于{{theta}}。
    other: 在由曲线相交得到的阈值处，最优的两个值相等。
  by_regions: 对所有$x$统一求解，结果一致：{{rules}}。
  values: 例如取{{values}}。
  theta: 此时{{theta}}。
  quadrature: 不用原函数，直接将最优决策的风险对全部$x$作数值积分，同样可得{{risk}}。

figure:
  data: 类条件概率密度。
  densities: 按先验概率加权的类条件概率密度及各区域的决策。斜线部分的面积之和即为总错误率。
  threshold: 阈值
  error: '{{name}}类的错分'
