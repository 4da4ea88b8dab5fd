based_on: thinning
title: 压缩近邻法
summary: Hart压缩近邻法：只存储正确分类其余样本所需的样本。
about: 存储集开始时只有1号样本，其余样本依次测试，直到某一轮没有样本存入。距离相等时，编号小的样本排在前面，与存入的先后无关。样本至多1000个，含根式或符号时至多30个；样本不超过20个时才记录距离表。判别界面的求法同`knn`，在题目要求时给出，没有`query`且保留样本不超过8个时也给出。

# Each fills the gap in "若……，就会得到你的结果。"
mistakes:
  one-pass: 第一轮之后没有再测试未存入的样本
  added-late: 被错分的样本到一轮结束时才存入存储集
  metric: 用了另一种距离度量
  tie-order: 距离相等时把编号大的样本视为较近

values:
  test_neighbors: 每次测试中存储集内最近样本的编号

question:
  condense: 试用压缩近邻法压缩样本集，采用{{metric}}距离。存储集开始时只有$\mathbf{x}_1$；依次用存储集按最近邻法对其余样本分类，被错分者立即存入。对未存入的样本重复上述过程，直到某一轮没有样本存入，最后保留存储集。

pass:
  first:
    title: 第1轮
    text: 只有被当前存储集错分的样本才需要存入。开始时存储集中只有$\mathbf{x}_1$。
  again:
    title: 第{{number}}轮
    text: 存储集已扩大，新存入的样本可能成为最近邻，故重新测试未存入的各样本。
  adds: 本轮存入{{added}}，存储集变为{{store}}。

tests:
  right: 判别结果与其类别{{own}}一致，故{{sample}}不存入。
  wrong: 而{{sample}}属于{{own}}，被错分，故存入存储集。

verdict: {right: 不存入, wrong: 存入}

table:
  neighbour: 存储集中的最近邻
  store_size: 存储集大小

ties:
  saved: 若判为{{own}}，则{{sample}}本轮不存入。
  lost: 只要不判为{{own}}，{{sample}}就会存入存储集。

end:
  settled: 本轮没有样本存入，算法结束。{{total}}个样本中有{{count}}个在存储集中。
  all_stored: 已没有样本可供测试，算法结束，样本集未能压缩。

unfinished: 最后一轮仍有样本存入，故存储集可能还会错分某些未存入的样本。
inconsistent: 本题中任何存储集都不能正确分类全部样本：{{samples}}中的每个样本都与存储集中某个编号更小、类别不同的样本重合，故即使存入也仍被错分。

recheck:
  consistent: 据此，最终的存储集能正确分类所有未存入的样本。
  last_pass: 据此，每次测试所得的最近邻都不变。下表为最后一轮。

figure:
  condensed: 样本，其中画圈的是最终存储集中的样本。
