"""The fields of an estimation problem: what is known, the prior, and an author's own density."""

from collections.abc import Collection, Sequence

import sympy

from solver.errors import ProblemError, located, quoted
from solver.exact import linear
from solver.exact.charts import Interval
from solver.exact.compare import compare, equal, sign
from solver.exact.numeric import is_real_number
from solver.exact.values import INFINITY, ONE, ZERO, Matrix, Scalar, Value, X, coordinates, tidy
from solver.kinds.estimation.estimate_likelihood import log_likelihood
from solver.kinds.estimation.estimate_maximum import MOST_TERMS
from solver.kinds.estimation.estimate_model import Model, model_of
from solver.kinds.estimation.estimate_normal import spread_name
from solver.kinds.estimation.estimate_posterior import CONJUGATES, Prior
from solver.spec.fields import Field, Fields, by_known_name, one_of, sort_of, symbol_name, with_twins
from solver.spec.nodes import Node
from solver.spec.samples import Samples, read_unlabelled, variables_by_name

_SPREADS = ("variance", "sd", "covariance")
_PRIOR_FIELDS = {"normal": ("mean", *_SPREADS), "beta": ("a", "b"), "gamma": ("shape", "rate")}
_DECLARED = {
    "positive": Interval(ZERO, INFINITY),
    "negative": Interval(-INFINITY, ZERO),
    "probability": Interval(ZERO, ONE),
    "real": Interval(),
}
_MOST_SAMPLES_OF_A_PDF = 500
_MOST_DIMENSIONS_WITHOUT_SAMPLES = 6


def read_sample_list(fields: Fields, family: str) -> Samples:
    fields.forbid(["dimension"] * (family != "normal"), "except with the normal family")
    if "samples" not in fields and "data" not in fields:
        fields.forbid(("columns", "sheet", "encoding"), "without samples")
        return Samples(("1",), (), (), coordinates(_dimension_without_samples(fields) if family == "normal" else 1))
    fields.forbid(["dimension"], "with samples")
    samples = read_unlabelled(fields)
    if family == "normal" or samples.dimension == 1:
        return samples
    if len(samples.points) > 1 or samples.columns:
        raise fields.error(
            "data" if "data" in fields else "samples",
            f"the samples have {samples.dimension} coordinates, and only the normal family has more than one",
            "Give a list of numbers, or name one column under columns.",
        )
    points = tuple((x,) for x in samples.points[0])  # (1, 0, 1) is three samples
    return Samples(("1",), points, (0,) * len(points), coordinates(1))


def _dimension_without_samples(fields: Fields) -> int:
    if "dimension" in fields:
        return fields.read.count(fields["dimension"], _MOST_DIMENSIONS_WITHOUT_SAMPLES)
    for own in (fields[name].mapping for name in ("known", "prior") if name in fields):
        for node in (own[name] for name in ("mean", "covariance") if name in own):
            if isinstance(value := fields.read.data(node), tuple) and len(value) > 1:
                if len(value) > (most := _MOST_DIMENSIONS_WITHOUT_SAMPLES):
                    raise node.error(f"without samples the limit is {most} dimensions", "Give samples, or fewer.")
                return len(value)
    return 1


def read_known(fields: Fields, family: str, dimension: int) -> dict[str, Value]:
    if family not in ("normal", "uniform"):
        fields.forbid(["known"] * (family != "pdf"), f"with {family}, which has only the one parameter")
    if "known" not in fields or family == "pdf":
        return {}
    names = ("mean", *_SPREADS) if family == "normal" else ("low", "high")
    own = fields.nested(fields["known"], list(map(Field, names)), f"a {family} density")
    known = {name: own.read.number(own[name]) for name in ("low", "high") if name in own}
    if "mean" in own:
        known["mean"] = _read_mean(own, dimension)
    if any(name in own for name in _SPREADS):
        known[spread_name(dimension)] = _read_spread(own, dimension)
    if len(known) > 1:
        raise fields.error("known", "every parameter is known, so there is nothing to estimate", "Remove one.")
    return known


def _read_mean(fields: Fields, dimension: int) -> Value:
    mean = fields.read.vector(fields["mean"], dimension, "one for each coordinate")
    return mean if dimension > 1 else mean[0]


def _read_spread(fields: Fields, dimension: int) -> Value:
    """In several dimensions a variance is that of each coordinate, and they are independent."""
    name = fields.exactly_one(*_SPREADS)
    if name == "covariance":
        matrix = _read_covariance(fields[name], fields, dimension)
        return matrix if dimension > 1 else matrix[0][0]
    variance = tidy(fields.read.positive(fields[name]) ** (2 if name == "sd" else 1))
    axes = range(dimension)
    return variance if dimension == 1 else tuple(tuple(variance if i == j else ZERO for j in axes) for i in axes)


def _read_covariance(node: Node, fields: Fields, dimension: int) -> Matrix:
    matrix = fields.read.matrix(node)
    if (len(matrix), len(matrix[0])) != (dimension, dimension):
        raise node.error(
            f"this is not a {dimension} × {dimension} matrix", "Give a row and a column for each coordinate."
        )
    if not equal(matrix, linear.transpose(matrix)):
        raise node.error("a covariance matrix is symmetric, and this is not", "Mend the entries off the diagonal.")
    with located(node.place):
        if any(sign(linear.determinant(tuple(row[:k] for row in matrix[:k]))) <= 0 for k in range(1, dimension + 1)):
            raise node.error("a normal density needs a positive definite covariance matrix", "Mend its entries.")
    return matrix


def read_prior(fields: Fields, family: str, dimension: int, known: Collection[str]) -> Prior | None:
    if "prior" not in fields:
        return None
    if family not in CONJUGATES:
        raise fields.error(
            "prior",
            "a prior needs one of the families normal, bernoulli, poisson and exponential",
            "Remove it for the maximum-likelihood estimate.",
        )
    conjugate, node = CONJUGATES[family], fields["prior"]
    names = _PRIOR_FIELDS[conjugate]
    named = by_known_name(node, ["family", *(n for own in _PRIOR_FIELDS.values() for n in own)], "a field of a prior")
    if "family" in named and one_of(named["family"], _PRIOR_FIELDS, "a family of priors") != conjugate:
        raise named["family"].error(
            f"the conjugate prior for {family} samples is {conjugate}",
            f"Write {{family: {conjugate}, {names[0]}: 2, {names[1]}: 1}}.",
        )
    own = fields.nested(node, [Field(name) for name in ("family", *names)], f"a {conjugate} prior")
    if conjugate != "normal":
        return Prior(conjugate, {name: own.read.positive(own[name]) for name in names})
    if (spread := spread_name(dimension)) not in known:
        raise fields.error("prior", f"a normal prior is for the mean, with the {spread} known", "Give it under known.")
    return Prior(conjugate, {"mean": _read_mean(own, dimension), spread: _read_spread(own, dimension)})


def parameter_name(fields: Fields) -> str:
    node = fields["parameter"]
    if len(node.words) != 1:
        raise node.error("only one parameter of a pdf can be estimated", "Declare any others under symbols.")
    return symbol_name(node.words[0].text, node)


def known_letters(fields: Fields) -> dict[str, Node]:
    return {symbol_name(key, node): node for key, node in fields["known"].mapping.items()} if "known" in fields else {}


def read_model(fields: Fields) -> Model:
    name = parameter_name(fields)
    parameter = fields.read.symbols.get(name) or sympy.Symbol(name, real=True)
    known = {letter: fields.read.number(node) for letter, node in known_letters(fields).items()}
    if name in with_twins(known):
        raise fields.error("known", f"{name} is known, so there is nothing to estimate", "Remove it here.")
    letters = with_twins(known | {name: parameter})
    density = fields.read.formula(fields["pdf"], letters | variables_by_name(1))
    support = _read_interval(fields, "support", letters) if "support" in fields else Interval()
    if not sympy.Tuple(density, *support).has(parameter):
        raise fields.error("parameter", f"the density does not depend on {name}", "Name the letter that is in it.")
    if any(end.diff(parameter).has(parameter) for end in support):
        raise fields.error(
            "support", f"an end of the support must be linear in {name}", "Use that end as the parameter."
        )
    allowed = _DECLARED[sort_of(parameter)]
    if "range" in fields:
        declared, allowed = allowed, _read_interval(fields, "range", with_twins(known))
        if sympy.Tuple(*allowed).has(parameter) or compare(*allowed) >= 0 or not declared.covers(allowed):
            raise fields.error("range", f"this is not a range of values that {name} can take", "Write it as [0, inf].")
    return model_of(density, parameter, support, allowed)


def _read_interval(fields: Fields, name: str, letters: dict[str, Scalar]) -> Interval:
    ends = fields.read.data(fields[name], letters, infinite=True)
    is_pair = isinstance(ends, tuple) and len(ends) == 2 and not any(isinstance(end, tuple) for end in ends)
    if not is_pair or (all(end.is_number for end in ends) and compare(*ends) >= 0) or INFINITY in (ends[0], -ends[1]):
        raise fields.error(name, f"a {name} is two numbers in ascending order", "Write it as [0, 1] or [0, inf].")
    return Interval(*map(tidy, ends))


def require_in_support(samples: Sequence[Scalar], support: Interval, parameter: Scalar | None = None) -> None:
    """As far as the support is fixed."""
    for i, x in enumerate(samples):
        for end, side in zip(support, (-1, 1), strict=True):
            if not (parameter and end.has(parameter)) and compare(x, end) == side:
                raise _at_sample(i, x, f"lies {'above' if side > 0 else 'below'} the support, which ends at {end}")


def require_possible(samples: Sequence[Scalar], model: Model, *, is_authors: bool) -> None:
    """Whatever the parameter is, an impossible sample makes the likelihood 0."""
    if not model.is_discrete or all(x.is_number for x in samples):
        require_in_support(samples, model.support, model.parameter)
    for i, x in enumerate(samples if model.is_discrete else ()):
        if not x.is_Integer:
            raise _at_sample(i, x, "is not a whole number, as every value of this distribution is")
    if not is_authors:
        return
    found = log_likelihood(model)
    if len(samples) > (most := MOST_TERMS if found.formula is None else _MOST_SAMPLES_OF_A_PDF):
        raise ProblemError(f"there are more than the limit of {most} samples for this pdf", "Give fewer.")
    for i, x in enumerate(samples):
        for term in sympy.Add.make_args(found.of_one):
            value = term.as_independent(model.parameter, as_Add=False)[0].xreplace({X: x})
            if (value.is_number and not is_real_number(value)) or term.xreplace({X: x}).has(sympy.zoo, sympy.nan):
                raise _at_sample(i, x, "is where the density is 0 or infinite, so the likelihood has no logarithm")


def _at_sample(position: int, x: Scalar, fault: str) -> ProblemError:
    return ProblemError(f"sample {position + 1}, {quoted(str(x))}, {fault}", "Mend it, or leave it out.")
