title: 多類別感知器演算法
summary: 多個類別的感知器演算法，每個類別各有一個權重向量，判別函數值最大者勝出。
about: 疊代一定會結束。不收斂時，若某一輪開始時各類別權重的差與先前某一輪相同，即停止疊代；若沒有任何權重能滿足所有樣本，則做滿20輪後停止，解答中並會加以證明。給定`max_passes`時，除非提早收斂，否則就做滿該輪數；達到步數上限時，會列出當時的狀態。類別與樣本都很多時，可能不判定是否線性可分。在作答檔中，`w2`是第2類最後的權重向量，`w2(5)`是它在第5步之前的值，`d2`是該類的判別函數。

# Each fills the sentence "若……，就會得到你的答案".
mistakes:
  all-punished: 誤判時不論判別值高低，把其餘所有類別的權重都調降
  none-punished: 誤判時只調升樣本所屬的類別，而未調降其他類別
  punish: 把「調降判別值不低於本類的所有類別」與「只調降判別值最大的類別」弄混
  ties: 判別值同為最大時依相反的規則選取類別
  tie-accepted: 未調降判別值恰與本類相等的類別
  bias-position: 把擴增的1放在樣本的另一端
  bias-omitted: 樣本未補上1作擴增
  stop: 改用另一種停止條件（「一整輪沒有誤判」與「連續若干個樣本正確」中的另一種）
  rate-ignored: 把學習率當成1
  start-ignored: 把初始權重當成零
  stopped-early: 在某一輪仍有誤判時就結束演算法

flipped:
  mistakes:
    'yes': 在不需修正的第{{at}}步作了修正
    'no': 在需要修正的第{{at}}步未作修正

fields:
  start: 初始權重，每個類別一列，或依類別名稱給定。預設全為零。
  rate: 學習率。
  bias: 擴增樣本中1的位置。
  stop: 在一整輪都沒有誤判後結束，或在連續正確的樣本數達到樣本總數時結束。
  punish: 誤判時調降判別值不低於本類的所有類別，或只調降判別值最大的類別。
  ties: "測試點的判別值平手時判給哪一個類別。設為`punish: winner`時也用於訓練，預設為`lowest`；否則預設為`none`。"
  max_passes: 做完這麼多輪即停止。

values:
  augmented: 擴增後的樣本
  scores: 每一步各類別的判別值
  mistakes: 每次輸入樣本的誤判情形
  updates: 每次修正後各類別的權重向量
  steps: 輸入樣本的總次數
  passes: 疊代的輪數（含未做完的一輪）
  converged: 演算法的收斂情形
  W: 各類別的權重向量
  functions: 各類別的判別函數
  boundaries: 每兩個類別之間的決策邊界
  query_scores: 各測試點在各類別的判別函數值

ask:
  query_scores: 測試點{{points}}在各類別的判別函數值

question:
  from_zero: 依序輸入樣本來訓練多類別感知器，各類別的初始權重皆取零，學習率{{rate}}。
  from_start: 依序輸入樣本來訓練多類別感知器，取初始權重{{start}}，學習率{{rate}}。
  bias:
    last: 最後一個權重為偏權值。
    first: 第一個權重為偏權值。
    none: 不設偏權值。
  max_passes: {one: 只做一輪。, other: '至多做{{count}}輪。'}

punish:
  rivals: 若有其他類別的判別值不低於樣本所屬的類別，即視為誤判，並調降所有這些類別的權重。
  winner: 若判別值最大的不是樣本所屬的類別，即視為誤判，且只調降判別值最大的那個類別的權重。
ties:
  rivals:
    lowest: 測試點的判別值平手時，判給編號最小的類別。
    highest: 測試點的判別值平手時，判給編號最大的類別。
  winner:
    lowest: 判別值同為最大時，取編號最小的類別。
    highest: 判別值同為最大時，取編號最大的類別。
stop:
  pass: 一整輪都沒有誤判時，演算法即結束。
  streak: 連續{{count}}個樣本都正確時，演算法即結束。

augment:
  title: 擴增樣本
  text: '{{how}}每個類別各有自己的權重向量，因此樣本都不必變號。'
  last: 在每個樣本的最後補上1。
  first: 在每個樣本的最前面補上1。
  none: 不設偏權值，故樣本不補上1。

iterate:
  rivals:
    title: 疊代修正
    text: 依序輸入各樣本，算出各類別的判別值。若$\mathbf{y}$被誤判，就將所屬類別的權重向量加上$\rho\mathbf{y}$，判別值不低於本類的其他類別，其權重向量則都減去這一項。
  winner:
    title: 疊代修正
    text: 依序輸入各樣本，算出各類別的判別值。若$\mathbf{y}$被誤判，就將所屬類別的權重向量加上$\rho\mathbf{y}$，勝出類別的權重向量則減去這一項。
  derivation: $\omega_i$的樣本$\mathbf{y}$須對其餘每個類別$\omega_j$滿足$(\mathbf{w}_i - \mathbf{w}_j)^T\mathbf{y} > 0$。不滿足時，損失及其梯度為$$J = (\mathbf{w}_j - \mathbf{w}_i)^T\mathbf{y}$$ $$\nabla_i J = -\mathbf{y}, \quad \nabla_j J = \mathbf{y}$$因此沿負梯度方向走一步，就是將$\mathbf{w}_i$加上$\rho\mathbf{y}$、$\mathbf{w}_j$減去這一項，使兩者判別值的差增加$2\rho\mathbf{y}^T\mathbf{y}$。
  guarantee: 把各類別的權重串接成一個向量（Kesler建構法），仿照兩個類別的情形即可證明：只要有權重能滿足所有不等式，疊代必在有限步內結束。
  no_guarantee: 同時調降多個類別時，此規則只將$\mathbf{w}_i$加上一次$\rho\mathbf{y}$。
  unchanged: 不變
  right: 分類正確，皆不變
  steps_left_out: 上表省略了第{{first}}至{{last}}步。
  tied:
    one: 第{{steps}}步的最大判別值平手，依本題的慣例由{{winners}}勝出；若依相反的規則，則為{{others}}。
    other: 第{{steps}}步的最大判別值平手，依本題的慣例依序由{{winners}}勝出；若依相反的規則，由這些判別值則依序取{{others}}。
  more_ties: 這樣的步驟共有{{count}}個。

table:
  k: $k$
  j: $j$
  score: $\mathbf{w}_j(k)^T\mathbf{y}$
  update: $\mathbf{w}_j(k+1)$
  pair: 類別
  weight_gap: $\mathbf{w}_i - \mathbf{w}_j$
  gap: $d_i(\mathbf{x}) - d_j(\mathbf{x})$
  demand: 不等式
  multiplier: 係數

ended:
  corrections: {one: 1次修正, other: '{{count}}次修正'}
  pass: 第{{passes}}輪（到第{{steps}}步為止）沒有任何誤判，故演算法已收斂，共作了{{corrections}}。
  streak: 最後{{samples}}個樣本都分類正確，故演算法已收斂，共作了{{corrections}}。
  cycle: 疊代在第{{passes}}輪後中止，共作了{{corrections}}。
  inseparable: 疊代在第{{passes}}輪後中止，共作了{{corrections}}。
  max_passes: 依題意，疊代在第{{passes}}輪後結束，共作了{{corrections}}。
  limit: 因達到步數上限，疊代在第{{passes}}輪後中止，共作了{{corrections}}。
  repeat: 第{{again}}輪與第{{first}}輪開始時的權重向量相同，因此同樣的修正會不斷循環。
  shifted: 第{{again}}輪與第{{first}}輪開始時相比，各類別的權重只是加上了同一個向量，這不影響判別值的大小順序，因此同樣的修正會不斷循環。
  see_proof: 由於沒有任何權重向量能使所有樣本都滿足條件，疊代永遠不會結束，證明見下方的驗算。

result:
  final:
    title: 結果
    text: 最後的權重向量使所有樣本都滿足條件。
  last:
    title: 停止時的狀態
    text: 疊代停止時的權重如下。
  functions: 各類別的判別函數即為其權重向量與任意點$\mathbf{y}$的內積。

boundaries:
  title: 決策邊界
  text: 兩個類別的區域只可能在判別函數相等之處相鄰，也就是兩者的差為零之處。
  abridged: 上表有所節略，其餘各對類別的求法相同。

classify:
  title: 分類
  text: 判為判別函數值最大的類別。

conclusion:
  never: 演算法不收斂。
  unfinished:
    one: 做完一輪後，演算法尚未收斂。
    other: 做完{{count}}輪後，演算法尚未收斂。
  inseparable:
    any: 這些樣本並非線性可分，亦即沒有一組線性判別函數能使每個樣本所屬類別的判別值都最大。
    origin: 沒有一組不含偏權值的線性判別函數能使每個樣本所屬類別的判別值都最大。
  already: 最後的權重向量其實已使所有樣本都滿足條件，只差用來確認的那一輪。
  unknown: 判定樣本是否線性可分所需的線性規劃規模過大，此處不予判定。
  separable:
    sure: 這些樣本線性可分，因此繼續疊代就會收斂。
    by_a_tie: 藉由平手時的慣例，確有權重能使所有樣本都滿足條件，但演算法未必找得到。
    rivals: 這些樣本線性可分。但類別有四個以上時，將判別值不低於本類的類別都全額調降並不保證收斂，只調降判別值最大的類別則必定收斂。
  state: 以下為停止時的狀態。
  on_boundary: 有些樣本恰好落在決策邊界上，只是依平手時的慣例才視為正確。
  converged: {one: 演算法在第一輪即收斂。, other: '演算法在第{{count}}輪收斂。'}
  no_boundaries: 這種形式的決策邊界都無法分開各個類別。
  rule: 判別函數為{{functions}}，判給其值最大的類別。兩個類別的區域只可能在下列對應的方程式成立之處相鄰。
  rule_so_far: 目前的判別函數為{{functions}}，對應的決策邊界還不是最終結果。
  pair: '{{pair}}：{{line}}'
  no_pair: '{{pair}}：判別函數只差一個常數，沒有決策邊界'

check:
  augmented: 將樣本逐一相加，與先按類別分別加總所得的結果一致。
  own: 將各原始樣本代入最後的判別函數，每一列都是樣本所屬類別的值最大。
  separable: 以線性規劃可求得權重向量{{weights}}，它們確實能使每個樣本所屬類別的判別值最大。
  the_rest: 全部{{count}}個樣本都已依此法驗算。
  demands: 假設有一組權重向量$\mathbf{v}_j$能使所有樣本都滿足條件，則下列不等式成立。
  factors: 將各式乘上對應的係數後相加，與{{weights}}相乘的向量依序為
  contradiction: 於是得到零大於零，矛盾，故這樣的權重向量不存在。
  corrections: 對每個類別，將各樣本依其被加上與減去的次數累加到初始權重上，同樣得到最後的權重向量。

figure:
  final: 各樣本，以及各類別判別函數值最大的區域。
  last: 各樣本，以及最後的權重向量劃給各類別的區域。
