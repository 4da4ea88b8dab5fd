"""A polynomial in λ, or an equation in it, as the list of its coefficients from a leading 1 down."""

import re
from dataclasses import replace
from typing import Any

import sympy

from solver.checking.digits import NOTHING, Band, Span, as_decimal, trials
from solver.checking.written import Vocabulary, Written
from solver.errors import ProblemError, quoted
from solver.exact.values import Scalar, X
from solver.kinds.meanings import Meaning

_LETTER = re.compile(r"\\?lambda|λ")
_LABEL = re.compile(r"^\s*(?:\\?det|\||[a-zA-Zχ]\((?:\\?lambda|λ)\))[^=＝]*[=＝]")
_HIGHEST_DEGREE = 50


def is_a_polynomial(text: str, vocabulary: Vocabulary) -> bool:
    return bool(_LETTER.search(text)) and "λ" not in vocabulary.parameters


def coefficient_readings(text: str, vocabulary: Vocabulary) -> list[Any]:
    in_x = _LETTER.sub("(x)", _LABEL.sub("", text))
    error = ProblemError(
        f"{quoted(text)} is not a polynomial in λ", "Write it as λ^2 - 5λ + 6, or as 1, -5, 6.", sentence="polynomial"
    )
    try:
        readings = replace(vocabulary, variables=(X,)).readings(in_x, Meaning.FUNCTION, lambda _: False)
    except ProblemError:
        raise error from None
    lists = []
    for reading in readings:
        if not isinstance(reading, Written) or not reading.value.is_polynomial(X):
            raise error
        if not 0 < sympy.degree(reading.value, X) <= _HIGHEST_DEGREE:
            raise error
        coefficients, found = sympy.Poly(reading.value, X).all_coeffs(), reading.bands or {}
        if not (leading := coefficients[0]).is_number:
            raise error
        entries = []
        for power, coefficient in enumerate(reversed(coefficients)):
            own = {
                (trial, X**0): _divided(found.get((trial, X**power), NOTHING), leading)
                for trial in trials(vocabulary.symbols)
            }
            entries.append(Written(coefficient / leading, own))
        lists.append(tuple(reversed(entries)))
    return lists


def _divided(band: Band, divisor: Scalar) -> Band:
    band, size = band.negated() if divisor < 0 else band, as_decimal(abs(divisor))
    strict, loose = (Span(span.low / size, span.high / size) for span in (band.strict, band.loose))
    return band if size == 1 else Band(band.value / size, strict, loose)
