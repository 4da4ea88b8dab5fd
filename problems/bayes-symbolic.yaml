# The threshold as a formula in the parameters.
kind: bayes-threshold
title: The threshold for any prior and variance
symbols: {sigma: positive, m: positive, p: probability}
densities: [{family: normal, mean: 0, sd: sigma}, {family: normal, mean: m, sd: sigma}]
priors: [p, 1 - p]
ask: [thresholds, regions]
