based_on: least-squares
title: The minimum squared error solution
summary: The linear discriminant whose scores fit given margins best, by the pseudo-inverse.
about: >-
  The samples of class 2 are negated, so every margin is positive. Where $\mathbf{Y}^T\mathbf{Y}$ is singular, the
  sheet says why and gives the shortest solution, by the Moore-Penrose pseudo-inverse.

mistakes:
  not-negated: the samples of $\omega_2$ are not negated
  bias-not-negated: the samples of $\omega_2$ are negated, but not their added 1
  bias-position: the 1 is put at the other end of each sample
  bias-omitted: no 1 is added to the samples
  margins-ignored: every margin is taken as 1
  not-inverted: $\mathbf{Y}^T\mathbf{Y}$ is used in place of its inverse
  determinant-omitted: the adjugate is not divided by the determinant
  cofactor-signs: the adjugate is formed without its changes of sign
  diagonal-not-swapped: the adjugate is formed without swapping the diagonal entries

merit:
  not_shortest: >-
    Yours does have the least squared error, but it is not the shortest such vector, which the pseudo-inverse gives.

fields:
  solution: >-
    Where several weight vectors have the least squared error, whether any of them is right or the question asks
    for the shortest.

values:
  Ytb: the vector $\mathbf{Y}^T\mathbf{b}$
  scores: the score of each normalised sample

ask:
  scores: the score of each normalised sample

question:
  method: >-
    Fit a linear discriminant function by the minimum squared error criterion, with the samples of $\omega_2$ negated
    and the margin vector {{margins}}.

singular:
  queries: The samples do not settle the score of {{points}}. Other weights with the same error could decide otherwise.
  any: Several weight vectors have the least squared error here, and any of them is right. The shortest is given.

solution:
  title: The weights
  text: Apply the pseudo-inverse to the margins.
  zero: >-
    The normalised samples, each weighted by its margin, cancel. So no weights fit better than zero, and none separate
    the classes.

fit:
  no_guarantee: Least squares can fail in this way even on classes that are linearly separable.

check:
  w: The weights satisfy the normal equations.
