title: The solution region
summary: The weight vectors that separate two classes, with one solution or a proof that there is none.
about: >-
  Separability is decided exactly, by linear programming. With two or three weights and up to 40 samples, the sheet
  finds the edges of the cone, and its solution is their sum. In a student's work any solution is right, and so are
  any multipliers that prove that there is none. Where there is none, `w` is null, and its marks go to the proof,
  which is marked by hand.

# Each ends the sentence "Your value is what comes out if ...".
mistakes:
  not-negated: the samples of $\omega_2$ are not negated
  bias-not-negated: the samples of $\omega_2$ are negated, but not their added 1
  bias-position: the 1 is put at the other end of each sample
  bias-omitted: no 1 is added to the samples

merit:
  outside: Any other solution would be right too, but yours puts a sample on the wrong side.
  on_the_edge: Any other solution would be right too, but yours gives a sample a score of 0.
  reversed: Yours has the two classes on each other's sides, so its negative is a solution.
  edges: The edges may be given in any order, each times any positive number.
  multipliers: Any others would be right too, if none is negative, not all are 0, and their sum of the normalised samples is zero.

fields:
  bias: Where the 1 goes in an augmented sample.
  candidates: A weight vector to test, or a list of them. Candidates times samples may be up to 30,000.

values:
  normalized: the normalised samples
  separable: whether the classes are linearly separable
  multipliers: the multipliers $\boldsymbol{\lambda}$ that prove that there is no solution
  edges: the edges of the solution region
  w: a solution vector $\mathbf{w}$
  scores: the solution's score on each normalised sample
  g: a discriminant function $g(\mathbf{x})$ that separates the classes
  candidate_scores: each candidate's score on each normalised sample
  accepted: whether each candidate is a solution

ask:
  w: a solution vector $\mathbf{w}$ (or a proof that there is none)
  accepted: which candidates are solutions

question:
  last: They are to be separated by $g(\mathbf{x}) = \mathbf{w}^T\mathbf{y}$, positive for $\omega_1$, where $\mathbf{y}$ is the point with a 1 appended.
  first: They are to be separated by $g(\mathbf{x}) = \mathbf{w}^T\mathbf{y}$, positive for $\omega_1$, where $\mathbf{y}$ is the point with a 1 in front.
  none: They are to be separated by $g(\mathbf{x}) = \mathbf{w}^T\mathbf{x}$, positive for $\omega_1$, with no bias.
  candidates: {one: 'The candidate for $\mathbf{w}$ is {{candidates}}.', other: 'The candidates for $\mathbf{w}$ are {{candidates}}.'}
strict: A sample with a score of exactly 0 does not count as separated.

normalise:
  title: The inequalities
  text: '{{augment}} Negate those of $\omega_2$, so that a solution has $\mathbf{w}^T\mathbf{y} > 0$ for all of them.'
  last: Append 1 to each sample.
  first: Put 1 in front of each sample.
  none: With no bias, the samples get no extra coordinate.
  unknowns: Write $\mathbf{w}$ as {{weights}}.
  impossible: never holds
  derivation: >-
    In weight space, $\mathbf{w}^T\mathbf{y} = 0$ is a hyperplane through the origin with the normal $\mathbf{y}$, and
    a solution lies on the side that $\mathbf{y}$ points to. The solution region is what all these half-spaces have in
    common. Sums and positive multiples of solutions are solutions too, so it is a convex cone, unless it is empty.

edges:
  plane:
    title: The solution region
    text: >-
      Each inequality keeps one side of the line through the origin that is perpendicular to its sample. An edge of
      the region is a direction along such a line that gives no sample a negative score.
  space:
    title: The solution region
    text: >-
      Each inequality keeps one side of the plane through the origin that is perpendicular to its sample. Two planes
      meet along the cross product of their samples. That direction, or its opposite, is an edge of the region if it
      gives no sample a negative score.
  region: The solution region is the open cone of all {{region}} with positive coefficients.

solution:
  from_edges:
    title: A solution
    text: Any vector inside the cone will do. Take the sum of the edges.
  found:
    title: A solution
    text: Any vector that meets all the inequalities will do. Linear programming finds this one.
  scores: All of its scores are positive.
  function: Its discriminant function is

proof:
  title: A contradiction
  text: Add up the inequalities with positive multipliers, chosen so that the weights cancel.
  so: >-
    A solution would give each of these samples a positive score, and so their sum too. But the score of the zero
    vector is 0 whatever the weights, so the solution region is empty.

candidates:
  title: The candidates
  text: A candidate is a solution only if its score on every normalised sample is positive.
  zero: on the boundary
  negative: on the wrong side
  abridged: The table is abridged. All {{count}} scores were worked out in this way.

table:
  normalized: Normalised
  inequality: Inequality
  across: Perpendicular to
  edge: Edge
  edge_scores: Score on each sample
  candidate: Candidate

result:
  separable:
    any: The classes are linearly separable.
    origin: The classes are separable by a linear boundary through the origin.
  inseparable:
    any: The classes are not linearly separable.
    origin: The classes are not separable by a linear boundary through the origin.
  no_solution: There is no solution vector.
  solution: One of the many solution vectors is
  edges: The edges of the solution region, each up to a positive factor, are
  accepted: '{{candidate}} is a solution.'
  rejected: '{{candidate}} is not a solution: it fails on {{samples}}.'

check:
  normalized: Adding up the normalised samples one by one agrees with adding them class by class first.
  sides: Put the samples as given into {{function}}. It is positive for $\omega_1$ and negative for $\omega_2$.
  the_rest: All {{count}} samples were checked in this way.
  meeting:
    alone: With positive multipliers, samples of {{name}} alone add up to zero. There $g$ is 0, so it cannot have one sign on all of them.
    any: >-
      A weighted mean of samples of $\omega_1$ is also one of samples of $\omega_2$. The convex hulls of the classes
      share that point, and it cannot lie on both sides of a boundary.
    origin: >-
      A combination of samples of $\omega_1$ equals one of samples of $\omega_2$, with no negative multiplier.
      So $g$ cannot be positive on all of the first and negative on all of the second.

figure:
  plane: Weight space. Each normalised sample points to the side of its line that it allows, and the solution region is what all of them allow.
  empty: Weight space. Each normalised sample points to the side of its line that it allows, and no point is allowed by all of them.
  section: The cone of solutions in weight space, cut by the plane ${{weight}} = {{level}}$.
  sides: The samples, and the boundary $g(\mathbf{x}) = 0$ of this solution.
  region: solution region
  lines: a score of 0
  rows: normalised sample
  candidate: candidate
  solution: solution $\mathbf{w}$
