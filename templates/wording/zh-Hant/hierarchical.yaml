based_on: clusters
title: 階層式分群
summary: 以六種連結法做聚合式階層分群，列出每次合併後的距離矩陣與樹狀圖。
about: 給定2至300個樣本，或其距離矩陣`distances`。合併高度的定義與SciPy相同。樣本不超過12個時列出每個矩陣，資料可含根式與符號；樣本更多時只列出合併過程表，根式的平均以數值計算。最小距離相同時取樣本編號最小的一對，取其他各對的作答同樣正確。

mistakes:
  linkage: 改用另一種連結法
  metric: 樣本之間改用另一種距離
  root-omitted: 沒有開根號
  increase: 寫的是誤差平方和的增加量，而非其兩倍的平方根
  merges-counted: 把要求的群數當成合併的次數

fields:
  samples: 樣本點，2至300個。
  data: 與題目放在一起的CSV或xlsx檔，每列一個樣本。
  distances: 樣本之間的距離，用來取代樣本。可給整個矩陣，也可逐列給上三角或下三角，對角線可省略。
  linkage: 群間距離的定義。`centroid`與`ward`須用歐氏距離。
  metric: 樣本之間採用的距離。
  cluster_count: 要切成幾群。
  threshold: 距離門檻，用來取代`cluster_count`；在第一次高於它的合併之前切開。

values:
  distances: 樣本之間的距離矩陣
  merges: 每次合併所得新群中的樣本
  updates: 每個新群到其餘各群的距離（依各群的第一個樣本排序）
  matrices: 每次合併後的距離矩陣
  heights: 每次合併的高度
  clusters: 分群結果
ask:
  heights: 直到併成一群為止每次合併的高度
  clusters: 切開後的分群結果
  figure: 樹狀圖

linkage:
  single: 單一連結法
  complete: 完全連結法
  average: 平均連結法（UPGMA）
  weighted: 加權平均連結法（WPGMA）
  centroid: 中心連結法
  ward: 華德法（Ward法）

question:
  distances: 下表為{{count}}個樣本兩兩之間的距離。
  plain: 以{{linkage}}對樣本做階層式分群。
  metric: 以{{linkage}}對樣本做階層式分群，採用{{metric}}距離。
  count: {one: 最後只留下一群。, other: '最後切成{{count}}群。'}
  threshold: 在第一次高於門檻{{threshold}}的合併之前切開。

definition:
  single: 群間距離為兩群樣本之間距離的最小值。
  complete: 群間距離為兩群樣本之間距離的最大值。
  average: 群間距離為兩群樣本之間所有距離的平均。
  weighted: 新群到另一群的距離為合併前兩群到該群距離的平均，不考慮兩群的大小。
  centroid: 群間距離為兩群中心（平均）之間的距離。
  ward: 群間距離為$\sqrt{2\Delta}$，其中$\Delta$是兩群合併後誤差平方和的增加量；對兩個單獨的樣本而言，這就是一般的距離。
taken_as_euclidean: 所給的距離視為歐氏距離。
height: 合併的高度是指被合併的兩群之間的距離。
tie_rule: 最小距離相同時，比較各群中最小的樣本編號，先合併編號較小的一對。

start:
  title: 初始距離矩陣
  text: 一開始每個樣本自成一群，記為$G_1$至{{last}}。以$d_{ij}$表示$G_i$與$G_j$之間的距離。
  euclidean: 它是各坐標之差的平方和再開根號。
  manhattan: 它是各坐標之差的絕對值總和。
  chebyshev: 它是各坐標之差的絕對值中最大者。
  line: 它是兩樣本之差的絕對值。
  matrix: 矩陣是對稱的，只須寫出下三角。
  marked: 矩陣是對稱的，只須寫出下三角。各矩陣中對角線以外的最小元素以框或方括號標示。

rule:
  title: 更新公式
  text: $G_p$與$G_q$合併成$G_r$後，它到其餘任一群$G_k$的距離可由前一個矩陣算出。
  sizes: 其中$n_i$是$G_i$的樣本數。
  single: $$d_{kr} = \min(d_{kp}, d_{kq})$$
  complete: $$d_{kr} = \max(d_{kp}, d_{kq})$$
  average: $$d_{kr} = \frac{n_p}{n_r}d_{kp} + \frac{n_q}{n_r}d_{kq}$$
  weighted: $$d_{kr} = \frac{1}{2}d_{kp} + \frac{1}{2}d_{kq}$$
  centroid: $$d_{kr}^2 = \frac{n_p}{n_r}d_{kp}^2 + \frac{n_q}{n_r}d_{kq}^2 - \frac{n_p n_q}{n_r^2}d_{pq}^2$$
  ward: $$d_{kr}^2 = \frac{n_k + n_p}{n_k + n_r}d_{kp}^2 + \frac{n_k + n_q}{n_k + n_r}d_{kq}^2 - \frac{n_k}{n_k + n_r}d_{pq}^2$$
derivation:
  single: $G_r$中離$G_k$最近的樣本不是在$G_p$就是在$G_q$，所以新的距離是兩個距離中較小者。
  complete: $G_r$中離$G_k$最遠的樣本不是在$G_p$就是在$G_q$，所以新的距離是兩個距離中較大者。
  average: $G_k$與$G_p$的樣本間距離總和為$n_k n_p d_{kp}$，與$G_q$的為$n_k n_q d_{kq}$。兩者相加，再除以配對數$n_k n_r$即得。
  weighted: 此式就是這種連結法的定義。因此每合併一次，樣本在所屬群中的權重就減半。
  centroid: 新群的中心為$a\mathbf{m}_p + b\mathbf{m}_q$，其中$a = n_p/n_r$，$b = n_q/n_r$。令$\mathbf{u}$、$\mathbf{v}$分別為從$\mathbf{m}_k$指向$\mathbf{m}_p$、$\mathbf{m}_q$的向量。由於$a$與$b$的和為1，展開可得$$\lVert a\mathbf{u} + b\mathbf{v}\rVert^2 = a\lVert\mathbf{u}\rVert^2 + b\lVert\mathbf{v}\rVert^2 - ab\lVert\mathbf{u} - \mathbf{v}\rVert^2$$
  ward: 兩群合併時，誤差平方和的增加量是下式的一半：$$d_{ij}^2 = \frac{2n_i n_j}{n_i + n_j}\lVert\mathbf{m}_i - \mathbf{m}_j\rVert^2$$新群的中心為$a\mathbf{m}_p + b\mathbf{m}_q$，其中$a = n_p/n_r$，$b = n_q/n_r$。令$\mathbf{u}$、$\mathbf{v}$分別為從$\mathbf{m}_k$指向$\mathbf{m}_p$、$\mathbf{m}_q$的向量。由於$a$與$b$的和為1，展開可得$$\lVert a\mathbf{u} + b\mathbf{v}\rVert^2 = a\lVert\mathbf{u}\rVert^2 + b\lVert\mathbf{v}\rVert^2 - ab\lVert\mathbf{u} - \mathbf{v}\rVert^2$$將其中四個中心間距離的平方都以第一式表示，即得更新公式。

merge:
  next:
    title: 第{{number}}次合併
    text: 最小距離為{{height}}，因此將{{first}}與{{second}}合併成{{new}}。
  last:
    title: 第{{number}}次合併
    text: 只剩{{first}}與{{second}}，將兩者合併成{{new}}，高度為{{height}}。
  updates: {one: 新群到另一群的距離為, other: 新群到其餘各群的距離為}
  first_update: 新群到其餘各群共有{{count}}個距離，第一個為
  matrix: 於是得到距離矩陣{{name}}如下。
rounded: 表中數值已四捨五入。
before_merge: 第{{number}}次合併前的距離矩陣如下。

tied:
  pairs:
    one: 此處出現平手：合併{{pairs}}的距離與之相同。
    other: 此處出現平手：合併{{pairs}}的距離都與之相同。
  more: 另外{{count}}個
  same:
    heights: {one: 若先合併這一對，各次合併的高度不變。, other: 不論先合併其中哪一對，各次合併的高度都不變。}
    with_cut:
      one: 若先合併這一對，各次合併的高度與分群結果都不變。
      other: 不論先合併其中哪一對，各次合併的高度與分群結果都不變。
  differs: 這個選擇會影響答案：先合併{{pair}}同樣正確，此時{{changes}}。
  height: '{{name}}變成{{value}}'
  clusters: 分群結果變成{{sets}}
  other: 分群結果有所不同
  between: ，
  single:
    heights: 採用單一連結法時，平手時不論如何選擇，各次合併的高度都不變。
    same: 切開處前後兩次合併的高度並不相等，所以分群結果也不變。
    differs: 但切開處前後兩次合併的高度相等，所以改做其他選擇會得到不同的分群結果。
  last:
    same: 合併的順序太多，無法逐一嘗試；若每次平手都取最後一對，答案不變。
    differs: 這個選擇會影響答案：每次平手都取最後一對同樣正確，此時{{changes}}。

inversion:
  here: 這次的高度低於{{before}}，這種現象稱為反轉。
  many:
    one: 高度{{first}}低於前一次的高度，這種現象稱為反轉。
    other: 有{{count}}次合併的高度低於前一次，最早是{{first}}，這種現象稱為反轉。
  why: 這並非計算錯誤：新群的中心位於原來兩群的中心之間，它到第三群的距離可能小於原來兩群之間的距離。

many:
  title: 樣本之間的距離
  text: 一開始每個樣本自成一群，記為$G_1$至{{last}}。以$d_{ij}$表示$G_i$與$G_j$之間的距離。樣本有{{count}}個，矩陣太大，不予列出。
  numerical: 合併的高度是許多根式的和，以數值方法求得。
  merges:
    title: 逐次合併
    text: 合併距離最近的兩群，更新群間距離，如此重複，直到只剩一群。
  tied:
    one: 有一次合併出現平手。
    other: 有{{count}}次合併出現平手。
  left_out: 此處省略第{{first}}至{{last}}次合併。

cut:
  count:
    title: 切開樹狀圖
    text: 每合併一次就少一群。要從{{samples}}群得到{{count}}群，應依序保留{{kept}}次合併。
  threshold:
    title: 切開樹狀圖
    text: 第{{number}}次合併的高度{{height}}首度高於$T$，因此在這次合併之前停止。
  none:
    title: 切開樹狀圖
    text: 要求的群數等於樣本數，因此不做任何合併。
  never:
    title: 切開樹狀圖
    text: 各次合併都不高於$T$，因此全部合併。
  left: {one: '此時只有{{clusters}}一群。', other: '此時的各群為{{clusters}}。'}

table: {merge: 順序, pair: 合併的兩群, new: 新群, members: 所含樣本, size: 樣本數, height: 高度}

answer:
  merges: 合併過程如下。
  heights: {one: '合併的高度為{{heights}}。', other: '各次合併的高度為{{heights}}。'}
  distances: 距離矩陣如下。
  matrix: 第{{number}}次合併後的距離矩陣為{{name}}。

check:
  all: 每個高度都已不用更新公式、由原始資料重新算過。
  single: 以第{{number}}次合併為例，取{{first}}與{{second}}的樣本間距離的最小值。
  complete: 以第{{number}}次合併為例，取{{first}}與{{second}}的樣本間距離的最大值。
  average: 以第{{number}}次合併為例，求{{first}}與{{second}}的樣本間距離的平均。
  weighted: 以第{{number}}次合併為例，將{{first}}與{{second}}的樣本間距離加權相加：兩個樣本中任一個每經過一次合併，權重就乘以$1/2$。
  centroid: 以第{{number}}次合併為例，求{{first}}與{{second}}的中心之間的距離。
  ward: 以第{{number}}次合併為例，將{{first}}與{{second}}的中心間距離的平方乘以兩群樣本數乘積的兩倍，再除以樣本數的和。
  centroid_given: 以第{{number}}次合併為例，先求{{first}}與{{second}}的樣本間距離平方的平均，再對兩群分別減去群內距離平方和與樣本數平方的比值。
  ward_given: 以第{{number}}次合併為例，先求{{first}}與{{second}}的樣本間距離平方的平均，再對兩群分別減去群內距離平方和與樣本數平方的比值，然後乘以兩群樣本數乘積的兩倍，除以樣本數的和。

figure:
  tree: 樹狀圖。每條橫線在合併的高度連接被合併的兩群。
  line: 樹狀圖。虛線穿過的每個分支為一群。
  crosses: 樹狀圖。由於高度相等或出現反轉，無法以一條水平線切出所求的分群，因此將不進行的合併打叉標示。
  leaves: 樣本
  height: 高度
  cut_line: 切割線
  undone: 不進行的合併
