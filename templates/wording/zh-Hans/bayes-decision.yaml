title: 最小错误率与最小风险贝叶斯决策
summary: 求一个观测值的后验概率和条件风险，并作出最小错误率决策和最小风险决策。
about: 给出`priors`和`likelihoods`，或直接给出`posteriors`。各条件风险都要除以同一个总体密度，故学生的条件风险可以不除以它。若含参数时无法确定决策，请用`ask`只求决策之前的量。

# Each fills the gap in "若……，就会得到你的结果。"
mistakes:
  loss-transposed: 按行、列互换的方式理解损失矩阵
  loss-ignored: 不考虑损失而把各种错误的代价视为相同
  priors-ignored: 把先验概率取为相等
  priors-swapped: 把两类的先验概率互换
  evidence-omitted: 没有把类条件概率密度与先验概率之积除以总体密度

fields:
  likelihoods: 观测值在各类下的概率或概率密度，写成列表，或写成以类名为键的映射，至多30类。
  posteriors: 各类的后验概率，用来代替`priors`和`likelihoods`，其和必须为1。
  names: 依次给出各类的名称。
  priors: 先验概率，写成列表，或写成以类名为键的映射。默认各类相等。
  loss: 损失矩阵。默认每种错误的损失均为1。各类别以外的决策（如拒绝）排在最后。
  loss_rows: '`loss`的一行代表什么。损失矩阵是不对称的方阵时必须给出。'
  actions: 全部决策的名称，或只写排在各类别之后的决策的名称。
  ties: 出现并列时采取哪个决策。

values:
  joint: 各类的类条件概率密度与先验概率之积
  evidence: 总体密度$p(x)$
  posteriors: 各类的后验概率
  min_error: 最小错误率决策
  error: 最小错误率决策的条件错误率
  risks: 各决策的条件风险
  min_risk: 最小风险决策

question:
  classes: 设观测值$x$来自{{classes}}。
  equal_priors: 各类的先验概率相等，即{{priors}}。
  priors: 先验概率为{{priors}}。
  likelihoods: $x$处的类条件概率密度为{{likelihoods}}。
  posteriors: 已知后验概率为{{posteriors}}。
  zero_one: 每种错误的损失均为1，正确决策没有损失。
  actions: 决策$\alpha_i$表示将$x$判为$\omega_i$。
  further: 除判为各类之外，还可采取决策{{actions}}。
  loss:
    truth: 损失$\lambda_{ij}$表示对$\omega_i$类样本采取决策$\alpha_j$的代价。
    decision: 损失$\lambda_{ij}$表示对$\omega_j$类样本采取决策$\alpha_i$的代价。

entering:
  risks: 条件风险须用后验概率（其和为1）计算。

convention:
  truth: 损失矩阵的行对应真实类别，列对应决策。
  decision: 损失矩阵的行对应决策，列对应真实类别。
  lowest: 出现并列时，取编号最小的决策。
  highest: 出现并列时，取编号最大的决策。

joint:
  title: 联合概率密度
  text: 将各类的类条件概率密度乘以先验概率。

evidence:
  title: 总体密度
  text: 将各类的类条件概率密度乘以先验概率，由全概率公式，它们的和就是$p(x)$。

posteriors:
  worked:
    title: 后验概率
    text: 由贝叶斯公式，各类的后验概率是该类在总体密度中所占的比例。
  given:
    title: 后验概率
    text: 后验概率已由题目给出。

least_error:
  title: 最小错误率决策
  text: 判为后验概率最大的一类时，错误率最小。
  derivation: 理由如下：只要$x$不属于$\omega_i$，判为$\omega_i$就是错的，故其错误率为$1 - P(\omega_i \mid x)$，后验概率最大时它最小。
  error: 判为该类的条件错误率为
  tied_error: 无论判为其中哪一类，条件错误率都是

risks:
  truth:
    title: 条件风险
    text: 一个决策的条件风险，是损失矩阵中该列的损失按后验概率的加权平均。
  decision:
    title: 条件风险
    text: 一个决策的条件风险，是损失矩阵中该行的损失按后验概率的加权平均。
  zero_one:
    title: 条件风险
    text: 记$\alpha_j$为判为$\omega_j$的决策，$\lambda_{ij}$为它对$\omega_i$类样本的损失。条件风险是该损失按后验概率的加权平均。

least_risk:
  title: 最小风险决策
  text: 采取条件风险最小的决策。
  derivation: 理由如下：一个决策规则的期望风险，是其条件风险以$p(x)$为权值对所有$x$的平均。权值均非负，故在每个$x$处使条件风险最小，期望风险就最小。

verdict:
  min_error: 最大者为{{value}}，故判为{{verdict}}。
  min_risk: 最小者为{{value}}，故决策为{{verdict}}。
  shared:
    min_error: 最大者为{{value}}，但另有类别与之并列。
    min_risk: 最小者为{{value}}，但另有决策与之并列。

both:
  title: 两种决策的比较
  text: 前一种规则只看后验概率，后一种规则还考虑损失。
  same: 两者一致：{{likeliest}}的后验概率最大，判为{{safest}}的平均损失也最小。
  differ: 两者不同：虽然{{likeliest}}的后验概率最大，但计入损失后，决策为{{safest}}的平均损失更小。

table:
  decision: 决策
  min_error: 最小错误率：$P(\omega_i \mid x)$
  min_risk: 最小风险：$R(\alpha_i \mid x)$
  verdict: 结论

answer:
  min_error: 按最小错误率决策，判为{{verdict}}。
  min_risk: 按最小风险决策，结果为{{verdict}}。
  tied:
    min_error: 按最小错误率决策，{{tied}}并列，故不作判别。
    min_risk: 按最小风险决策，{{tied}}并列，故不作判别。

check:
  evidence: 直接代入已知数据，各乘积之和即为总体密度。
  posteriors: 后验概率之和为1。
  from_the_data: 利用损失之差，不求后验概率也能直接比较两个决策。
  from_the_losses: 利用损失之差，不求条件风险也能比较两个决策。
  not_negative: 结果不为负，故其他决策的风险不会更小。
