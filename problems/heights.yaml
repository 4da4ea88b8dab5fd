# One set of samples through six classifiers, each with its error rate: a part inherits the problem's samples.
title: Height and weight
text: >-
  The height $x_1$ in centimetres and the weight $x_2$ in kilograms of ten students are {{classes}}.
  Design each classifier below, classify a student of {{query}}, and estimate the classifier's error rate.
classes:
  male: [[170, 65], [175, 70], [165, 60], [180, 65], [178, 70]]
  female: [[160, 60], [155, 45], [160, 45], [165, 50], [170, 55]]
query: [167, 58]
method: leave-one-out
parts:
  - {kind: mahalanobis, ask: [g, decisions]}
  - {kind: error-rate, classifier: {kind: mahalanobis}}
  - {kind: gaussian-bayes, ask: [g, decisions]}
  - {kind: error-rate, classifier: {kind: gaussian-bayes}}
  - {kind: fisher}
  - {kind: error-rate, classifier: {kind: fisher}}
  - {kind: knn, k: 1}
  - {kind: error-rate, classifier: {kind: knn, k: 1}}
  - {kind: knn, k: 3}
  - {kind: error-rate, classifier: {kind: knn, k: 3}}
  - {kind: edited-nn}
  - {kind: error-rate, classifier: {kind: edited-nn}}
