title: 最近鄰法則錯誤率的上下界
summary: 由貝氏錯誤率求最近鄰法則漸近錯誤率的Cover-Hart上下界。
about: 上下界在訓練樣本數趨近無限大時成立。兩個欄位都可以是符號，此時解答會註明所假設的範圍。

# Each fills the sentence "若……，就會得到你的答案".
mistakes:
  doubled: 用了較寬鬆的上界$2P^*$
  two-classes: 用了兩個類別的公式
  factor-inverted: 把係數$c/(c - 1)$的分子與分母顛倒

fields:
  bayes_error: 貝氏錯誤率；有c個類別時，介於0與(c - 1)/c之間。
  class_count: 類別數，從2到1000000。

values:
  lower: 錯誤率的下界
  upper: 錯誤率的上界

ask:
  lower: $P$的下界
  upper: $P$的上界

question:
  given: 某分類問題的類別數為{{classes}}，貝氏錯誤率為{{error}}。令$P$為訓練樣本數趨近無限大時，最近鄰法則的漸近錯誤率。

limit:
  title: 漸近錯誤率
  text: 樣本數趨近無限大時，$\mathbf{x}$的最近鄰趨近$\mathbf{x}$本身，兩者的類別相當於依$\mathbf{x}$處的事後機率$q_i$獨立抽取兩次。兩次結果不同就會誤判，其機率為$1 - \sum_i q_i^2$；而貝氏法則的條件錯誤率為$r = 1 - \max_i q_i$。這兩個機率對$\mathbf{x}$取期望值，分別得到$P$與$P^*$。

assumed:
  classes: 此處假設$c$是不小於2的整數。
  error: 此處假設$0 \le P^* \le (c - 1)/c$，任何貝氏錯誤率都滿足此式。

lower:
  title: 下界
  text: 任何法則的錯誤率都不低於貝氏錯誤率；事實上，在每一點都有$\sum_i q_i^2 \le \max_i q_i$。故

derivation:
  title: 最不利的事後機率
  text: 最大的事後機率為$1 - r$，其餘$c - 1$個的總和為$r$。由柯西不等式，它們相等時平方和最小，故$$1 - \sum_i q_i^2 \le 1 - (1 - r)^2 - \frac{r^2}{c - 1} = 2r - \frac{c}{c - 1}r^2$$再對$\mathbf{x}$取期望值。$r$的期望值為$P^*$；因變異數不為負，$r^2$的期望值不小於$(P^*)^2$。

upper:
  title: 上界
  text: 當最可能的類別以外，各類別的事後機率都相等，且$r$處處相同時，錯誤率最大，由此得到Cover-Hart上界：

meet:
  certain: 上下界重合：各類別互不重疊，最近鄰法則不會誤判。
  guessing: 上下界重合：各類別的事後機率處處相等，任何法則都只能隨機猜測。
  not: 可見最近鄰法則的漸近錯誤率，至多是貝氏錯誤率的兩倍。

answer:
  between: 漸近錯誤率滿足$P_{\min} \le P \le P_{\max}$，其中

check:
  attained: 可以建構一個具有此貝氏錯誤率的分布，使最近鄰法則的錯誤率恰好達到所求的界限。
  lower: 就下界而言，設在機率為$cP^*/(c - 1)$的區域內，各類別的事後機率都是$1/c$，其餘區域的類別則完全確定，此時最近鄰法則的錯誤率為
  upper: 就上界而言，設處處都有一個類別的事後機率為$1 - P^*$，其餘類別平分剩下的機率，此時最近鄰法則的錯誤率為
