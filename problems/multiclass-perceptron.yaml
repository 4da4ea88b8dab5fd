# The perceptron with a weight vector for each of three classes.
kind: multiclass-perceptron
classes:                  # a list of points for each class
  - [[1, 0]]
  - [[1, 2]]
  - [[-1, -1]]
start: [[0, 0, 0], [0, 0, 0], [0, 0, 0]]   # a row for each class: a weight for each coordinate, and the bias
rate: 1
bias: last                # where the 1 goes: last, first or none
punish: rivals            # lower every class that scores at least as high; or winner, for the top one only
stop: pass                # a pass with no mistake; or streak, for as many right in a row as there are samples
# query: [2, 1]           # a point to classify
