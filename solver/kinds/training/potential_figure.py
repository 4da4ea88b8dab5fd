"""The figure of the potential-function method: the samples, and where the cumulative potential has each sign."""

import sympy

from solver.document.figures.scene import Scene
from solver.exact.values import ZERO, Scalar
from solver.kinds.base_figure import SamplePicture, draw_samples
from solver.kinds.training.potential_sheet import PotentialSheet


def draw(sheet: PotentialSheet) -> None:
    if SamplePicture.suits(sheet):
        g = sheet.work.values["g"]
        picture = SamplePicture(sheet, g)
        scene = picture.scene()
        if sheet.is_hermite or g.is_number:
            picture.add_sides(scene, g)
        else:
            _add_exponential_sides(picture, scene, g.xreplace(picture.stand_ins))
        picture.show(scene, picture.word("data" if g.is_number else "last" if sheet.checks.misplaced else "final"))


def _add_exponential_sides(picture: SamplePicture, scene: Scene, g: Scalar) -> None:
    """Each term is divided by the largest, since far from the samples all of them are too small for a float."""
    import numpy as np

    from solver.document.figures.contours import Grid

    grid, terms = Grid(scene.view), [term.as_coeff_Mul() for term in sympy.Add.make_args(g)]
    exponents = [grid.of(ZERO if term == 1 else term.as_base_exp()[1], picture.samples.variables) for _, term in terms]
    largest = np.max(exponents, axis=0)
    field = sum(float(factor) * np.exp(own - largest) for (factor, _), own in zip(terms, exponents, strict=True))
    picture.add_regions(scene, grid, np.select([field > 0, field < 0], [0, 1], -1))


draw_data = draw_samples
