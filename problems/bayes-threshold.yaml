# Two normal classes and unequal losses: the threshold is (1 - ln 2)/2.
kind: bayes-threshold
densities:                # a family, a formula in x, {pdf: 2x, support: [0, 1]} or {pieces: [...]}
  - {family: normal, mean: 0, variance: 1/2}
  - {family: normal, mean: 1, variance: 1/2}
loss: [[0, 0.5], [1, 0]]  # leave it out for the rule of least error
loss_rows: truth          # a row is a true class; write decision if a row is a decision
# priors: [2/3, 1/3]      # equal unless given
# query: [0, 0.4]         # points to classify
