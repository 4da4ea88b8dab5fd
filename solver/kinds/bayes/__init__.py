"""Bayes decision theory."""
