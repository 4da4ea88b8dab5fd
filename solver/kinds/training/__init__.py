"""Training linear classifiers."""
