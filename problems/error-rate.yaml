# How often would the nearest-neighbour rule be wrong? Leave each sample out in turn, and classify it by the others.
kind: error-rate
classes:                  # or samples: and labels:, or data: and label: for a CSV or xlsx file
  ripe: [[1, 2], [2, 4], [3, 1], [6, 5]]
  unripe: [[4, 3], [8, 4], [7, 8], [9, 7]]
classifier: {kind: knn, k: 3}   # any kind that classifies, with its options
method: leave-one-out     # or resubstitution; k-fold with folds: 4; holdout with test: [2, 7]
