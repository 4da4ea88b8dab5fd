# One set of samples through six classifiers, each with its error rate. A part inherits the fields that its kind takes.
title: Height and weight
classes:
  male: [[170, 65], [175, 70], [165, 60], [180, 65], [178, 70]]
  female: [[160, 60], [155, 45], [160, 45], [165, 50], [170, 55]]
columns: [height in cm, weight in kg]
query: [167, 58]
method: leave-one-out
parts:
  - {title: The distance discriminant, kind: mahalanobis, ask: [g, training_errors, decisions]}
  - {title: Its error rate, kind: error-rate, classifier: mahalanobis}
  - {title: Gaussian Bayes, kind: gaussian-bayes, ask: [g, training_errors, decisions]}
  - {title: Its error rate, kind: error-rate, classifier: gaussian-bayes}
  - {title: Fisher's discriminant, kind: fisher, ask: [w, y0, training_errors, decisions]}
  - {title: Its error rate, kind: error-rate, classifier: fisher}
  - {title: The nearest neighbour, kind: knn, k: 1}
  - {title: Its error rate, kind: error-rate, classifier: {kind: knn, k: 1}}
  - {title: Three nearest neighbours, kind: knn, k: 3}
  - {title: Its error rate, kind: error-rate, classifier: {kind: knn, k: 3}}
  - {title: The edited nearest neighbour, kind: edited-nn}
  - {title: Its error rate, kind: error-rate, classifier: edited-nn}
