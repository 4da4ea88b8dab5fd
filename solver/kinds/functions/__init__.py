"""Discriminant functions and their geometry."""
