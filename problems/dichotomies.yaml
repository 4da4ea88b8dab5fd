# Cover's count of the dichotomies that a plane can make of seven points in space.
kind: dichotomies
points: 7                 # in general position
dimension: 3
bias: last                # none makes the boundary pass through the origin
# For actual points, in general position or not, give these in place of points and dimension:
# samples: [[0, 0], [1, 0], [2, 0], [1, 1]]
