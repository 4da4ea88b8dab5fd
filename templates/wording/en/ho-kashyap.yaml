based_on: least-squares
title: The Ho-Kashyap procedure
summary: The Ho-Kashyap procedure, which finds separating weights or shows that there are none.
about: >-
  In exact arithmetic, inseparable samples seldom end the run. So after 20 iterations linear programming decides, the
  sheet says so, and the run goes on only if they are separable. It stops after 1,000 iterations, or fewer for a large
  table, and reports the state that it reached. Numbers that outgrow about 1,000 digits go on with 50. A singular
  $\mathbf{Y}^T\mathbf{Y}$ is treated as in `mse`.

mistakes:
  not-negated: the samples of $\omega_2$ are not negated
  bias-not-negated: the samples of $\omega_2$ are negated, but not their added 1
  bias-position: the 1 is put at the other end of each sample
  bias-omitted: no 1 is added to the samples
  margins-ignored: every margin is taken as 1
  rate-ignored: the rate is taken as 1
  error-reversed: the error is taken as the margins less the scores
  not-doubled: a margin grows by the rate times its positive error, and not twice that
  margins-lowered: negative errors are allowed to lower their margins
  not-inverted: $\mathbf{Y}^T\mathbf{Y}$ is used in place of its inverse
  determinant-omitted: the adjugate is not divided by the determinant
  cofactor-signs: the adjugate is formed without its changes of sign
  diagonal-not-swapped: the adjugate is formed without swapping the diagonal entries

merit:
  separates: >-
    Yours does separate the two classes, but it is not what this procedure gives from these margins and with this
    rate.

fields:
  margins: 'The first margins, all positive: one for each sample, in their order, or one number for all.'
  rate: The factor on $\mathbf{e} + \lvert \mathbf{e} \rvert$. Convergence is sure only up to 1.
  max_passes: Stop after this many iterations, each of which finds the weights and their errors once.

values:
  margins: the margins in each iteration
  weights: the weights in each iteration
  scores: the samples' scores in each iteration
  errors: the errors in each iteration
  solved: whether every score is positive, in each iteration
  stuck: whether some error is negative and none positive, in each iteration that has no solution
  passes: the number of iterations
  separable: whether the classes are linearly separable
  w: the last weight vector $\mathbf{w}$
  b: the last margin vector $\mathbf{b}$
  e: the last error vector $\mathbf{e}$

ask:
  scores: the samples' scores in each iteration
  b: the last margin vector $\mathbf{b}$

question:
  method: >-
    Negate the samples of $\omega_2$ and apply the Ho-Kashyap procedure with the rate {{rate}}, from the margin vector
    {{margins}}.
  max_passes:
    one: Make one iteration, which finds the weights and their errors once.
    other: Make at most {{count}} iterations, each of which finds the weights and their errors once.
rule: >-
  The errors are $\mathbf{e} = \mathbf{Y}\mathbf{w} - \mathbf{b}$, and the margins grow by
  $\rho(\mathbf{e} + \lvert \mathbf{e} \rvert)$. The run ends once every entry of $\mathbf{Y}\mathbf{w}$ is positive,
  or once $\mathbf{e}$ has a negative entry and no positive one.
patience: >-
  If it has not ended after {{count}} iterations, decide separability in another way, and go on only if the classes
  are separable.

iterate:
  title: The iterations
  text: >-
    Fit the weights to the margins by $\mathbf{w}(k) = \mathbf{Y}^{\dagger}\mathbf{b}(k)$ and find the errors
    $\mathbf{e}(k)$. Then raise each margin that its score exceeds. No margin is lowered, so all stay positive.
  derivation: >-
    The squared error $J$ is lowered in both $\mathbf{w}$ and $\mathbf{b}$. For fixed margins the pseudo-inverse gives
    the best weights. For fixed weights the gradient in $\mathbf{b}$ is $-2\mathbf{e}$, so descent would add a
    multiple of $2\mathbf{e}$. To keep the margins positive, its negative entries are replaced by zero, which leaves
    $\mathbf{e} + \lvert \mathbf{e} \rvert$.
  pass: 'Iteration {{number}}:'
  go_on: Some score is not yet positive and some error is positive, so the margins are raised.
  table: >-
    The table follows the whole run, which goes on while some score is not yet positive and some error is positive. A
    value that it rounds is carried on in full.
  last: The last iteration has
  passes_left_out: 'The table is abridged: iterations {{first}} to {{last}} are left out.'

table:
  weights: $\mathbf{w}(k)$
  failing: Scores not positive
  highest: Highest error
  squared: $\lVert \mathbf{e}(k) \rVert^2$

ended:
  solved: In iteration {{number}} every score is positive, so its weights separate the classes and the run ends.
  stuck: >-
    In iteration {{number}} some error is negative and none is positive, so the margins can grow no more. That happens
    only if no weights separate the classes.
  inseparable: >-
    After iteration {{number}} neither ending has been reached, and the run is stopped. On inseparable samples,
    positive errors may shrink for ever without reaching zero.
  max_passes: The run stops as asked after iteration {{number}}, before either ending is established.
  limit: The run is stopped at the limit, after iteration {{number}}, before either ending is established.

rate:
  large: The rate is above 1, so the margins may overshoot, and the procedure is not sure to converge.
  grew: Here the squared error has grown, which it never does with a rate of at most 1.

programming:
  separable:
    title: Linear programming
    text: >-
      The run has not decided whether the classes are separable, so linear programming does. It finds the weights
      {{weights}}, which give every normalised sample a positive score.
  inseparable:
    title: Linear programming
    text: >-
      The run has not decided whether the classes are separable, so linear programming does. It finds positive
      multipliers with which some normalised samples cancel.
  so: The score of this sum is zero whatever the weights, so no weights give all of its samples a positive score.

conclusion:
  unfinished:
    one: After one iteration the procedure has not ended.
    other: After {{count}} iterations the procedure has not ended.

verdict:
  separable:
    any: The classes are linearly separable.
    origin: The classes are separable by a linear boundary through the origin.
  inseparable:
    any: The classes are not linearly separable.
    origin: The classes are not separable by a linear boundary through the origin.
  by_programming: This was decided by linear programming.

check:
  sides: >-
    Score the samples as given, with the last weights. Those of $\omega_1$ are positive and those of $\omega_2$
    negative.
  found_sides: >-
    Score the samples as given, with the weights $\mathbf{v}$. Those of $\omega_1$ are positive and those of
    $\omega_2$ negative.
  stuck: >-
    With multipliers in proportion to $-\mathbf{e}$, the normalised samples cancel. The score of this sum is zero
    whatever the weights, so no weights give all of its samples a positive score.
  up_to_rounding: That holds up to the rounding of the numerical run.
  e: The errors of a least-squares fit are perpendicular to every column of $\mathbf{Y}$, and the last ones are.
