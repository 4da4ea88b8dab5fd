"""Feature extraction: scatter matrices and principal components."""
