# An ellipse as a linear discriminant in six features.
kind: generalized-discriminant
function: x1^2 - 2x1 x2 + 3x2^2 - 4x1 - 2   # or just dimension: and degree:, to count the terms
# features: [x1^2, x1 x2, x2^2, x1, 1]      # by default, all the monomials up to the function's degree
query: [[2, 1], [-1, 2]]
