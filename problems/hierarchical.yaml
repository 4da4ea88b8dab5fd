# Five villages on a map, in kilometres, are grouped from the bottom up.
kind: hierarchical
samples: [[1, 1], [2, 3], [6, 2], [8, 7], [4, 7]]  # or distances: a matrix, or a triangle such as [[3], [5, 4]]
linkage: complete  # single, complete, average, weighted, centroid or ward
metric: euclidean  # or manhattan or chebyshev, but not with centroid or ward
cluster_count: 2   # where the tree is cut; or threshold: the greatest height of a merge
