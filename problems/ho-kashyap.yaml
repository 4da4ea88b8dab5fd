# The Ho-Kashyap procedure, on samples that the first least-squares fit does not separate.
kind: ho-kashyap
classes:                  # a list of points for each class; those of the second are negated
  - [[1, 2], [1, 3], [2, 3]]
  - [[0, 3], [1, 1]]
margins: 1                # the first b: one for each sample, or one number for all
rate: 1                   # b grows by rate (e + |e|)
bias: last                # where the 1 goes: last, first or none
# max_passes: 3           # stop after so many iterations
# query: [3, 1]           # a point to classify
