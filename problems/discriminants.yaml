# Three classes that are separated in pairs, with one point in a class's region and one in the indefinite region.
kind: discriminants
rule: pairwise            # or one-vs-rest or max, with functions d1, d2, d3; a single function needs no rule
functions:                # each a formula, or weights such as {w: [-2, 1], w0: 2}
  d12: -2x1 + x2 + 2
  d13: x1 + 2x2 - 11
  d23: 3x1 + x2 - 8
query: [[5, 2], [2, 3]]   # without it, the answer is the boundaries and each class's region
ties: none                # or lowest or highest: which class a point on a boundary goes to
