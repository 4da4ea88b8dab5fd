"""The figure of the perceptron for several classes: the samples, and where each function is the greatest."""

from solver.kinds.base_figure import SamplePicture, draw_samples
from solver.kinds.training.multiclass_sheet import MulticlassSheet


def draw(sheet: MulticlassSheet) -> None:
    if SamplePicture.suits(sheet):
        functions = sheet.work.values["functions"]
        picture = SamplePicture(sheet, functions)
        scene = picture.scene()
        picture.add_best(scene, functions)
        picture.show(scene, picture.word("final" if sheet.converged else "last"))


draw_data = draw_samples
