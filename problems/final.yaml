# A question from every chapter: solver exam problems/final.yaml --variants 40 -o final
title: Final examination
course: Pattern Recognition
date: 20 June
duration: 180
instructions: Answer all ten problems and show your working. You may use a calculator.
vary: true                          # the default for every problem
problems:
  - kind: discriminants
    title: Discriminant functions
    rule: max
    functions: [2x1 - x2 + 1, x1 + 2x2 - 4, -x1 + x2 + 2]
    query: [[3, 1], [-1, 4]]
    ask: {boundaries: 4, decisions: 4}
  - kind: svm
    title: The widest margin
    classes: [[[3, 4], [5, 3], [5, 5]], [[1, 2], [0, 0]]]
    ask: {w: 6, w0: 3, support: 3}
  - kind: bayes-decision
    title: Least risk
    names: [healthy, ill]
    priors: [0.7, 0.3]
    likelihoods: [0.3, 0.4]
    loss: [[0, 2], [6, 0]]
    loss_rows: truth
    ask: {posteriors: 4, risks: 4, min_risk: 2}
  - kind: gaussian-bayes
    title: Normal classes
    means: [[1, 3], [4, 1]]
    covariance: [[2, 1], [1, 3]]
    priors: [1/3, 2/3]
    query: [2, 1]
    ask: {g: 9, decisions: 3}
  - kind: estimate
    title: Maximum likelihood
    family: exponential
    samples: [2, 5, 1, 7, 3]
    marks: 10
  - kind: knn
    title: Nearest neighbours
    classes: [[[1, 2], [2, 5], [4, 4]], [[5, 1], [6, 3], [7, 6]]]
    k: 3
    query: [4, 2]
    marks: 8
  - kind: confusion
    title: Error rates
    labels: [a, a, b, a, b, b, a, b, a, a]
    predicted: [a, b, b, a, b, a, a, b, b, a]
    ask: {confusion: 3, error: 1, precision: 2, recall: 2}
  - kind: pca
    title: Principal components
    samples: [[1, 1], [2, 4], [4, 2], [5, 5]]
    components: 1
    ask: {eigenvalues: 6, eigenvectors: 3, projections: 3}
  - kind: k-means
    title: Clustering
    samples: [[1, 1], [2, 1], [1, 4], [4, 2], [6, 5], [7, 7], [8, 6]]
    k: 2
    ask: {clusters: 7, centers: 5}
  - kind: written
    title: Generalisation
    text: Why does a classifier's error on its own training samples understate its error on new ones? Name a better estimate.
    answer: >-
      The classifier is fitted to those very samples, their noise included, so it does better on them than on others
      from the same classes. The nearest-neighbour rule even has no training error at all. Testing on samples that were
      held out, as in cross-validation, avoids this.
    marks: 8
