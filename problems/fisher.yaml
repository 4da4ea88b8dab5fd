# Fisher's discriminant for two kinds of fruit, by width and height in centimetres.
kind: fisher
classes:                  # or samples: and labels:, or data: and label: for a CSV or xlsx file
  apple: [[7, 6], [8, 7], [7, 7], [9, 8], [8, 6]]
  pear: [[6, 8], [7, 9], [5, 7], [6, 10]]
divisor: none             # what each scatter matrix is divided by: none, N or N-1
threshold: weighted-mean  # or midpoint
query: [7, 8]             # a point to classify
