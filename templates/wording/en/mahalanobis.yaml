# The wording of gaussian-bayes is based on this.
title: The minimum-distance classifier
summary: The nearest class mean, by Mahalanobis or Euclidean distance, with the boundaries.
about: >-
  Give samples, or `means` with one `covariance` or with `covariances`, in up to 32 dimensions. One class is allowed,
  for the distances alone. The discriminant of a class is minus half its squared distance. A singular covariance is
  refused unless `ask` wants only values that come before its inverse.

# Each ends the sentence "Your value is what comes out if ...".
mistakes:
  divisor: the covariance is taken with another divisor ($N$, $N - 1$ or none)
  pooled: one pooled covariance and a covariance for each class are confused
  averaged: the classes' covariances are averaged without regard to their sizes
  not-centred: the mean is not subtracted from the samples
  not-inverted: the covariance is used in place of its inverse
  determinant-omitted: the adjugate is not divided by the determinant
  cofactor-signs: the adjugate is formed without its changes of sign
  diagonal-not-swapped: the adjugate is formed without swapping the diagonal entries
  covariance-ignored: the Euclidean distance is used, without the covariance

fields:
  means: The mean of each class, in place of samples, as a list or as a mapping from the class's name.
  covariance: With `means`, the covariance matrix that all classes share. A bare number is that multiple of the identity.
  covariances: With `means`, the covariance matrix of each class.
  metric: The distance. `euclidean` uses no covariance, and gives the nearest-mean classifier.
  divisor: What a class's scatter is divided by. For a pooled covariance, `N-1` is N less the number of classes.
  pooled: Whether one covariance is estimated from all the classes together.

values:
  m#: the mean $\mathbf{m}_{ {{#}} }$
  Sigma#: the covariance matrix $\boldsymbol{\Sigma}_{ {{#}} }$
  equal_covariances: whether the covariance matrices are equal
  Sigma: the covariance matrix $\boldsymbol{\Sigma}$
  det_Sigma: the determinant of $\boldsymbol{\Sigma}$
  Sigma_inv: the inverse of $\boldsymbol{\Sigma}$
  det_Sigma#: the determinant of $\boldsymbol{\Sigma}_{ {{#}} }$
  Sigma_inv#: the inverse of $\boldsymbol{\Sigma}_{ {{#}} }$
  d2: the squared distance of each query point from each mean
  distances: the distance of each query point from each mean
  formula: the squared distance from the mean as a function of $\mathbf{x}$
  W#: the matrix $\mathbf{W}_{ {{#}} }$ of the quadratic terms of $g_{ {{#}} }$
  w#: the vector $\mathbf{w}_{ {{#}} }$ of the linear terms of $g_{ {{#}} }$
  w0_#: the constant term of $g_{ {{#}} }$
  g#: the discriminant function $g_{ {{#}} }(\mathbf{x})$
  b#: the constant term of the linear discriminant $h_{ {{#}} }$
  h#: the linear discriminant $h_{ {{#}} }(\mathbf{x})$
  W: the matrix $\mathbf{W}$ of the quadratic terms of $g$
  w: the vector $\mathbf{w}$ of the linear terms of $g$
  w0: the constant term $w_0$ of $g$
  g: the discriminant function $g(\mathbf{x})$
  Delta2: the squared distance $\Delta^2$ between the two means
  x0: the point $\mathbf{x}_0$ where the boundary meets the line through the means
  thresholds: the values of $x$ where the decision changes
  training_scores: the value of $g$ at each sample
  query_scores: the value of $g$ at each query point
  training_errors: the numbers of the samples that are misclassified or undecided

ask:
  d2: the squared distance of {{points}} from each mean
  distances: the distance of {{points}} from each mean
  query_scores: the value of $g$ at {{points}}
  training_errors: the misclassified samples
  pairs: the boundary between each two classes
one_class:
  d2: the squared distance of {{points}} from the mean
  distances: the distance of {{points}} from the mean

entering:
  g: Take $g = \frac{1}{2}(D_2^2 - D_1^2)$ as it is, without rescaling it.

question:
  means: {one: 'The class {{classes}} has this mean.', other: 'The classes {{classes}} have these means.'}
  shared:
    one: The class {{classes}} has this mean and covariance matrix.
    other: The classes {{classes}} have these means, and share one covariance matrix.
  own:
    one: The class {{classes}} has this mean and covariance matrix.
    other: The classes {{classes}} have these means and covariance matrices.
  shared_variance:
    one: The class {{classes}} has this mean and variance.
    other: The classes {{classes}} have these means, and share one variance.
  own_variance:
    one: The class {{classes}} has this mean and variance.
    other: The classes {{classes}} have these means and variances.
  mahalanobis: {one: Use the Mahalanobis distance., other: Assign a point to the nearest mean by Mahalanobis distance.}
  euclidean: {one: Use the Euclidean distance., other: Assign a point to the nearest mean by Euclidean distance.}

estimate:
  own:
    N: Estimate each class's covariance matrix from its own $N_i$ samples, dividing by $N_i$.
    N-1: Estimate each class's covariance matrix from its own $N_i$ samples, dividing by $N_i - 1$.
    none: Take each class's scatter matrix, with no divisor, as its covariance matrix.
  pooled:
    N: Use one covariance matrix, the scatter within all classes divided by the number of samples.
    N-1: >-
      Use one covariance matrix, the scatter within all classes divided by the number of samples less the number of
      classes.
    none: Use one covariance matrix, the scatter within all classes with no divisor.
ties: {lowest: A tie goes to the class with the lowest number., highest: A tie goes to the class with the highest number.}

likewise: The other classes are worked in the same way.
given: {title: The data, text: What is asked for can be read from the question.}
means: {title: The means, text: Average the samples of each class.}
covariances:
  title: The covariance matrices
  text: Subtract its class's mean from each sample, and add up the outer products of these deviations.
pooling:
  title: The pooled covariance
  text: Add up the scatter of the classes, each about its own mean.
case:
  one: {title: The covariance, text: 'With one class, distances are measured by its own covariance.'}
  shared:
    title: The case
    text: All classes share $\boldsymbol{\Sigma}$, so the quadratic terms of the discriminants cancel.
  equal:
    title: The case
    text: The covariance matrices are equal, so the quadratic terms of the discriminants cancel.
  unequal: {title: The case, text: 'The covariance matrices differ, so the discriminants are quadratic.'}
  spherical: The matrix is $\sigma^2\mathbf{I}$ with {{variance}}, so it treats all directions alike.
  variance: In one dimension $\boldsymbol{\Sigma}$ is just the variance {{variance}}.
inverse:
  determinant: {title: The determinant, text: It measures how widely a class spreads.}
  adjugate: {title: The inverse, text: 'The determinant is not zero, so divide the adjugate by it.'}
  spherical: {title: The inverse, text: A multiple of the identity is inverted by inverting its factor.}
  variance: {title: The inverse, text: 'A variance is its own determinant, and its inverse is its reciprocal.'}
  plain: {title: The inverse, text: 'The determinant is not zero, so there is an inverse.'}

distances:
  euclidean: {title: The distances, text: Subtract the mean and add up the squares.}
  spherical: {title: The distances, text: The squared Mahalanobis distance is the Euclidean one over $\sigma^2$.}
  shared: {title: The distances, text: The squared Mahalanobis distance weights the deviation by the inverse covariance.}
  unequal:
    title: The distances
    text: The squared Mahalanobis distance from a class weights the deviation by that class's inverse covariance.
  at: Take the point {{point}}.
  table: The table gives every distance.
roots: {title: The roots, text: A distance is the square root of its square.}
nearest: {title: The decision, text: Decide the class whose mean is nearest.}
formula: {title: The distance as a formula, text: It is $-2$ times that function.}

derivation:
  title: The form of the rule
  text: >-
    The nearest mean is the one with the greatest $g_i = -\frac{1}{2}D_i^2$. The inverse of a covariance matrix is
    symmetric, so the two mixed terms of the square are equal:
    $$D_i^2 = \mathbf{x}^T\boldsymbol{\Sigma}_i^{-1}\mathbf{x} - 2\mathbf{m}_i^T\boldsymbol{\Sigma}_i^{-1}\mathbf{x}
    + \mathbf{m}_i^T\boldsymbol{\Sigma}_i^{-1}\mathbf{m}_i$$
    If the classes share their covariance, the first term is the same for all of them, and no comparison depends on it.
  euclidean: The Euclidean distance is the case $\boldsymbol{\Sigma}_i = \mathbf{I}$.
coefficients:
  title: The discriminant functions
  text: >-
    The nearer the mean, the greater is $g_i = -\frac{1}{2}D_i^2$. Multiplied out, it is
    $\mathbf{x}^T\mathbf{W}_i\mathbf{x} + \mathbf{w}_i^T\mathbf{x} + w_{i0}$, where
    $\mathbf{W}_i = -\frac{1}{2}\boldsymbol{\Sigma}_i^{-1}$.
linear:
  title: The linear discriminants
  text: >-
    The nearest mean has the greatest $g_i = -\frac{1}{2}D_i^2$. Its quadratic term is the same for every class, so
    leave that out, and compare the linear functions $h_i$ that remain.
pair:
  linear:
    title: The discriminant function
    text: >-
      The function $g = \frac{1}{2}(D_2^2 - D_1^2)$ is positive where $\mathbf{m}_1$ is the nearer mean. The quadratic
      terms cancel, which leaves $\mathbf{w}^T\mathbf{x} + w_0$.
  quadratic:
    title: The difference
    text: The function $g = g_1 - g_2$ is positive where $\mathbf{m}_1$ is the nearer mean. Subtract term by term.

separation: {title: The distance between the means, text: It is measured in the same way as any other distance.}
through:
  title: Where the boundary lies
  text: It meets the line through the means at their midpoint.
  perpendicular: Since $\mathbf{w}$ lies along $\mathbf{m}_1 - \mathbf{m}_2$, the boundary is perpendicular to that line.
  oblique: The boundary is perpendicular to $\mathbf{w}$, which need not lie along that line.
boundaries:
  title: The boundaries
  text: >-
    Two classes meet where their functions are equal. Only the part where no third class is greater is a real boundary.
no_boundary: {title: The boundary, text: The function $g$ never changes its sign.}
one_sided:
  empty: There is no boundary, and {{winner}} is preferred everywhere.
  touching: The classes tie where the function touches zero, and everywhere else {{winner}} is preferred.
  everywhere: The classes tie at every point.
boundary:
  title: The boundary
  text: It lies where $g$ is zero.
  same: Its equation is
  rescaled: Rescaled by a positive factor, its equation is
  shape: This is {{shape}}.
  centre: Its centre, where the gradient of $g$ is zero, is {{centre}}.
  radius: Its radius is {{radius}}.
  lines: The lines are {{lines}}.
  solved: It can be written as
  thresholds: The decision changes at {{places}}.
conic:
  circle: The two squares have one coefficient and there is no product term, so this is a circle.
  ellipse: Since {{determinant}} is positive and $g$ takes both signs, this is an ellipse.
  hyperbola: Since {{determinant}} is negative and $g$ is not zero at the centre, this is a hyperbola.
  crossing-lines: Since {{determinant}} is negative and $g$ is zero at the centre, this is a pair of crossing lines.
  parabola: >-
    Since {{determinant}}, the quadratic terms make one square. A linear term is left over, so this is a parabola.
  parallel-lines: >-
    Since {{determinant}}, the quadratic terms make one square. No linear term is left over, so this is a pair of
    parallel lines.
shape:
  point: a single point
  two-points: a pair of points
  line: a straight line
  circle: a circle
  ellipse: an ellipse
  parabola: a parabola
  hyperbola: a hyperbola
  crossing-lines: a pair of crossing lines
  parallel-lines: a pair of parallel lines
  plane: a plane
  crossing-planes: a pair of crossing planes
  parallel-planes: a pair of parallel planes
  sphere: a sphere
  ellipsoid: an ellipsoid
  paraboloid: a paraboloid
  hyperboloid: a hyperboloid
  cone: a cone
  cylinder: a quadric cylinder
  hyperplane: a hyperplane
  quadric: a hyperquadric
  open: a set whose shape the parameters leave open
  mapped: of at most the second degree in the features

at_queries:
  query_scores: {title: The decision, text: Put the point into $g$. A positive value decides $\omega_1$.}
  verdict: The decision is therefore {{verdict}}.
training:
  sign: {title: The training samples, text: Put each sample into $g$. A positive value decides $\omega_1$.}
  nearest: {title: The training samples, text: Give each sample to the nearest mean.}
  all: The table has the results.
  only_errors: The table has only the misclassified samples.
  abridged: The rows in its middle are left out.
  none: All {{total}} samples are classified correctly.
  errors:
    one: Of the {{total}} samples, only {{samples}} is misclassified.
    other: 'Of the {{total}} samples, {{count}} are misclassified: {{samples}}.'
  many: Of the {{total}} samples, {{count}} are misclassified.
  ties: A tie leaves a sample undecided, which counts as an error.

table:
  deviation: $\mathbf{x} - \mathbf{m}_i$
  weighted: $\boldsymbol{\Sigma}_i^{-1}(\mathbf{x} - \mathbf{m}_i)$
  d2: $D_i^2$
  numbered: Query {{number}}

answer:
  sides: Decide {{first}} where {{positive}} and {{second}} where {{negative}}. The boundary is {{shape}}.
  thresholds:
    one: Decide {{other}} below this threshold and {{last}} above it.
    other: Decide {{other}} between these thresholds and {{last}} outside them.
  greatest: >-
    Decide the class whose discriminant function is the greatest. Two classes meet where theirs are equal, unless a third
    is greater there.
  pair: 'For {{classes}} this is {{shape}}: {{equation}}'
  no_pair: 'For {{classes}}: {{why}}'
  coefficients: '{{function}}, with the coefficients shown.'

check:
  m_i: The deviations from the mean add up to zero.
  Sigma_i: The moments about the origin give the covariance matrix again.
  Sigma: The moments of all the samples about the origin give the covariance matrix again.
  Sigma_inv: The matrix times its inverse is the identity.
  Sigma_inv_i: The matrix times its inverse is the identity.
  w: Multiplying back, with no inverse, gives the difference of the means.
  x0: The function $g$ is zero at $\mathbf{x}_0$.
  d2: At {{point}}, multiplying out the square gives the first distance again.
  g_i: At {{point}}, the function agrees with its definition.
  g: At {{point}}, the multiplied-out function agrees with the distances themselves.
  boundaries: At {{point}}, the multiplied-out $g_{12} = g_1 - g_2$ agrees with the distances themselves.

figure:
  samples: {regions: The samples and the decision regions., alone: The samples.}
  means: {regions: The means and the decision regions., alone: The means.}
  contours: {one: Mahalanobis distance 1, other: Mahalanobis distances 1 and 2}
  mean: mean
