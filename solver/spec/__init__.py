"""Files and tables to typed fields, with errors that point at the line."""
