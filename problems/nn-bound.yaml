# How much worse than the Bayes rule the nearest-neighbour rule can be, given unlimited samples.
kind: nn-bound
bayes_error: 0.12         # or a letter, with symbols: {p: probability}
class_count: 5
