"""Documents and values to the output formats. Text is escaped here, once per format."""
