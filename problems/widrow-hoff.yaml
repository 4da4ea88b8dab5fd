# The Widrow-Hoff (least mean squares) rule, for a pass and a half.
kind: widrow-hoff
classes:                  # a list of points for each class; those of the second are negated
  - [[1, 2], [2, 1]]
  - [[-1, 0], [0, -2]]
start: [0, 0, 0]          # a weight for each coordinate, and the bias
rate: 0.1
steps: 6                  # samples shown in turn; or max_passes
schedule: constant        # or decreasing: the rate divided by k at step k
bias: last                # where the 1 goes: last, first or none
margins: 1                # b: the score wanted of each sample, or one number for all
# query: [1, -1]          # a point to classify
