based_on: bayes-threshold
title: 奈曼-皮尔逊决策
summary: 限定一类的错误率而使另一类的错误率最小的决策规则。
about: 所得的是真正的似然比区域，它不一定是半直线。只剩一个未知量且其方程有解析解时，结果是精确的（可含正态分位数）；否则用数值方法求解，并在解答中说明。似然比为常数时，解答给出随机化规则的概率`share`，并以错误率相同的一种分割作为答案。若在更低的水平上另一类的错误率已为0，则以该规则为答案，此时没有`ratio`。含符号时，要求似然比在两密度重叠处单调、恒定或对称。

# Each fills the gap in "若……，就会得到你的结果。"
mistakes:
  other-error-fixed: 限定的是另一类的错误率
  wrong-tail: 把给定的水平当成了正确率而不是错误率
  alpha-halved: 像求双侧区间那样把给定的水平减半
  power-for-error: 把正确率当成了错误率
  sd-for-variance: 混淆了标准差与方差
  sides-swapped: 把两侧的决策互换（如不等号该变向而未变向）
  ratio-inverted: 把似然比的分子、分母颠倒

fields:
  densities: 两个密度，写成列表，或写成以类名为键的映射。写法与`bayes-threshold`相同。
  fix: 错误率被限定的那一类，写类名或编号。
  alpha: 该类的错误率。它介于0和1之间，且与两端至少相差1e-15。

values:
  quantile: 确定决策规则的标准正态分位数
  half_width: 对称中心到各决策阈值的距离
  share: 似然比等于其阈值时判为$\omega_2$的概率
  power: 检验的功效

ask:
  thresholds: $x$的决策阈值

entering:
  quantile: 分位数取正值。

question:
  rule: 采用奈曼-皮尔逊决策规则，把{{own}}类样本错判为{{other}}的概率{{held}}限定为{{alpha}}。

convention:
  flat: 似然比为常数的区间须分给两类时，只在一点处分割，并使决策阈值的个数最少；若两种分法的个数相同，则右侧部分判为$\omega_2$。

lemma:
  title: 写出决策规则
  text: 由奈曼-皮尔逊引理，为使另一类的错误率{{free}}最小，应在似然比$l(x) = p(x \mid \omega_1)/p(x \mid \omega_2)$大于阈值{{theta}}时判为$\omega_1$，该阈值应使{{held}}等于{{alpha}}。这里不需要先验概率和损失。
  derivation: 推导如下。以{{theta}}为拉格朗日乘子，记$\omega_1$的决策区域为$\mathcal{R}_1$。当{{held}}固定时，使{{free}}最小等价于使下式最小：$$\varepsilon_1 + {{theta}} \varepsilon_2 = 1 + \int_{\mathcal{R}_1} ({{theta}} \, p(x \mid \omega_2) - p(x \mid \omega_1)) \, dx$$当$\mathcal{R}_1$恰由使被积函数为负的$x$组成时积分最小，即得上述决策规则。

shape:
  title: 求似然比
  text: 用第一类的密度除以第二类的密度。
  rises: 它随$x$单调递增。
  falls: 它随$x$单调递减。
  level: 它与$x$无关，故样本不提供任何类别信息。
  by_sign: 由导数的符号可知其单调区间。
  by_interval: 逐个区间讨论，并由导数的符号判断单调性。
  numerical: 只以小数形式给出的极值点由数值方法求得。

trend:
  rises: 递增
  falls: 递减
  level: 为常数
  only: 只有{{name}}类样本
  gap: 没有样本

table: {trend: 变化情况, thresholds: 决策阈值, tied: 整个区间判为}

equation:
  crossing:
    title: 求决策阈值
    text: 似然比只在一点{{unknown}}处穿过{{theta}}，故决策规则为：{{rules}}。
  mirror:
    title: 求对称中心到阈值的距离
    text: 似然比关于{{centre}}对称，故在其两侧相同距离{{unknown}}处穿过{{theta}}。决策规则为：{{rules}}。
  flat:
    title: 求分割点
    text: 设分割点为{{unknown}}，则决策规则为：{{rules}}。

solving:
  condition: 于是条件{{goal}}即为
  rearrange: 移项
  moves: '{{moves}}，可得'
  root: 满足{{where}}的根为
  quadratic: 由求根公式，满足{{where}}的根为
  back: 符合题意的根为{{u}}，取对数得
  quantile: 正态密度是对称的，故两侧尾部可用同一个分位数。查$\Phi$的数值表得
  then: 故
  by:
    quantile: 解出$\Phi$并取反函数：
    tangent: 解出反正切并取反函数：
    symmetry: 由密度的对称性，两边可写成同一个递增函数的值，故其自变量相等：
    inspection: 满足{{where}}的根只有一个，代入验证可知它是
    numerical: 满足{{where}}的根只有一个。未找到其解析解，故用数值方法求得

trials:
  title: 用试探法求{{theta}}
  text: 任给{{theta}}，在各区间上解$l(x) = {{theta}}$可得决策阈值，再积分可得错误率。{{theta}}越大，$\varepsilon_1$越大而$\varepsilon_2$越小，故可逐次试探，直到{{goal}}。
  numerical: 未找到解析解，故用数值方法不断缩小范围，直到{{goal}}，得
  exact: 使条件{{goal}}恰好成立的是

edge:
  title: 求似然比阈值
  text: 随着{{theta}}增大，各区间按似然比从小到大依次改判为$\omega_2$。条件{{goal}}恰在某个区间改判完毕时成立，此时的决策规则为：{{rules}}。
  span: 似然比不取{{low}}与{{high}}之间的值，故其间的任何{{theta}}都给出同一规则。这里取

flat:
  title: 似然比为常数的区间
  text: 当{{where}}时，似然比恒为{{ratio}}。{{theta}}越过该值时，整个区间同时由$\omega_1$改判为$\omega_2$，错误率发生跳变，越过了条件{{goal}}。
  randomised: 故该区间须分给两类。随机化规则在该区间上以一定的概率判为$\omega_2$，使{{goal}}。此概率等于尚需弥补的差额除以整个跳变量：
  arbitrary: 也可以在该区间中任取概率占此比例的一部分判为$\omega_2$，错误率不变，故取法是任意的。

slack:
  title: 无需达到给定的水平
  text: 凡{{other}}的密度为正之处都判为该类。此时{{free}}为0，已不可能更小，而{{held}}仍不超过{{alpha}}。再增大{{held}}没有任何好处，故这就是所求的规则。

read_off:
  title: 求似然比阈值
  text: 在上面求得的分界点处，似然比恰等于{{theta}}。

power:
  title: 求功效
  text: 功效就是{{other}}类样本被正确识别的概率。

answer:
  lead:
    ratio: 似然比阈值为
    errors: 两类的错误率为
  flat: 似然比在一个区间上为常数，故最优规则不唯一，下面给出其中之一。
  edge: 决策规则是唯一的，但似然比阈值不唯一。
  slack: 不超过给定的水平即可使另一类的错误率为0，故该水平在此只是上限。

check:
  slack: 在每个决策区域内各取一点，计算两类的密度。凡{{name}}的密度为正之处，都判为{{name}}。
  with_ratio: 此规则的似然比阈值为{{theta}}。
  least: 任何规则的$\varepsilon_1 + {{theta}} \varepsilon_2$都不小于$p(x \mid \omega_1)$与${{theta}} \, p(x \mid \omega_2)$中较小者的积分，数值积分得{{least}}。所求规则恰好达到此下界，故{{held}}相同的规则不可能有更小的{{free}}。

figure:
  densities: 类条件概率密度及各区域的决策。两种斜线部分的面积分别是两类的错误率。
