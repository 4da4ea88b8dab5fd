# Centres that lie far apart, and the clusters round them.
kind: max-min
samples: [[1, 1], [2, 3], [9, 2], [3, 1], [5, 9], [8, 4], [4, 7], [10, 4]]   # or data: for a CSV or xlsx file
theta: 1/2                # a new centre must be further than this share of the first two's distance from all others
first: 1                  # the sample that is the first centre
metric: euclidean         # or manhattan, or chebyshev
