# Two classes on a line. With the bias there are two weights, so the whole cone of solutions can be drawn.
kind: solution-region
classes:                  # a list of points for each class; a point on a line may be a bare number
  - [2, 3]
  - [-2, 1]
bias: last                # where the 1 goes: last, first or none
candidates: [[3, -4], [1, -1], [1, -3]]   # weight vectors to test, if any
