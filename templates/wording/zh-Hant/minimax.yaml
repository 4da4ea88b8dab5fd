based_on: neyman-pearson
title: 大中取小決策法則
summary: 使各種事前機率下的最大風險最小的決策法則，以及最不利的事前機率。
about: 它是使兩類風險相等的貝氏決策法則，求法與`neyman-pearson`相同。若沒有任何貝氏法則能使兩類的風險相等，最不利的事前機率便是0與1，此時沒有`ratio`。若最不利的事前機率不唯一，解答會註明並取其中一組。

# Each fills the sentence "若……，就會得到你的答案".
mistakes:
  loss-transposed: 把損失矩陣的列與行看反
  loss-ignored: 忽略損失，而令兩類的錯誤機率相等
  priors-ignored: 把未知的事前機率當成相等
  priors-swapped: 把兩個事前機率對調
  risks-added: 把兩類的風險直接相加，而未乘上事前機率
  sd-for-variance: 把標準差與變異數弄混
  sides-swapped: 把兩側的決策對調（例如不等號該變向而未變向）
  ratio-inverted: 把概似比的分子與分母顛倒

fields:
  loss: 2×2的損失矩陣，誤判的損失須大於判對的損失。預設每種錯誤的損失都是1。

values:
  priors: 最不利的事前機率
  class_risks: 各類別的風險
  risk: 大中取小風險

question:
  rule:
    error: 事前機率未知，每種錯誤的損失都是1。採用大中取小決策法則。
    risk: 事前機率未知。採用大中取小決策法則。

condition:
  title: 條件
  text: 若某法則誤判$\omega_i$樣本的機率為$\varepsilon_i$，則兩類的風險分別為
  level: 其總風險$P(\omega_1)R_1 + P(\omega_2)R_2$是$P(\omega_1)$的線性函數，圖形為一條直線。大中取小法則就是使這條直線呈水平的貝氏法則。故應在概似比$l(x) = p(x \mid \omega_1)/p(x \mid \omega_2)$大於門檻{{theta}}時判為$\omega_1$，而此門檻須使{{goal}}。
  derivation: 理由如下。取使此法則成為貝氏法則的事前機率，此時其他任何法則的風險都不小於它的風險，其最大風險更是如此。而水平線在所有事前機率下的風險都相同，故沒有任何法則的最大風險比它更小。同理，貝氏風險在這組事前機率下達到最大。

slack:
  title: 兩類的風險不會交叉
  text: 凡{{own}}的密度為正之處都判為該類別。此時{{greater}}已是任何法則所能達到的最小值，卻仍不小於{{less}}。故沒有任何法則的最大風險更小。

priors:
  bayes:
    title: 最不利的事前機率
    text: 它就是使上述法則成為貝氏法則的事前機率。
  end:
    title: 最不利的事前機率
    text: 當樣本全部來自風險較大的類別時，總風險最大。
  error: 由$P(\omega_2)/P(\omega_1) = {{theta}}$以及事前機率的總和為1，解得
  truth: 由$(\lambda_{21} - \lambda_{22})P(\omega_2) = {{theta}} \, (\lambda_{12} - \lambda_{11})P(\omega_1)$以及事前機率的總和為1，解得
  decision: 由$(\lambda_{12} - \lambda_{22})P(\omega_2) = {{theta}} \, (\lambda_{21} - \lambda_{11})P(\omega_1)$以及事前機率的總和為1，解得

risk:
  equal:
    title: 風險
    text: 兩類的風險相等，故不論事前機率為何，總風險都是此值。
  unequal:
    title: 風險
    text: 大中取小風險是兩類風險中較大的一個。

answer:
  edge: 最不利的事前機率不唯一，但都對應同一個法則。以下是其中一組。
  slack: 最壞的情況是樣本全部來自同一個類別。
  lead:
    priors: 最不利的事前機率為
    class_risks: 兩類的風險為
    risk: 大中取小風險為

check:
  least: 在最不利的事前機率下，將較佳決策的風險對所有$x$作數值積分，得貝氏風險{{least}}。這正是所求法則的最大風險，故沒有任何法則能保證更小的風險。

figure:
  risk: 風險隨事前機率的變化。大中取小法則的直線在貝氏風險的最高點與其相切。
  bayes: 貝氏風險
  minimax: 大中取小法則
  worst: 最不利的事前機率
