"""Problem files, read but not solved. Run it as: python tests/fuzz/fuzz_problem_files.py FOLDER -max_total_time=600"""

from harness import GALLERY, fuzz

from solver.sheets.loading import paper_of
from solver.sheets.solving import guarded
from solver.spec.yaml_reader import parse_yaml


def read(text):
    for question in paper_of(parse_yaml(text, "problem.yaml"), None).questions:
        for part in question.parts:
            guarded(part, lambda part=part: part.kind.read(part.fields))


def without_comments(text):
    """So that few mutations are wasted."""
    return "\n".join(filter(None, (line.partition("#")[0].rstrip() for line in text.splitlines())))


fuzz(read, [without_comments(path.read_text("utf-8")) for path in GALLERY.glob("*.yaml")], longest=1500)
