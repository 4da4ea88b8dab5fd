# Naive Bayes: will the bus be late?
kind: naive-bayes
columns: [weather, day, roadworks]
classes:                  # or samples: and labels:, or data: and label: for a CSV or xlsx file
  late:
    - [rain, weekday, some]
    - [rain, weekday, none]
    - [fog, weekday, some]
    - [dry, weekend, some]
  punctual:
    - [dry, weekday, none]
    - [dry, weekend, none]
    - [rain, weekend, none]
    - [dry, weekday, some]
    - [dry, weekend, some]
    - [rain, weekday, none]
continuous: []            # any columns of measurements, taken as normal; all others are categories
smoothing: 1              # added to every count: 0 for none, 1 for Laplace's
query: [fog, weekend, none]
