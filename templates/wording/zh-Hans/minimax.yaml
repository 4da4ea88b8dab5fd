based_on: neyman-pearson
title: 最小最大决策
summary: 使各种先验概率下的最大风险最小的决策规则，以及最不利的先验概率。
about: 它是使两类的风险相等的贝叶斯决策规则，求法与`neyman-pearson`相同。若任何贝叶斯规则都不能使两类的风险相等，则最不利的先验概率为0和1，此时没有`ratio`。若最不利的先验概率不唯一，解答会加以说明并取其中之一。

# Each fills the gap in "若……，就会得到你的结果。"
mistakes:
  loss-transposed: 按行、列互换的方式理解损失矩阵
  loss-ignored: 不考虑损失而令两类的错误率相等
  priors-ignored: 把未知的先验概率取为相等
  priors-swapped: 把两类的先验概率互换
  risks-added: 把两类的风险直接相加而未按先验概率加权
  sd-for-variance: 混淆了标准差与方差
  sides-swapped: 把两侧的决策互换（如不等号该变向而未变向）
  ratio-inverted: 把似然比的分子、分母颠倒

fields:
  loss: 2×2的损失矩阵，错误决策的损失须大于正确决策的损失。默认每种错误的损失均为1。

values:
  priors: 最不利的先验概率
  class_risks: 各类样本的风险
  risk: 最小最大风险

question:
  rule:
    error: 先验概率未知，每种错误的损失均为1。采用最小最大决策规则。
    risk: 先验概率未知。采用最小最大决策规则。

condition:
  title: 写出条件
  text: 设某规则对$\omega_i$类样本的错误率为$\varepsilon_i$，则两类样本的风险分别为
  level: 其总风险$P(\omega_1)R_1 + P(\omega_2)R_2$是$P(\omega_1)$的线性函数，图像为一条直线。最小最大规则就是使这条直线水平的贝叶斯规则。故应在似然比$l(x) = p(x \mid \omega_1)/p(x \mid \omega_2)$大于阈值{{theta}}时判为$\omega_1$，该阈值由{{goal}}确定。
  derivation: 理由如下。取使该规则成为贝叶斯规则的先验概率，此时任何其他规则的风险都不小于它的风险，其最大风险就更是如此。而水平直线在一切先验概率下的风险都相同，故没有哪个规则的最大风险比它更小。同理，贝叶斯风险在这组先验概率处达到最大。

slack:
  title: 两类的风险不会交叉
  text: 凡{{own}}的密度为正之处都判为该类。此时{{greater}}已达到任何规则所能达到的最小值，却仍不小于{{less}}。故没有哪个规则的最大风险更小。

priors:
  bayes:
    title: 求最不利的先验概率
    text: 它就是使上述规则成为贝叶斯规则的先验概率。
  end:
    title: 求最不利的先验概率
    text: 当样本全部来自风险较大的一类时，总风险最大。
  error: 由$P(\omega_2)/P(\omega_1) = {{theta}}$及先验概率之和为1，解得
  truth: 由$(\lambda_{21} - \lambda_{22})P(\omega_2) = {{theta}} \, (\lambda_{12} - \lambda_{11})P(\omega_1)$及先验概率之和为1，解得
  decision: 由$(\lambda_{12} - \lambda_{22})P(\omega_2) = {{theta}} \, (\lambda_{21} - \lambda_{11})P(\omega_1)$及先验概率之和为1，解得

risk:
  equal:
    title: 求风险
    text: 两类的风险相等，故无论先验概率如何，总风险都等于此值。
  unequal:
    title: 求风险
    text: 最小最大风险是两类风险中的较大者。

answer:
  edge: 最不利的先验概率不唯一，但都对应同一规则。下面给出其中一组。
  slack: 最坏的情形是样本全部来自同一类。
  lead:
    priors: 最不利的先验概率为
    class_risks: 两类样本的风险为
    risk: 最小最大风险为

check:
  least: 在最不利的先验概率下，将较优决策的风险对全部$x$作数值积分，得贝叶斯风险{{least}}。它正是所求规则的最大风险，故没有哪个规则能保证更小的风险。

figure:
  risk: 风险随先验概率的变化。最小最大规则的直线在贝叶斯风险的最高点与之相切。
  bayes: 贝叶斯风险
  minimax: 最小最大规则
  worst: 最不利的先验概率
