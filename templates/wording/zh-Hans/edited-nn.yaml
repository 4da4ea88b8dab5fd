based_on: thinning
title: 剪辑近邻法
summary: 剪辑近邻法：用两分剪辑或留一法剔除被近邻错分的样本。
about: 用k近邻法测试每个样本，未被判为本类者即剔除；待分类点判为最近的保留样本所属的类。一轮中被错分的样本在该轮结束时一并剔除。距离相等时，编号小的样本排在前面。样本至多1000个，含根式或符号时至多30个；距离表不超过400项时才予记录。判别界面的求法同`knn`，在题目要求时给出，没有`query`且保留样本不超过8个时也给出。

# Each fills the gap in "若……，就会得到你的结果。"
mistakes:
  reference-kept: 把参考集的样本也保留下来
  sets-swapped: 把参考集与测试集弄反
  self-included: 把样本自身也算作它的近邻
  removed-at-once: 样本一被错分就立即剔除，不再参加本轮投票
  one-round: 只剪辑了一轮
  k-ignored: 只考虑了最近的一个样本
  ties: 票数相同时按另一种规则处理
  metric: 用了另一种距离度量
  tie-order: 距离相等时把编号大的样本视为较近

fields:
  k: 每次测试中参加投票的近邻个数。
  reference: 参考集的样本编号。其余样本组成测试集，只有它们可能被保留。不给出时，每个样本都用其余全部样本来测试。
  repeat: 是否对保留的样本重复剪辑，直到没有样本被剔除。
  max_passes: 与`repeat`连用，剪辑到该轮数后停止。

values:
  test_votes: 每次测试中各类的票数
  passes: 剪辑的轮数
  converged: 剪辑是否在规定轮数内结束

question:
  test:
    one: 最近邻法（{{metric}}距离）
    other: $k$近邻法（$k = {{count}}$，{{metric}}距离）
  two_parts: 试作两分剪辑：以{{reference}}为参考集，用{{rule}}对其余各样本分类，剔除被错分的样本。
  leave_one_out: 试对样本集进行剪辑：对每个样本，以其余全部样本为参考，用{{rule}}分类，剔除被错分的样本。
  repeat: 重复剪辑，直到没有样本被剔除。
  max_passes: {one: 只剪辑一轮。, other: '至多剪辑{{count}}轮。'}

reference_goes: 参考集的样本只参加投票，既不计入保留的样本，也不计入剔除的样本。
together: 全部样本测试完毕后，再将被错分者一并剔除。
undecided_goes: 无法判别的样本也予以剔除。
too_few: 其余样本不足$k$个时，全部参加投票。

round:
  only:
    title: 逐个测试
    text: 被近邻错分的样本落在其他类的样本之中，留下它会造成误判。
  first:
    title: 第1轮剪辑
    text: 被近邻错分的样本落在其他类的样本之中，留下它会造成误判。
  again:
    title: 第{{number}}轮剪辑
    text: 部分近邻已被剔除，故对剩下的{{count}}个样本重新测试。
  few: {one: 此时其余样本只有1个，由它决定。, other: '此时其余样本只有{{count}}个，全部参加投票。'}
  likewise: 同理测试其余样本。
  with_votes: 同理测试其余样本，表中票数按类别顺序排列。
  removes: 剔除{{removed}}，被测样本还剩{{count}}个。

tests:
  right: 判别结果与其类别{{own}}一致，故保留{{sample}}。
  wrong: 而{{sample}}属于{{own}}，被错分，故剔除。
  undecided: 无法判别，故剔除{{sample}}。

verdict: {right: 保留, wrong: 剔除}

ties:
  saved: 若判为{{own}}，则{{sample}}将被保留。
  lost: 只要不判为{{own}}，{{sample}}就会被剔除。

end:
  settled: 本轮没有样本被剔除，剪辑结束。
  none_fails: 没有样本被错分，故不剔除任何样本。
  alone: 最后一个样本已没有别的样本可供参考，故予以保留，剪辑结束。
  fixed_reference: 参考集不变，故再剪辑一轮也不会剔除更多样本。

lost:
  everything: 被测样本全部因错分而被剔除，已没有样本可用于分类。剪辑法要求各类样本聚集成群，使多数样本的近邻与自己同类。
  outvoted: '{{name}}没有样本被保留：该类的被测样本都被近邻错分。'
  untested: '{{name}}的样本全在参考集中，故都不会被保留。'
  unjudged: 参考集中没有{{name}}的样本，故该类样本必然全被错分。
  never: 因此剪辑后的规则不会把任何点判为{{name}}。

answer:
  no_rule: 没有保留任何样本，故无法求出{{what}}。

recheck:
  all: 每次测试中参加投票的样本都不变，没有别的样本比它们更近。
  failed: 每次测试中参加投票的样本都不变。下表对每个被剔除的样本验证：没有别的样本比参加投票的样本更近。

figure:
  edited: 样本，其中打叉的是被剔除的样本。
  two_parts: 画圈的是保留的样本，打叉的是被剔除的样本，其余为参考集。
