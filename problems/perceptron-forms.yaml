# The batch and dual forms, and a run too long to print.
title: Forms of the perceptron
problems:
  - kind: perceptron
    samples: [[2, 3], [3, 1], [0, 1], [1, -1]]
    labels: [1, 1, -1, -1]
    parts:
      - {title: In batches, mode: batch, rate: 0.5, start: [0, 1, 0]}
      - {title: In dual form, mode: dual}
  - kind: perceptron
    title: A narrow gap
    classes: [[30], [31]]
