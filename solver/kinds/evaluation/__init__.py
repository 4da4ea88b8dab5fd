"""Error rates and confusion matrices."""
