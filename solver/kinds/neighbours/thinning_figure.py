"""The figure of editing or condensing: the samples, with some singled out, and the regions that the kept ones give."""

from typing import Any, Literal

from solver.document.figures.scene import Marks
from solver.kinds.base_figure import SamplePicture
from solver.kinds.neighbours.knn_figure import add_regions
from solver.kinds.neighbours.thinning_sheet import ThinningSheet

_OVERLAYS: dict[str, Literal["ring", "cross"]] = {"kept": "ring", "removed": "cross"}


def draw_selection(sheet: ThinningSheet[Any], caption: str, *singled_out: str) -> None:
    if not SamplePicture.suits(sheet):
        return
    picture = SamplePicture(sheet)
    scene, sentences = picture.scene(), [picture.word(caption)]
    if sheet.rule_sheet:
        add_regions(scene, picture, sheet.rule_sheet)
        sentences.append(picture.word("kept_regions"))
    for name in singled_out:
        if points := [picture.points[i] for i in sheet.positions(name)]:
            scene.marks.append(Marks(points, None, picture.word(name), overlay=_OVERLAYS[name]))
    picture.show(scene, sheet.page.commas(sentences, "sheet.between_sentences"))
