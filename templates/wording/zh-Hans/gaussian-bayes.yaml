based_on: mahalanobis
title: 正态分布下的贝叶斯分类器
summary: 任意维正态分布下的贝叶斯决策规则，及其判别函数和判别界面的形状。
about: 给出样本，或给出`means`以及一个`covariance`或各类的`covariances`，至多32维。判别函数的形式取决于协方差矩阵：同为一个数量矩阵、各类相同或各类不同。两类问题中，损失使`g`平移。有拒绝决策，或多类问题中各损失不等时，按条件风险最小作决策，判别界面只在图中画出。若协方差矩阵奇异，则不予求解，除非`ask`只要求在求逆之前的量。

# Each fills the gap in "若……，就会得到你的结果。"
mistakes:
  priors-ignored: 把先验概率取为相等
  priors-swapped: 把两类的先验概率互换
  loss-transposed: 按行、列互换的方式理解损失矩阵
  loss-ignored: 不考虑损失而把各种错误的代价视为相同
  volume-omitted: 漏掉了含行列式的对数的那一项
  sd-for-variance: 混淆了标准差与方差
  divisor: 计算协方差矩阵时用了另一种除数（除以$N$、除以$N - 1$或不除）
  pooled: 混淆了合并协方差矩阵与各类自己的协方差矩阵
  averaged: 对各类的协方差矩阵直接取平均而未按样本数加权
  not-centred: 没有从样本中减去均值
  not-inverted: 把协方差矩阵本身当作它的逆矩阵使用
  determinant-omitted: 没有把伴随矩阵除以行列式
  cofactor-signs: 求伴随矩阵时漏了变号
  diagonal-not-swapped: 求伴随矩阵时没有交换主对角线上的元素

fields:
  priors: 先验概率，写成列表，或写成以类名为键的映射。默认取各类样本所占的比例；给出`means`时默认各类相等。
  loss: 损失矩阵。默认每种错误的损失均为1。各类别以外的决策（如拒绝）排在最后。
  loss_rows: '`loss`的一行代表什么。损失矩阵是不对称的方阵时必须给出。'
  actions: 全部决策的名称，或只写排在各类别之后的决策的名称。

values:
  priors: 先验概率
  loss_ratio: 两种错误的代价之比$\kappa$
  shift: 损失（协方差矩阵相同时还有先验概率）使$g$产生的平移量$t$
  errors: 各类的错误率
  error: 错误率
  scores: 各判别函数在各待分类点处的值
  densities: 各待分类点处的类条件概率密度
  evidence: 各待分类点处的总体密度
  posteriors: 各待分类点的后验概率
  risks: 各待分类点的条件风险
  linear_scores: 各线性判别函数在各待分类点处的值

ask:
  d2: 点{{points}}到各类均值的马氏距离的平方
  scores: 各判别函数$g_i$在{{points}}处的值
  densities: 点{{points}}处的类条件概率密度
  evidence: 点{{points}}处的总体密度
  posteriors: 点{{points}}的后验概率
  risks: 点{{points}}的条件风险
  linear_scores: 各线性判别函数$h_i$在{{points}}处的值

entering:
  g: 取$g$为两类后验概率之比的对数（有损失时再作相应平移），不作任何缩放。
  scores: 取$g_i = \ln P(\omega_i) - \frac{1}{2}\ln\det\boldsymbol{\Sigma}_i - \frac{1}{2}D_i^2$，其中$D_i$为马氏距离。
  linear_scores: 取$h_i = \mathbf{m}_i^T\boldsymbol{\Sigma}^{-1}\mathbf{x} - \frac{1}{2}\mathbf{m}_i^T\boldsymbol{\Sigma}^{-1}\mathbf{m}_i + \ln P(\omega_i)$。

question:
  normal: 设各类均服从正态分布。
  equal_priors: 各类的先验概率相等。
  frequencies: 先验概率取各类样本所占的比例。
  priors: 先验概率为{{priors}}。
  further: 除判为各类之外，还可采取决策{{actions}}。
  loss:
    truth: 损失$\lambda_{ij}$表示对$\omega_i$类样本采取第$j$个决策的代价。
    decision: 损失$\lambda_{ij}$表示对$\omega_j$类样本采取第$i$个决策的代价。
  least_error: 采用最小错误率贝叶斯决策规则。
  least_risk: 采用最小风险贝叶斯决策规则。

priors:
  given: {title: 先验概率, text: 先验概率由题设给出。}
  counted: {title: 求先验概率, text: 用各类的样本数除以样本总数。}
  are: 于是{{priors}}。
rule:
  title: 决策规则
  text: 对先验概率与类条件概率密度之积取对数，并略去与类别无关的常数。记到$\mathbf{m}_i$的马氏距离为$D_i$，得$$g_i(\mathbf{x}) = \ln P(\omega_i) - \frac{1}{2}\ln\det\boldsymbol{\Sigma}_i - \frac{1}{2}D_i^2$$
  derivation: 推导如下。$n$维正态分布的密度为$$p(\mathbf{x} \mid \omega_i) = \frac{\exp(-\frac{1}{2}D_i^2)}{(2\pi)^{n/2}\sqrt{\det\boldsymbol{\Sigma}_i}}$$由贝叶斯公式，后验概率等于先验概率与该密度之积除以总体密度。总体密度和$2\pi$的幂都与类别无关，取对数也不改变大小顺序。又因协方差矩阵的逆是对称矩阵，距离的平方可展开为$$D_i^2 = \mathbf{x}^T\boldsymbol{\Sigma}_i^{-1}\mathbf{x} - 2\mathbf{m}_i^T\boldsymbol{\Sigma}_i^{-1}\mathbf{x} + \mathbf{m}_i^T\boldsymbol{\Sigma}_i^{-1}\mathbf{m}_i$$
  greatest: $g_i$最大的类后验概率最大，判为该类时错误率最小。
  risk:
    truth: $\omega_j$的后验概率与$\exp(g_j)$成正比，故决策$\alpha_i$的条件风险与$\sum_j \lambda_{ji}\exp(g_j)$成正比。取使其最小的决策。
    decision: $\omega_j$的后验概率与$\exp(g_j)$成正比，故决策$\alpha_i$的条件风险与$\sum_j \lambda_{ij}\exp(g_j)$成正比。取使其最小的决策。
loss_ratio:
  title: 计入损失
  text: 当两类的后验概率之比大于两种错误的代价之比$\kappa$时，判为$\omega_1$的风险较小。后验概率之比的对数为$g_1 - g_2$，故当$g = g_1 - g_2 - \ln\kappa$为正时判为$\omega_1$。

coefficients:
  text: 将$g_i$展开得$\mathbf{x}^T\mathbf{W}_i\mathbf{x} + \mathbf{w}_i^T\mathbf{x} + w_{i0}$，其中$\mathbf{W}_i = -\frac{1}{2}\boldsymbol{\Sigma}_i^{-1}$。
linear:
  text: $g_i$中的行列式和二次项都与类别无关，可以略去，只需比较余下的线性函数$h_i$。
pair:
  linear:
    text: 在$g_1 - g_2$中，行列式和二次项都相互抵消，故$g$是线性函数。把与均值无关的各项合记为$t$。
  quadratic: {text: 将$g_1$与$g_2$逐项相减，得到按其正负作决策的函数$g$。}
through:
  text: 判别界面与均值连线交于$\mathbf{x}_0$；只要$t$不为零，该点就偏离连线的中点。记两类均值之间的马氏距离为$\Delta$。
error:
  title: 求错误率
  text: 在每一类中，$g$都服从方差为$\Delta^2$的正态分布，其均值在$\omega_1$中为$t + \frac{1}{2}\Delta^2$，在$\omega_2$中为$t - \frac{1}{2}\Delta^2$。$g$的符号不对即为错分。
same_means:
  title: 求错误率
  text: 两类的密度相同，故各点的决策都相同。
  tie: 两类处处并列，在此按判为$\omega_1$计。

at_queries:
  scores: {title: 求判别函数值, text: 将距离代入各$g_i$。}
  linear_scores: {title: 求判别函数值, text: 将待分类点代入各$h_i$。}
  densities: {title: 求类条件概率密度, text: 将距离代入正态分布的密度。}
  evidence: {title: 求总体密度, text: 将各类的密度与先验概率之积相加。}
  posteriors: {title: 求后验概率, text: 由贝叶斯公式，后验概率是各类在总体密度中所占的比例。}
  risks: {title: 求条件风险, text: 条件风险是损失按后验概率的加权平均。}
training:
  greatest: {title: 判别训练样本, text: 将各样本判为$g_i$最大的类。}
  risk: {title: 判别训练样本, text: 对各样本采取条件风险最小的决策。}

answer:
  least_risk:
    truth: 采取使$\sum_j \lambda_{ji}\exp(g_j)$最小的决策$\alpha_i$，其中
    decision: 采取使$\sum_j \lambda_{ij}\exp(g_j)$最小的决策$\alpha_i$，其中

check:
  g: 在{{point}}处，展开式的值与按$g_i$的定义算得的一致。
  boundaries: 在{{point}}处，$g_{12} = g_1 - g_2$的展开式的值与按$g_i$的定义算得的一致。
  errors: 由$g$的系数求出它的均值和方差，所得第一类的错误率与前面一致。
  posteriors: 在{{point}}处，由判别函数值算得的$\omega_1$的后验概率与由密度算得的一致。
