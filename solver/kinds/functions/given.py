"""Discriminant functions that a problem gives, as formulas or by their weights, with their query points."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import comb, prod
from typing import NamedTuple

import sympy

from solver import limits
from solver.exact.compare import equal
from solver.exact.linear import dot, multiply
from solver.exact.numeric import is_real_number
from solver.exact.tokens import normalise
from solver.exact.values import ZERO, Scalar, Value, Variable, Vector, coordinates, tidy
from solver.kinds.base import Checks, Outcome, Problem
from solver.spec.fields import Field, Fields
from solver.spec.nodes import Node
from solver.spec.samples import Samples, read_queries, variables_by_name
from solver.steps.formula import At, Dot, Quantity, Term

G = r"g(\mathbf{x})"
_WEIGHTS = (Field("W"), Field("w"), Field("w0", "0"))
MOST_TERMS = 300
_LABEL = re.compile(r"(?!x)[^\W\d][\w,]*\s*\((?:x\d*|[\s,]|\\mathbf\{x\})+\)\s*=|[dg][\d,]*\s*=")


class Function(NamedTuple):
    formula: Scalar
    """As it was typed, or multiplied out from its weights."""
    weights: Mapping[str, Value] = {}
    """Those of W, w and w0 that it was given by."""


@dataclass(frozen=True)
class FunctionProblem(Problem[Outcome, Checks]):
    samples: Samples
    """The classes, the coordinates and the query points. There is nothing to train on."""

    @property
    def decision_names(self) -> Sequence[str]:
        return self.samples.names

    @property
    def variables(self) -> Vector:
        return self.samples.variables

    def at(self, formula: Scalar, point: Vector) -> Term:
        return At(formula, dict(zip(self.variables, point, strict=True)))

    def by_weights(self, formula: Scalar, point: Vector) -> Term:
        """The same value by another route: its coefficients times its terms."""
        terms = terms_of(formula) or {sympy.S.One: ZERO}
        return Dot(Quantity(tuple(terms.values())), Quantity(tuple(self.at(term, point).value for term in terms)))


@lru_cache(maxsize=1024)
def terms_of(formula: Scalar) -> Mapping[Scalar, Scalar]:
    """The coefficient of each term in x, with the highest degree first and the constant last."""
    variables = formula.atoms(Variable)
    terms: dict[Scalar, Scalar] = {}
    for term in sympy.Add.make_args(tidy(formula)):
        coefficient, rest = term.as_independent(*variables, as_Add=False) if variables else (term, sympy.S.One)
        terms[rest] = terms.get(rest, ZERO) + coefficient
    return {term: tidy(terms[term]) for term in sorted(terms, key=_rank) if not equal(terms[term], ZERO)}


def _rank(term: Scalar) -> tuple[object, ...]:
    powers = sorted((_index(x), -power) for x, power in term.as_powers_dict().items() if isinstance(x, Variable))
    return (0, -degree_of(term), powers) if is_polynomial(term) else (-1, term.sort_key())


def _index(variable: Scalar) -> int:
    return int(variable.name[1:] or 1)


def is_polynomial(formula: Scalar) -> bool:
    variables = formula.atoms(Variable)
    return not variables or bool(formula.is_polynomial(*variables))


def degree_of(formula: Scalar) -> int:
    """That of a polynomial as it stands, without multiplying it out."""
    if formula.is_Atom:
        return int(isinstance(formula, Variable))
    if formula.is_Pow and formula.exp.is_Integer:
        return degree_of(formula.base) * abs(int(formula.exp))
    degrees = list(map(degree_of, formula.args))
    return sum(degrees) if formula.is_Mul else max(degrees)


def linear_weights(formula: Scalar, variables: Vector) -> Vector | None:
    """Those of the coordinates and then the constant, if it is linear."""
    terms, linear = terms_of(formula), (*variables, sympy.S.One)
    return tuple(terms.get(term, ZERO) for term in linear) if terms.keys() <= set(linear) else None


def is_constant(formula: Scalar) -> bool:
    return not formula.has(Variable)


def has_a_value(formula: Scalar, variables: Vector, point: Vector) -> bool:
    if is_polynomial(formula):
        return True
    value = formula.xreplace(dict(zip(variables, point, strict=True)))
    return is_real_number(value) if value.is_number else not value.has(sympy.zoo, sympy.nan, sympy.I)


def is_by_weights(node: Node) -> bool:
    return isinstance(node.content, dict) and any(key in ("W", "w") for key in node.content)


def read_functions(
    fields: Fields,
    nodes: Sequence[Node],
    names: tuple[str, ...],
    *,
    beside: Sequence[Node] = (),
    any_equation: bool = False,
) -> tuple[Samples, tuple[Function, ...]]:
    """The formulas beside them share their coordinates. Where either sign will do, x1 + x2 = 1 is a function too."""
    weights = [_read_weights(node, fields) if isinstance(node.content, dict) else {} for node in nodes]
    typed = [node for node, own in zip(nodes, weights, strict=True) if not own]
    sizes = [len(own[name]) for own in weights for name in ("W", "w") if name in own]
    dimension = _dimension(fields, [*typed, *beside], sizes[0] if sizes else None)
    variables, queries = coordinates(dimension), _queries(fields, dimension)
    functions = []
    for node, own in zip(nodes, weights, strict=True):
        if any(len(own[name]) != dimension for name in ("W", "w") if name in own):
            raise node.error(
                f"these weights are not all for {dimension} coordinates",
                "Give w an entry for each coordinate, and W a row and a column. The constant goes in w0.",
            )
        formula = from_weights(own, variables) if own else _read_formula(node, fields, dimension, any_equation)
        require_values(formula, node, variables, queries)
        functions.append(Function(formula, own))
    return Samples(names, (), (), variables, queries), tuple(functions)


def require_values(formula: Scalar, node: Node, variables: Vector, queries: Sequence[Vector]) -> None:
    if _most_terms(formula) > MOST_TERMS:
        raise node.error(f"multiplied out, this has more than the limit of {MOST_TERMS} terms", "Give a shorter one.")
    for number, point in enumerate(queries, 1):
        if not has_a_value(formula, variables, point):
            raise node.error(f"this has no real value at query point {number}", "Mend the formula or the point.")


def _most_terms(formula: Scalar) -> int:
    counts = list(map(_most_terms, formula.args))
    if formula.is_Pow and formula.exp.is_Rational:
        power = max(int(abs(formula.exp)), 1)
        most = comb(counts[0] + power - 1, power)
    else:
        most = prod(counts) if formula.is_Mul else sum(counts) or 1
    if most > MOST_TERMS and formula.is_polynomial():
        most = min(most, comb(len(formula.free_symbols) + degree_of(formula), len(formula.free_symbols)))
    return most


def from_weights(weights: Mapping[str, Value], variables: Vector) -> Scalar:
    quadratic = dot(variables, multiply(weights["W"], variables)) if "W" in weights else ZERO
    return tidy(quadratic + (dot(weights["w"], variables) if "w" in weights else ZERO) + weights["w0"])


def _read_weights(node: Node, fields: Fields) -> dict[str, Value]:
    own = fields.nested(node, _WEIGHTS, "a function's weights")
    if "w" not in own and "W" not in own:
        raise node.error("these weights have no w", "Write them as {w: [2, 4], w0: -6}.")
    weights: dict[str, Value] = {}
    if "W" in own:
        weights["W"] = matrix = fields.read.matrix(own["W"])
        if len(matrix) != len(matrix[0]):
            raise own.error("W", "this matrix is not square", "Give it a row and a column for each coordinate.")
    if "w" in own:
        weights["w"] = fields.read.vector(own["w"])
    if any(len(value) > limits.DIMENSIONS for value in weights.values()):
        raise node.error(f"there are more than the limit of {limits.DIMENSIONS} dimensions", "Give fewer.")
    return weights | {"w0": fields.read.number(own["w0"])}


def _read_formula(node: Node, fields: Fields, dimension: int, any_equation: bool) -> Scalar:
    node = node.entries[0] if len(node.entries) == 1 else node
    if isinstance(node.content, list):
        raise node.error(
            "this is a list, which could hold its constant first or last",
            "Write a formula, such as 2x1 + 4x2 - 6, or weights, such as {w: [2, 4], w0: -6}.",
        )
    text = normalise(node.text).strip()
    label = _LABEL.match(text)
    sides = text[label.end() if label else 0 :].split("=")
    left, *right = (fields.read.formula(Node(side, node.place), variables_by_name(dimension)) for side in sides)
    if len(right) > 1 or (any(right) and not any_equation):
        raise node.error("this is an equation, which does not say which side is positive", "Give just the function.")
    return left - sum(right)


def _dimension_named(nodes: Sequence[Node]) -> int | None:
    """By the highest coordinate that formulas name. One that names only x1 leaves it open."""
    text = normalise(" ".join(str(node.plain()).replace("\\\\", "\\") for node in nodes))
    numbers = [int(digits) for digits in re.findall(r"x(\d{1,9})", text)]
    if not numbers:
        return 1 if re.search(r"x(?!p)", text) else None
    return max(numbers) if max(numbers) > 1 else None


def _dimension(fields: Fields, formulas: Sequence[Node], of_weights: int | None) -> int:
    if "dimension" in fields:
        return fields.read.count(fields["dimension"], limits.DIMENSIONS)
    if named := of_weights or _dimension_named(formulas):
        return min(named, limits.DIMENSIONS)
    points = fields.read.points(fields["query"], 2) if "query" in fields else []
    return min(len(points[0][0]), limits.DIMENSIONS) if points else 2


def _queries(fields: Fields, dimension: int) -> tuple[Vector, ...]:
    if "query" in fields and "dimension" not in fields:
        for point, node in fields.read.points(fields["query"], dimension):
            if len(point) > dimension:
                raise node.error(
                    f"this point has {len(point)} coordinates, where the problem has {dimension}",
                    f"Mend it, or add dimension: {len(point)} if the other coordinates have no weight.",
                )
    return read_queries(fields, dimension)
