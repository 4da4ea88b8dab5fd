# How many linear functions eight classes need, if two of them can each be split off from all the rest.
kind: discriminant-count
class_count: 8
separable_from_rest: 2    # the others are separable in pairs; without it, the answer is both pure counts
