# Editing: each sample is tested against all the rest, and those that their neighbours outvote are removed.
kind: edited-nn
classes:                  # or samples: and labels:, or data: and label: for a CSV or xlsx file
  - [[1, 2], [2, 4], [3, 1], [4, 3], [7, 6]]
  - [[6, 8], [8, 5], [9, 7], [8, 9], [3, 3]]
k: 3                      # how many neighbours vote in each test
# reference: [1, 4, 6, 8] # test the other samples against just these
# repeat: true            # edit again until nothing goes
query: [6.5, 6]           # it gets the class of its nearest kept sample
