# The maximum-likelihood estimate for a density of your own, from four waiting times in minutes.
kind: estimate
pdf: theta^2 x e^(-theta x)    # or family: normal, bernoulli, poisson, exponential or uniform
support: [0, inf]              # an end may hold the parameter, as in [0, theta]
parameter: theta
samples: [1.2, 3.5, 2.1, 1.2]  # leave them out to derive the estimator for n samples
# With a family, known: {variance: 4} fixes a parameter, and prior: {family: normal, mean: 2, variance: 1} is Bayesian.
