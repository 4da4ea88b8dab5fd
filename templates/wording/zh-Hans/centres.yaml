based_on: clusters

fields:
  samples: 待聚类的样本。
  data: 与题目文件放在一起的CSV或xlsx文件，可代替`samples`。
  metric: 寻找最近的聚类中心时所用的距离。

values:
  clusters: 聚类结果

order:
  lowest: 样本的最近中心不止一个时，归入其中编号最小的一类。
  highest: 样本的最近中心不止一个时，归入其中编号最大的一类。

assigned: 由此得{{clusters}}。

level:
  sample: '{{sample}}到{{tied}}的中心距离相等，按约定归入{{taken}}；若作另一种选择，则归入{{other}}。'
  more: {one: 另有1个样本也是如此。, other: '另有{{count}}个样本也是如此。'}
  same: 若距离相等时一律作相反的选择，最终的聚类结果不变。
  otherwise: 若距离相等时一律作相反的选择，最终的聚类结果为{{clusters}}。
  unsettled: 若距离相等时一律作相反的选择，迭代结束时仍未收敛。

table: {cluster: 所属类}

answer:
  centers: {one: 聚类中心为, other: 各聚类中心为}

check:
  euclidean: 把两点$\mathbf{a}$、$\mathbf{b}$的距离平方展开为$\mathbf{a}^T\mathbf{a} - 2\mathbf{a}^T\mathbf{b} + \mathbf{b}^T\mathbf{b}$，全部重算一遍。
  manhattan: 每个距离也等于各维较大分量之和减去各维较小分量之和。
  chebyshev: 每个距离也等于各维较大分量减较小分量所得之差的最大值。

figure:
  clusters: 聚类结果及各聚类中心。
  centre: 聚类中心
