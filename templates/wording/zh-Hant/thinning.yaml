# What edited-nn and condensed-nn share.
based_on: knn

fields:
  max_passes: 做完這麼多輪即停止。

values:
  sample_d2: 各樣本之間的歐氏距離平方
  sample_distances: 各樣本之間的距離
  test_neighbors: 每次檢驗中最近鄰樣本的編號
  test_decisions: 每次檢驗的決策
  passes: 輪數
  converged: 演算法是否在限定的輪數內結束
  kept: 保留的樣本
  removed: 刪除的樣本
  d2: 各測試點到各保留樣本的歐氏距離平方
  distances: 各測試點到各保留樣本的距離
  neighbors: 最近的保留樣本的編號

ask:
  d2: 測試點{{points}}到各保留樣本的距離平方
  distances: 測試點{{points}}到各保留樣本的距離
  neighbors: 離測試點{{points}}最近的保留樣本

question:
  max_passes: {one: 只做一輪。, other: '至多做{{count}}輪。'}
  then: 再以保留的樣本，依最近鄰法則分類。

set:
  numbers: 第{{numbers}}號樣本
  run: '{{first}}至{{last}}'

pairs:
  title: 樣本之間的距離
  text: '{{method}}例如：'
  euclidean: 依距離平方排序與依距離排序的結果相同，因此不必開根號。
  manhattan: 兩樣本的距離，等於各坐標差的絕對值之和。
  chebyshev: 兩樣本的距離，等於各坐標差的絕對值中最大者。
  table: 下表每一橫列是一個受檢驗的樣本，每一直行是一個可與它比較的樣本。
  stored: 之後只會用到到儲存集中各樣本的距離，因此下表只保留這些樣本對應的直行。
  left_out: 距離太多，不逐一列出；以下每次檢驗只列出到最近鄰的距離。

tests:
  nearest: 離{{sample}}最近的是{{voters}}，故判為{{owner}}。
  vote: 離{{sample}}最近的依序是{{voters}}，投票結果：{{votes}}。
  abridged: 這樣的檢驗共有{{total}}次，表中只列出開頭與結尾的{{count}}次。
  others_pass:
    one: 其餘1個樣本分類正確，表中省略。
    other: 其餘{{count}}個樣本皆分類正確，表中省略。
  all_pass: 全部{{count}}個樣本皆分類正確。

ties:
  harmless: 檢驗下列樣本時出現平手，但另一種選擇不影響其去留：{{samples}}。
  decisive: 檢驗下列樣本時也出現平手，且另一種選擇會改變其去留：{{samples}}。
  same_end: 若距離相等時一律以編號較大者為較近，最後保留的樣本不變。
  other_end: 若距離相等時一律以編號較大者為較近，則最後保留的樣本為：{{kept}}。

end:
  max_passes: 依題意，到此結束。

measure:
  first:
    title: 到保留樣本的距離
    text: 從{{point}}到保留樣本$\mathbf{x}_i$的距離$d_i$，等於{{formula}}：
  left_out: 保留樣本共有{{total}}個，表中只列出較近的{{count}}個，由近到遠排列。

vote:
  text:
    one: 最近的保留樣本是{{neighbours}}，屬於{{owner}}。

stretches:
  title: 保留樣本的決策法則
  text: 最近的保留樣本只會在兩個保留樣本的中點處改變，因此決策在每個區段內維持不變。

edges:
  title: 保留樣本的決策邊界

one_region:
  text: 不論點在何處，離它最近的保留樣本都屬於同一類別，因此沒有決策邊界。

table:
  sample_d2: $d_{i,j}^2$
  sample_distances: $d_{i,j}$
  neighbour: 最近鄰
  verdict: 處理
  last_voter: 最遠的投票樣本
  next: 其餘樣本中最近者

answer:
  rule:
    one: 將每個點判為離它最近的保留樣本所屬的類別。

recheck:
  euclidean: 將距離平方展開為$\mathbf{x}_i^T\mathbf{x}_i - 2\mathbf{x}_i^T\mathbf{x}_j + \mathbf{x}_j^T\mathbf{x}_j$，全部重算一次。
  manhattan: 每個距離也等於各維較大坐標的總和，減去各維較小坐標的總和。
  chebyshev: 每個距離也等於各維以較大坐標減去較小坐標後，所得差值中最大者。
  next: '{{sample}}：{{distance}}'

figure:
  kept: 保留
  removed: 刪除
  kept_regions: 各區域由保留樣本依最近鄰法則劃分。

worksheet:
  form:
    ranking: 填樣本編號，不同的受檢樣本或測試點之間以分號隔開。
