title: 感知器演算法
summary: 兩個類別的感知器演算法，可逐一樣本修正、批次修正，或採對偶形式。
about: 疊代一定會結束。若樣本無法分開，則在某一輪開始時的權重與先前某一輪相同時，或做滿20輪後停止，解答中並會證明無解。給定`max_passes`時，除非提早收斂，否則就做滿該輪數。達到步數上限時，會列出當時的狀態，並以線性規劃判斷樣本是否線性可分。表格過長時會節略，並加以註明。未給定`max_passes`且維度大於6時，步數上限為150000。

# Each fills the sentence "若……，就會得到你的答案".
mistakes:
  not-negated: 未將$\omega_2$的樣本變號
  negated: 將$\omega_2$的樣本變號
  bias-not-negated: 將$\omega_2$的樣本變號時，漏了擴增的那個1
  zero-accepted: 判別值恰等於邊距（通常為0）時不算誤判
  zero-rule: 判別值恰等於邊距（通常為0）時改用另一種規則處理
  bias-position: 把擴增的1放在樣本的另一端
  bias-omitted: 樣本未補上1作擴增
  mode: 把「逐一樣本修正」與「每輪修正一次」弄混
  stop: 改用另一種停止條件（「一整輪沒有誤判」與「連續若干個樣本正確」中的另一種）
  rate-ignored: 把學習率當成1
  margin-ignored: 把邊距當成0
  start-ignored: 把初始權重當成零
  correction-reversed: 每次修正的正負號都弄反
  stopped-early: 在某一輪仍有誤判時就結束演算法

flipped:
  mistakes:
    'yes': 在不需修正的scores[{{at}}]處作了修正
    'no': 在需要修正的scores[{{at}}]處未作修正

merit:
  separates: 你的答案確實能分開兩個類別，但並不是此演算法由這組初始值、依這個順序所得的結果。

fields:
  start: 初始權重，每個坐標各一個，偏權值另有一個。預設全為零。
  rate: 學習率。
  margin: 判別值必須超過的數值。
  bias: 擴增樣本中1的位置。
  mode: 每次誤判後立即修正、每輪修正一次，或為每個樣本記錄一個乘數（至多300個樣本）。
  zero: 判別值恰等於邊距時如何認定。
  stop: 在一整輪都沒有誤判後結束，或在連續正確的樣本數達到樣本總數時結束。批次模式不使用此欄位。
  negate: 是否將第2類的樣本變號。若為`false`，其判別值的正負號必須相反。
  max_passes: 做完這麼多輪即停止。
  ties: 落在決策邊界上的測試點判給哪一個類別。若未指定，而`zero`為`class-1`或`class-2`，則依該設定決定。

values:
  normalized: 正規化後的樣本
  gram: Gram矩陣$\mathbf{G}$
  scores: 每次輸入樣本的判別值（批次模式下逐輪列出）
  mistakes: 每次輸入樣本的誤判情形
  updates: 每次修正後的權重向量
  alpha_updates: 對偶形式中每次修正所得的乘數
  b_updates: 對偶形式中每次修正後的偏權值
  alpha: 乘數$\boldsymbol{\alpha}$
  b: 對偶形式的偏權值$b$
  steps: 輸入樣本的總次數
  passes: 疊代的輪數（含未做完的一輪）
  converged: 演算法的收斂情形
  w: 權重向量$\mathbf{w}$
  g: 判別函數$g(\mathbf{x})$
  query_scores: 各測試點的判別函數值

ask:
  scores: 每次輸入樣本的判別值
  query_scores: 測試點{{points}}的判別函數值
  alpha_updates: 每次修正所得的乘數
  b_updates: 每次修正後的偏權值
  b: 偏權值$b$

question:
  sequential: 依序輸入樣本來訓練感知器，取初始權重{{start}}，學習率{{rate}}。
  batch: 以批次方式訓練感知器，每輪修正一次，取初始權重{{start}}，學習率{{rate}}。
  dual: 以對偶形式訓練感知器，初始值皆取零，學習率{{rate}}。
  bias:
    last: 最後一個權重為偏權值。
    first: 第一個權重為偏權值。
    none: 不設偏權值。
  margin: 取邊距{{margin}}。
  max_passes: {one: 只做一輪。, other: '至多做{{count}}輪。'}

zero:
  mistake: 判別值恰為{{margin}}時視為誤判。
  correct: 判別值恰為{{margin}}時視為正確。
  class-1: 判別值恰為{{margin}}時，$\omega_1$的樣本視為正確，$\omega_2$的樣本視為誤判。
  class-2: 判別值恰為{{margin}}時，$\omega_1$的樣本視為誤判，$\omega_2$的樣本視為正確。
stop:
  pass: 一整輪都沒有誤判時，演算法即結束。
  streak: 連續{{count}}個樣本都正確時，演算法即結束。

normalise:
  last: 在每個樣本的最後補上1，成為擴增向量。
  first: 在每個樣本的最前面補上1，成為擴增向量。
  none: 因為不設偏權值，樣本不必擴增。
  negated:
    title: 樣本正規化
    text: '{{augment}}將$\omega_2$的樣本變號。'
  signed:
    title: 整理樣本
    text: '{{augment}}$\omega_2$的樣本不變號。'
  alike: 如此一來，解向量須使所有樣本都滿足{{first}}。
  by_class: 如此一來，解向量須使$\omega_1$的樣本滿足{{first}}，並使$\omega_2$的樣本滿足{{second}}。

gram:
  title: Gram矩陣
  text: 對偶形式只需要樣本之間的內積。
  without_one: 計算內積時不含擴增的1。

iterate:
  sequential:
    negated:
      title: 疊代修正
      text: 依序輸入各樣本。若$\mathbf{y}$被誤判，就將權重向量加上$\rho\mathbf{y}$。
    signed:
      title: 疊代修正
      text: 依序輸入各樣本。當$\mathbf{y}$被誤判時，若它屬於$\omega_1$，就將權重向量加上$\rho\mathbf{y}$；若屬於$\omega_2$，則改為減去。
  batch:
    negated:
      title: 疊代修正
      text: 每一輪都以同一個權重向量算出所有樣本的判別值，再將權重向量加上誤判樣本總和的$\rho$倍。
    signed:
      title: 疊代修正
      text: 每一輪都以同一個權重向量算出所有樣本的判別值，再將權重向量加上$\omega_1$誤判樣本總和的$\rho$倍，並減去$\omega_2$誤判樣本總和的$\rho$倍。
  dual:
    negated:
      title: 疊代修正
      text: 令$\omega_1$樣本的$t_i$為$1$，$\omega_2$的則為$-1$；各乘數$\alpha_i$與偏權值$b$的初始值皆為零。$\mathbf{x}_i$的判別值為$t_i(\sum_j \alpha_j t_j G_{ji} + b)$。若發生誤判，就將$\alpha_i$加上$\rho$，並將$b$加上$\rho t_i$。
    signed:
      title: 疊代修正
      text: 令$\omega_1$樣本的$t_i$為$1$，$\omega_2$的則為$-1$；各乘數$\alpha_i$與偏權值$b$的初始值皆為零。$\mathbf{x}_i$的判別值為$\sum_j \alpha_j t_j G_{ji} + b$，應與$t_i$同號。若發生誤判，就將$\alpha_i$加上$\rho$，並將$b$加上$\rho t_i$。
  first_score:
    single: 例如，第2步的判別值為
    batch: 例如，第{{number}}輪的第一個判別值為
  no_bias: 本題不設偏權值，故$b$恆為零。
  derivation: 這就是梯度下降法。將$\omega_2$的樣本變號，令$M$為誤判樣本的集合，取邊距{{margin}}，則感知器準則函數及其梯度為$$J_p(\mathbf{w}) = \sum_{\mathbf{y} \in M} (\delta - \mathbf{w}^T\mathbf{y})$$ $$\nabla J_p = -\sum_{\mathbf{y} \in M} \mathbf{y}$$因此沿負梯度方向走一步，就是對每個誤判樣本加上$\rho\mathbf{y}$，而這一項會使該樣本的判別值增加$\rho\mathbf{y}^T\mathbf{y}$。
  unchanged: 不變
  mistake: 誤判
  correction: 修正
  steps_left_out: 上表省略了第{{first}}至{{last}}步。
  passes_left_out: 上表省略了第{{first}}至{{last}}輪。

table:
  pass: 輪次
  batch_pass: 輪次$k$
  k: $k$
  score: $\mathbf{w}(k)^T\mathbf{y}$
  update: $\mathbf{w}(k+1)$
  dual_score: 判別值
  dual_update: 修正後的值
  own_score: 判別值
  any_score: 以$\mathbf{v}$算出的判別值

ended:
  corrections: {one: 1次修正, other: '{{count}}次修正'}
  pass: 第{{passes}}輪沒有任何誤判，故演算法已收斂，共作了{{corrections}}。
  streak: 最後{{samples}}個樣本都分類正確，故演算法已收斂，共作了{{corrections}}。
  cycle: 疊代在第{{passes}}輪後中止，共作了{{corrections}}。
  inseparable: 疊代在第{{passes}}輪後中止，共作了{{corrections}}。
  max_passes: 依題意，疊代在第{{passes}}輪後結束，共作了{{corrections}}。
  limit: 因達到步數上限，疊代在第{{passes}}輪後中止，共作了{{corrections}}。
  repeat: 第{{again}}輪與第{{first}}輪開始時的權重向量同為{{weights}}，因此同樣的修正會不斷循環。
  see_proof: 由於沒有任何權重向量能使所有樣本都滿足條件，疊代永遠不會結束，證明見下方的驗算。

result:
  final:
    title: 結果
    text: 最後的權重向量使所有樣本都滿足條件。判別函數即為它與任意點$\mathbf{y}$的內積。
  dual:
    title: 結果
    text: 權重向量等於各正規化樣本乘上其乘數後的總和。
  last:
    title: 停止時的狀態
    text: 疊代停止時的權重如下。

classify:
  title: 分類
  text: $g$大於零時判為$\omega_1$，小於零時判為$\omega_2$。

conclusion:
  never: 演算法不收斂。
  unfinished:
    one: 做完一輪後，演算法尚未收斂。
    other: 做完{{count}}輪後，演算法尚未收斂。
  inseparable:
    any: 這些樣本並非線性可分。
    origin: 這些樣本無法以通過原點的線性邊界分開。
  already: 最後的權重向量其實已使所有樣本都滿足條件，只差用來確認的那一輪。
  separable: 這些樣本線性可分，因此繼續疊代就會收斂。
  boundary:
    one: 目前所得的決策邊界{{line}}還不是最終結果。
    other: 這組權重無法構成決策邊界。
  no_boundary: 這種形式的決策邊界都無法分開兩個類別。
  another_start: 若將落在邊界上的樣本視為誤判，就能得到可嚴格分開兩類的權重向量。
  converged: {one: 演算法在第一輪即收斂。, other: '演算法在第{{count}}輪收斂。'}
  state: 以下為停止時的狀態。
  on_boundary: 有些樣本恰好落在決策邊界上，依本題的慣例視為正確，因此這個權重向量並未嚴格分開兩個類別。

check:
  sides: 以最後的權重向量計算各原始樣本的判別值，沒有任何樣本落在另一類的一側。
  separable: 以線性規劃可求得權重向量{{weights}}，它確實能使每個樣本都落在所屬類別的一側。
  the_rest: 全部{{count}}個樣本都已依此法驗算。
  proof: 下式將正規化樣本乘上正的係數後相加，總和為零。不論權重為何，此總和的判別值都是零，因此沒有任何權重向量能使式中所有樣本的判別值皆為正。
  signed_proof: 下式中$\omega_1$的樣本取正號、$\omega_2$的樣本取負號，總和為零。若有權重向量能使每個樣本判別值的正負號都正確，此總和的判別值就應為正，故這樣的權重向量不存在。
  corrections: 將各樣本的修正量依其被誤判的次數累加到初始權重上，同樣得到最後的權重向量。
  normalized: 將樣本逐一相加，與先按類別分別加總所得的結果一致。
  gram: Gram矩陣所有元素的總和，等於樣本總和向量的長度平方。

figure:
  final: 各樣本與決策邊界$g(\mathbf{x}) = 0$，並標出兩側各判為哪一類。
  last: 各樣本，以及最後的權重向量劃給各類別的一側。
