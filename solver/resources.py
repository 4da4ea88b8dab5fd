"""Where the templates and the gallery are, in a wheel and in an editable install alike."""

from importlib import import_module
from pathlib import Path


def _folder(package: str) -> Path:
    return Path(import_module(package).__path__[0])


TEMPLATES = _folder("solver.templates")
GALLERY = _folder("solver.problems")
