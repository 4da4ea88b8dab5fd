# Two kinds of seed, by length and width. The covariances differ, so the boundary is a conic.
kind: gaussian-bayes
classes:            # or samples: and labels:, or data: and label:, or means: with covariance: or covariances:
  rye: [[2, 3], [3, 2], [4, 5], [3, 6]]
  oat: [[4, 0], [8, 2], [6, 4], [10, 2]]
divisor: N          # the maximum-likelihood covariance; or N-1
pooled: false       # true estimates one covariance from all classes, which makes the boundary a line
priors: [1/3, 2/3]  # by default the classes' shares of the samples; loss: and loss_rows: give the rule of least risk
query: [4, 3]       # a point to classify, or a list of them
