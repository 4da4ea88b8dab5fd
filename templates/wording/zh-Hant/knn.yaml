title: 最近鄰分類法
summary: k最近鄰法則，含距離、排序與投票。
about: 距離相等時，編號較小的樣本排在前面。遇到平手時，解答會註明處理方式，以及另一種選擇會得到的結果。未給`query`時，答案為決策邊界，樣本至多60個：一維適用於任何k，二維則限採用歐氏距離的1-NN法則。其他情形下`boundaries`為null。

# Each fills the sentence "若……，就會得到你的答案".
mistakes:
  metric: 改用另一種距離
  k-ignored: 只看最近的一個樣本
  ties: 票數相同時改用另一種規則決定
  root-omitted: 沒有開根號
  tie-order: 距離相等時把編號較大的樣本視為較近
  not-ranked: 把近鄰依編號排列，而不是由近到遠排列
  farthest: 取了最遠的樣本，而不是最近的樣本

fields:
  k: 參與投票的近鄰個數。
  metric: 採用的距離。
  ties: 票數相同時判給哪一個類別；`nearest`表示在平手的類別中，取樣本離得最近的那一類。

values:
  d2: 各測試點到各樣本的歐氏距離平方
  distances: 各測試點到各樣本的距離
  neighbors: 最近鄰樣本的編號（由近到遠）
  votes: 各類別的票數
  thresholds: 數線上決策改變的位置
  regions: 數線上各區間的決策

ask:
  d2: 測試點{{points}}到各樣本的距離平方
  distances: 測試點{{points}}到各樣本的距離
  neighbors: 測試點{{points}}的最近鄰
  votes: 測試點{{points}}的投票結果
  rule: 決策法則

metric: {euclidean: 歐氏, manhattan: 曼哈頓, chebyshev: 柴比雪夫}

question:
  rule:
    one: 採用最近鄰法則，以{{metric}}距離計算。
    other: 採用$k$最近鄰法則，取$k = {{count}}$，以{{metric}}距離計算。

order: 距離相等的樣本，以編號較小者為較近。
tied_vote:
  nearest: 票數相同時，在平手的類別中，取樣本離得最近的那一類。
  none: 票數相同時不作決策。
  lowest: 票數相同時，在平手的類別中，取編號最小的那一類。
  highest: 票數相同時，在平手的類別中，取編號最大的那一類。

formula:
  euclidean: 各坐標差的平方和再開根號
  manhattan: 各坐標差的絕對值之和
  chebyshev: 各坐標差的絕對值中最大者

measure:
  first:
    title: 計算距離
    text: 從{{point}}到$\mathbf{x}_i$的距離$d_i$，等於{{formula}}：
  again:
    title: 計算距離
    text: 同理，從{{point}}到各樣本的距離如下：
  left_out: 樣本共有{{total}}個，表中只列出較近的{{count}}個，由近到遠排列。

vote:
  title: {one: 最近鄰, other: 投票}
  text:
    one: 最近的樣本是{{neighbours}}，屬於{{owner}}。
    other: 最近的{{count}}個樣本依序為{{neighbours}}。
  share: {one: '{{name}}得1票', other: '{{name}}得{{count}}票'}
  tally: 投票結果：{{votes}}。
  winner: 故判為{{verdict}}。
  tied: 對於{{point}}，{{tied}}的票數相同。其中{{winner}}的樣本排序最前，故判為該類；若作另一種選擇，則為{{others}}。

level:
  cut:
    one: 樣本{{samples}}到{{point}}的距離相等，以編號較小者優先，故取{{taken}}。
    other: 樣本{{samples}}到{{point}}的距離相等，以編號較小者優先，故取{{taken}}。
  inside: 平手的各類別中，各自最近的樣本到{{point}}的距離相等，以編號較小者優先。
  otherwise: 若改以其中屬於{{favoured}}的樣本優先，則會判為{{verdict}}。
  same: 不論以哪一類的樣本優先，決策都相同。

others:
  title: 其餘各點
  text: 同理可得下表，其中票數依類別的順序排列：

stretches:
  title: 數線上各處的最近鄰
  text: 最近鄰只可能在某兩個樣本的中點處改變，因此決策在每個區段內維持不變。

edges:
  title: 決策邊界
  text: 當最近的兩個樣本等距且類別不同時，決策就會改變；這些點位於兩樣本的中垂線上，且限於沒有第三個樣本更近的部分。以第一對這樣的樣本為例，距離平方的差為
  line: 整條直線
  ray: 從{{start}}出發、方向為{{direction}}的射線
  segment: 從{{start}}到{{end}}的線段

no_formula:
  title: 決策邊界
  text: 近鄰改變而使投票結果改變的那些點，構成決策邊界。本題的邊界沒有簡便的式子，故逐點套用法則。

one_region:
  title: 決策邊界
  text: 其他類別的每個樣本都與某個編號較小的樣本重合，而後者一律視為較近。

coincident: 有些不同類別的樣本彼此重合。此處以編號較小者為較近；若順序相反，其附近的決策可能不同。

table:
  d2: $d_i^2$
  distances: $d_i$
  rank: 排序
  nearest: 最近鄰
  votes: 票數
  stretch: 區段
  pair: 樣本
  bisector: 中垂線
  part: 所取部分

answer:
  regions: 數線上各區間的決策如下：
  region: 當{{where}}時，判為{{verdict}}
  edges: 決策邊界由下列各段組成：
  edge: '{{line}}，取{{part}}，其正側為{{positive}}，負側為{{negative}}'
  rule:
    one: 將每個點判為離它最近的樣本所屬的類別。
    other: 將每個點判為離它最近的{{count}}個樣本中，出現最多次的類別。

check:
  euclidean: 將距離平方展開為$\mathbf{x}^T\mathbf{x} - 2\mathbf{x}^T\mathbf{x}_i + \mathbf{x}_i^T\mathbf{x}_i$，全部重算一次。
  manhattan: 每個距離也等於各維較大坐標的總和，減去各維較小坐標的總和。
  chebyshev: 每個距離也等於各維以較大坐標減去較小坐標後，所得差值中最大者。
  queries: 所得的排序相同。下表列到第一個未參與投票的樣本為止。
  pieces: 在每一段上各取一點，依此法將所有樣本排序，所得的最近鄰相同。
  means: 在各類別的平均向量處試用此法則，兩種算法所得的最近鄰相同。

figure:
  queries:
    one: 各樣本，以及以各測試點為中心、恰好涵蓋到最近樣本的鄰域。
    other: 各樣本，以及以各測試點為中心、恰好涵蓋到最近{{count}}個樣本的鄰域。
  regions: 各樣本，以及此法則劃給各類別的區域。
  neighbourhood: 鄰域
