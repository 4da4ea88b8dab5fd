based_on: least-squares
title: Widrow-Hoff演算法
summary: Widrow-Hoff（最小均方）演算法，每輸入一個樣本就修正一次權重向量。
about: 第2類的樣本會變號，故邊距皆為正。數值達到約1000位（含根式時更少）之前皆為精確計算，之後保留50位有效數字並加以註明。學習率過大或導致發散時會加以說明。表格過長時會節略。

mistakes:
  not-negated: 未將$\omega_2$的樣本變號
  bias-not-negated: 將$\omega_2$的樣本變號時，漏了擴增的那個1
  bias-position: 把擴增的1放在樣本的另一端
  bias-omitted: 樣本未補上1作擴增
  margins-ignored: 把邊距都當成1
  rate-ignored: 把學習率當成1
  correction-reversed: 每次修正的正負號都弄反
  only-mistakes: 像感知器演算法那樣只在誤判時才修正
  start-ignored: 把初始權重當成零
  schedule: 學習率始終保持不變

fields:
  schedule: 學習率保持不變，或在第$k$步除以$k$。
  steps: 依序輸入樣本的次數，至多5000次（權重多於5個時更少）。預設為一輪。
  max_passes: 做這麼多輪；若`steps`更長，也在這麼多輪後停止。

values:
  scores: 每一步的判別值
  errors: 每一步邊距與判別值之差
  updates: 每一步後的權重向量
  final_scores: 各正規化樣本在最後權重向量下的判別值

ask:
  scores: 每一步的判別值

question:
  method:
    one: 以Widrow-Hoff演算法對第一個樣本做一步修正，取初始權重{{start}}，將$\omega_2$的樣本變號，取邊距向量{{margins}}。
    other: 以Widrow-Hoff演算法依序輸入樣本，共做{{count}}步，取初始權重{{start}}，將$\omega_2$的樣本變號，取邊距向量{{margins}}。
  constant: 學習率為{{rate}}。
  decreasing: 第$k$步的學習率為$\rho/k$，其中{{rate}}。

iterate:
  title: 疊代修正
  text: 第$k$步輸入下一個樣本$\mathbf{y}_i$，其判別值為$s_k = \mathbf{w}(k)^T\mathbf{y}_i$，與邊距相差$\delta_k = b_i - s_k$。
  constant: 不論該樣本是否被誤判，都將權重向量加上$\rho\delta_k\mathbf{y}_i$。
  decreasing: 不論該樣本是否被誤判，都將權重向量加上$(\rho/k)\delta_k\mathbf{y}_i$。
  derivation: 這是對單一樣本平方誤差的一半作梯度下降：$$J_i = \frac{1}{2}(b_i - \mathbf{w}^T\mathbf{y}_i)^2$$ $$\nabla J_i = -(b_i - \mathbf{w}^T\mathbf{y}_i)\mathbf{y}_i$$故沿負梯度方向走一步，就是加上$\delta_k\mathbf{y}_i$的某個倍數。
  step: 第{{number}}步輸入{{sample}}。
  table: 整個疊代過程如下表。表中的近似值在後續計算中仍以原值代入。

table:
  scores: $s_k$
  errors: $\delta_k$
  updates: $\mathbf{w}(k+1)$

rate:
  title: 學習率
  text: 以學習率$\rho$修正一步，該樣本的誤差就乘上因子$1 - \rho\mathbf{y}^T\mathbf{y}$。對{{sample}}而言，此因子為{{factor}}，修正過頭，誤差反而變大。
  safe: 學習率小於{{bound}}時不會出現這種情形。
  decreasing: 學習率逐步減小，終將低於此值。
  diverges: 採用本題的學習率時演算法發散：長期而言，每做一輪，權重向量的偏差最多放大為原來的{{growth}}倍（數值結果）。

result:
  title: 結果
  text: 取最後一步之後的權重向量。

conclusion:
  diverges: 採用本題的學習率時演算法發散。

check:
  remainder: 以學習率$\rho$修正一步後，該樣本的誤差應為原來的$1 - \rho\mathbf{y}^T\mathbf{y}$倍。各步皆滿足此關係，以第{{number}}步為例：
  corrections: 令$c_i$為輸入$\mathbf{y}_i$的各步中學習率與誤差之積的總和。依樣本彙總修正量，同樣得到最後的權重向量。
