title: 朴素贝叶斯分类器
summary: 朴素贝叶斯分类器：特征可以是离散的或服从正态分布，可作拉普拉斯平滑。
about: 未列入`continuous`的列都是离散特征，取值可以是文字或数字。离散取值只作文字处理，不作运算，也不含抽取的名称。计数为0或待分类样本出现新取值时，解答中会加以说明；若各类的乘积全为0，则各类并列，后验概率为`null`。若连续特征在某类中方差为0，则不予求解，除非`ask`不涉及概率密度。没有`query`时，答案为各项估计值。全部取值的条件概率表`conditionals`只在此时或被问到时才计算，至多20,000项。

mistakes:
  priors-ignored: 把各类的先验概率当作相等
  smoothed: 先验概率该平滑而未平滑，或不该平滑而作了平滑
  divided-by-all: 计数除以样本总数，而不是该类的样本数
  smoothing-ignored: 未对计数作平滑
  denominator-not-smoothed: 只对分子作平滑，分母未变
  classes-for-values: 平滑分母时用了类别数，而不是该特征的取值个数
  divisor: 方差用了另一种除数（$N$或$N - 1$）
  sd-for-variance: 混淆了标准差与方差
  evidence-omitted: 各乘积未除以它们的和

fields:
  samples: 各样本，每个样本是一列取值，如`[晴, 热, 3]`；与`labels`同用。
  query: 一个或多个待分类样本，写成取值的列表，或以列名为键的映射。为`null`或略去的取值视为未知，不产生因子。全部样本和类别合计至多20,000个因子，其中概率密度至多2,000个。
  continuous: 在各类中服从正态分布的特征，用列名或特征的序号（从1起）给出；也可写`all`。
  categories: '各列全部可能的取值及其顺序，如`{size: [S, M, L]}`。默认为样本中出现的取值，按首次出现排序。每列至多100个取值，每个至多60个字符。'
  priors: 先验概率，写成列表或以类名为键的映射，用以代替各类的频率；不作平滑。
  smoothing: 加到每个计数上的数；取1即拉普拉斯平滑。
  smoothed: 先验概率也作平滑，还是只平滑条件概率。
  divisor: 连续特征的离差平方和的除数，N为该类的样本数。

values:
  priors: 各类的先验概率
  conditionals: 各离散特征每个取值的类条件概率
  means: 各连续特征在各类中的均值
  variances: 各连续特征在各类中的方差
  likelihoods: 待分类样本各取值在各类中的似然
  scores: 各类的先验概率与似然之积
  evidence: 证据因子
  posteriors: 各类的后验概率

ask:
  likelihoods: 各特征的取值在各类中的似然
  scores: 各类的先验概率与似然之积
  evidence: 证据因子
  posteriors: 后验概率
  decisions: 判别结果

taking: '{{feature}} = {{value}}'
point: {several: '{{name}} = ({{values}})', single: '{{name}} = {{values}}'}

question:
  samples: 下表的{{count}}个样本分属{{classes}}。
  method: 采用朴素贝叶斯分类器。
  categories: 各特征均视为离散特征。
  normal: 设各特征在每一类中均服从正态分布。
  mixed: 设{{features}}在每一类中服从正态分布，其余特征视为离散特征。
  declared: '{{feature}}的可能取值为{{values}}。'
  priors: 先验概率为{{priors}}。
  smoothing: 对计数作平滑，取{{smoothing}}。
  query: {one: '待分类样本为{{points}}。', other: '待分类样本为{{points}}。'}
  unknown: 问号表示该取值未知。

convention:
  unsmoothed: 计数不作平滑。
  values: 特征的可能取值以训练样本中出现的为准。
  other_values: 除另行列出者外，特征的可能取值以训练样本中出现的为准。
  all: 先验概率也作平滑。
  likelihoods: 先验概率不作平滑。
  N-1: 方差的除数取$N_i - 1$，即该类的样本数减1。
  N: 方差的除数取该类的样本数$N_i$。
  lowest: 出现并列时，判为编号最小的类。
  highest: 出现并列时，判为编号最大的类。

priors:
  given: {title: 先验概率, text: 先验概率已给定，与各类的样本数无关。}
  counted: {title: 先验概率, text: 先验概率取该类样本所占的比例$N_i/N$。}
  smoothed:
    title: 先验概率
    text: 共有$M$类，每类的样本数$N_i$都加上$\lambda$，故先验概率为$(N_i + \lambda)/(N + M\lambda)$。
counting:
  plain: 若$\omega_i$的$N_i$个样本中有$n$个取某值，则该值的类条件概率为$n/N_i$。
  smoothed: 若$\omega_i$的$N_i$个样本中有$n$个取某值，则该值的类条件概率为$(n + \lambda)/(N_i + S_j\lambda)$，其中$S_j$是该特征的取值个数：{{sizes}}。
conditionals:
  title: 类条件概率
  text: 在每一类中统计各取值出现的次数。{{formula}}
normals:
  means:
    title: 均值
    text: 均值$\mu_{ij}$是第$j$个特征在$\omega_i$的样本上的平均值。
  variances:
    title: 均值与方差
    text: 在$\omega_i$的样本上，求第$j$个特征的均值$\mu_{ij}$和方差$\sigma_{ij}^2$。
  others: 其余同理可得。
factors:
  title: 各特征的似然
  text: 逐个考察{{point}}的各个取值。
  unknown: 未知的取值不产生因子，因为它所有可能取值的概率之和为1。
  normal: 对连续特征，将其取值代入以该类的均值和方差为参数的正态密度。
  density: $$p(x_j \mid \omega_i) = \frac{\exp(-(x_j - \mu_{ij})^2/(2\sigma_{ij}^2))}{\sqrt{2\pi\sigma_{ij}^2}}$$
zero:
  plain: '{{classes}}中没有{{value}}的样本，这一个为0的计数就使整个乘积为0。'
  smoothed: '{{classes}}中没有{{value}}的样本，但经过平滑，这个为0的计数不会使乘积为0。'
  more: 这样的取值共有{{count}}个，此处只列出前几个。
  remedy: 对计数作平滑可以避免这种情况。
unseen:
  plain: 训练样本中从未出现{{value}}，故它在每一类中的计数都是0，各类的乘积也都是0。
  smoothed: 训练样本中从未出现{{value}}，故它在每一类中的概率完全来自平滑。
  new: 训练样本中从未出现{{value}}，故它在每一类中的概率完全来自平滑。该取值不计入$S_j$。
scores:
  title: 各类的乘积
  text: 假设各特征在给定类别时相互独立，故将每一类的先验概率与各似然相乘。
  derivation: 由贝叶斯公式，后验概率等于先验概率乘以整个样本的似然，再除以证据因子。由条件独立性，该似然可写成连乘积：$$P(\omega_i \mid \mathbf{x}) = \frac{P(\omega_i)\prod_j P(x_j \mid \omega_i)}{P(\mathbf{x})}$$分母对各类都相同，故分子最大的类后验概率最大，判为该类则错误率最小。
evidence: {title: 证据因子, text: 它是各类乘积之和。}
posteriors: {title: 后验概率, text: 将每个乘积除以各乘积之和，即证据因子。}
undefined: {title: 后验概率, text: 各类的乘积全为0，其和即证据因子也为0，不能作除数，故后验概率无定义。}
decision:
  title: 判别
  text: 判为乘积最大的类。
  greatest: 最大者为{{value}}，故判为{{verdict}}。
  shared: 不止一类达到最大值{{value}}。
  all_zero: 此处各类的乘积全为0，由计数无法区分各类。
others: {title: 其余样本, text: 同理计算，每个乘积中先写先验概率，再依次写各特征的因子。}

table:
  value: 取值
  feature: 特征
  product: 乘积
  posterior: 后验概率
  likelihoods: 似然
  scores: 各类的乘积
  evidence: 证据因子
  posteriors: 后验概率

answer:
  undefined: 无定义
  priors: 先验概率：{{values}}。
  conditionals: 各取值的类条件概率如下：
  means: 均值：{{values}}。
  variances: 方差：{{values}}。
  likelihoods: 似然：{{values}}。
  scores: 各类的乘积：{{values}}。
  evidence: 证据因子：{{values}}。
  posteriors: 后验概率：{{values}}。

check:
  priors: 先验概率之和为1。
  conditionals: 在第一类中，第一个离散特征各取值的概率之和为1。
  means: 各样本对第一个均值的离差之和为0。
  variances: 由原始数据的平方和可再次得到第一个方差。
  scores: 对于{{point}}，重新计数，将各分子之积除以各分母之积，可再次得到{{name}}的乘积。
  density: 对于{{point}}，将各密度合并为一个指数函数，可再次得到{{name}}的乘积。
  posteriors: 后验概率之和为1。
