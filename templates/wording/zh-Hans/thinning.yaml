# What edited-nn and condensed-nn share.
based_on: knn

fields:
  max_passes: 做完该轮数后停止。

values:
  sample_d2: 各样本之间的欧氏距离的平方
  sample_distances: 各样本之间的距离
  test_neighbors: 每次测试中近邻的样本编号
  test_decisions: 每次测试的判别结果
  passes: 轮数
  converged: 算法是否在规定轮数内结束
  kept: 保留的样本
  removed: 剔除的样本
  d2: 各待分类点到各保留样本的欧氏距离的平方
  distances: 各待分类点到各保留样本的距离
  neighbors: 最近的保留样本的编号

ask:
  d2: 点{{points}}到各保留样本的距离的平方
  distances: 点{{points}}到各保留样本的距离
  neighbors: 离点{{points}}最近的保留样本

question:
  max_passes: {one: 只做一轮。, other: '至多做{{count}}轮。'}
  then: 再以保留的样本按最近邻法分类。

set:
  numbers: 第{{numbers}}号样本
  run: '{{first}}至{{last}}'

pairs:
  title: 计算样本之间的距离
  text: '{{method}}例如：'
  euclidean: 按距离的平方排序与按距离排序结果相同，故不必开平方。
  manhattan: 两个样本的距离等于各分量之差的绝对值之和。
  chebyshev: 两个样本的距离等于各分量之差的绝对值中的最大者。
  table: 下表中每行对应一个被测样本，每列对应一个可与之比较的样本。
  stored: 后面只用到到存储集中各样本的距离，故下表只保留这些样本对应的列。
  left_out: 距离太多，不一一列出，以下每次测试只给出到近邻的距离。

tests:
  nearest: 离{{sample}}最近的是{{voters}}，故判为{{owner}}。
  vote: 离{{sample}}最近的依次是{{voters}}，投票结果：{{votes}}。
  abridged: 这样的测试共{{total}}次，表中只列出开头和末尾的{{count}}次。
  others_pass:
    one: 其余1个样本分类正确，表中从略。
    other: 其余{{count}}个样本均分类正确，表中从略。
  all_pass: 全部{{count}}个样本均分类正确。

ties:
  harmless: 测试下列样本时出现并列，但另一种取法不改变其去留：{{samples}}。
  decisive: 测试下列样本时也出现并列，且另一种取法会改变其去留：{{samples}}。
  same_end: 若距离相等时一律视编号大者为较近，最终保留的样本不变。
  other_end: 若距离相等时一律视编号大者为较近，则最终保留的样本为：{{kept}}。

end:
  max_passes: 按题目要求，到此结束。

measure:
  first:
    title: 计算到保留样本的距离
    text: 点{{point}}到保留样本$\mathbf{x}_i$的距离$d_i$等于{{formula}}：
  left_out: 保留样本共{{total}}个，表中由近到远只列出较近的{{count}}个。

vote:
  text:
    one: 最近的保留样本是{{neighbours}}，它属于{{owner}}。

stretches:
  title: 保留样本给出的判别规则
  text: 最近的保留样本只在两个保留样本的中点处改变，故判别结果在每个区间内保持不变。

edges:
  title: 保留样本给出的判别界面

one_region:
  text: 无论点在何处，离它最近的保留样本都属于同一类，故没有判别界面。

table:
  sample_d2: $d_{i,j}^2$
  sample_distances: $d_{i,j}$
  neighbour: 最近邻
  verdict: 处理
  last_voter: 最远的投票样本
  next: 其余样本中最近者

answer:
  rule:
    one: 将每个点判为离它最近的保留样本所属的类。

recheck:
  euclidean: 将距离的平方展开为$\mathbf{x}_i^T\mathbf{x}_i - 2\mathbf{x}_i^T\mathbf{x}_j + \mathbf{x}_j^T\mathbf{x}_j$，逐一重新计算。
  manhattan: 每个距离也等于各对分量中较大者之和减去较小者之和。
  chebyshev: 在各对分量中用较大者减去较小者，所得差的最大值也等于该距离。
  next: '{{sample}}：{{distance}}'

figure:
  kept: 保留
  removed: 剔除
  kept_regions: 各决策区域由保留样本按最近邻法划分。

worksheet:
  form:
    ranking: 填样本编号，不同的被测样本或待分类点之间用分号分隔。
