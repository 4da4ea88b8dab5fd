# Two thresholds in closed form, thresholds with none, and three classes.
title: Where densities cross
problems:
  - kind: bayes-threshold
    title: Unequal variances
    densities: [{family: normal, mean: 0, sd: 1}, {family: normal, mean: 2, sd: 2}]
  - kind: bayes-threshold
    title: No closed form
    densities: [{family: normal, mean: 0, sd: 1}, {family: cauchy, location: 1, scale: 1}]
  - kind: bayes-threshold
    title: Three classes
    densities: [{family: exponential, rate: 3}, {family: exponential, rate: 1}, {family: exponential, rate: 1/3}]
