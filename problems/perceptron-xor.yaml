# Exclusive or: no line separates it, but one more feature does.
kind: perceptron
title: Exclusive or
classes: [[[0, 0], [1, 1]], [[0, 1], [1, 0]]]
parts:
  - {}
  - {features: [(x1 - x2)^2], query: [1, 0]}
