based_on: least-squares
title: 最小平方誤差解
summary: 以虛擬反矩陣求判別值最接近給定邊距的線性判別函數。
about: 第2類的樣本會變號，故邊距皆為正。若$\mathbf{Y}^T\mathbf{Y}$為奇異矩陣，解答會說明原因，並以Moore-Penrose虛擬反矩陣給出長度最短的解。

mistakes:
  not-negated: 未將$\omega_2$的樣本變號
  bias-not-negated: 將$\omega_2$的樣本變號時，漏了擴增的那個1
  bias-position: 把擴增的1放在樣本的另一端
  bias-omitted: 樣本未補上1作擴增
  margins-ignored: 把邊距都當成1
  not-inverted: 直接使用$\mathbf{Y}^T\mathbf{Y}$而未求反矩陣
  determinant-omitted: 伴隨矩陣未除以行列式
  cofactor-signs: 求伴隨矩陣時該變號的元素未變號
  diagonal-not-swapped: 求伴隨矩陣時未將主對角線上的元素對調

merit:
  not_shortest: 你的答案確實使平方誤差最小，但不是虛擬反矩陣所給出的長度最短的解。

fields:
  solution: 使平方誤差最小的權重向量不只一個時，是任取其一皆可，還是題目要求取長度最短者。

values:
  Ytb: 向量$\mathbf{Y}^T\mathbf{b}$
  scores: 各正規化樣本的判別值

ask:
  scores: 各正規化樣本的判別值

question:
  method: 以最小平方誤差準則設計線性判別函數，將$\omega_2$的樣本變號，取邊距向量{{margins}}。

singular:
  queries: 樣本無法唯一決定{{points}}的判別值，改取誤差相同的其他權重向量可得到不同的決策。
  any: 本題中使平方誤差最小的權重向量不只一個，任取其一皆正確。此處給出長度最短者。

solution:
  title: 權重向量
  text: 以虛擬反矩陣左乘邊距向量。
  zero: 各正規化樣本依邊距加權後相互抵消，故零向量的擬合最好，且沒有任何權重向量能分開兩個類別。

fit:
  no_guarantee: 即使樣本線性可分，最小平方誤差解也可能出現這種情形。

check:
  w: 所得權重向量滿足正規方程式。
