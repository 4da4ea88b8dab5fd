based_on: least-squares
title: Ho-Kashyap演算法
summary: Ho-Kashyap演算法：求出解向量，或判定樣本並非線性可分。
about: 精確計算時，並非線性可分的樣本很少能使疊代結束。因此疊代20次後改以線性規劃判定並加以註明，只有在樣本可分時才繼續疊代。疊代至多1000次（資料量大時更少），屆時列出當時的狀態。數值超過約1000位後改為保留50位有效數字。$\mathbf{Y}^T\mathbf{Y}$為奇異矩陣時的處理同`mse`。

mistakes:
  not-negated: 未將$\omega_2$的樣本變號
  bias-not-negated: 將$\omega_2$的樣本變號時，漏了擴增的那個1
  bias-position: 把擴增的1放在樣本的另一端
  bias-omitted: 樣本未補上1作擴增
  margins-ignored: 把邊距都當成1
  rate-ignored: 把學習率當成1
  error-reversed: 把誤差算成邊距減判別值
  not-doubled: 邊距只增加學習率與正誤差之積，而不是它的兩倍
  margins-lowered: 讓負的誤差減小了對應的邊距
  not-inverted: 直接使用$\mathbf{Y}^T\mathbf{Y}$而未求反矩陣
  determinant-omitted: 伴隨矩陣未除以行列式
  cofactor-signs: 求伴隨矩陣時該變號的元素未變號
  diagonal-not-swapped: 求伴隨矩陣時未將主對角線上的元素對調

merit:
  separates: 你的答案確實能分開兩個類別，但並不是此演算法由這組初始邊距與學習率所得的結果。

fields:
  margins: 初始邊距，皆為正：依樣本順序每個樣本一個，或只給一個數供所有樣本使用。
  rate: $\mathbf{e} + \lvert \mathbf{e} \rvert$的係數。不超過1時才保證收斂。
  max_passes: 疊代這麼多次即停止，每次疊代計算一次權重向量及其誤差。

values:
  margins: 每次疊代的邊距向量
  weights: 每次疊代的權重向量
  scores: 每次疊代中各樣本的判別值
  errors: 每次疊代的誤差向量
  solved: 每次疊代中判別值是否皆為正
  stuck: 未得到解的各次疊代中，誤差是否有負而無正
  passes: 疊代次數
  separable: 樣本的線性可分性
  w: 最後的權重向量$\mathbf{w}$
  b: 最後的邊距向量$\mathbf{b}$
  e: 最後的誤差向量$\mathbf{e}$

ask:
  scores: 每次疊代中各樣本的判別值
  b: 最後的邊距向量$\mathbf{b}$

question:
  method: 以Ho-Kashyap演算法疊代，將$\omega_2$的樣本變號，取學習率{{rate}}，初始邊距向量{{margins}}。
  max_passes:
    one: 只疊代一次，即計算一次權重向量及其誤差。
    other: 至多疊代{{count}}次，每次計算一次權重向量及其誤差。
rule: 誤差為$\mathbf{e} = \mathbf{Y}\mathbf{w} - \mathbf{b}$，邊距每次增加$\rho(\mathbf{e} + \lvert \mathbf{e} \rvert)$。當$\mathbf{Y}\mathbf{w}$的分量皆為正，或$\mathbf{e}$有負分量而無正分量時，疊代即結束。
patience: 若疊代{{count}}次後仍未結束，則以其他方法判定可分性，只有在樣本可分時才繼續疊代。

iterate:
  title: 疊代
  text: 由$\mathbf{w}(k) = \mathbf{Y}^{\dagger}\mathbf{b}(k)$求權重向量，並算出誤差$\mathbf{e}(k)$，再加大那些小於判別值的邊距。邊距只增不減，故恆為正。
  derivation: 演算法同時對$\mathbf{w}$與$\mathbf{b}$降低平方誤差$J$。邊距固定時，虛擬反矩陣給出最佳的權重向量；權重向量固定時，對$\mathbf{b}$的梯度為$-2\mathbf{e}$，依梯度下降應加上$2\mathbf{e}$的某個倍數。為使邊距保持為正，將其中的負分量改為零，即得$\mathbf{e} + \lvert \mathbf{e} \rvert$。
  pass: 第{{number}}次疊代：
  go_on: 判別值不全為正，且誤差有正分量，故加大邊距。
  table: 整個疊代過程如下表：只要判別值不全為正且誤差有正分量，就繼續疊代。表中的近似值在後續計算中仍以原值代入。
  last: 最後一次疊代中
  passes_left_out: 上表省略了第{{first}}至{{last}}次疊代。

table:
  weights: $\mathbf{w}(k)$
  failing: 非正判別值個數
  highest: 誤差的最大分量
  squared: $\lVert \mathbf{e}(k) \rVert^2$

ended:
  solved: 第{{number}}次疊代的判別值皆為正，所得權重向量能分開兩個類別，疊代結束。
  stuck: 第{{number}}次疊代的誤差有負分量而無正分量，邊距不再改變。只有在解向量不存在時才會出現這種情形。
  inseparable: 第{{number}}次疊代後兩個結束條件皆未滿足，疊代中止。樣本不可分時，正的誤差可能不斷縮小卻永不為零。
  max_passes: 依題意，在第{{number}}次疊代後停止，此時尚無法確認任一結束條件。
  limit: 因達到次數上限，在第{{number}}次疊代後中止，此時尚無法確認任一結束條件。

rate:
  large: 學習率大於1，邊距可能修正過頭，演算法不保證收斂。
  grew: 本題的平方誤差反而變大了，學習率不超過1時不會如此。

programming:
  separable:
    title: 線性規劃
    text: 疊代未能判定可分性，故改用線性規劃。求得權重向量{{weights}}，它使所有正規化樣本的判別值皆為正。
  inseparable:
    title: 線性規劃
    text: 疊代未能判定可分性，故改用線性規劃。求得一組正的係數，使若干正規化樣本的加權總和為零。
  so: 不論權重為何，此總和的判別值都是零，故沒有任何權重向量能使式中各樣本的判別值皆為正。

conclusion:
  unfinished:
    one: 疊代一次後，演算法尚未結束。
    other: 疊代{{count}}次後，演算法尚未結束。

verdict:
  separable:
    any: 這些樣本線性可分。
    origin: 這些樣本能以通過原點的線性邊界分開。
  inseparable:
    any: 這些樣本並非線性可分。
    origin: 這些樣本無法以通過原點的線性邊界分開。
  by_programming: 此結論由線性規劃得出。

check:
  sides: 以最後的權重向量計算各原始樣本的判別值，$\omega_1$的皆為正，$\omega_2$的皆為負。
  found_sides: 以權重向量$\mathbf{v}$計算各原始樣本的判別值，$\omega_1$的皆為正，$\omega_2$的皆為負。
  stuck: 取與$-\mathbf{e}$成比例的係數，各正規化樣本的加權總和為零。不論權重為何，此總和的判別值都是零，故沒有任何權重向量能使式中各樣本的判別值皆為正。
  up_to_rounding: 此關係在數值計算的捨入誤差範圍內成立。
  e: 最小平方解的誤差應與$\mathbf{Y}$的每一行正交，最後的誤差向量確實如此。
