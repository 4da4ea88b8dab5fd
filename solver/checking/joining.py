"""A vector or a partition that several lines give in pieces, as one claim."""

from dataclasses import replace
from typing import Any

from solver.checking.matching import Claim, entries_of, fit, shape_of
from solver.checking.names import Names
from solver.checking.partition_claims import sample_count
from solver.checking.replay import Address, Run
from solver.checking.written import agree
from solver.errors import ProblemError
from solver.kinds.base import Problem
from solver.kinds.meanings import Meaning


def joined(
    new: list[Claim], known: dict[Address, Claim], problem: Problem[Any, Any], names: Names
) -> dict[Address, Claim]:
    """With what other lines gave of the same vectors. Nothing may be given two different values."""
    found = {}
    for claim in new:
        before = known.get(claim.address)
        if before is None:
            found[claim.address] = _with_its_shape(claim, problem, names.reference)
            continue
        if claim.meaning is Meaning.PARTITION and before.shape is not None and fit(claim, before.groups):
            continue
        shared = before.entries.keys() & claim.entries.keys()
        shapes = [shape for shape in (before.shape, claim.shape) if shape is not None]
        if shapes[:1] != shapes[-1:] or not all(agree(before.entries[p], claim.entries[p]) for p in shared):
            raise ProblemError(
                f"line {before.line.number} gives {names.called(claim.address)} another value",
                "Keep one of them.",
                sentence="twice",
                other=str(before.line.number),
            )
        entries = before.entries | claim.entries
        entries |= {at: min(before.entries[at], claim.entries[at], key=lambda entry: entry.width) for at in shared}
        shape = shapes[0] if shapes else None
        found[claim.address] = _with_its_shape(
            replace(before, entries=dict(sorted(entries.items())), shape=shape), problem, names.reference
        )
    return found


def _with_its_shape(claim: Claim, problem: Problem[Any, Any], reference: Run) -> Claim:
    if claim.shape is None and claim.meaning is Meaning.PARTITION:
        if len(claim.entries) >= sample_count(reference, claim.name):
            claim.shape = shape_of(claim.groups)
    elif claim.shape is None:
        template = reference.at(claim.address)
        if claim.entries.keys() == dict(entries_of(template)).keys():
            claim.shape = shape_of(template)
        elif short := problem.short_form(claim.name):
            claim.is_short = claim.entries.keys() >= {(i,) for i in short}
    return claim
