# The boundary of widest margin between two classes. The first class has the label +1 and the second -1.
kind: svm
classes:                  # or samples: and labels:, or data: and label: for a CSV or xlsx file
  - [[1, 3], [3, 2], [4, 4]]
  - [[1, 1], [0, 0]]
# features: [x1^2, sqrt(2) x1 x2, x2^2]   # map every point first; these give the kernel (x·z)^2
query: [2, 1]             # a point to classify
