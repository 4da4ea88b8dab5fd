title: Bounds on the nearest-neighbour error
summary: Cover and Hart's bounds on the error of the nearest-neighbour rule, from the Bayes error.
about: >-
  The bounds hold in the limit of infinitely many training samples. Either field may be a symbol, and the sheet then says
  what range it assumes.

# Each ends the sentence "Your value is what comes out if ...".
mistakes:
  doubled: the looser bound $2P^*$ is used
  two-classes: the formula for two classes is used
  factor-inverted: the factor $c/(c - 1)$ is turned upside down

fields:
  bayes_error: The Bayes error, from 0 to (c - 1)/c for c classes.
  class_count: The number of classes, from 2 to 1,000,000.

values:
  lower: the lower bound on the error
  upper: the upper bound on the error

ask:
  lower: the lower bound on $P$
  upper: the upper bound on $P$

question:
  given: >-
    A problem with {{classes}} classes has the Bayes error {{error}}. Let $P$ be the error of the nearest-neighbour rule
    in the limit of infinitely many training samples.

limit:
  title: The error in the limit
  text: >-
    With ever more samples, the nearest neighbour of $\mathbf{x}$ tends to $\mathbf{x}$ itself, so their classes are two
    independent draws from the posteriors $q_i$ at $\mathbf{x}$. The rule errs when the two differ, which has the
    probability $1 - \sum_i q_i^2$. The Bayes rule errs with the probability $r = 1 - \max_i q_i$. Their means over
    $\mathbf{x}$ are $P$ and $P^*$.

assumed:
  classes: We take $c$ to be a whole number, at least 2.
  error: We take $0 \le P^* \le (c - 1)/c$, as holds for every Bayes error.

lower:
  title: The lower bound
  text: 'No rule errs less often than the Bayes rule, and indeed $\sum_i q_i^2 \le \max_i q_i$ at every point. So'

derivation:
  title: The worst posteriors
  text: >-
    The largest posterior is $1 - r$, and the other $c - 1$ add up to $r$. By the Cauchy-Schwarz inequality, the sum of
    their squares is least when they are equal, so
    $$1 - \sum_i q_i^2 \le 1 - (1 - r)^2 - \frac{r^2}{c - 1} = 2r - \frac{c}{c - 1}r^2$$
    Now take the mean over $\mathbf{x}$. That of $r$ is $P^*$, and that of $r^2$ is at least $(P^*)^2$, since a variance
    is never negative.

upper:
  title: The upper bound
  text: "The error is greatest when the less likely classes are equally likely, and $r$ is the same everywhere. This gives Cover and Hart's bound:"

meet:
  certain: The bounds meet, since the classes do not overlap and the nearest neighbour is then always right.
  guessing: The bounds meet, since all classes are equally likely everywhere and every rule can only guess.
  not: So the nearest-neighbour rule errs at most twice as often as the Bayes rule.

answer:
  between: The error lies in the range $P_{\min} \le P \le P_{\max}$, where

check:
  attained: A distribution with this Bayes error attains the bound.
  lower: >-
    For the lower bound, let all posteriors be $1/c$ on a share $cP^*/(c - 1)$ of the points, and let the class be certain
    elsewhere. The rule's error is then
  upper: >-
    For the upper bound, let one class have the posterior $1 - P^*$ everywhere, and let the others share the rest equally.
    The rule's error is then
