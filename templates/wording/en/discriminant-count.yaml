title: The number of discriminant functions
summary: How many linear discriminant functions several classes need, one against the rest or in pairs.
about: >-
  With `separable_from_rest`, that many classes have one function each, and the others have one for each pair. Either
  number may be a symbol.

# Each ends the sentence "Your value is what comes out if ...".
mistakes:
  pairs-counted-twice: each pair of classes is counted in both orders
  all-classes-paired: the classes that have their own function are paired as well
  separable-forgotten: the functions that each separate one class from the rest are left out
  last-class-free: the last class is given no function of its own

fields:
  class_count: The number of classes, from 2 to a million.
  separable_from_rest: How many of them can each be separated from all the rest. The others are separable in pairs.

values:
  one_vs_rest: the number of functions if each class is separated from all the rest
  pairwise: the number of functions if the classes are separated in pairs
  remaining: the number of classes that are separated in pairs
  mixed: the least number of functions that this takes

question:
  classes: Linear discriminant functions are to separate {{classes}} classes.
  mixed:
    one: Of these, {{separable}} can be separated from all the rest by one function, and the others only in pairs.
    other: >-
      Of these, {{separable}} can each be separated from all the rest by one function, and the others only in pairs.

one_vs_rest:
  title: One against the rest
  text: Each class needs one function, to tell it from all the others.
  two: With only two classes, the second function can be the first with its sign changed.

pairwise:
  title: In pairs
  text: Each pair of classes needs one function, and the order within a pair does not matter.
  derivation: >-
    Pairing each class with each of the others counts every pair twice, and $d_{ji}$ is only $-d_{ij}$, so halve it.

mixed:
  all: This gives every class its own function, as is usual, although the last could be told by ruling out the others.
  title: Both ways together
  text: >-
    The $k$ classes that can be separated from the rest take one function each. Only the other $M_2$ need one for each
    pair.

answer:
  one_vs_rest: One against the rest takes {{value}} functions.
  pairwise: In pairs, the number of functions is {{value}}.
  remaining: The number of classes to separate in pairs is {{value}}.
  mixed: The least number of functions is {{value}}.

check:
  table: >-
    In a table with a row and a column for each class, the $N_1$ single classes fill the diagonal, and each of the $N_2$
    pairs fills two other cells.
  sum: Pair each class with only those after it, and add up.
  mixed: >-
    Start from all the pairs, take away those with one or with two of the $k$ classes in them, and add one function for
    each of those classes.
