# A third decision, which costs less than an error.
kind: bayes-threshold
title: A rule that may reject
densities:
  healthy: {family: normal, mean: 0, sd: 1}
  ill: {family: normal, mean: 3, sd: 1}
priors: [3/4, 1/4]
loss: [[0, 5, 1], [10, 0, 1]]
loss_rows: truth
actions: [retest]
query: [1.5, 3]
