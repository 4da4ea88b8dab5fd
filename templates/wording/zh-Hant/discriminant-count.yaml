title: 判別函數的個數
summary: 多類別問題採一對其餘或兩兩區分時，所需線性判別函數的個數。
about: 給定`separable_from_rest`時，這些類別各用一個函數，其餘類別每一對用一個函數。兩個數皆可為符號。

# Each fills the sentence "若……，就會得到你的答案".
mistakes:
  pairs-counted-twice: 每對類別依兩種順序各算了一次
  all-classes-paired: 已有專屬判別函數的類別也參與了兩兩配對
  separable-forgotten: 漏算了將一個類別與其餘類別分開的函數
  last-class-free: 未替最後一個類別設判別函數

fields:
  class_count: 類別數，從2到一百萬。
  separable_from_rest: 其中可單獨與其餘類別分開的類別數，其餘類別兩兩可分。

values:
  one_vs_rest: 每個類別與其餘類別分開時所需判別函數的個數
  pairwise: 各類別兩兩分開時所需判別函數的個數
  remaining: 須兩兩分開的類別數
  mixed: 此時至少需要的判別函數個數

question:
  classes: 以線性判別函數區分{{classes}}個類別。
  mixed:
    one: 其中有{{separable}}個類別可用一個函數與其餘類別分開，其餘類別只能兩兩分開。
    other: 其中有{{separable}}個類別可各用一個函數與其餘類別分開，其餘類別只能兩兩分開。

one_vs_rest:
  title: 一對其餘
  text: 每個類別需要一個函數，將它與其餘類別分開。
  two: 只有兩個類別時，將第一個函數變號，即可作為第二個函數。

pairwise:
  title: 兩兩區分
  text: 每一對類別需要一個函數，且與兩者的順序無關。
  derivation: 每個類別與其餘各類別配對，如此每一對都算了兩次，而$d_{ji}$就是$-d_{ij}$，故除以2。

mixed:
  all: 這裡依慣例每個類別各用一個函數，雖然最後一類也可用排除法判定。
  title: 兩種方法併用
  text: 可與其餘類別分開的$k$個類別各用一個函數，只有剩下的$M_2$個類別需要每一對用一個函數。

answer:
  one_vs_rest: 一對其餘時需要{{value}}個判別函數。
  pairwise: 兩兩區分時需要{{value}}個判別函數。
  remaining: 須兩兩分開的有{{value}}個類別。
  mixed: 至少需要{{value}}個判別函數。

check:
  table: 以各類別為列與行作表，$N_1$個單獨的類別占滿對角線，$N_2$對類別各占另外兩格。
  sum: 每個類別只與排在其後的類別配對，再加總。
  mixed: 先將所有類別兩兩配對，扣除恰有一方屬於這$k$類的配對，以及雙方都屬於這$k$類的配對，再替這$k$類各加一個函數。
