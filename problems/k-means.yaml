# Two clusters of seven points, from a poor start.
kind: k-means
samples: [[1, 1], [2, 1], [1, 4], [4, 2], [6, 5], [7, 7], [8, 6]]   # or data: for a CSV or xlsx file
start: [[1, 1], [4, 2]]   # the starting centres; or k: 2, to start from the first two samples
metric: euclidean         # or manhattan, or chebyshev
# max_passes: 1           # stop after this many rounds
