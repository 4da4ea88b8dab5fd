# A density from the distance to the third-nearest sample.
kind: knn-density
samples: [2, 3, 7, 9, 14, 15, 22]   # points of any dimension, or data: for a CSV or xlsx file
k: 3
query: [6, 17]                      # without it, the answer on a line is the estimate's formula in pieces
