"""Exact numbers: reading them, comparing them, rounding them and linear algebra on them."""
