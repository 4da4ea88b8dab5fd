title: 最近邻法错误率的上下界
summary: 由贝叶斯错误率求最近邻法渐近错误率的Cover-Hart上下界。
about: 上下界在训练样本数趋于无穷时成立。两个字段都可以是符号，此时解答会说明所假定的取值范围。

# Each fills the gap in "若……，就会得到你的结果。"
mistakes:
  doubled: 用了较松的上界$2P^*$
  two-classes: 用了两类问题的公式
  factor-inverted: 把系数$c/(c - 1)$的分子分母弄反

fields:
  bayes_error: 贝叶斯错误率；c类时在0到(c - 1)/c之间。
  class_count: 类别数，从2到1000000。

values:
  lower: 错误率的下界
  upper: 错误率的上界

ask:
  lower: $P$的下界
  upper: $P$的上界

question:
  given: 某分类问题的类别数为{{classes}}，贝叶斯错误率为{{error}}。记$P$为训练样本数趋于无穷时最近邻法的渐近错误率。

limit:
  title: 渐近错误率
  text: 样本数趋于无穷时，$\mathbf{x}$的最近邻趋于$\mathbf{x}$本身，二者的类别相当于按$\mathbf{x}$处的后验概率$q_i$独立抽取两次。两次结果不同即发生错分，其概率为$1 - \sum_i q_i^2$；而贝叶斯决策的条件错误率为$r = 1 - \max_i q_i$。这两个概率对$\mathbf{x}$取期望，分别得到$P$和$P^*$。

assumed:
  classes: 这里假定$c$是不小于2的整数。
  error: 这里假定$0 \le P^* \le (c - 1)/c$，任何贝叶斯错误率都满足此式。

lower:
  title: 求下界
  text: 任何决策规则的错误率都不低于贝叶斯错误率；事实上，在每一点都有$\sum_i q_i^2 \le \max_i q_i$。故

derivation:
  title: 最不利的后验概率
  text: 最大的后验概率为$1 - r$，其余$c - 1$个之和为$r$。由柯西不等式，它们相等时平方和最小，故$$1 - \sum_i q_i^2 \le 1 - (1 - r)^2 - \frac{r^2}{c - 1} = 2r - \frac{c}{c - 1}r^2$$再对$\mathbf{x}$取期望。$r$的期望为$P^*$；由方差非负，$r^2$的期望不小于$(P^*)^2$。

upper:
  title: 求上界
  text: 当除最可能的一类以外，各类的后验概率都相等，且$r$处处相同时，错误率最大，由此得到Cover-Hart上界：

meet:
  certain: 上下界重合：各类互不重叠，最近邻法不会出错。
  guessing: 上下界重合：各类的后验概率处处相等，任何规则都只能随机猜测。
  not: 可见最近邻法的渐近错误率不超过贝叶斯错误率的两倍。

answer:
  between: 渐近错误率满足$P_{\min} \le P \le P_{\max}$，其中

check:
  attained: 可以构造一个具有该贝叶斯错误率的分布，使最近邻法的错误率恰好达到所求的界。
  lower: 对于下界，设在概率为$cP^*/(c - 1)$的区域内各类的后验概率均为$1/c$，在其余区域内类别完全确定，则最近邻法的错误率为
  upper: 对于上界，设处处都有一类的后验概率为$1 - P^*$，其余各类平分剩下的概率，则最近邻法的错误率为
