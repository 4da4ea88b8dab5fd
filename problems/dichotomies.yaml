# Cover's count of the dichotomies that a hyperplane can make of nine points in four dimensions.
kind: dichotomies
points: 9                 # in general position
dimension: 4
bias: last                # none makes the boundary pass through the origin
# For actual points, in general position or not, give these in place of points and dimension:
# samples: [[0, 0], [1, 0], [2, 0], [1, 1]]
