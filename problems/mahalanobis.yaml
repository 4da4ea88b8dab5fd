# Two kinds of bolt, by length and weight. The query is nearer to steel in plain distance, but not in this one.
kind: mahalanobis
classes:              # or samples: and labels:, or data: and label:, or means: with covariance: or covariances:
  steel: [[1, 2], [3, 3], [5, 6], [3, 5]]
  brass: [[4, 1], [7, 2], [8, 5], [5, 4]]
metric: mahalanobis   # or euclidean, for the nearest mean
pooled: true          # one covariance for all classes; false gives each its own
divisor: N-1          # pooled, that is N less the number of classes; or N, or none
query: [3, 1]         # a point to classify, or a list of them
