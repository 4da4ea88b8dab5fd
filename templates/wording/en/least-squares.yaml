# What mse, widrow-hoff and ho-kashyap share.
based_on: perceptron

fields:
  margins: 'The positive margins $\mathbf{b}$: one for each sample, in their order, or one number for all.'
  ties: Which class a query point on the boundary goes to.

values:
  Y: the matrix $\mathbf{Y}$ of normalised samples
  YtY: the matrix $\mathbf{Y}^T\mathbf{Y}$
  det: the determinant of $\mathbf{Y}^T\mathbf{Y}$
  YtY_inv: the inverse of $\mathbf{Y}^T\mathbf{Y}$
  null_vectors: a basis of the vectors $\mathbf{n}$ that $\mathbf{Y}$ sends to zero
  M: >-
    the matrix $\mathbf{M}$, which is a singular $\mathbf{Y}^T\mathbf{Y}$ plus $\mathbf{n}\mathbf{n}^T$ for each null
    vector
  det_M: the determinant of $\mathbf{M}$
  M_inv: the inverse of $\mathbf{M}$
  pseudo_inverse: the pseudo-inverse $\mathbf{Y}^{\dagger}$
  e: the error vector $\mathbf{e} = \mathbf{Y}\mathbf{w} - \mathbf{b}$
  J: the sum $J$ of the squared errors
  training_errors: the samples that are not on their own side

question:
  equal_margins: '{{name}} whose entries are all {{margin}}'

normalise:
  aim: >-
    A sample $\mathbf{y}_i$ is then on its own side if its score $\mathbf{w}^T\mathbf{y}_i$ is positive, and the aim
    is to bring that score close to its margin $b_i$.
  matrix: These are the rows of the matrix $\mathbf{Y}$.

normal:
  title: The normal equations
  text: >-
    The squared error $\lVert \mathbf{Y}\mathbf{w} - \mathbf{b} \rVert^2$ is least where
    $\mathbf{Y}^T\mathbf{Y}\mathbf{w} = \mathbf{Y}^T\mathbf{b}$.
  derivation: >-
    To see this, take the gradient of the squared error $J$:
    $$\nabla J = 2\mathbf{Y}^T(\mathbf{Y}\mathbf{w} - \mathbf{b})$$ Setting it to zero gives those equations. Since
    $J$ is convex, each of their solutions is a minimum.

inverse:
  title: The inverse
  text: The determinant of $\mathbf{Y}^T\mathbf{Y}$ is not zero, so the equations have exactly one solution.

singular:
  shortest: Where several weight vectors have the least squared error, the shortest is taken.
  title: A singular matrix
  text: The columns of $\mathbf{Y}$ are linearly dependent, so $\mathbf{Y}^T\mathbf{Y}$ is singular and has no inverse.
  null:
    one: >-
      Every sample is perpendicular to {{vectors}}. Adding a multiple of it to $\mathbf{w}$ changes no sample's score,
      so many weight vectors have the least error.
    other: >-
      Every sample is perpendicular to {{vectors}}. Adding multiples of them to $\mathbf{w}$ changes no sample's
      score, so many weight vectors have the least error.
  mend: >-
    The shortest is perpendicular to each such $\mathbf{n}$. So adding $\mathbf{n}\mathbf{n}^T$ to
    $\mathbf{Y}^T\mathbf{Y}$ keeps it a solution, and gives a matrix $\mathbf{M}$ that can be inverted instead.
  answer: One basis of the null space is {{vectors}}.

pseudo:
  title: The pseudo-inverse
  text: This matrix turns any margins into the weights that fit them best.

by_sample:
  Y: The matrix {{name}} has a row for each sample.
  pseudo_inverse: The matrix {{name}} has a column for each sample.

table:
  Y: Its row
  pseudo_inverse: Its column

fit:
  title: The fit
  text: Score each normalised sample. Its error $e_i$ is the score less the margin.
  sum: The squared errors add up to {{error}}.
  no_errors: Every score is positive, so these weights separate the classes.
  errors:
    one: The score of {{samples}} is not positive, so these weights do not separate the classes.
    other: The scores of {{samples}} are not positive, so these weights do not separate the classes.

iterate:
  numerical: >-
    The exact numbers grow too long to carry on, so from {{first}} on the run is numerical, with {{digits}} digits. A
    result that cannot be told from 0 at that precision is given as 0.

answer:
  long: 'The {{count}} entries of {{name}} begin and end as follows: {{entries}}.'

check:
  YtY: Adding up each sample's outer product with itself gives the same matrix.
  pseudo_inverse: The pseudo-inverse undoes $\mathbf{Y}$ from the left.
  singular: The pseudo-inverse solves the normal equations for all margins at once.

figure:
  no_boundary: The samples. These weights give no boundary.
