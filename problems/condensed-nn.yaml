# Condensing: the store starts with sample 1, and takes in each sample that it misclassifies.
kind: condensed-nn
classes:                  # or samples: and labels:, or data: and label: for a CSV or xlsx file
  - [[1, 2], [2, 6], [3, 1], [5, 4]]
  - [[7, 5], [8, 8], [9, 4], [6, 8]]
metric: euclidean         # or manhattan, or chebyshev
query: [5.5, 7]           # it gets the class of its nearest kept sample
