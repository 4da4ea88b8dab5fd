"""Estimating parameters and densities."""
