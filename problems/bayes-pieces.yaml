# Densities in pieces, with a jump and a stretch where the classes tie.
kind: bayes-threshold
title: Densities in pieces
parts:
  - densities:
      - {pieces: [{pdf: x, support: [0, 1]}, {pdf: 2 - x, support: [1, 2]}]}
      - {family: triangular, low: 1, mode: 2.5, high: 3}
    priors: [0.3, 0.7]
    query: 1.5
  - densities: [{family: uniform, low: 0, high: 4}, {family: uniform, low: 3, high: 7}]
