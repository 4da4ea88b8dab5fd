title: Scatter matrices and separability
summary: The within-class, between-class and total scatter, their criteria, and the discriminant directions.
about: >-
  Each class's scatter is divided by its size and weighted by its prior. Books number the criteria differently, so the
  question defines them. Where the within-class scatter is singular the sheet explains why, and what needs its inverse
  has no value. In a student's work a direction may have any scale, and a repeated eigenvalue any independent
  directions. There may be up to 40 dimensions.

# Each ends the sentence "Your value is what comes out if ...".
mistakes:
  divisor: each class's scatter is divided by $N_i - 1$ or by nothing, and not by $N_i$
  not-weighted: the classes' terms are added without their priors
  priors-ignored: the priors are taken as equal
  product-reversed: the product is taken as $\mathbf{S}_b\mathbf{S}_w^{-1}$
  determinant-omitted: the adjugate is not divided by the determinant
  cofactor-signs: the adjugate is formed without its changes of sign
  diagonal-not-swapped: the adjugate is formed without swapping the diagonal entries

fields:
  priors: A list, or a mapping by name. By default they are the classes' frequencies.

values:
  priors: the prior of each class
  m#: the mean $\mathbf{m}_{{{#}}}$
  mean: the overall mean $\mathbf{m}$
  S#: the class scatter $\mathbf{S}_{{{#}}}$
  Sw: the within-class scatter $\mathbf{S}_w$
  Sb: the between-class scatter $\mathbf{S}_b$
  St: the total scatter $\mathbf{S}_t$
  tr_Sw: the trace of $\mathbf{S}_w$
  tr_Sb: the trace of $\mathbf{S}_b$
  tr_St: the trace of $\mathbf{S}_t$
  J1: the criterion $J_1 = \operatorname{tr} \mathbf{S}_b / \operatorname{tr} \mathbf{S}_w$
  det_Sw: the determinant of $\mathbf{S}_w$
  det_St: the determinant of $\mathbf{S}_t$
  Sw_inv: the inverse of $\mathbf{S}_w$
  Sw_inv_Sb: the product $\mathbf{S}_w^{-1}\mathbf{S}_b$
  J2: the criterion $J_2 = \operatorname{tr}(\mathbf{S}_w^{-1}\mathbf{S}_b)$
  J3: the criterion $J_3 = \det \mathbf{S}_t / \det \mathbf{S}_w$
  characteristic: the characteristic polynomial of $\mathbf{S}_w^{-1}\mathbf{S}_b$
  eigenvalues: the eigenvalues of $\mathbf{S}_w^{-1}\mathbf{S}_b$
  directions: the discriminant directions
  projections: the projection of each sample on the discriminant directions

question:
  priors: The priors are {{priors}}.
  frequencies: Take the classes' frequencies as their priors.

divisor: Each class's scatter is divided by its size $N_i$.
weighted: In $\mathbf{S}_w$ and $\mathbf{S}_b$ each class is weighted by its prior.
scale: The best direction comes first. A direction's scale is free, and we make its first non-zero entry 1.
entering:
  characteristic: Give the coefficients of the characteristic polynomial, from its leading 1 down.
  eigenvalues: Number the eigenvalues from the largest down.
  directions: Give the best direction first, and scale each so that its first non-zero entry is 1.

priors:
  given: {title: The priors, text: They are given in the question.}
  frequencies: {title: The priors, text: Each is its class's share of the samples.}
means:
  title: The class means
  text: Average the samples of each class.
overall:
  title: The overall mean
  text: Weight each class's mean by its prior.
classes:
  title: The scatter of each class
  text: Subtract its class's mean from each sample, and average the outer products of these deviations.
within:
  title: The within-class scatter
  text: Weight each class's scatter by its prior.
between:
  title: The between-class scatter
  text: It is the scatter of the class means about the overall mean, again weighted by the priors.
total:
  title: The total scatter
  text: The scatter of all the samples about the overall mean is the sum of these two.
traces:
  title: The traces
  text: The trace of a scatter matrix is a mean squared distance. Classes far apart and each compact separate best.
  zero: There is no scatter within the classes, so $J_1$ would divide by zero.
determinants:
  title: The determinants
  text: The determinant of a scatter matrix measures the squared volume that the scatter fills.
inverse:
  title: The inverse
  text: The determinant is not zero, so the within-class scatter can be inverted.
product:
  title: The scatter between the classes against that within them
  text: Multiply $\mathbf{S}_b$ by the inverse of $\mathbf{S}_w$, and call the product $\mathbf{A}$.
singular:
  title: The within-class scatter is singular
  text: >-
    Its determinant is zero, so it has no inverse, and whatever needs that inverse or divides by that determinant has
    no value. The cause is that $\mathbf{S}_w$ has no scatter along {{direction}}.
  parting: >-
    The class means do differ along $\mathbf{v}$, so there the ratio of the scatter between the classes to that within
    them is infinite, and no direction does better than $\mathbf{v}$.
  idle: >-
    Nor has $\mathbf{S}_b$, so a coordinate is constant or follows from the others. Drop it and start again.
  few: With so few samples this had to happen, since the rank of $\mathbf{S}_w$ is at most {{rank}}, and its size is {{size}}.
directions:
  title: The discriminant directions
  text: >-
    Along an eigenvector $\mathbf{w}_i$ of $\mathbf{A}$, the ratio of the scatter between the classes to that within
    them is its eigenvalue. So find a non-zero $\mathbf{w}_i$ that makes $(\mathbf{A} - \lambda_i\mathbf{I})\mathbf{w}_i$
    zero, for each eigenvalue that is not zero.
  count:
    one: Here there is one; these classes allow at most {{most}}.
    other: Here there are {{count}}; these classes allow at most {{most}}.
  numerical: The direction of a numerical eigenvalue is numerical too.
  derivation: >-
    To see why, note that the ratio does not depend on the length of $\mathbf{w}$. So hold its denominator at 1 and
    maximise its numerator, with a Lagrange multiplier $\lambda$:
    $$L(\mathbf{w}, \lambda) = \mathbf{w}^T\mathbf{S}_b\mathbf{w} - \lambda(\mathbf{w}^T\mathbf{S}_w\mathbf{w} - 1)$$
    The gradient of $L$ is zero where $\mathbf{S}_b\mathbf{w} = \lambda\mathbf{S}_w\mathbf{w}$, which makes $\mathbf{w}$
    an eigenvector of $\mathbf{S}_w^{-1}\mathbf{S}_b$, and the ratio there is $\lambda$.
  for: 'For {{value}}:'
repeated: >-
  The eigenvalues {{values}} are equal, so every direction in a space of {{count}} dimensions has the same ratio. Any
  basis of it will do. The one chosen here makes the new coordinates uncorrelated within the classes.
coincide:
  title: No discriminant direction
  text: $\mathbf{S}_b$ is zero, so every eigenvalue is zero and no direction separates the class means.
project:
  title: The projections
  text: The new coordinates $\mathbf{y}_i$ of a sample are the inner products of $\mathbf{x}_i$ with the directions.

answer:
  singular: undefined, since $\mathbf{S}_w$ is singular

check:
  priors: The priors add up to 1.
  m: The deviations from a class's mean add up to zero.
  S: The moments about the origin give a class's scatter again.
  St: The scatter of the samples about the overall mean, found directly, is the sum of $\mathbf{S}_w$ and $\mathbf{S}_b$.
  Sw_inv: The matrix times its inverse is the identity.
  eigenvalues: The eigenvalues add up to the trace of $\mathbf{A}$.
  directions: With no inverse, the ratio of the scatters along the first direction is its eigenvalue.

figure:
  axes: The samples, the discriminant directions through the overall mean, and the projections on {{axis}}.
  line: The samples, projected on the discriminant direction.
  plane: The samples, projected on the first two discriminant directions.
  projection: projection
