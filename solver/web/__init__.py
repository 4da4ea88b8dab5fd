"""The local web page: a form, a worksheet and downloads, on the Python interface. It knows no kind by name."""
