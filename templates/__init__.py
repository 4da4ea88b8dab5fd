"""A Jinja template per format, and the wording per language."""
