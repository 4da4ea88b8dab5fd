based_on: mahalanobis
title: 常態分布下的貝氏分類器
summary: 任意維度常態分布下的貝氏決策法則，含判別函數與決策邊界的形狀。
about: 請給定樣本，或給定`means`以及一個`covariance`或各類別的`covariances`，最多32維。判別函數的形式依共變異數矩陣而定：同為一個純量矩陣、各類別相同，或各類別不同。只有兩個類別時，損失會使`g`平移。若可以拒絕，或類別較多且損失不全相等，則採取條件風險最小的決策，決策邊界只畫在圖中。共變異數矩陣為奇異矩陣時不予求解，除非`ask`只要求在求反矩陣之前就能算出的值。

# Each fills the sentence "若……，就會得到你的答案".
mistakes:
  priors-ignored: 把事前機率當成相等
  priors-swapped: 把兩個事前機率對調
  loss-transposed: 把損失矩陣的列與行看反
  loss-ignored: 忽略損失，把每種錯誤的代價都當成相同
  volume-omitted: 漏掉行列式取對數的那一項
  sd-for-variance: 把標準差與變異數弄混
  divisor: 計算共變異數矩陣時用了另一種除數（$N$、$N - 1$或不除）
  pooled: 把合併共變異數矩陣與各類別自己的共變異數矩陣弄混
  averaged: 把各類別的共變異數矩陣直接平均，而未依樣本數加權
  not-centred: 樣本未先減去平均向量
  not-inverted: 該用反矩陣的地方直接用了共變異數矩陣
  determinant-omitted: 伴隨矩陣未除以行列式
  cofactor-signs: 求伴隨矩陣時該變號的元素未變號
  diagonal-not-swapped: 求伴隨矩陣時未將主對角線上的元素對調

fields:
  priors: 寫成清單，或依名稱寫成對照表。預設為各類別樣本所佔的比例；給定`means`時則預設為相等。
  loss: 損失矩陣。預設每種錯誤的損失都是1。類別以外的決策（例如拒絕）排在最後。
  loss_rows: '`loss`的每一橫列代表什麼。矩陣為方陣且不對稱時必須指定。'
  actions: 所有決策的名稱，或只列出排在類別之後的那些決策。

values:
  priors: 事前機率
  loss_ratio: 兩種錯誤的代價比$\kappa$
  shift: 損失（共變異數矩陣相同時還有事前機率）造成$g$的平移量$t$
  errors: 各類別的錯誤機率
  error: 錯誤機率
  scores: 各判別函數在各測試點的值
  densities: 各測試點的各類別密度值
  evidence: 各測試點的邊際密度
  posteriors: 各測試點的事後機率
  risks: 各測試點的條件風險
  linear_scores: 各線性判別函數在各測試點的值

ask:
  d2: 測試點{{points}}到各平均向量的馬氏距離平方
  scores: 各判別函數$g_i$在{{points}}的值
  densities: 測試點{{points}}的各類別密度值
  evidence: 測試點{{points}}的邊際密度
  posteriors: 測試點{{points}}的事後機率
  risks: 測試點{{points}}的條件風險
  linear_scores: 各線性判別函數$h_i$在{{points}}的值

entering:
  g: 取$g$為兩類事後機率比的對數（有損失時再依損失平移），不做任何縮放。
  scores: 取$g_i = \ln P(\omega_i) - \frac{1}{2}\ln\det\boldsymbol{\Sigma}_i - \frac{1}{2}D_i^2$，其中$D_i$為馬氏距離。
  linear_scores: 取$h_i = \mathbf{m}_i^T\boldsymbol{\Sigma}^{-1}\mathbf{x} - \frac{1}{2}\mathbf{m}_i^T\boldsymbol{\Sigma}^{-1}\mathbf{m}_i + \ln P(\omega_i)$。

question:
  normal: 設各類別皆服從常態分布。
  equal_priors: 各類別的事前機率相等。
  frequencies: 事前機率取各類別樣本所佔的比例。
  priors: 事前機率為{{priors}}。
  further: 除了判為各類別之外，還可以採取決策{{actions}}。
  loss:
    truth: 損失$\lambda_{ij}$表示樣本屬於$\omega_i$而採取第$j$個決策的代價。
    decision: 損失$\lambda_{ij}$表示樣本屬於$\omega_j$而採取第$i$個決策的代價。
  least_error: 採用最小錯誤率的貝氏決策法則。
  least_risk: 採用最小風險的貝氏決策法則。

priors:
  given: {title: 事前機率, text: 題目已給定事前機率。}
  counted: {title: 事前機率, text: 將各類別的樣本數除以總樣本數。}
  are: 因此{{priors}}。
rule:
  title: 決策法則
  text: 將事前機率與密度的乘積取對數，並省略與類別無關的常數。以$D_i$表示到$\mathbf{m}_i$的馬氏距離，可得$$g_i(\mathbf{x}) = \ln P(\omega_i) - \frac{1}{2}\ln\det\boldsymbol{\Sigma}_i - \frac{1}{2}D_i^2$$
  derivation: 理由如下。$n$維常態分布的密度函數為$$p(\mathbf{x} \mid \omega_i) = \frac{\exp(-\frac{1}{2}D_i^2)}{(2\pi)^{n/2}\sqrt{\det\boldsymbol{\Sigma}_i}}$$由貝氏定理，事後機率等於事前機率乘上密度，再除以邊際密度。邊際密度與$2\pi$的次方都和類別無關，取對數也不會改變大小順序。又因共變異數矩陣的反矩陣是對稱矩陣，距離平方可展開為$$D_i^2 = \mathbf{x}^T\boldsymbol{\Sigma}_i^{-1}\mathbf{x} - 2\mathbf{m}_i^T\boldsymbol{\Sigma}_i^{-1}\mathbf{x} + \mathbf{m}_i^T\boldsymbol{\Sigma}_i^{-1}\mathbf{m}_i$$
  greatest: $g_i$最大的類別，其事後機率最大，判給它的錯誤機率也就最小。
  risk:
    truth: $\omega_j$的事後機率與$\exp(g_j)$成正比，故決策$\alpha_i$的條件風險與$\sum_j \lambda_{ji}\exp(g_j)$成正比。採取使它最小的決策。
    decision: $\omega_j$的事後機率與$\exp(g_j)$成正比，故決策$\alpha_i$的條件風險與$\sum_j \lambda_{ij}\exp(g_j)$成正比。採取使它最小的決策。
loss_ratio:
  title: 損失的影響
  text: 兩類的事後機率比大於兩種錯誤的代價比$\kappa$時，判為$\omega_1$的風險較小。事後機率比的對數是$g_1 - g_2$，故當$g = g_1 - g_2 - \ln\kappa$為正時判為$\omega_1$。

coefficients:
  text: 將$g_i$展開後為$\mathbf{x}^T\mathbf{W}_i\mathbf{x} + \mathbf{w}_i^T\mathbf{x} + w_{i0}$，其中$\mathbf{W}_i = -\frac{1}{2}\boldsymbol{\Sigma}_i^{-1}$。
linear:
  text: $g_i$中的行列式與二次項都和類別無關，可以省略，只需比較剩下的線性函數$h_i$。
pair:
  linear:
    text: 在$g_1 - g_2$中，行列式與二次項都互相抵消，故$g$是線性函數。與平均向量無關的各項合記為$t$。
  quadratic: {text: 將$g_1$與$g_2$逐項相減，得到依其正負做決策的函數$g$。}
through:
  text: 決策邊界與兩平均向量的連線交於$\mathbf{x}_0$；只要$t$不為零，這一點就會偏離連線的中點。以$\Delta$表示兩平均向量之間的馬氏距離。
error:
  title: 錯誤機率
  text: 在各類別中，$g$都服從變異數為$\Delta^2$的常態分布，其平均數在$\omega_1$中為$t + \frac{1}{2}\Delta^2$，在$\omega_2$中為$t - \frac{1}{2}\Delta^2$。$g$的正負號不對就是誤判。
same_means:
  title: 錯誤機率
  text: 兩類的密度函數相同，故每一點的決策都一樣。
  tie: 兩類處處平手，在此算作判為$\omega_1$。

at_queries:
  scores: {title: 判別函數值, text: 將距離代入各個$g_i$。}
  linear_scores: {title: 判別函數值, text: 將測試點代入各個$h_i$。}
  densities: {title: 各類別的密度值, text: 將距離代入常態分布的密度函數。}
  evidence: {title: 邊際密度, text: 將各類別的密度乘上事前機率後相加。}
  posteriors: {title: 事後機率, text: 由貝氏定理，事後機率是各類別在邊際密度中所佔的比例。}
  risks: {title: 條件風險, text: 條件風險是損失以事後機率加權的平均。}
training:
  greatest: {title: 訓練樣本的分類, text: 將各樣本判給$g_i$最大的類別。}
  risk: {title: 訓練樣本的分類, text: 對各樣本採取條件風險最小的決策。}

answer:
  least_risk:
    truth: 採取使$\sum_j \lambda_{ji}\exp(g_j)$最小的決策$\alpha_i$，其中
    decision: 採取使$\sum_j \lambda_{ij}\exp(g_j)$最小的決策$\alpha_i$，其中

check:
  g: 在{{point}}，展開式的值與依$g_i$的定義算出的相同。
  boundaries: 在{{point}}，$g_{12} = g_1 - g_2$展開式的值與依$g_i$的定義算出的相同。
  errors: 改由$g$的係數求它的平均數與變異數，得到的第一類錯誤機率與前面相同。
  posteriors: 在{{point}}，由判別函數值算出的$\omega_1$事後機率與由密度算出的相同。
