"""Nearest-neighbour rules."""
