"""A sheet as blocks and typeset maths, in no particular format."""
