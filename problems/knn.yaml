# The three nearest neighbours of one point.
kind: knn
classes:                  # or samples: and labels:, or data: and label: for a CSV or xlsx file
  apple: [[7, 6], [8, 7], [7, 7], [9, 8], [8, 6]]
  pear: [[6, 8], [7, 9], [5, 7], [6, 10]]
k: 3
metric: euclidean         # or manhattan, or chebyshev
query: [6.5, 7.8]         # a point, or a list of points
