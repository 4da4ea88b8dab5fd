# Hold the false alarms at 10%, and miss as few signals as possible.
kind: neyman-pearson
densities:                # two: each a family, a formula in x, {pdf: 2x, support: [0, 1]} or {pieces: [...]}
  noise: {family: normal, mean: 1, sd: 2}
  signal: {family: normal, mean: 6, sd: 2}
fix: noise                # the class whose error is held, by name or by number
alpha: 0.1                # that error, given the class
