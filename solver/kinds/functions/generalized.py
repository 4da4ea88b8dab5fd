"""Generalized linear discriminants: a function as weights on features (Tou and Gonzalez, section 2.3)."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import combinations_with_replacement
from math import comb
from typing import ClassVar, Self

import sympy

from solver import limits
from solver.exact.compare import UnknownSignError, equal
from solver.exact.values import ONE, ZERO, Scalar, Vector, coordinates, tidy
from solver.kinds.base import TIES, Mistake, name_of, side_of
from solver.kinds.functions.count import read_size
from solver.kinds.functions.given import (
    MOST_TERMS,
    Function,
    FunctionProblem,
    G,
    degree_of,
    is_constant,
    is_polynomial,
    read_functions,
    require_values,
    terms_of,
)
from solver.kinds.functions.regions import are_the_roots
from solver.spec.fields import Field, Fields
from solver.spec.labels import read_names
from solver.spec.samples import Samples, read_features, read_queries
from solver.steps.formula import Dot, Entries, Labelled, Product, Quantity, Term, total
from solver.steps.recorder import Equality, Recorder, agree, confirm

_MOST_COUNTED_DIMENSIONS = 1_000_000


def monomials(variables: Vector, degree: int) -> Vector:
    """The highest degree first, and 1 last."""
    by_degree = (combinations_with_replacement(variables, own) for own in range(degree, -1, -1))
    return tuple(sympy.Mul(*factors) for own in by_degree for factors in own)


@dataclass(frozen=True)
class Generalized(FunctionProblem[None, dict[str, Equality]]):
    name = "generalized-discriminant"
    FIELDS = (*map(Field, ("function", "dimension", "degree", "features", "names", "query")), TIES)
    VALUES: ClassVar[dict[str, str]] = {
        "terms": "",
        "features": "",
        "w": "features",
        "boundaries": "w",
        "mapped": "features",
        "scores": "w mapped",
        "decisions": "scores",
    }

    function: Function | None
    dimension: Scalar
    degree: int | None
    """None where the features are the author's own."""
    features: Vector
    """Empty where there are too many to list."""
    weights: Vector
    ties: str

    @classmethod
    def read(cls, fields: Fields) -> Self:
        names = read_names(fields["names"], 2) if "names" in fields else ("1", "2")
        fields.forbid(["degree"] * ("features" in fields), "with features")
        if "function" not in fields:
            fields.forbid(("names", "ties"), "without a function")
        function = None
        if "function" in fields or "features" in fields:
            nodes = [fields["function"]] if "function" in fields else []
            others = [fields["features"]] if "features" in fields else []
            samples, functions = read_functions(fields, nodes, names, beside=others)
            function, dimension = next(iter(functions), None), ONE * len(samples.variables)
        else:
            if "dimension" not in fields:
                raise fields.error("function", "there is no function", "Give one, or else a dimension and a degree.")
            dimension = read_size(fields, "dimension", _MOST_COUNTED_DIMENSIONS)
            is_listed = dimension.is_number and dimension <= limits.DIMENSIONS
            fields.forbid(["query"] * (not is_listed), "where the coordinates cannot be listed")
            variables = coordinates(int(dimension)) if is_listed else ()
            samples = Samples(names, (), (), variables, read_queries(fields, len(variables)))
        degree, features = _read_features(fields, samples, function)
        weights = _weights_on(features, function.formula, fields) if function else ()
        return cls(samples, function, dimension, degree, features, weights, fields.choice("ties"))

    def answers(self) -> list[str]:
        if self.function is None:
            return ["mapped"] if self.samples.queries else ["terms"]
        return ["w", "decisions"] if self.samples.queries else ["features", "w", "boundaries"]

    def solve(self, work: Recorder) -> None:
        work.let("terms", "N", self.count(work))
        if not self.features:
            return
        features = work.let("features", r"\mathbf{y}", Quantity(self.features))
        if self.function:
            w = work.let("w", r"\mathbf{w}", Quantity(self.read_off(work)))
            work.begin("boundaries")
            if not is_constant((g := Dot(w, features)).value):
                work.admit("boundaries", partial(are_the_roots, [g.value], self.variables))
                work.let(("boundaries", 0), G, g)
        for q, point in enumerate(self.samples.queries):
            y = work.let(
                ("mapped", q), r"\mathbf{y}(\mathbf{x})", Entries(self.at(feature, point) for feature in features.value)
            )
            if self.function:
                directly = partial(self.at, self.function.formula, point)
                work.let(("scores", q), G, Dot(w, y), directly)
        try:
            sides = [side_of(score, self.ties) for score in work.values.get("scores", [])]
        except UnknownSignError:
            if "decisions" in work.needed:
                raise
            return
        for q, side in enumerate(sides):
            work.decide(("decisions", q), name_of(side, self.decision_names))

    def count(self, work: Recorder) -> Term:
        if self.degree is None:
            return Quantity(ONE * len(self.features))
        n, r = Quantity(self.dimension, "n"), Quantity(ONE * self.degree, "r")
        if work.errs("products-omitted"):
            return n * r + 1
        if work.errs("lower-degrees-omitted"):
            return _choices(self.dimension + self.degree - 1, self.degree)
        every = Labelled(r"\frac{(n + r)!}{n!\,r!}", _choices(self.dimension + self.degree, self.degree))
        return every - 1 if work.errs("constant-uncounted") else every

    def read_off(self, work: Recorder) -> Vector:
        is_halved = work.errs("products-halved")
        return tuple(
            weight / 2 if is_halved and feature.is_Mul else weight
            for feature, weight in zip(self.features, self.weights, strict=True)
        )

    def mistakes(self) -> Iterator[Mistake]:
        if self.degree is not None:
            yield from map(Mistake, ("constant-uncounted", "products-omitted", "lower-degrees-omitted"))
        if self.function and self.degree == 2:
            yield Mistake("products-halved")

    def check(self, work: Recorder, outcome: None) -> dict[str, Equality]:
        """Each under the name of the value that it vouches for. Of the query points, the first is kept."""
        checks, terms = {}, work.quantity("terms")
        if self.degree is not None:
            by_degree = total(Quantity(count) for count in self.counts_by_degree())
            checks["terms"] = agree(by_degree, terms, "the monomials of each degree add up to another number")
        if not self.features:
            return checks
        features = work.quantity("features")
        confirm(len(set(features.value)) == terms.value, "the features are not as many as the terms")
        checks["features"] = agree(total(Quantity(ONE) for _ in features.value), terms, "a feature is missing")
        if self.function:
            expanded = Quantity(tidy(self.function.formula), G)
            checks["w"] = agree(Dot(work.quantity("w"), features), expanded, "the weights give another function")
        for q, point in reversed(list(enumerate(self.samples.queries))):
            summed = self.at(sympy.Add(*self.features), point)
            checks["mapped"] = agree(summed, total(map(Quantity, work.values["mapped"][q])), "a feature differs")
            if self.function:
                directly = self.at(self.function.formula, point)
                checks["scores"] = agree(directly, Quantity(work.values["scores"][q]), "the function differs")
        return checks

    def counts_by_degree(self) -> list[Scalar]:
        """How many monomials there are of each degree, from the highest down."""
        return [_choices(self.dimension + own - 1, own).value for own in range(self.degree or 0, -1, -1)]


def _choices(among: Scalar, count: int) -> Term:
    """The binomial coefficient as it is worked by hand, which also serves for a symbol."""
    if not count:
        return Quantity(ONE)
    top = Product([Quantity(among - i) for i in range(count)])
    return top / Product([Quantity(ONE * (count - i)) for i in range(count)])


def _read_features(fields: Fields, samples: Samples, function: Function | None) -> tuple[int | None, Vector]:
    variables = samples.variables
    if "features" in fields:
        features = read_features(fields, len(variables), samples.queries)
        for feature in features:
            require_values(feature, fields["features"], variables, samples.queries)
        if len(set(features)) < len(features):
            raise fields.error("features", "a feature is repeated", "List each once.")
        return None, features
    least = 1
    if function:
        if not is_polynomial(function.formula):
            listed = ", ".join(str(term).replace("**", "^") for term in terms_of(function.formula))
            raise fields.error(
                "function",
                "this is not a polynomial, so monomials cannot be its features",
                f"Add features: [{listed}].",
            )
        least = max(map(degree_of, terms_of(function.formula)), default=0) or 1
    degree = fields.read.count(fields["degree"], limits.DEGREE, least) if "degree" in fields or not function else least
    if variables and comb(len(variables) + degree, degree) <= MOST_TERMS:
        return degree, monomials(variables, degree)
    if function or samples.queries:
        raise fields.error(
            "degree" if "degree" in fields else "function",
            f"there are more than the limit of {MOST_TERMS} monomials to list",
            "List just those that are needed, under features.",
        )
    return degree, ()


def _weights_on(features: Vector, formula: Scalar, fields: Fields) -> Vector:
    """By equating the coefficients of each term."""
    wanted = terms_of(formula)
    if "features" not in fields:
        return tuple(wanted.get(feature, ZERO) for feature in features)
    columns = [*map(terms_of, features), wanted]
    terms = list(dict.fromkeys(term for column in columns for term in column)) or [ONE]
    table = sympy.Matrix([[column.get(term, ZERO) for column in columns] for term in terms])
    reduced, pivots = table.rref(iszerofunc=lambda entry: equal(entry, ZERO))
    if len(features) in pivots:
        missing = [str(t).replace("**", "^") for t in wanted if not any(t in column for column in columns[:-1])]
        raise fields.error(
            "features",
            "the function is not a weighted sum of these features",
            f"Add {', '.join(missing)} to them." if missing else "Mend them, or remove features to use all monomials.",
        )
    if len(pivots) < len(features):
        spare = next(i for i in range(len(features)) if i not in pivots)
        raise fields.error(
            "features", f"feature {spare + 1} follows from those before it, so the weights are not unique", "Remove it."
        )
    return tuple(tidy(reduced[i, -1]) for i in range(len(features)))


PROBLEM = Generalized
