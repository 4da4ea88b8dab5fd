based_on: centres
title: K平均分群法
summary: 反覆將各樣本歸入最近的群中心，再將各中心移到該群的平均處。
about: 某一輪中各群不變或各中心不動時，演算法結束。不論採用哪一種距離，群中心都取平均，`sse`都以歐氏距離的平方計算，因此採用其他距離時疊代可能循環，解答會加以說明。空群的中心維持不變。學生可任意為各群編號，但中心須與群對應；樣本到各中心的距離依`start`的順序排列。

# Each fills the sentence "若……，就會得到你的答案".
mistakes:
  stopped-early: 在分群結果穩定之前就停止疊代
  metric: 改用另一種距離
  ties: 將與兩個中心等距的樣本歸入另一群
  sse-averaged: 將誤差平方和除以樣本數
  sse-not-squared: 將距離直接相加而沒有平方
  centre-counted: 求平均時把原來的中心也算成一個樣本

fields:
  start: 初始群中心的坐標（經`features`映射之前）。至多30個，且每一輪至多計算30,000個距離。
  k: 群數。未給`start`時，取前k個樣本為初始群中心。
  ties: 樣本最近的群中心不只一個時歸入哪一群。
  max_passes: 至多疊代幾輪。達到後，以最後一輪的各群及其平均為答案。

values:
  d2: 每一輪各樣本到各中心的距離平方
  distances: 每一輪各樣本到各中心的距離
  assignments: 每一輪的分群結果
  updates: 每一輪得到的新群中心
  passes: 疊代輪數（含最後一輪）
  converged: 演算法是否收斂
  centers: 最後的群中心
  cluster_sse: 各群的誤差平方和
  sse: 誤差平方和$J$

question:
  features: 每個點（包括初始群中心）都先映射為特徵{{features}}。
  method:
    one: 以K平均法分群，取$k = 1$，採用{{metric}}距離，初始群中心為{{centres}}。
    other: 以K平均法分群，取$k = {{count}}$，採用{{metric}}距離，初始群中心為{{centres}}。
  passes: {one: 只疊代一輪。, other: '至多疊代{{count}}輪。'}

mapped_start: 疊代從{{centres}}開始。
mean_rule: 每一輪先將所有樣本分群，再將各中心移到該群的平均處。
sse_rule: 不論分群時採用哪一種距離，誤差平方和都以歐氏距離計算。
empty:
  rule: 空群的中心維持不變。
  now: 沒有樣本歸入{{cluster}}，無法求平均，其中心維持不變。

why:
  title: 目標函數
  text: 演算法的目標是使誤差平方和盡量小：$$J = \sum_j \sum_{\mathbf{x} \in C_j} \|\mathbf{x} - \mathbf{m}_j\|^2$$各群固定時，它對$\mathbf{m}_j$的梯度為$-2\sum_{\mathbf{x} \in C_j} (\mathbf{x} - \mathbf{m}_j)$，在$C_j$的平均處為零。各中心固定時，將樣本歸入歐氏距離最近的中心，可使每一項最小。
  euclidean: 因此每一輪的兩個步驟都不會使$J$變大，而中心只要移動，$J$就變小。分群方式只有有限多種，故演算法必定結束，但改用其他初始中心可能得到更小的$J$。
  other: 本題以另一種距離分群，故疊代可能使$J$變大，演算法未必收斂。

formula:
  euclidean: 距離平方與距離的大小順序相同，比較時不必開根號
  manhattan: 距離等於各坐標差的絕對值之和
  chebyshev: 距離等於各坐標差的絕對值中最大者

round:
  first:
    title: 第1輪疊代
    text: 將各樣本歸入最近的群中心。{{formula}}：
  again:
    title: 第{{number}}輪疊代
    text: 依新的群中心重新分群：
  first_means: 以各群中$N_j$個樣本的平均作為新的群中心：
  means: 求平均，得到新的群中心：
  same: 各樣本所屬的群都沒有改變，群中心也就不再變動，演算法收斂。

later:
  title: {one: '第{{first}}輪疊代', other: '第{{first}}至{{last}}輪疊代'}
  text: 依此繼續疊代。下表省略距離，只列出換群的樣本數。
  left_out: 此處省略第{{first}}至{{last}}輪。
  centres: 此時的群中心為

ending:
  unmoved: 各群中心都沒有移動，再疊代一輪結果也相同，演算法收斂。
  max_passes: 依題目要求，第{{count}}輪後停止疊代，此時尚未確認收斂。
  limit: 疊代{{count}}輪後仍未收斂，已達此資料量的上限，故中止。
  cycle: 第{{again}}輪與第{{first}}輪開始時的群中心相同，故從第{{first}}輪起不斷循環。原因在於平均使歐氏距離的平方和最小，卻未必使分群所用的{{metric}}距離最小。

errors:
  title: 誤差平方和
  text: 逐群加總各樣本到其中心的歐氏距離平方：

table: {round: 輪次, moved: 換群的樣本數, sizes: 各群樣本數}

answer:
  sse: 誤差平方和為
  cycle: 疊代陷入循環，不會收斂。以下是第{{count}}輪後的狀態。
  stopped: 以下是第{{count}}輪後停止疊代時的狀態。

check:
  rounds: 每一輪所得的分群結果都相同。例如
  means: 各樣本與平均之差的總和應為零：
  sse: 各中心都是平均，故$J$也可由各向量的長度平方求得：

figure:
  start: 初始中心
