# The priors are unknown, so make the greatest risk least.
kind: minimax
densities:                # two: each a family, a formula in x, {pdf: 2x, support: [0, 1]} or {pieces: [...]}
  - {family: exponential, rate: 2}
  - {family: exponential, rate: 1}
loss: [[0, 2], [3, 0]]    # leave it out for a loss of 1 on each error
loss_rows: truth          # a row is a true class; write decision if a row is a decision
