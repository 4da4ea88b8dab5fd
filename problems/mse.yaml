# The minimum squared error solution, by the pseudo-inverse.
kind: mse
classes:                  # a list of points for each class; those of the second are negated
  - [[1, 3], [2, 2]]
  - [[0, 1], [1, 0], [2, 1]]
bias: last                # where the 1 goes: last, first or none
margins: [1, 1, 1, 1, 1]  # b: the score wanted of each sample, or one number for all
# query: [0, 3]           # a point to classify
