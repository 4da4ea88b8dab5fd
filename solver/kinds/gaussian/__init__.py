"""Classifiers that rest on means and covariances."""
