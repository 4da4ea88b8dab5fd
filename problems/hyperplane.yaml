# The normal of a line, and how far the origin and two points are from it.
kind: hyperplane
function: x1 + 3x2 - 7    # or an equation, x1 + 3x2 = 7, or weights, {w: [1, 3], w0: -7}
query: [[5, 4], [-4, 2]]  # points to measure and project
