title: 广义线性判别函数
summary: 把多项式等函数写成特征的线性组合，并求其项数。
about: 给出`dimension`和`degree`可求项数，给出`function`可求权向量。默认的特征是全部单项式，次数高的在前，1在最后。最多列出300项，更多时只求项数。

# Each fills the sentence "若……，就会得到你的答案".
mistakes:
  constant-uncounted: 没有计入常数项
  products-omitted: 没有计入不同分量的交叉项
  lower-degrees-omitted: 只计入了最高次的项
  products-halved: 像写对称矩阵那样把交叉项的系数取了一半

fields:
  function: 判别函数，写成公式，或写成各分量的权值`{w, w0}`、`{W, w, w0}`。
  dimension: 分量的个数。只求项数时可以是符号。
  degree: 单项式的最高次数，最大为64。默认为函数的次数。
  features: 用来代替单项式的公式，如`[x1^2 + x2^2, x1, 1]`。函数须是它们的线性组合。
  names: 两类的名称，正侧的一类在前。

values:
  terms: 项数
  features: 特征向量$\mathbf{y}$
  w: 权向量$\mathbf{w}$
  scores: 各待分类点处的函数值

ask:
  w: 该函数的线性形式$\mathbf{w}^T\mathbf{y}$中的权向量$\mathbf{w}$
  mapped: 点{{points}}映射后的特征
  scores: 点{{points}}处的函数值

question:
  function: 设判别函数为{{function}}，为正时判为{{first}}，为负时判为{{second}}。
  weights: '{{form}}，其中{{weights}}'
  features: 广义线性判别函数的特征取为{{features}}。
  monomials: 模式的维数为{{dimension}}。取次数不超过{{degree}}的全部单项式构成特征向量$\mathbf{y}$，把该函数化为广义线性判别函数。
  polynomial: 设判别函数是{{dimension}}维模式的{{degree}}次一般多项式，以其各单项式作为广义线性判别函数的特征。

convention:
  counted: 常数项也计为一项。
  order: 单项式按次数从高到低排列，常数1在最后，同次的按各因子的字典序排列。
  lowest: 判别界面上的点判为$\omega_1$。
  highest: 判别界面上的点判为$\omega_2$。

terms:
  own:
    title: 项数
    text: 每个给定的特征对应一项和一个权值。
  monomials:
    title: 项数
    text: 由$n$个分量构成的单项式，凡次数不超过$r$的都各占一项，各有一个权值。
  derivation: 这样的单项式是$r$个因子之积，每个因子是某个分量或1。从这$n + 1$个元素中可重复地选取$r$个，相当于把$r$个球和$n$块隔板排成一行。

listed:
  own:
    title: 特征向量
    text: 特征按给定的次序排列。
  monomials:
    title: 特征向量
    text: 按次数从高到低列出各单项式。

weights:
  title: 权向量
  text: 取各特征的系数为权值，未出现的特征权值取0，函数即可写成$\mathbf{w}^T\mathbf{y}$。
  boundary: 函数对$\mathbf{y}$是线性的，故在特征空间中，判别界面是以$\mathbf{w}$为法向量的超平面。

mapping:
  title: 特征映射
  text: 将各分量代入每个特征。
  at: 在{{point}}处：
  all: 对各点作同样的计算，结果见下表。

classify:
  title: 判别
  text: 把点映射为特征，再与权向量作内积，按其符号判别。

table:
  feature: 特征
  weight: 权值
  mapped: $\mathbf{y}$
  score: $\mathbf{w}^T\mathbf{y}$

answer:
  weights: 取{{features}}，权向量为
  intervals: '{{name}}的区域为{{intervals}}。'
  empty: 函数处处不取{{name}}所对应的符号，故该类的区域为空。

check:
  terms: 从最高次起分别数出各次单项式的个数，再求和。
  features: 逐个数出特征的个数。
  w: 权向量与特征向量作内积，仍得原来的函数。
  mapped: 将{{point}}代入各特征之和，等于映射后各分量之和。
  scores: 将{{point}}直接代入原函数，所得的值相同。

figure:
  sides: 原空间中的判别界面，以及其两侧函数的符号和所属类别。
  axes: 供作图用的坐标系。
