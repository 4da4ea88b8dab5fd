"""A whole file: its problems and parts, loaded, solved and composed into one document."""
