title: Parameter estimation
summary: Maximum-likelihood estimates derived from the likelihood, and Bayesian ones with a conjugate prior.
about: >-
  Give a `family`, or your own `pdf` with its `support` and `parameter`. Each estimate is a value under its parameter's
  name. Without samples the estimator for n samples is derived, in the letters `n`, `xbar` (the sample mean), `x_min`,
  `x_max`, `S` (the scatter) and `T` (the sum in the log-likelihood). Where the likelihood is level at its top the
  midpoint is given, and of equal maxima the lowest. A student may give any maximum, and may write an estimator with
  sums, as in `n/sum(x_i)`.

# Each ends the sentence "Your value is what comes out if ...".
mistakes:
  divisor: the scatter is divided by $n - 1$, which gives the unbiased estimate and not that of maximum likelihood
  known-mean-ignored: the deviations are taken from the sample mean, although the true mean is known
  mean-for-rate: the sample mean is taken for the rate, and not its reciprocal
  n-omitted: a term that every sample adds to $\ln L$ is counted once, and not $n$ times
  sd-for-variance: standard deviations and variances are confused
  mode-for-mean: the mode of the posterior is taken for its mean
  trials-for-failures: all $n$ trials are added to $b_0$, and not just the failures

fields:
  family: The distribution that the samples come from. Only `normal` may have several dimensions.
  pdf: Your own density, as a formula in `x` and the parameter. One that sums to 1 over whole numbers is discrete.
  support: Where the `pdf` holds, such as `[0, inf]`; by default everywhere. An end may be linear in the parameter.
  parameter: The letter in the `pdf` that is to be estimated.
  range: The values that the parameter may take, such as `[1, inf]`; by default those that make the `pdf` a density.
  samples: >-
    The samples; without them the estimator is derived. A `pdf` takes at most 500, or 20 if its log-likelihood does not
    reduce to sums over the samples.
  data: A CSV or xlsx file beside the problem, with a row for each sample.
  columns: The columns of `data` to use, in order; by default, all. Without `data`, the names of the coordinates.
  sheet: The worksheet of an xlsx file.
  dimension: That of a normal density without samples, from 1 to 6; by default that of `known` or `prior`, or else 1.
  known: >-
    The parameters that are given: `mean`, `variance`, `sd` or `covariance` of a normal density, `low` or `high` of a
    uniform one, or other letters of a `pdf`.
  prior: >-
    A conjugate prior: `normal` (`mean`, and `variance`, `sd` or `covariance`) for a normal mean, `beta` (`a`, `b`) for
    `bernoulli`, or `gamma` (`shape`, `rate`) for `poisson` and `exponential`.

values:
  '#': the maximum-likelihood estimate of {{#}}
  sums: the sum over the samples that $\ln L$ depends on
  smallest: the least sample
  largest: the greatest sample
  derivative: the derivative of the likelihood's logarithm
  mean: the maximum-likelihood estimate of the mean
  scatter: the scatter of the samples about the mean
  variance: the maximum-likelihood estimate of the variance
  covariance: the maximum-likelihood estimate of the covariance matrix
  unbiased: the unbiased estimate of the variance or covariance
  p: the maximum-likelihood estimate of $p$
  rate: the maximum-likelihood estimate of the rate
  low: the maximum-likelihood estimate of the lower end
  high: the maximum-likelihood estimate of the upper end
  sample_mean: the sample mean
  posterior_a: the posterior's parameter $a_n$
  posterior_b: the posterior's parameter $b_n$
  posterior_shape: the posterior's shape $\alpha_n$
  posterior_rate: the posterior's rate $\beta_n$
  posterior_variance: the posterior variance
  posterior_covariance: the posterior covariance matrix
  posterior_mean: the posterior mean
  map: the maximum a posteriori (MAP) estimate

work_letters: >-
  Write formulas in n and the samples x_i, using sum(...), min(x_i) and max(x_i) as needed. You may write xbar for the
  sample mean, and S for the scatter about the mean (the known one, if it is given).
any_maximum: If several values are equally likely, give the midpoint of an interval of them, or else the lowest.

ask:
  estimate: the maximum-likelihood estimate of {{parameter}}
  estimator: the maximum-likelihood estimator of {{parameter}}
  one_of_two: {estimate: 'the estimate of {{parameter}}', estimator: 'the estimator of {{parameter}}'}

data:
  none: There are $n$ samples $x_1, \ldots, x_n$.
  no_vectors: There are $n$ samples $\mathbf{x}_1, \ldots, \mathbf{x}_n$ in {{dimension}} dimensions.
  listed:
    one: 'There is {{n}} sample: {{samples}}.'
    other: 'There are {{n}} samples: {{samples}}.'
  count: The number of samples is {{n}}.
  mean: The sample mean is written $\bar{x}$.

given:
  normal: The samples are drawn independently from the normal density
  several: The samples are drawn independently from the normal density in {{dimension}} dimensions
  uniform: The samples are drawn independently from the uniform density on the interval from $\theta_1$ to $\theta_2$.
  bernoulli: The samples are drawn independently from the Bernoulli distribution
  poisson: The samples are drawn independently from the Poisson distribution
  exponential: The samples are drawn independently from the exponential density
  pdf: The samples are drawn independently from the density
  counts: The samples are drawn independently from the distribution
  support: for {{support}} (and 0 elsewhere), where {{range}}.
  everywhere: for {{support}}, where {{range}}.
  known: It is known that {{known}}.
  method: Use the method of maximum likelihood.
  put_in: as in the density

prior:
  normal: The prior density of {{density}} is normal, with mean {{first}} and variance {{second}}.
  several: The prior density of {{density}} is normal, with mean {{first}} and covariance matrix {{second}}.
  beta: The prior is the beta density {{density}}, with {{first}} and {{second}}.
  gamma: The prior is the gamma density {{density}}, with {{first}} and {{second}}.

likelihood:
  title: The likelihood
  text: The samples are independent, so their likelihood is a product with a factor for each.
  bounded: This holds only while every sample is in the support, that is for {{conditions}}; otherwise $L$ is 0.
  smallest: The least sample is $x_{\mathrm{min}}$.
  largest: The greatest sample is $x_{\mathrm{max}}$.
logarithm:
  title: Its logarithm
  text: Take the logarithm, which turns the product into a sum.
  why: >-
    The estimate is the value that makes the samples most likely, and since the logarithm is increasing, $L$ and
    $\ln L$ are greatest at the same place.
sums:
  one: Here the samples enter through the sum
  other: Here the samples enter through the sums
derivative:
  title: The derivative
  text: Differentiate with respect to {{parameter}}.
corners:
  title: The derivative
  text: >-
    An absolute value has a corner where its argument is zero, and elsewhere its derivative is the sign of that
    argument. So differentiate with respect to {{parameter}} between the corners.
root:
  title: The root
  text: Set the derivative to zero and solve for {{parameter}}.
maximum:
  concave:
    title: It is the maximum
    text: The second derivative is negative throughout, so $\ln L$ is concave and is greatest at the root.
  single:
    title: It is the maximum
    text: The derivative has no other root in the range, and with this one put in, the second derivative is negative.
  edge: >-
    If the samples put this value at an end of {{range}}, the derivative keeps one sign inside the range, so $L$ is
    greatest at that end and the formula still holds.
edge:
  falls:
    title: The maximum is at an edge
    text: >-
      The derivative is negative for {{range}}, so there is no root to find. The likelihood falls as {{parameter}}
      grows, and is greatest at the least value that {{parameter}} can take.
  rises:
    title: The maximum is at an edge
    text: >-
      The derivative is positive for {{range}}, so there is no root to find. The likelihood rises with
      {{parameter}}, and is greatest at the greatest value that {{parameter}} can take.
  level:
    title: The maximum is not unique
    text: The derivative is zero throughout {{range}}, so there the likelihood does not depend on {{parameter}}.
  only:
    title: The maximum
    text: Only one value of {{parameter}} puts every sample in the support, so only there is the likelihood above 0.
search:
  title: The maximum
  text: Find where the derivative changes sign in {{range}}.
  sign: {rises: positive, level: zero, falls: negative}
  rises: rises
  level: is level
  falls: falls
  one: So the likelihood has a single peak, where it stops rising.
  several: The likelihood has several peaks, so compare their heights.
  flat: Every value in {{range}} is a maximum. Take the midpoint.
numerical: A value that is shown only as a decimal was found numerically.

normal:
  mean:
    title: The mean
    text: Differentiate with respect to the mean.
    root: This is zero where the deviations add up to zero, that is at the sample mean.
  variance:
    title: The variance
    text: Differentiate with respect to $\sigma^2$.
    root: This is zero where $n\sigma^2$ equals the sum $S$ of the squared deviations.
  covariance:
    title: The covariance matrix
    text: Differentiate with respect to the inverse of $\boldsymbol{\Sigma}$.
    rules: >-
      Call that inverse $\mathbf{A}$. Then $-\ln(\det \boldsymbol{\Sigma})$ is $\ln(\det \mathbf{A})$, whose derivative
      is $\mathbf{A}^{-1}$, and the derivative of $\mathbf{v}^T\mathbf{A}\mathbf{v}$ is $\mathbf{v}\mathbf{v}^T$.
    root: This is zero where $n\boldsymbol{\Sigma}$ equals the sum $\mathbf{S}$ of the deviations' outer products.
  at_the_mean: They are taken from the estimated mean.
  maximum:
    title: It is the maximum
    text: A root alone could be a minimum or a saddle.
    mean:
      line: But {{curvature}} is negative, so whatever the variance is, the sample mean is best.
      space: But {{curvature}} is negative definite, so whatever the covariance is, the sample mean is best.
    variance: >-
      In $\sigma^2$ the derivative is $n(\hat{\sigma}^2 - \sigma^2)/(2\sigma^4)$, which is positive below the estimate
      and negative above it, so the likelihood is greatest there.
    covariance: >-
      As a function of $\boldsymbol{\Sigma}^{-1}$, $\ln L$ is the logarithm of a determinant, which is concave, plus a
      linear term, so its root is its maximum.
  singular:
    line:
      title: There is no true maximum
      text: No sample deviates from the mean, so the likelihood grows without bound as the variance shrinks to 0.
    space:
      title: There is no true maximum
      text: >-
        This matrix is singular: the deviations do not span every dimension. So the likelihood grows without bound as
        the variance in a missing direction shrinks to 0.
  unbiased: With the mean estimated too, this estimate is too small on average. Dividing by $n - 1$ makes it unbiased.

uniform:
  likelihood:
    title: The likelihood
    text: >-
      The density is $1/(\theta_2 - \theta_1)$ on the interval and 0 outside it. So the likelihood is 0 if any sample is
      outside, and otherwise it is
  derivative:
    title: The derivative
    text: Take the logarithm and differentiate.
  edge:
    title: The maximum is at an edge
    text: >-
      No derivative is ever zero: the shorter the interval, the greater the likelihood. So take the shortest interval
      that holds every sample.
  low: Raise $\theta_1$ as far as the least sample.
  high: Lower $\theta_2$ as far as the greatest sample.
  point: Here the interval shrinks to one point, and the likelihood grows without bound as it does.

posterior:
  likelihood:
    title: The likelihood
    text: The samples are independent, so multiply a factor for each, and drop what does not depend on the parameter.
  sample_mean: The samples enter only through their mean.
  bayes:
    title: The posterior
    text: By Bayes' rule, the density given the samples $D$ is proportional to the likelihood times the prior.
  normal: The exponent is quadratic in the mean, so the posterior is normal too.
  beta: This is a beta density again, with the ones and the zeros added to its parameters.
  gamma: This is a gamma density again, with the parameters
  compared: For comparison, maximum likelihood ignores the prior and gives {{estimate}}.
moments:
  variance:
    title: Its variance and mean
    text: Complete the square. The coefficient of $\mu^2$ is $-1/(2\sigma_n^2)$, and that of $\mu$ is $\mu_n/\sigma_n^2$.
  covariance:
    title: Its covariance and mean
    text: >-
      Complete the square. The matrix of the quadratic term is $\boldsymbol{\Sigma}_n^{-1}$, and the vector of the
      linear term is $\boldsymbol{\Sigma}_n^{-1}\boldsymbol{\mu}_n$.
  beta:
    title: Its moments
    text: The mean $m_n$ and the variance $v_n$ are those of a beta density.
  gamma:
    title: Its moments
    text: The mean $m_n$ and the variance $v_n$ are those of a gamma density.
mode:
  title: The MAP estimate
  text: It is where the posterior is highest.
  normal: A normal density is highest at its mean.
  slope: Differentiate the posterior's logarithm.
  root: This falls from positive to negative, so its root is the maximum.
  falls: This is negative throughout, so the posterior is highest at the lower edge.
  rises: This is positive throughout, so the posterior is highest at the upper edge.
  beta_unsure: The formula for the MAP estimate needs $a_n$ and $b_n$ to be at least 1; otherwise it is 0 or 1, in that order.
  gamma_unsure: The formula for the MAP estimate needs $\alpha_n$ to be at least 1; otherwise the estimate is 0.

answer:
  limit: The likelihood has no maximum among true densities. It grows without bound towards these values.
  tied: The likelihood is equally great at {{values}}. The lowest of these is
  flat: Every value in {{range}} is a maximum-likelihood estimate. The midpoint is
  proviso: The formula holds where it gives {{range}}; otherwise the likelihood is greatest towards the nearer end.
  with: With {{sums}},

table: {interval: Interval, derivative: Derivative, likelihood: Likelihood}

check:
  trial: Try the result on the samples {{samples}}.
  symbols: Take {{values}}.
  likelihood: Multiplied out directly, the likelihood is no greater beside the estimate than at it.
  uniform: >-
    Every sample lies in the estimated interval, so the likelihood is not 0. Each estimated end is itself a sample, which
    any shorter interval would leave out.
  mean: The deviations from the estimated mean add up to zero.
  spread: The moments about the origin, with the sample mean {{average}}, give the same estimate.
  precision: The reciprocal variances of the sample mean and of the prior add up to that of the posterior.
  covariance: Another form, with a single inverse, gives the same covariance matrix.
  level: At the posterior mean, the derivatives of the logarithms of the likelihood and the prior cancel.
  moments: The posterior's second moment less the square of its mean gives the variance again.
