# A sheet of several problems: from other files, in the author's own words, in parts, and from a table.
title: Homework 3
problems:
  - bayes-threshold.yaml
  - kind: perceptron
    text: Train a perceptron on {{classes}}, with the rate $\rho = {{rate}}$ and from zero weights.
    classes: [[[1, 2], [2, 2]], [[2, 0], [3, 1]]]
    rate: 1/2
    ask: {w: 4, g: 1}
  - title: Seeds
    data: seeds.csv
    label: variety
    query: [5.6, 3.1]
    marks: 12
    parts:
      - {kind: fisher, ask: {Sw: 3, w: 3, decisions: 2}}
      - {kind: knn, k: 3, metric: manhattan, marks: 4}
    note: The measurements are made up for this exercise.
  - kind: knn
    title: A nearest-neighbour boundary
    classes: [[[0, 0], [0, 2]], [[2, 1], [4, 3]]]
  - written.yaml
