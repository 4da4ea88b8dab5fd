based_on: mahalanobis
title: The Bayes classifier for normal classes
summary: The Bayes rule for normal classes in any dimension, with its discriminant functions and the boundary's shape.
about: >-
  Give samples, or `means` with one `covariance` or with `covariances`, in up to 32 dimensions. The form of the
  discriminants follows the covariances, which may be one multiple of the identity, shared, or unequal. With two classes
  the losses shift `g`. With a reject, or with unequal losses among more classes, a point goes to its least risk, and the
  boundaries are only drawn. A singular covariance is refused unless `ask` wants only values that come before its inverse.

# Each ends the sentence "Your value is what comes out if ...".
mistakes:
  priors-ignored: the priors are taken as equal
  priors-swapped: the two priors are swapped
  loss-transposed: the loss matrix is read the other way, with its rows and columns swapped
  loss-ignored: the losses are left out, so that every error costs the same
  volume-omitted: the term with the logarithm of the determinant is left out
  sd-for-variance: the standard deviation and the variance are confused
  divisor: the covariance is taken with another divisor ($N$, $N - 1$ or none)
  pooled: one pooled covariance and a covariance for each class are confused
  averaged: the classes' covariances are averaged without regard to their sizes
  not-centred: the mean is not subtracted from the samples
  not-inverted: the covariance is used in place of its inverse
  determinant-omitted: the adjugate is not divided by the determinant
  cofactor-signs: the adjugate is formed without its changes of sign
  diagonal-not-swapped: the adjugate is formed without swapping the diagonal entries

fields:
  priors: A list, or a mapping by name. By default they are the classes' frequencies, or with `means` equal.
  loss: The loss matrix. By default, 1 for every error. Decisions beyond the classes, such as a reject, come last.
  loss_rows: What a row of `loss` stands for. It is required if the matrix is square and not symmetric.
  actions: The names of all the decisions, or of just those after the classes.

values:
  priors: the priors
  loss_ratio: the ratio $\kappa$ of the costs of the two errors
  shift: the amount $t$ by which the losses, and with a shared covariance the priors, shift $g$
  errors: the probability of error for each class
  error: the probability of error
  scores: each discriminant function at each query point
  densities: each density at each query point
  evidence: the evidence at each query point
  posteriors: the posterior probabilities at each query point
  risks: the conditional risks at each query point
  linear_scores: each linear discriminant at each query point

ask:
  d2: the squared Mahalanobis distance of {{points}} from each mean
  scores: the values of the discriminant functions $g_i$ at {{points}}
  densities: the densities at {{points}}
  evidence: the evidence at {{points}}
  posteriors: the posterior probabilities at {{points}}
  risks: the conditional risks at {{points}}
  linear_scores: the values of the linear discriminants $h_i$ at {{points}}

entering:
  g: Take $g$ as the logarithm of the posterior odds of $\omega_1$, shifted by any losses, without rescaling it.
  scores: >-
    Take $g_i = \ln P(\omega_i) - \frac{1}{2}\ln\det\boldsymbol{\Sigma}_i - \frac{1}{2}D_i^2$, where $D_i$ is the
    Mahalanobis distance.
  linear_scores: >-
    Take $h_i = \mathbf{m}_i^T\boldsymbol{\Sigma}^{-1}\mathbf{x} -
    \frac{1}{2}\mathbf{m}_i^T\boldsymbol{\Sigma}^{-1}\mathbf{m}_i + \ln P(\omega_i)$.

question:
  normal: Each class is normally distributed.
  equal_priors: The classes are equally likely.
  frequencies: Take the classes' shares of the samples as their priors.
  priors: The priors are {{priors}}.
  further: Besides the classes, one may decide {{actions}}.
  loss:
    truth: The loss $\lambda_{ij}$ is the cost of making decision $j$ for a sample of $\omega_i$.
    decision: The loss $\lambda_{ij}$ is the cost of making decision $i$ for a sample of $\omega_j$.
  least_error: Use the Bayes rule of least error.
  least_risk: Use the Bayes rule of least risk.

priors:
  given: {title: The priors, text: The question gives them.}
  counted: {title: The priors, text: Divide each class's number of samples by the total.}
  are: They are {{priors}}.
rule:
  title: The rule
  text: >-
    Take the logarithm of prior times density, without the constant that all classes share. With $D_i$ for the
    Mahalanobis distance from $\mathbf{m}_i$, that is
    $$g_i(\mathbf{x}) = \ln P(\omega_i) - \frac{1}{2}\ln\det\boldsymbol{\Sigma}_i - \frac{1}{2}D_i^2$$
  derivation: >-
    To see this, write out the normal density in $n$ dimensions:
    $$p(\mathbf{x} \mid \omega_i) = \frac{\exp(-\frac{1}{2}D_i^2)}{(2\pi)^{n/2}\sqrt{\det\boldsymbol{\Sigma}_i}}$$
    By Bayes's formula a posterior is prior times density over the evidence. Neither the evidence nor the power of
    $2\pi$ depends on the class, and the logarithm keeps the order of the rest. The inverse of a covariance matrix is
    symmetric, so the square multiplies out to
    $$D_i^2 = \mathbf{x}^T\boldsymbol{\Sigma}_i^{-1}\mathbf{x} - 2\mathbf{m}_i^T\boldsymbol{\Sigma}_i^{-1}\mathbf{x}
    + \mathbf{m}_i^T\boldsymbol{\Sigma}_i^{-1}\mathbf{m}_i$$
  greatest: The class with the greatest $g_i$ has the greatest posterior, and so the least chance of error.
  risk:
    truth: >-
      The posterior of $\omega_j$ is proportional to $\exp(g_j)$, so decision $\alpha_i$ has a risk proportional to
      $\sum_j \lambda_{ji}\exp(g_j)$. Take the decision for which that is least.
    decision: >-
      The posterior of $\omega_j$ is proportional to $\exp(g_j)$, so decision $\alpha_i$ has a risk proportional to
      $\sum_j \lambda_{ij}\exp(g_j)$. Take the decision for which that is least.
loss_ratio:
  title: The losses
  text: >-
    Deciding $\omega_1$ has the lesser risk where the odds of $\omega_1$ exceed the ratio $\kappa$ of what the two errors
    cost. The logarithm of the odds is $g_1 - g_2$, so decide $\omega_1$ where $g = g_1 - g_2 - \ln\kappa$ is positive.

coefficients:
  text: >-
    Multiplied out, $g_i$ is $\mathbf{x}^T\mathbf{W}_i\mathbf{x} + \mathbf{w}_i^T\mathbf{x} + w_{i0}$, where
    $\mathbf{W}_i = -\frac{1}{2}\boldsymbol{\Sigma}_i^{-1}$.
linear:
  text: >-
    The determinant and the quadratic term of $g_i$ are the same for every class, so leave them out, and compare the
    linear functions $h_i$ that remain.
pair:
  linear:
    text: >-
      In $g_1 - g_2$ the determinants and the quadratic terms cancel, so $g$ is linear. The term $t$ gathers what does not
      depend on the means.
  quadratic: {text: 'Subtract $g_2$ from $g_1$ term by term, to get the function $g$ whose sign decides.'}
through:
  text: >-
    It meets the line through the means at $\mathbf{x}_0$, which $t$ moves off their midpoint unless it is zero.
    Here $\Delta$ is the Mahalanobis distance between the means.
error:
  title: The error
  text: >-
    Within a class $g$ is normal with variance $\Delta^2$. Its mean is $t + \frac{1}{2}\Delta^2$ in $\omega_1$ and
    $t - \frac{1}{2}\Delta^2$ in $\omega_2$, and an error is a value with the wrong sign.
same_means:
  title: The error
  text: The classes have one density, so every point gets the same decision.
  tie: They tie everywhere, which is counted as $\omega_1$ here.

at_queries:
  scores: {title: The values of the functions, text: Put the distances into each $g_i$.}
  linear_scores: {title: The values of the functions, text: Put the point into each $h_i$.}
  densities: {title: The densities, text: Put the distances into the normal density.}
  evidence: {title: The evidence, text: Add up density times prior over the classes.}
  posteriors: {title: The posteriors, text: By Bayes's formula each is a class's share of the evidence.}
  risks: {title: The risks, text: The risk of a decision is its loss averaged over the posteriors.}
training:
  greatest: {title: The training samples, text: Give each sample to the class with the greatest $g_i$.}
  risk: {title: The training samples, text: Give each sample the decision of least risk.}

answer:
  least_risk:
    truth: Take the decision $\alpha_i$ with the least $\sum_j \lambda_{ji}\exp(g_j)$, where
    decision: Take the decision $\alpha_i$ with the least $\sum_j \lambda_{ij}\exp(g_j)$, where

check:
  g: At {{point}}, the multiplied-out function agrees with the definition of the $g_i$.
  boundaries: At {{point}}, the multiplied-out $g_{12} = g_1 - g_2$ agrees with the definition of the $g_i$.
  errors: The mean and the variance of $g$, taken from its coefficients, give the first error again.
  posteriors: At {{point}}, the discriminant functions and the densities give the same posterior of $\omega_1$.
