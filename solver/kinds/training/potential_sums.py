"""A sum of the samples' potentials as a textbook writes it: in the samples' order, with their coordinates as given."""

from collections.abc import Sequence

from solver.document import boxes
from solver.document.blocks import Link
from solver.document.boxes import NEGATIVE, Atom, Box, number, raised, row
from solver.document.page import Page
from solver.document.spelling import signed_sum
from solver.document.tex_reader import tex
from solver.exact.values import Scalar, Vector
from solver.kinds.training.potential import potential_name


def by_samples(coefficients: Sequence[int]) -> Box:
    return _weighted([(c, tex(potential_name(i))) for i, c in enumerate(coefficients) if c])


def sum_of_exponentials(
    page: Page, alpha: Scalar, x: Vector, centres: Sequence[Vector], coefficients: Sequence[int]
) -> Link:
    def square(coordinate: Scalar, at: Scalar) -> Box:
        gap = page.formula(coordinate)
        return raised(boxes.as_base(signed_sum([gap, page.box(-at)]) if at != 0 else gap), number(2))

    def exponential(centre: Vector) -> Box:
        squares = boxes.as_operand(signed_sum(list(map(square, x, centre))))
        exponent = squares if alpha == 1 else boxes.product([page.box(alpha), squares])
        return raised(Atom("e"), row(NEGATIVE, exponent))

    used = [(c, centre) for c, centre in zip(coefficients, centres, strict=True) if c]
    is_rounded = any(page.numbers.shortest(n)[1] for _, centre in used for n in (alpha, *centre))
    return Link(_weighted([(c, exponential(centre)) for c, centre in used]), rounded=is_rounded)


def _weighted(terms: Sequence[tuple[int, Box]]) -> Box:
    signed = [row(*[NEGATIVE] * (c < 0), *[number(abs(c))] * (abs(c) > 1), box) for c, box in terms]
    return signed_sum(signed) if signed else number(0)
