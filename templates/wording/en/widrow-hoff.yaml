based_on: least-squares
title: The Widrow-Hoff rule
summary: The Widrow-Hoff (least mean squares) rule, which corrects the weights after every sample.
about: >-
  The samples of class 2 are negated, so every margin is positive. The run is exact until a number has about 1,000
  digits (fewer with roots), and then goes on with 50 digits and says so. A rate that overshoots or diverges is
  explained. A long table is abridged.

mistakes:
  not-negated: the samples of $\omega_2$ are not negated
  bias-not-negated: the samples of $\omega_2$ are negated, but not their added 1
  bias-position: the 1 is put at the other end of each sample
  bias-omitted: no 1 is added to the samples
  margins-ignored: every margin is taken as 1
  rate-ignored: the rate is taken as 1
  correction-reversed: each correction is made with the opposite sign
  only-mistakes: the weights are corrected only for a misclassified sample, as in the perceptron
  start-ignored: the weights start from zero
  schedule: the rate is kept constant

fields:
  schedule: Whether the rate stays as it is, or is divided by $k$ at step $k$.
  steps: How many samples are shown in turn, up to 5,000 (fewer with more than five weights). By default, one pass.
  max_passes: Make this many passes, or stop after them if `steps` is longer.

values:
  scores: the score at each step
  errors: the margin less the score at each step
  updates: the weights after each step
  final_scores: the score of each normalised sample with the last weights

ask:
  scores: the score at each step

question:
  method:
    one: >-
      Make one step of the Widrow-Hoff rule on the first sample, from {{start}}, with the samples of $\omega_2$
      negated and the margin vector {{margins}}.
    other: >-
      Make {{count}} steps of the Widrow-Hoff rule on the samples in turn, from {{start}}, with those of $\omega_2$
      negated and the margin vector {{margins}}.
  constant: The rate is {{rate}}.
  decreasing: The rate at step $k$ is $\rho/k$, with {{rate}}.

iterate:
  title: The steps
  text: >-
    At step $k$, the next sample $\mathbf{y}_i$ has the score $s_k = \mathbf{w}(k)^T\mathbf{y}_i$, which misses its
    margin by $\delta_k = b_i - s_k$.
  constant: Add $\rho\delta_k\mathbf{y}_i$ to the weights, whether or not the sample is on its own side.
  decreasing: Add $(\rho/k)\delta_k\mathbf{y}_i$ to the weights, whether or not the sample is on its own side.
  derivation: >-
    This is gradient descent on half the squared error of one sample:
    $$J_i = \frac{1}{2}(b_i - \mathbf{w}^T\mathbf{y}_i)^2$$
    $$\nabla J_i = -(b_i - \mathbf{w}^T\mathbf{y}_i)\mathbf{y}_i$$ So a step against the gradient adds a multiple of
    $\delta_k\mathbf{y}_i$.
  step: Step {{number}} takes {{sample}}.
  table: The table follows the whole run. A value that it rounds is carried on in full.

table:
  scores: $s_k$
  errors: $\delta_k$
  updates: $\mathbf{w}(k+1)$

rate:
  title: The rate
  text: >-
    A step with the rate $\rho$ multiplies its own sample's error by $1 - \rho\mathbf{y}^T\mathbf{y}$. For {{sample}}
    that factor is {{factor}}, so the correction overshoots and leaves a larger error than before.
  safe: No step would do so with a rate below {{bound}}.
  decreasing: The falling rate gets below that in time.
  diverges: >-
    With this rate the rule diverges: in the long run, each pass multiplies a deviation in the weights by a factor of
    up to {{growth}} (found numerically).

result:
  title: The result
  text: Take the weights after the last step.

conclusion:
  diverges: With this rate the rule diverges.

check:
  remainder: >-
    A step with the rate $\rho$ must leave its sample with $1 - \rho\mathbf{y}^T\mathbf{y}$ times the error that it
    had. That holds at every step, as at step {{number}}:
  corrections: >-
    Let $c_i$ be the sum of rate times error over the steps that took $\mathbf{y}_i$. Adding the corrections sample by
    sample gives the last weights again.
