based_on: perceptron
title: 势函数法
summary: 累加错分样本的势函数，得到两类问题的非线性判别函数。
about: 势函数取埃尔米特多项式的有限项级数（第一类），或取指数函数（第二类）。迭代总会停止。若项数太少，或同一点属于两类，则在某一轮与此前某一轮的起点相同时，或迭代20轮后停止，并在解答中证明不能收敛。给出`max_passes`时，除非提前收敛，否则迭代到该轮数为止。只记录前120步，其后各步只计数。样本至多300个，迭代至多100000步；数据含符号或级数中含根式时为1000步。在作答文件中，`K3(x)`是第3步后的积累位势，`K4(x5)`是第5步检验的值，公式中可以使用`K(x, x2)`。

# Each fills the gap in "若……，就会得到你的结果。"
mistakes:
  all-added: 第一轮中不论是否错分，都累加了每个样本的势函数
  zero-accepted: 第一步之后没有把积累位势为0的情形算作错分
  factor-dropped: 把各$H_n$除以$2^n$，即把$H_1$取为$x$而不是$2x$
  not-squared: 指数中的距离没有平方
  alpha-ignored: 把$\alpha$取为1
  stop: 用了另一种终止条件（“一整轮无错分”与“连续若干样本分类正确”中的另一种）
  stopped-early: 在仍有错分的一轮之后就停止迭代

fields:
  hermite: 级数的各项（至多64项），每项给出各分量的埃尔米特多项式阶数（0至10）：`[1, 0]`即H1(x1) H0(x2)，其中H1 = 2x。未给出时，采用指数型势函数。
  alpha: 指数型势函数随距离平方衰减的快慢。它与各点分布范围的平方之积至多为100000。
  stop: 一整轮无错分时终止，或连续分类正确的样本数达到样本总数时终止。
  ties: 待分类点落在判别界面上时判为哪一类。

values:
  terms: 各项$\varphi_j(\mathbf{x})$的多项式形式
  term_values: 各项在每个样本处的值
  potentials: 各样本的势函数
  scores: 各步所取样本处的积累位势
  updates: 每次修正后的积累位势

ask:
  scores: 各步所取样本处的积累位势

question:
  exponential: 试用势函数法依次对各样本迭代，取势函数$K(\mathbf{x}, \mathbf{x}_k) = \exp(-\alpha \lVert \mathbf{x} - \mathbf{x}_k \rVert^2)$，{{alpha}}。
  hermite:
    one: 试用势函数法依次对各样本迭代，取势函数$K(\mathbf{x}, \mathbf{x}_k) = \varphi_1(\mathbf{x})\varphi_1(\mathbf{x}_k)$，其中{{terms}}。
    other: 试用势函数法依次对各样本迭代，取势函数$K(\mathbf{x}, \mathbf{x}_k) = \sum_j \varphi_j(\mathbf{x})\varphi_j(\mathbf{x}_k)$，其中{{terms}}。
  polynomials:
    one: 埃尔米特多项式为{{polynomials}}。
    other: 埃尔米特多项式为{{polynomials}}。
  features: 这里$u_i$是第$i$个特征。

rule: 积累位势的初值为零，对$\omega_1$类样本应为正。其值恰为0时算作错分。

terms:
  title: 写出正交函数
  text: 代入埃尔米特多项式并展开。

potentials:
  hermite:
    title: 求各样本的势函数
    text: 将各项记作向量$\boldsymbol{\varphi}$。每一项乘以它在某样本处的值再求和，即得该样本的势函数。对第一个样本，有
  exponential:
    title: 求各样本的势函数
    text: 将各样本代入势函数。位势在样本所在处为1，并随距离增大而衰减。
  all: 其余样本同理可得。

accumulate:
  title: 迭代求积累位势
  text: 取$K_0(\mathbf{x}) = 0$。第$k$步计算$K_{k-1}(\mathbf{x}_k)$：若样本属于$\omega_1$而该值不为正，则加上$K(\mathbf{x}, \mathbf{x}_k)$；若样本属于$\omega_2$而该值不为负，则减去$K(\mathbf{x}, \mathbf{x}_k)$；否则积累位势不变。
  again: 样本用完后从头循环，即{{again}}。
  first_score: 第1步总要修正。于是第2步的值为
  sums: 各次修正后的积累位势依次为
  of_class: '{{sample}}（{{name}}）'
  derivation:
    hermite: 这相当于对各点$\boldsymbol{\varphi}(\mathbf{x}_k)$使用感知器算法。积累位势总具有$\mathbf{w}^T\boldsymbol{\varphi}(\mathbf{x})$的形式，加上某样本的势函数就是将$\mathbf{w}$加上$\boldsymbol{\varphi}(\mathbf{x}_k)$，使该样本处的值增加$\lVert \boldsymbol{\varphi}(\mathbf{x}_k) \rVert^2$。因此，当且仅当各项的某个线性组合能把两类分开时，算法收敛。
    exponential: 每次修正使该样本处的值朝正确的符号改变1，其他点处的改变量都小于1。指数函数可展开为无穷级数$\sum_j \varphi_j(\mathbf{x})\varphi_j(\mathbf{x}_k)$，故这相当于无穷维特征空间中的感知器算法。不同的点在该空间中线性无关，所以只要没有一点同属两类，算法就收敛。

table:
  term_values: $\boldsymbol{\varphi}(\mathbf{x}_k)$
  potentials: $K(\mathbf{x}, \mathbf{x}_k)$
  score: $K_{k-1}(\mathbf{x}_k)$
  update: $K_k(\mathbf{x})$

ended:
  repeat: 第{{again}}轮与第{{first}}轮开始时的积累位势相同，故同样的修正将无限循环下去。
  see_proof: 这些势函数无论怎样累加，都不能使所有样本处的符号正确，故迭代不可能自行结束。

result:
  final:
    title: 写出结果
    text: 最终的积累位势在所有样本处符号都正确，它就是判别函数。
  last:
    title: 停止时的状态
    text: 迭代停止时的积累位势如下。

conclusion:
  twins: 样本{{first}}与{{second}}是同一点却分属两类，任何函数都不能在该点既为正又为负。
  too_few_terms: 所取的埃尔米特多项式项数太少，其任何线性组合都不能把两类分开，证明见验算。增加项数或改用指数型势函数即可分开。
  already: 最后的积累位势已在所有样本处符号正确，只差一轮迭代加以确认。
  can:
    hermite: 这些项的某个线性组合能把两类分开，故继续迭代必能收敛。
    exponential: 没有一点同属两类，故用此势函数继续迭代必能收敛。
  not_final: 此时的判别界面{{line}}还不是最终结果。

check:
  sides: 将各样本代入$g$，对$\omega_1$类样本均为正，对$\omega_2$类样本均为负。
  misplaced:
    one: 将各样本代入最后的$g$，有1个样本不在本类一侧，故它不是解。
    other: 将各样本代入最后的$g$，有{{count}}个样本不在本类一侧，故它不是解。
  proof: 下式中$\omega_1$类样本取正号，$\omega_2$类样本取负号，其和为零。因此无论$g$是各项的何种线性组合，对$g$的值作同样的求和也得零；而若各值的符号都正确，该和应为正，矛盾。
  recurrence: 埃尔米特多项式满足其递推公式。
  symmetry: 势函数是对称的，故两个样本在对方处产生的位势相等。

figure:
  last: 样本，以及按最后的积累位势划分的各类区域。
