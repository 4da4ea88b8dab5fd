title: The support vector machine
summary: The boundary of widest margin between two classes, from the dual problem, or a proof that there is none.
about: >-
  The margin is hard and the solution exact. The first class has the label +1 and the second -1. For a kernel, give its
  `features`. Where the multipliers are not unique, any optimal ones in a student's work are right, and it may call `w0` b.
  For inseparable
  classes the machine's values are null and their marks go to the proof, which is marked by hand. `gram` is given for up
  to 12 samples. A search of more than a few seconds is refused: expect that with hundreds of samples in over 20
  dimensions, or with many different roots or exponentials among the features.

# Each ends the sentence "Your value is what comes out if ...".
mistakes:
  half-margin: the margin is measured on one side of the boundary only, as $1/\|\mathbf{w}\|$
  root-omitted: the squared length of $\mathbf{w}$ is used in place of its length
  labels-omitted: the labels $y_i$ are left out of the sum for $\mathbf{w}$
  half-omitted: the factor $\frac{1}{2}$ is left out of the dual objective
  bias-sign: $w_0$ is taken as $\mathbf{w}^T\mathbf{x}_i - y_i$, which has the wrong sign
  classes-swapped: the labels $+1$ and $-1$ are given to the wrong classes
  zero-multipliers-left-out: samples that lie on the margin with a multiplier of 0 are left out

merit:
  alpha: The multipliers are not unique, and any optimal ones would be right too.
  multipliers: Any others would be right too, if none is negative, not all are 0, and they make both sums of the proof vanish.

values:
  gram: the Gram matrix $\mathbf{G}$ of the samples' inner products
  separable: whether the classes are linearly separable
  multipliers: the multipliers $\boldsymbol{\lambda}$ that prove the classes inseparable
  alpha: the Lagrange multipliers $\boldsymbol{\alpha}$
  w: the weight vector $\mathbf{w}$
  w0: the bias $w_0$
  g: the discriminant function $g(\mathbf{x})$
  scores: the value of $y_i g(\mathbf{x}_i)$ for each sample
  support: the support vectors
  margin: the margin $\rho$
  query_scores: the value of $g$ at each query point

question: >-
  Train a hard-margin support vector machine $g(\mathbf{x}) = \mathbf{w}^T\mathbf{x} + w_0$, with the label $y_i = +1$
  for {{first}} and $y_i = -1$ for {{second}}.
convention:
  support: Every sample on the margin counts as a support vector, even if its multiplier is 0.
  margin: The margin $\rho$ is the whole width between the classes, on both sides of the boundary.
  inseparable: If no such machine exists, prove that instead.
entering:
  g: Scale $g$ so that it is $1$ or $-1$ at the support vectors.

gram:
  title: The inner products
  text: The dual problem uses the samples only through their inner products $G_{ij} = \mathbf{x}_i^T\mathbf{x}_j$. Work out each like this one, and collect them in the Gram matrix.
dual:
  title: The dual problem
  text: >-
    The widest margin has the least $\frac{1}{2}\|\mathbf{w}\|^2$ for which every sample has
    $y_i g(\mathbf{x}_i) \ge 1$. With a multiplier $\alpha_i \ge 0$ for each sample, the dual problem is to maximise
    $$Q(\boldsymbol{\alpha}) = \sum_i \alpha_i - \frac{1}{2}\sum_i\sum_j \alpha_i\alpha_j y_i y_j \mathbf{x}_i^T\mathbf{x}_j$$
    subject to $\sum_i \alpha_i y_i = 0$.
  derivation: >-
    To see why, form the Lagrangian
    $$L = \frac{1}{2}\|\mathbf{w}\|^2 - \sum_i \alpha_i (y_i(\mathbf{w}^T\mathbf{x}_i + w_0) - 1)$$
    Its gradient in $\mathbf{w}$ is zero where $\mathbf{w} = \sum_i \alpha_i y_i \mathbf{x}_i$, and its derivative in
    $w_0$ where $\sum_i \alpha_i y_i = 0$. Putting both into $L$ leaves $Q$. The problem is convex with linear
    constraints, so the greatest $Q$ equals the least $\frac{1}{2}\|\mathbf{w}\|^2$.
  numbers: With the numbers put in, the objective is
  constraint: The constraint is {{constraint}}.
search:
  title: Which samples matter
  text: Only a sample on the margin can have a positive multiplier, so try a small set and hold the other multipliers at 0.
  closest: Begin with a closest pair from opposite classes, {{first}} and {{second}}.
  first: Begin with the first sample of each class, {{first}} and {{second}}.
  at_once: The optimality conditions below will show that this pair is enough.
  rounds: >-
    Solve for the set, as the next steps do for the last one. If a sample then has $y_i g(\mathbf{x}_i) < 1$, bring it in
    and solve again. As its multiplier rises, any sample whose own multiplier falls to 0 leaves the set.
  short: '{{sample}}: {{score}}'
  left_out: Trials {{first}} to {{last}} are left out here.
  trial: Trial {{number}} keeps {{samples}}.
solve:
  title: The multipliers
  text: Keep only the multipliers of {{samples}}.
  products: These are their inner products.
  many: Eliminate one by the constraint, and set the derivatives of $Q$ by the other {{count}} to zero. These linear equations give
  eliminate: The constraint gives {{eliminated}}. Put that into $Q$ and collect terms.
  derivatives:
    one: This is concave, so it is greatest where its derivative is zero.
    other: This is concave, so it is greatest where its derivatives are zero.
  solution: Solve, and use the constraint for the last multiplier. All come out positive, as they must.
weights:
  title: The weight vector
  text: Add up the samples, each times its multiplier and its label.
bias:
  title: The bias
  text: The multiplier of {{sample}} is positive, so that sample lies on the margin, where $g$ equals its label.
conditions:
  title: The optimality conditions
  text: >-
    By the Karush-Kuhn-Tucker conditions, every sample must have $\alpha_i \ge 0$ and $y_i g(\mathbf{x}_i) \ge 1$, and
    a sample beyond the margin must have the multiplier 0.
  on_margin: on the margin
  beyond: beyond it
  left_out: The other {{count}} samples were tested too. Each has the multiplier 0 and $y_i g(\mathbf{x}_i) \ge 1$.
  balance: The multipliers of the two classes must also balance.
  met: All the conditions hold, so this is the optimum. The support vectors are {{samples}}.
spare:
  one: Of these, {{samples}} lies on the margin with the multiplier 0, so the boundary would be the same without it.
  other: Of these, {{samples}} lie on the margin with the multiplier 0, so the boundary would be the same without them.
unique: The multipliers are still unique, since no others without a negative entry balance and give this $\mathbf{w}$.
others:
  title: Other multipliers
  text: >-
    More samples lie on the margin than are needed, and the multipliers are not unique. For example, {{multipliers}}
    also balance, and give the same weight vector.
  so: >-
    Any multipliers are optimal if none is negative, those beyond the margin are 0, they balance, and they give this
    $\mathbf{w}$. The boundary and the margin are the same for all of them.
sparse: '{{values}} for {{samples}} (and 0 for the rest)'
margin:
  title: The margin
  text: The surfaces where $g$ is $1$ and $-1$ each lie $1/\|\mathbf{w}\|$ from the boundary.
classify:
  title: The decision
  text: Decide $\omega_1$ where $g$ is positive and $\omega_2$ where it is negative.

proof:
  title: The constraints contradict each other
  text: >-
    A hard margin needs $y_i(\mathbf{w}^T\mathbf{x}_i + w_0) \ge 1$ for every sample. Look for multipliers
    $\lambda_i \ge 0$ with which the unknowns cancel. Taking {{multipliers}} gives
  so: >-
    Multiply each constraint by its $\lambda_i$, and add them up. By these two sums the left side is 0, whatever
    $\mathbf{w}$ and $w_0$ are. The right side is $\sum_i \lambda_i$, which is positive. So the constraints cannot all hold.
  dual: >-
    The dual has no maximum either: along $\boldsymbol{\alpha} = t\boldsymbol{\lambda}$ its quadratic part is 0, and it
    grows without bound. These classes need a soft margin, or other features.

result:
  inseparable:
    plain: The classes are not linearly separable, so there is no hard-margin support vector machine.
    features: The classes are not linearly separable in these features, so there is no hard-margin support vector machine.
  no_decision: No point can be classified by it.
  one_of_many: The multipliers are not unique, and these are one choice.
  not_zero: All the multipliers are 0 except

table:
  trial: Trial
  set: Set
  multipliers: Multipliers
  w: $\mathbf{w}$
  w0: $w_0$
  short: Falls short
  label: $y_i$
  alpha: $\alpha_i$
  score: $y_i(\mathbf{w}^T\mathbf{x}_i + w_0)$
  place: Position

check:
  gram: The row sums of the Gram matrix add up to the squared length of the sum of the samples.
  objectives: At the optimum the primal objective equals the dual one, which comes from the multipliers and inner products alone.
  distance: >-
    Each class's mean, weighted by the multipliers, is a point of its convex hull nearest to the other hull. The
    distance between the two is the margin.
  meeting: >-
    Weighted by the multipliers, the two classes have the same mean. Their convex hulls share that point, and it cannot
    lie on both sides of a boundary.

figure:
  margin: The samples, the boundary $g(\mathbf{x}) = 0$ and the edges of the margin. The support vectors are ringed.
  inseparable: The samples. The ringed ones alone already cannot be separated.
  edges: edge of the margin
  support: support vector
  proof: sample in the proof
