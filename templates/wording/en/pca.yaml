title: Principal components
summary: Principal component analysis, or the Karhunen-Loève transform, with its eigenvectors and projections.
about: >-
  Give samples, or their `covariance`. An eigenvalue is exact where it is the root of a linear or quadratic factor of
  the characteristic polynomial, and otherwise numerical. In a student's work an eigenvector may have either sign, which
  the projections then carry, and a repeated eigenvalue may have any orthonormal eigenvectors. There may be up to 40
  dimensions.

# Each ends the sentence "Your value is what comes out if ...".
mistakes:
  divisor: the sum is taken with another divisor ($N$, $N - 1$ or none)
  not-centred: the mean is not subtracted from the samples
  projected-uncentred: the points are projected without first subtracting the mean
  sd-for-variance: each coordinate is divided by its variance, and not by its standard deviation
  not-normalised: the eigenvectors are not scaled to unit length
  ascending: the eigenvalues are numbered from the smallest, and not from the largest

fields:
  samples: The points.
  data: A CSV or xlsx file beside the problem. Use `columns` to leave out a column of labels.
  query: A further point to project, or a list of them.
  covariance: The covariance matrix, in place of samples.
  divisor: What the sum of outer products is divided by. With none, a standard deviation still uses N.
  center: Whether the mean is subtracted first. If it is not, the autocorrelation matrix takes the covariance's place.
  standardize: Whether each coordinate is divided by its standard deviation.
  components: How many components to keep; by default, all. Samples times components may be up to 30,000.
  keep: Which eigenvalues' components are kept. They are listed in the order of the eigenvalues.

values:
  mean: the mean $\mathbf{m}$
  centered: the centred samples
  sd: the standard deviation of each coordinate
  standardized: the standardised samples
  covariance: the covariance matrix, or the matrix that takes its place
  characteristic: the characteristic polynomial
  eigenvalues: the eigenvalues
  eigenvectors: the unit eigenvector of each component kept
  explained: each kept eigenvalue's share of the sum of all
  retained: the kept eigenvalues' joint share of the sum of all
  projections: the projection of each sample
  query_projections: the projection of each query point
ask:
  query_projections: the projection of {{points}}

question:
  covariance: A random vector has this covariance matrix.
  centred: Use principal component analysis (the Karhunen-Loève transform about the mean).
  uncentred: Use the Karhunen-Loève transform of the autocorrelation matrix, without subtracting the mean.
  standardised: First divide each coordinate by its standard deviation.
  largest:
    one: Keep only the component with the largest eigenvalue.
    other: Keep the {{count}} components with the largest eigenvalues.
  smallest:
    one: Keep only the component with the smallest eigenvalue.
    other: Keep the {{count}} components with the smallest eigenvalues.

divisor:
  N: The sum of outer products is divided by $N$, the number of samples.
  N-1: The sum of outer products is divided by $N - 1$, one less than the number of samples.
  none: The sum of outer products is not divided by the number of samples.
sd_divisor:
  N: Standard deviations use the divisor $N$.
  N-1: Standard deviations use the divisor $N - 1$.
order: Eigenvalues are numbered from the largest down.
signs: Each eigenvector has unit length. Its sign is free, and we make its first non-zero entry positive.
entering:
  characteristic: Give the coefficients of the characteristic polynomial, from its leading 1 down.
  eigenvalues: Number the eigenvalues from the largest down.
  eigenvectors: Give each eigenvector unit length, with its first non-zero entry positive.

given:
  title: The covariance matrix
  text: It is given in the question.
mean:
  title: The mean
  text: Average the samples.
centre:
  title: The centred samples
  text: Subtract the mean from every sample, to get $\mathbf{d}_i = \mathbf{x}_i - \mathbf{m}$.
standardise:
  title: Standardising
  text: So that the units do not matter, each coordinate is measured in its own standard deviation.
  centred: Divide coordinate $j$ of each $\mathbf{d}_i$ by $s_j$, to get $\mathbf{z}_i$.
  uncentred: Divide coordinate $j$ of each $\mathbf{x}_i$ by $s_j$, to get $\mathbf{z}_i$.
matrix:
  covariance:
    name: the covariance matrix $\mathbf{C}$
    title: The covariance matrix
    text: It is built from the outer products of the centred samples.
  correlation:
    name: the covariance matrix $\mathbf{R}$ of the standardised samples
    title: The covariance of the standardised samples
    text: It is built from the outer products of the standardised samples, whose mean is zero.
  autocorrelation:
    name: the autocorrelation matrix $\mathbf{R}$
    title: The autocorrelation matrix
    text: It is built from the outer products of the samples, with no mean subtracted.
eigenvalue:
  title: The eigenvalue
  text: The matrix {{matrix}} has one entry, which is its only eigenvalue.
eigenvalues:
  title: The eigenvalues
  text: They are the roots of the characteristic equation of {{matrix}}.
  numerical: That equation has no simple exact solution, so its roots are found numerically.
  some_numerical: '{{count}} of its roots have no simple exact form, and are found numerically.'
flat:
  centred:
    one: An eigenvalue is zero, so there is a direction along which nothing varies. Dropping it loses nothing.
    other: '{{count}} eigenvalues are zero, so nothing varies along their eigenvectors. Dropping them loses nothing.'
  uncentred:
    one: An eigenvalue is zero, so every sample projects to zero on its eigenvector.
    other: '{{count}} eigenvalues are zero, so every sample projects to zero on their eigenvectors.'
axes:
  title: The eigenvectors
  text: >-
    Find a non-zero $\mathbf{v}_i$ that makes {{system}} zero, and divide it by its length to get the axis
    $\mathbf{u}_i$.
  kept: {one: 'Only the eigenvector of {{values}} is kept.', other: 'Only the eigenvectors of {{values}} are kept.'}
  numerical: An eigenvector with no simple exact form is found numerically.
  derivation: >-
    To see why the axes are eigenvectors, note that the spread of the projections on a unit vector $\mathbf{u}$ is
    $\mathbf{u}^T\mathbf{M}\mathbf{u}$, where $\mathbf{M}$ stands for {{matrix}}. Hold the length at 1 with a Lagrange
    multiplier $\lambda$:
    $$L(\mathbf{u}, \lambda) = \mathbf{u}^T\mathbf{M}\mathbf{u} - \lambda(\mathbf{u}^T\mathbf{u} - 1)$$
    The gradient of $L$ is zero where $\mathbf{M}\mathbf{u} = \lambda\mathbf{u}$, and the spread there is $\lambda$. So
    the largest eigenvalue gives the greatest spread, and the smallest the least.
  split: Only some of them are kept, so the subspace that is kept is itself a free choice.
  for: 'For {{value}}:'
repeated: >-
  The eigenvalues {{values}} are equal, so their eigenvectors fill a space of {{count}} dimensions. Any orthonormal
  basis of it is as good as the one chosen here.
shares:
  centred:
    title: The variance explained
    text: The variance along an axis goes with its eigenvalue, so its share is that eigenvalue over the sum of all.
  uncentred:
    title: The share of each component
    text: The mean square along an axis goes with its eigenvalue, so its share is that eigenvalue over the sum of all.
  together: Together, the components that are kept have this share.
project:
  title: The projections
  text: The new coordinates $\mathbf{y}_i$ of a sample are the inner products of {{point}} with the axes that are kept.
queries:
  title: The query points
  text: Take the inner product of each point with the axes that are kept.
  prepared: It is first treated as the samples were, with their statistics, to give {{point}}.

numerical_answer: The values that rest on numerical roots are rounded.
answer: {columns: Each column of the table is an eigenvector.}
table:
  entry: Entry
  first_columns: The table shows the first {{shown}} of the {{total}} columns.
  rounded: The entries are rounded.

check:
  mean: The deviations from the mean add up to zero.
  covariance: Moving between the moments about the origin and those about the mean gives the matrix again.
  scaled: >-
    With the standard deviations on the diagonal of $\mathbf{D}$, undoing the scaling gives the matrix of the samples
    as they were.
  eigenvalues: The eigenvalues add up to the trace.
  eigenvectors: The matrix multiplies an eigenvector by its eigenvalue.
  projections: The squares of the first new coordinate give its eigenvalue again.

figure:
  centred: The samples, the principal axes that are kept, through their mean, and the projections on {{axis}}.
  uncentred: The samples, the axes that are kept, through the origin, and the projections on {{axis}}.
  line: The samples in their one new coordinate.
  plane: The samples in their first two new coordinates.
  projection: projection
