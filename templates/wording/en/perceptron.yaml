title: The perceptron algorithm
summary: The perceptron algorithm for two classes, sample by sample, in batches or in dual form.
about: >-
  The run always ends. On samples that nothing separates it stops when a pass begins with the same weights as an
  earlier one, or after 20 passes, and the sheet proves that there is no solution. With `max_passes` it runs that many
  passes unless it converges first. At the limit on steps it reports the state that it reached, and decides by linear
  programming whether the samples are separable. Without `max_passes`, that limit is 150,000 steps in over six
  dimensions. A long table is abridged, and says so.

# Each ends the sentence "Your value is what comes out if ...".
mistakes:
  not-negated: the samples of $\omega_2$ are not negated
  negated: the samples of $\omega_2$ are negated
  bias-not-negated: the samples of $\omega_2$ are negated, but not their added 1
  zero-accepted: a score that only equals the margin, usually 0, is not taken for a mistake
  zero-rule: a score that only equals the margin, usually 0, is treated by another rule
  bias-position: the 1 is put at the other end of each sample
  bias-omitted: no 1 is added to the samples
  mode: correcting after each sample and correcting once in a pass are confused
  stop: the algorithm is ended by the other rule, a clean pass or a run of right samples
  rate-ignored: the rate is taken as 1
  margin-ignored: the margin is taken as 0
  start-ignored: the weights start from zero
  correction-reversed: each correction is made with the opposite sign
  stopped-early: the algorithm is ended after a pass that still has a mistake

flipped:
  mistakes:
    'yes': a correction is made for scores[{{at}}], which needs none
    'no': no correction is made for scores[{{at}}], which needs one

merit:
  separates: >-
    Yours does separate the two classes, but it is not what this algorithm gives from this start and in this order.

fields:
  start: The first weights, one for each coordinate and one for the bias. By default, zeros.
  rate: The learning rate.
  margin: What a score must exceed.
  bias: Where the 1 goes in an augmented sample.
  mode: Correct after each mistake, or once a pass, or keep a multiplier for each sample (up to 300 samples).
  zero: What a score equal to the margin counts as.
  stop: End after a pass with no mistake, or once as many samples in a row are right as there are samples. Batch mode ignores it.
  negate: Whether the samples of class 2 are negated. If `false`, their scores must have the other sign.
  max_passes: Stop after this many passes.
  ties: Which class a query point on the boundary goes to. Unless it is given, a `zero` of `class-1` or `class-2` settles it.

values:
  normalized: the normalised samples
  gram: the Gram matrix $\mathbf{G}$
  scores: the score of each sample shown, by pass in batch mode
  mistakes: whether each sample shown is a mistake
  updates: the weights after each correction
  alpha_updates: the corrected multiplier after each correction in dual form
  b_updates: the bias after each correction in dual form
  alpha: the multipliers $\boldsymbol{\alpha}$
  b: the bias $b$ of the dual form
  steps: the number of samples shown
  passes: the number of passes begun
  converged: whether the algorithm converges
  w: the weight vector $\mathbf{w}$
  g: the discriminant function $g(\mathbf{x})$
  query_scores: the discriminant function at each query point

ask:
  scores: the score of each sample shown
  query_scores: the discriminant function at {{points}}
  alpha_updates: the multiplier that each correction gives
  b_updates: the bias after each correction
  b: the bias $b$

question:
  sequential: Train a perceptron on the samples in turn, from {{start}} and with the rate {{rate}}.
  batch: Train a perceptron in batches, correcting once a pass, from {{start}} and with the rate {{rate}}.
  dual: Train a perceptron in its dual form, from zero and with the rate {{rate}}.
  bias:
    last: The last weight is the bias.
    first: The first weight is the bias.
    none: There is no bias.
  margin: The margin is {{margin}}.
  max_passes: {one: Make one pass., other: 'Make at most {{count}} passes.'}

zero:
  mistake: A score of exactly {{margin}} counts as a mistake.
  correct: A score of exactly {{margin}} counts as correct.
  class-1: A score of exactly {{margin}} is correct for $\omega_1$ and a mistake for $\omega_2$.
  class-2: A score of exactly {{margin}} is a mistake for $\omega_1$ and correct for $\omega_2$.
stop:
  pass: The algorithm ends after a pass with no mistake.
  streak: The algorithm ends once {{count}} samples in a row are right.

normalise:
  last: Append 1 to each sample.
  first: Put 1 in front of each sample.
  none: With no bias, the samples get no extra coordinate.
  negated:
    title: The normalised samples
    text: '{{augment}} Negate those of $\omega_2$.'
  signed:
    title: The samples
    text: '{{augment}} Those of $\omega_2$ keep their signs.'
  alike: A solution then has {{first}} for all of them.
  by_class: A solution then has {{first}} for those of $\omega_1$ and {{second}} for those of $\omega_2$.

gram:
  title: The Gram matrix
  text: The dual form needs only the inner products of the samples.
  without_one: They are taken without the extra 1.

iterate:
  sequential:
    negated:
      title: The corrections
      text: Show the samples in turn. After a mistake on $\mathbf{y}$, add $\rho\mathbf{y}$ to the weights.
    signed:
      title: The corrections
      text: >-
        Show the samples in turn. After a mistake on $\mathbf{y}$, add $\rho\mathbf{y}$ to the weights if it is of
        $\omega_1$, and subtract it if it is of $\omega_2$.
  batch:
    negated:
      title: The corrections
      text: In each pass, score every sample with the same weights. Then add $\rho$ times the sum of the mistakes.
    signed:
      title: The corrections
      text: >-
        In each pass, score every sample with the same weights. Then add $\rho$ times the mistakes of $\omega_1$, and
        subtract $\rho$ times those of $\omega_2$.
  dual:
    negated:
      title: The corrections
      text: >-
        Let $t_i$ be $1$ for $\omega_1$ and $-1$ for $\omega_2$, and start every multiplier $\alpha_i$ and the bias $b$
        at zero. The score of $\mathbf{x}_i$ is $t_i(\sum_j \alpha_j t_j G_{ji} + b)$. After a mistake, add $\rho$ to
        $\alpha_i$ and $\rho t_i$ to $b$.
    signed:
      title: The corrections
      text: >-
        Let $t_i$ be $1$ for $\omega_1$ and $-1$ for $\omega_2$, and start every multiplier $\alpha_i$ and the bias $b$
        at zero. The score of $\mathbf{x}_i$ is $\sum_j \alpha_j t_j G_{ji} + b$, and should have the sign of $t_i$.
        After a mistake, add $\rho$ to $\alpha_i$ and $\rho t_i$ to $b$.
  first_score:
    single: The score at step 2, for instance, is
    batch: The first score of pass {{number}}, for instance, is
  no_bias: Here there is no bias, so $b$ stays zero.
  derivation: >-
    This is gradient descent. With the samples of $\omega_2$ negated, $M$ the set of mistakes and the margin {{margin}}, the perceptron
    criterion and its gradient are
    $$J_p(\mathbf{w}) = \sum_{\mathbf{y} \in M} (\delta - \mathbf{w}^T\mathbf{y})$$
    $$\nabla J_p = -\sum_{\mathbf{y} \in M} \mathbf{y}$$
    So a step against the gradient adds $\rho\mathbf{y}$ for each mistake, which raises that sample's score by
    $\rho\mathbf{y}^T\mathbf{y}$.
  unchanged: unchanged
  mistake: mistake
  correction: correction
  steps_left_out: 'The table is abridged: steps {{first}} to {{last}} are left out.'
  passes_left_out: 'The table is abridged: passes {{first}} to {{last}} are left out.'

table:
  pass: Pass
  batch_pass: Pass $k$
  k: $k$
  score: $\mathbf{w}(k)^T\mathbf{y}$
  update: $\mathbf{w}(k+1)$
  dual_score: Score
  dual_update: New values
  own_score: Score
  any_score: Score by $\mathbf{v}$

ended:
  corrections: {one: 1 correction, other: '{{count}} corrections'}
  pass: Pass {{passes}} has no mistake, so the algorithm has converged, after {{corrections}}.
  streak: The last {{samples}} samples are all right, so the algorithm has converged, after {{corrections}}.
  cycle: The run is stopped after pass {{passes}}, having made {{corrections}}.
  inseparable: The run is stopped after pass {{passes}}, having made {{corrections}}.
  max_passes: The run ends as asked after pass {{passes}}, having made {{corrections}}.
  limit: The run is stopped at the limit on steps, after pass {{passes}}, having made {{corrections}}.
  repeat: >-
    Pass {{again}} starts from the same weights {{weights}} as pass {{first}}, so the same corrections would repeat
    for ever.
  see_proof: It could never end, since no weights satisfy all the samples. The check below proves that.

result:
  final:
    title: The result
    text: The last weights satisfy every sample. The discriminant function is their product with a general point $\mathbf{y}$.
  dual:
    title: The result
    text: The weights are the normalised samples, each taken as often as its multiplier says.
  last:
    title: The state reached
    text: These are the weights at the point where the run stops.

classify:
  title: The decision
  text: Decide $\omega_1$ where $g$ is positive and $\omega_2$ where it is negative.

conclusion:
  never: The algorithm does not converge.
  unfinished:
    one: After one pass the algorithm has not converged.
    other: After {{count}} passes the algorithm has not converged.
  inseparable:
    any: The samples are not linearly separable.
    origin: The samples are not separable by a linear boundary through the origin.
  already: Its last weights already satisfy every sample, and only the pass that confirms this is missing.
  separable: The samples are linearly separable, so it would converge with more passes.
  boundary:
    one: The boundary {{line}} that it gives is not yet final.
    other: Those weights give no boundary.
  no_boundary: No boundary of this form separates the classes.
  another_start: Counting a score of exactly 0 as a mistake would give weights that do.
  converged: {one: The algorithm converges in its first pass., other: 'The algorithm converges, in pass {{count}}.'}
  state: What follows is the state that it reached.
  on_boundary: >-
    Some samples lie on the boundary itself, which this convention accepts, so the weights do not separate the classes
    strictly.

check:
  sides: Score the samples as given, with the final weights. None falls on the other class's side.
  separable: Linear programming finds the weights {{weights}}, which do put every sample on its own side.
  the_rest: All {{count}} samples were checked in this way.
  proof: >-
    This sum of normalised samples, with positive multipliers, is zero. Its score is then zero whatever the weights,
    so no weights give all of its samples a positive score.
  signed_proof: >-
    This sum, with a plus for samples of $\omega_1$ and a minus for those of $\omega_2$, is zero. Weights that
    gave every sample's score the right sign would give it a positive one, so there are none.
  corrections: The start plus each sample's correction, as often as it was a mistake, gives the last weights again.
  normalized: Adding up the samples one by one agrees with adding them class by class first.
  gram: The entries of the Gram matrix add up to the squared length of the samples' sum.

figure:
  final: The samples and the boundary $g(\mathbf{x}) = 0$, with the class that each side is given to.
  last: The samples, and the sides that the last weights give to each class.
