# How well three classes separate, and the directions that separate them best.
kind: scatter
classes:                  # or samples: and labels:, or data: and label: for a CSV or xlsx file
  - [[0, 0], [2, 2]]
  - [[4, 1], [6, 1]]
  - [[1, 4], [1, 6]]
priors: [1/3, 1/3, 1/3]   # by default, the classes' frequencies
