title: The perceptron algorithm for several classes
summary: The perceptron algorithm with a weight vector for each class, where the greatest function decides.
about: >-
  The run always ends. If it does not converge, it stops when a pass begins with the same differences between the
  classes' weights as an earlier one, or after 20 passes if no weights satisfy the samples, which the sheet then
  proves. With `max_passes` it runs that many passes unless it converges first, and at the limit on steps it reports
  the state that it reached. With very many classes and samples, it may leave open whether they are separable.
  In a work file, `w2` is the final weights of class 2, `w2(5)` those before step 5, and
  `d2` its function.

# Each ends the sentence "Your value is what comes out if ...".
mistakes:
  all-punished: the weights of every other class are lowered after a mistake, however low its score is
  none-punished: the sample's own class is raised after a mistake, but no other is lowered
  punish: lowering every class that scores at least as high and lowering only the top one are confused
  ties: a tie for the top score is broken the other way
  tie-accepted: a class that only ties with the sample's own is left as it is
  bias-position: the 1 is put at the other end of each sample
  bias-omitted: no 1 is added to the samples
  stop: the algorithm is ended by the other rule, a clean pass or a run of right samples
  rate-ignored: the rate is taken as 1
  start-ignored: the weights start from zero
  stopped-early: the algorithm is ended after a pass that still has a mistake

flipped:
  mistakes:
    'yes': a correction is made at step {{at}}, which needs none
    'no': no correction is made at step {{at}}, which needs one

fields:
  start: The first weights, a row for each class or a mapping by name. By default, zeros.
  rate: The learning rate.
  bias: Where the 1 goes in an augmented sample.
  stop: End after a pass with no mistake, or once as many samples in a row are right as there are samples.
  punish: After a mistake, lower every class that scores at least as high as the sample's own, or only the top one.
  ties: "Which class a tied query point goes to. With `punish: winner` it also settles ties in training, and its default is `lowest`; otherwise `none`."
  max_passes: Stop after this many passes.

values:
  augmented: the augmented samples
  scores: each class's score at each step
  mistakes: whether each sample shown is a mistake
  updates: the weights of every class after each correction
  steps: the number of samples shown
  passes: the number of passes begun
  converged: whether the algorithm converges
  W: the weight vector of each class
  functions: the discriminant function of each class
  boundaries: the boundary between each pair of classes
  query_scores: each class's function at each query point

ask:
  query_scores: each class's function at {{points}}

question:
  from_zero: Train a perceptron with a weight vector for each class on the samples in turn, from zero weights and with the rate {{rate}}.
  from_start: Train a perceptron with a weight vector for each class on the samples in turn, from {{start}}, with the rate {{rate}}.
  bias:
    last: The last weight is the bias.
    first: The first weight is the bias.
    none: There is no bias.
  max_passes: {one: Make one pass., other: 'Make at most {{count}} passes.'}

punish:
  rivals: A sample is a mistake if another class scores at least as high as its own, and every such class is lowered.
  winner: A sample is a mistake if another class has the top score, and only that class is lowered.
ties:
  rivals:
    lowest: A tie at a query point goes to the class with the lowest number.
    highest: A tie at a query point goes to the class with the highest number.
  winner:
    lowest: A tie for the top score goes to the class with the lowest number.
    highest: A tie for the top score goes to the class with the highest number.
stop:
  pass: The algorithm ends after a pass with no mistake.
  streak: The algorithm ends once {{count}} samples in a row are right.

augment:
  title: The augmented samples
  text: '{{how}} No sample is negated, since each class has weights of its own.'
  last: Append 1 to each sample.
  first: Put 1 in front of each sample.
  none: With no bias, the samples get no extra coordinate.

iterate:
  rivals:
    title: The corrections
    text: >-
      Show the samples in turn, and score each with every class's weights. After a mistake on $\mathbf{y}$, add
      $\rho\mathbf{y}$ to the weights of its own class, and subtract it from those of each class that scored at least
      as high.
  winner:
    title: The corrections
    text: >-
      Show the samples in turn, and score each with every class's weights. After a mistake on $\mathbf{y}$, add
      $\rho\mathbf{y}$ to the weights of its own class, and subtract it from those of the class that won.
  derivation: >-
    A sample $\mathbf{y}$ of $\omega_i$ needs $(\mathbf{w}_i - \mathbf{w}_j)^T\mathbf{y} > 0$ for every other class
    $\omega_j$. Where that fails, the loss and its gradients are
    $$J = (\mathbf{w}_j - \mathbf{w}_i)^T\mathbf{y}$$
    $$\nabla_i J = -\mathbf{y}, \quad \nabla_j J = \mathbf{y}$$
    So a step against the gradient adds $\rho\mathbf{y}$ to $\mathbf{w}_i$ and subtracts it from $\mathbf{w}_j$, which
    widens the gap between their scores by $2\rho\mathbf{y}^T\mathbf{y}$.
  guarantee: >-
    With all the weights stacked in one vector (Kesler's construction), the proof for two classes shows that the run
    ends whenever some weights meet all these inequalities.
  no_guarantee: Where several classes are lowered at once, this rule adds $\rho\mathbf{y}$ to $\mathbf{w}_i$ only once.
  unchanged: unchanged
  right: right, so no change
  steps_left_out: 'The table is abridged: steps {{first}} to {{last}} are left out.'
  tied:
    one: At step {{steps}} the top score is tied, and {{winners}} wins. The other rule for ties would pick {{others}}.
    other: At steps {{steps}} the top score is tied, and the winners are {{winners}}. The other rule for ties would pick {{others}} from these scores.
  more_ties: There are {{count}} such steps in all.

table:
  k: $k$
  j: $j$
  score: $\mathbf{w}_j(k)^T\mathbf{y}$
  update: $\mathbf{w}_j(k+1)$
  pair: Classes
  weight_gap: $\mathbf{w}_i - \mathbf{w}_j$
  gap: $d_i(\mathbf{x}) - d_j(\mathbf{x})$
  demand: Inequality
  multiplier: Multiplier

ended:
  corrections: {one: 1 correction, other: '{{count}} corrections'}
  pass: Pass {{passes}}, which ends at step {{steps}}, has no mistake. So the algorithm has converged, after {{corrections}}.
  streak: The last {{samples}} samples are all right, so the algorithm has converged, after {{corrections}}.
  cycle: The run is stopped after pass {{passes}}, having made {{corrections}}.
  inseparable: The run is stopped after pass {{passes}}, having made {{corrections}}.
  max_passes: The run ends as asked after pass {{passes}}, having made {{corrections}}.
  limit: The run is stopped at the limit on steps, after pass {{passes}}, having made {{corrections}}.
  repeat: Pass {{again}} starts from the same weights as pass {{first}}, so the same corrections would repeat for ever.
  shifted: >-
    Pass {{again}} starts from the weights of pass {{first}} with one and the same vector added for every class. That
    changes no comparison of scores, so the same corrections would repeat for ever.
  see_proof: It could never end, since no weights satisfy all the samples. The check below proves that.

result:
  final:
    title: The result
    text: The last weights satisfy every sample.
  last:
    title: The state reached
    text: These are the weights at the point where the run stops.
  functions: Each class's discriminant function is the product of its weights with a general point $\mathbf{y}$.

boundaries:
  title: The boundaries
  text: The regions of two classes can meet only where their functions are equal, so where the difference is zero.
  abridged: The table is abridged. The other pairs are worked in the same way.

classify:
  title: The decision
  text: Decide for the class whose function is the greatest.

conclusion:
  never: The algorithm does not converge.
  unfinished:
    one: After one pass the algorithm has not converged.
    other: After {{count}} passes the algorithm has not converged.
  inseparable:
    any: The samples are not linearly separable, since no linear functions give every sample's own class the top score.
    origin: No linear functions without a bias give every sample's own class the top score.
  already: Its last weights already satisfy every sample, and only the pass that confirms this is missing.
  unknown: Whether the samples are linearly separable is left open, since that takes too large a linear program.
  separable:
    sure: The samples are linearly separable, so it would converge with more passes.
    by_a_tie: Some weights satisfy every sample with the help of the rule for ties, but the algorithm is not sure to find such weights.
    rivals: >-
      The samples are linearly separable. But with four or more classes, lowering every rival in full is not sure to
      converge, as lowering only the top one is.
  state: What follows is the state that it reached.
  on_boundary: Some samples lie on a boundary, and are right only by the rule for ties.
  converged: {one: The algorithm converges in its first pass., other: 'The algorithm converges, in pass {{count}}.'}
  no_boundaries: No boundaries of this form separate the classes.
  rule: Decide for the class with the greatest of {{functions}}. Two classes' regions meet only where their equation below holds.
  rule_so_far: The functions so far are {{functions}}. Their boundaries are not final.
  pair: '{{pair}}: {{line}}'
  no_pair: '{{pair}}: none, since their functions differ by a constant'

check:
  augmented: Adding up the samples one by one agrees with adding them class by class first.
  own: Put the samples as given into the final functions. In each row, the sample's own class has the top score.
  separable: Linear programming finds the weights {{weights}}, with which each sample's own class does have the top score.
  the_rest: All {{count}} samples were checked in this way.
  demands: Suppose that some weights $\mathbf{v}_j$ satisfied every sample. They would meet these inequalities.
  factors: Multiply each by its multiplier and add. In the sum, {{weights}} are multiplied in turn by
  contradiction: So the sum says that zero is positive, and there are no such weights.
  corrections: For each class, the start plus each sample as often as it was added, less as often as it was subtracted, gives the last weights again.

figure:
  final: The samples, and the region where each class's function is the greatest.
  last: The samples, and the regions that the last weights give to each class.
