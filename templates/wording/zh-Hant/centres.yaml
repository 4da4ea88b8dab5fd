based_on: clusters

fields:
  samples: 要分群的樣本。
  data: 與題目檔放在一起的CSV或xlsx檔，可取代`samples`。
  metric: 尋找最近的群中心時採用的距離。

values:
  clusters: 分群結果

order:
  lowest: 樣本最近的群中心不只一個時，歸入其中編號最小的一群。
  highest: 樣本最近的群中心不只一個時，歸入其中編號最大的一群。

assigned: 由此可得{{clusters}}。

level:
  sample: '{{sample}}到{{tied}}的中心距離相等，依約定歸入{{taken}}；若作另一種選擇，則歸入{{other}}。'
  more: {one: 另有1個樣本也是如此。, other: '另有{{count}}個樣本也是如此。'}
  same: 若平手時一律作相反的選擇，最後的分群結果不變。
  otherwise: 若平手時一律作相反的選擇，最後的分群結果為{{clusters}}。
  unsettled: 若平手時一律作相反的選擇，疊代結束時仍未收斂。

table: {cluster: 所屬群}

answer:
  centers: {one: 群中心為, other: 各群中心為}

check:
  euclidean: 將兩點$\mathbf{a}$、$\mathbf{b}$的距離平方展開為$\mathbf{a}^T\mathbf{a} - 2\mathbf{a}^T\mathbf{b} + \mathbf{b}^T\mathbf{b}$，全部重算一次。
  manhattan: 每個距離也等於各維較大坐標的總和，減去各維較小坐標的總和。
  chebyshev: 每個距離也等於各維以較大坐標減去較小坐標後，所得差值中最大者。

figure:
  clusters: 分群結果與各群中心。
  centre: 群中心
