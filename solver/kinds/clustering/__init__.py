"""Clustering samples that have no labels."""
