title: 判别函数的个数
summary: 多类问题按一对其余或两两划分时所需线性判别函数的个数。
about: 给出`separable_from_rest`时，这些类各用一个函数，其余各类每两类用一个函数。两个数都可以是符号。

# Each fills the sentence "若……，就会得到你的答案".
mistakes:
  pairs-counted-twice: 每对类别按两种次序各算了一次
  all-classes-paired: 已有单独判别函数的类也参与了两两配对
  separable-forgotten: 漏算了把一类与其余各类分开的函数
  last-class-free: 没有给最后一类设判别函数

fields:
  class_count: 类别数，从2到一百万。
  separable_from_rest: 其中可单独与其余各类分开的类数，其余各类两两可分。

values:
  one_vs_rest: 每类与其余各类分开时所需判别函数的个数
  pairwise: 各类两两分开时所需判别函数的个数
  remaining: 需两两分开的类数
  mixed: 此时至少需要的判别函数个数

question:
  classes: 用线性判别函数划分{{classes}}个类别。
  mixed:
    one: 其中有{{separable}}类可用一个函数与其余各类分开，其余各类只能两两分开。
    other: 其中有{{separable}}类可各用一个函数与其余各类分开，其余各类只能两两分开。

one_vs_rest:
  title: 一对其余
  text: 每一类需要一个函数，把它与其余各类分开。
  two: 只有两类时，第二个函数可取为第一个函数的相反数。

pairwise:
  title: 两两划分
  text: 每两类需要一个函数，且与这两类的次序无关。
  derivation: 每一类与其余各类配对，这样每对都算了两次，而$d_{ji}$就是$-d_{ij}$，故除以2。

mixed:
  all: 这里按惯例每类各用一个函数，尽管最后一类也可用排除法判定。
  title: 两种方法结合
  text: 可与其余各类分开的$k$类各用一个函数，只有剩下的$M_2$类需要每两类用一个函数。

answer:
  one_vs_rest: 一对其余时需要{{value}}个判别函数。
  pairwise: 两两划分时需要{{value}}个判别函数。
  remaining: 需两两分开的有{{value}}类。
  mixed: 至少需要{{value}}个判别函数。

check:
  table: 以各类为行和列作表，$N_1$个单独的类占满对角线，$N_2$对类别各占另外两格。
  sum: 每一类只与排在它后面的类配对，再求和。
  mixed: 先将所有类两两配对，减去恰有一方属于这$k$类的配对和双方都属于这$k$类的配对，再为这$k$类各加一个函数。
