"""A variant's final answers as the cells of a table."""

from collections.abc import Iterator, Mapping
from typing import Any

import sympy

from solver.checking.key import Key
from solver.exact.operations import is_numeral
from solver.exact.rounding import rounded, terminating
from solver.exact.values import Phi, PhiInverse, is_numerical
from solver.export.data import for_json
from solver.kinds.meanings import Meaning

_PLACES, _LONGEST_FORM = 8, 40


def answer_cells(keys: Mapping[str, Key], digits: int) -> Iterator[tuple[str, str]]:
    """Each with the heading of its column. A run says whether it ended, since its last weights may be no answer."""
    for label, key in keys.items():
        for name in [*key.solved.answers, *(name for name in key.outcomes if name not in key.solved.answers)]:
            yield (
                f"{label} {key.names.in_notation(name)}",
                _named(key, name, _cell(key.solved.work.values[name], digits)),
            )


def _named(key: Key, name: str, cell: str) -> str:
    """A spreadsheet would take a leading minus for the start of a formula."""
    if key.meaning(name) is Meaning.BOUNDARIES and "x" in cell:
        return f"0 = {cell}"
    if key.meaning(name) is Meaning.INEQUALITIES:
        return f"0 < {cell}"
    if (key.meaning(name).is_function and "x" in cell) or (cell.startswith("-") and not is_numeral(cell)):
        return f"{key.names.in_notation(name)} = {cell}"
    return cell


def _cell(value: Any, digits: int) -> str:
    if isinstance(value, list) and len(value) == 1:
        return _cell(value[0], digits)
    exact, decimal = _text(value, None), _text(value, digits)
    if exact == decimal or len(exact) > max(_LONGEST_FORM, 2 * len(decimal)):
        return decimal
    return f"{exact} ≈ {decimal}"  # so that a lone 1/2 is not taken for a date


def _text(value: Any, digits: int | None) -> str:
    if isinstance(value, tuple | list):
        return f"[{', '.join(_text(entry, digits) for entry in value)}]"
    if not isinstance(value, sympy.Expr):
        return (
            {None: "none", True: "yes", False: "no"}[value] if value is None or isinstance(value, bool) else str(value)
        )
    if (decimal := terminating(value, _PLACES)) is not None:
        return f"{decimal:f}"
    if digits and value.is_number:
        return f"{rounded(value, digits):g}"
    return (
        str(for_json(value) if is_numerical(value) or not value.has(Phi, PhiInverse) else value)
        .replace("**", "^")
        .replace("log", "ln")
    )
