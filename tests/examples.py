"""The problems that the common tests run on: the gallery, and seeded random ones of every kind."""

import random
from functools import cache
from importlib import import_module
from pathlib import Path

import solver

ROOT = Path(__file__).parent.parent
GALLERY = sorted((ROOT / "problems").glob("*.yaml"))
PARAMETERS = {r"\sigma": 1.25, "m": 1.5, "p": 0.375, "v": 0.75, "a": 2.5, "b": 0.5, r"\theta": 1.75}
"""Values for the symbols that examples use, when their sheets are read back."""


def generator(kind):
    return import_module(f"generators.{kind.replace('-', '_')}")


def drawn(kind, seed):
    return {"kind": kind} | generator(kind).draw(random.Random(f"{kind} {seed}"))


@cache
def solved(kind, seed):
    return solver.solve(drawn(kind, seed))
