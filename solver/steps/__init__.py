"""Formulas as trees, and the recorder that solvers pass them through."""
