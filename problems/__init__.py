"""The gallery: runnable problem files."""
