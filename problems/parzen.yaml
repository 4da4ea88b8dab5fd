# A density from seven samples, estimated at two points.
kind: parzen
samples: [1, 3, 4, 7, 8, 9, 13]   # or data: for a table; with classes: or labels: (and priors:) it classifies
window: triangle                  # or box, or normal
width: 3                          # h, in u = (x - xi)/h; it may be a symbol
query: [5, 10]                    # without it, the answer is the estimate's formula
