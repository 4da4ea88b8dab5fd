based_on: confusion
title: 分类器错误率的估计
summary: 用重代法、留一法、k折交叉验证或留出法估计任一分类器的错误率。
about: 每一折都重新训练分类器。解答中详细计算一折，其余各折列表给出；`--detail full`至多详细计算20折。未作判别或拒绝都计为错误，且不属于混淆矩阵的任何一列。若某一折因某类没有样本或矩阵奇异而无法训练，则报错并说明原因。训练不收敛时，使用停止时的状态，并在解答中说明。

# Each fills the gap in "若……，就会得到你的结果。"
mistakes:
  not-held-out: 训练分类器时没有去掉测试样本
  folds-in-blocks: 把编号连续的样本分在同一折
  folds-averaged: 对大小不等的各折的错误率直接取平均
  transposed: 以预测类别为行、真实类别为列
  accuracy-for-error: 统计的是判对而不是判错的样本

fields:
  classifier: '任一由带标签样本进行分类的题型及其选项，如`{kind: knn, k: 3}`；也可只写题型名。'
  method: 划分样本的方法；给出`folds`即为`k-fold`，给出`test`即为`holdout`。各折的测试样本数与训练样本数之积，总和至多为100000，即留一法至多316个样本。较慢的分类器（如不收敛且未设`max_passes`的感知器）会更早达到时间上限。
  folds: '`k-fold`的折数。样本依次轮流分入各折。'
  test: '`holdout`的测试样本的编号，其余样本用于训练。'
  features: 先对每个样本作映射所用的公式，如`[x1 x2, x1, x2]`。

values:
  predicted: 各测试样本的判别结果（按编号排列）


method:
  resubstitution: 重代法
  leave-one-out: 留一法
  k-fold: 交叉验证
  holdout: 留出法

question:
  resubstitution: 用重代法评估该分类器：用全部样本训练，再用这些样本测试。
  leave-one-out: 用留一法评估该分类器：每次留出一个样本作测试，用其余样本重新训练。
  k-fold: 用{{count}}折交叉验证评估该分类器。将样本依次轮流分入各折（第1个样本入第1折，第2个入第2折，依此类推），每次用一折测试，用其余样本重新训练。
  holdout: 用留出法评估该分类器：以{{samples}}为测试集，其余样本为训练集。

convention:
  no_decision: 未判为任何一类的样本不计入任何一列，并计为错误。
  pooled: 错误率按全部样本合并计算，而不是对各折取平均。

split:
  resubstitution:
    title: 划分样本
    text: 用全部样本训练一个分类器，再把每个样本当作新样本来判别。
    derivation: 分类器正是按这些测试样本训练的，故这一估计往往偏低。
  leave-one-out:
    title: 划分样本
    text: 依次留出每个样本，不参加训练而用于测试，共{{count}}折。
    derivation: 测试每个样本时，所用的分类器都未用它训练，故错误比例的期望等于少用一个训练样本时分类器的错误率，这一估计近似无偏。
  k-fold:
    title: 划分样本
    text: 将样本依次轮流分配，得到如下{{count}}折。
    derivation: 每个样本恰好测试一次，且未参与相应分类器的训练。各分类器都少用了一折样本，故对用全部样本训练的分类器而言，这一估计往往略微偏高。
  holdout:
    title: 划分样本
    text: 用{{training}}训练分类器，再用{{tested}}测试。
    derivation: 测试样本不参与训练，故错误个数服从二项分布，错误比例就是该分类器错误率的最大似然估计。

fold:
  single:
    title: 第{{number}}折的详细计算
    text: 留出{{tested}}，用其余样本训练，再对它作判别。
  several:
    title: 第{{number}}折的详细计算
    text: 留出{{tested}}作测试，用其余样本训练。
  renumbered: 计算这个分类器时，将其训练样本重新编号：

folds:
  title: 各折的分类器
  text: 对每一折按同样的方法训练，结果如下。
  left_out: 此处略去第{{first}}至第{{last}}折。

tests:
  all:
    title: 测试结果
    text: 将各测试样本的判别结果与其真实类别对照。
  alike:
    title: 测试结果
    text: 同样地，用各样本所在折的分类器对它作判别，并与其真实类别对照。
  only_wrong: 测试样本共{{total}}个，表中只列出判错的。
  none_wrong: 全部{{total}}个样本都判对。
  right: 正确
  wrong: 错误

ties:
  level: '{{sample}}到{{passed}}与到{{taken}}的距离相等，这里取编号小者；若换一种取法，各类的票数可能改变。'
  rule: '{{sample}}的判别结果取决于并列时的规则；若换一种规则，会判为{{others}}。'
  more: 并列的情形共{{count}}处，以上只列出前几处。

trouble:
  absent: 留出{{tested}}后，训练集中没有{{classes}}的样本。该折的分类器不可能判为此类，故此类样本必然判错。
  unfinished: 测试{{tested}}所用的分类器在训练停止时尚未收敛，这里使用停止时的状态。若在其他时刻停止，判别结果可能不同。

table:
  fold: 折
  left_out: 留出
  tested: 测试样本
  ranking: 近邻
  query_scores: 判别函数值
  result: 对错

answer:
  unfinished: 有的训练未收敛，故结果与何时停止有关。
