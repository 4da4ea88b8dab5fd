# The perceptron on four corners of a square.
kind: perceptron
classes:                  # a list of points for each class
  - [[0, 0], [0, 1]]
  - [[1, 0], [1, 1]]
start: [0, 0, 0]          # a weight for each coordinate, and the bias
rate: 1
bias: last                # where the 1 goes: last, first or none
mode: sequential          # or batch, or dual
zero: mistake             # what a score of 0 counts as: mistake, correct, class-1 or class-2
# query: [2, 1]           # a point to classify
