"""The log-likelihood of n samples as a formula in a few sums, and what can be said of it whatever the samples are."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import sympy

from solver.exact.charts import Interval
from solver.exact.compare import UnknownSignError, sample_values, sign
from solver.exact.deadline import within
from solver.exact.numeric import can_evaluate
from solver.exact.values import ONE, ZERO, Scalar, X, tidy
from solver.kinds.estimation.estimate_model import Model, typical

COUNT = sympy.Symbol("n", positive=True)
_SOLVING_SECONDS = 3


class Total(NamedTuple):
    """A sum over the samples."""

    symbol: Scalar
    summand: Scalar


class LogLikelihood(NamedTuple):
    of_one: Scalar
    """ln p(x), term by term."""
    totals: tuple[Total, ...] = ()
    formula: Scalar | None = None
    """In n and the totals, without `rest`. None where the samples cannot be parted from the parameter."""
    rest: Scalar = ZERO
    """The terms of ln p(x) that are free of the parameter."""


class Root(NamedTuple):
    """The only zero of the derivative that may be in range, which is a maximum."""

    formula: Scalar
    curvature: Scalar
    """The second derivative: everywhere if `is_concave`, and otherwise at the root."""
    is_concave: bool
    is_surely_in_range: bool


def by_terms(formula: Scalar, parameter: Scalar) -> Scalar:
    """The derivative, with a term for each term."""
    terms = [sympy.factor_terms(term.diff(parameter)) for term in sympy.Add.make_args(formula)]
    return sympy.Add(*(min(term, sympy.factor(term), key=_sums_in) for term in terms))


def _sums_in(formula: Scalar) -> int:
    return sum(part.is_Add for part in sympy.preorder_traversal(formula))


def corners_in(model: Model) -> list[Scalar]:
    return [call for call in model.density.atoms(sympy.Abs) if call.has(model.parameter)]


@lru_cache(maxsize=64)
def log_likelihood(model: Model) -> LogLikelihood:
    parameter, point = model.parameter, sample_values(model.symbols)
    point[parameter] = typical(model.range.ends).xreplace(point)
    point[X] = typical(model.given(point).support)
    terms = sympy.Add.make_args(of_one := _logarithm(model.density, point))
    opened = [sympy.Add.make_args(sympy.expand(term, log=False)) for term in terms]
    sparing = [parts if _is_mixed(term, parameter) else (term,) for term, parts in zip(terms, opened, strict=True)]
    if any(_is_mixed(part, parameter) for parts in sparing for part in parts):
        return LogLikelihood(of_one)
    ways = ([part for parts in way for part in parts] for way in (sparing, opened))
    return min((_summed(of_one, way, model) for way in ways), key=lambda found: len(found.totals))


def _logarithm(formula: Scalar, point: dict[Scalar, Scalar]) -> Scalar:
    """That of its size. A factor keeps the sign that it has at one point, since the density is not 0 between."""
    if formula.is_Mul:
        return sympy.Add(*(_logarithm(factor, point) for factor in formula.args))
    if isinstance(formula, sympy.exp):
        return formula.exp
    if formula.is_Pow and not (formula.exp.is_even and formula.base.has(X)):
        return formula.exp * _logarithm(formula.base, point)
    if formula.is_Add and not (factored := sympy.factor_terms(formula)).is_Add:
        return _logarithm(factored, point)
    is_negative = not isinstance(formula, sympy.factorial) and sign(formula.xreplace(point)) < 0
    return sympy.log(-formula if is_negative else formula)


def _is_mixed(term: Scalar, parameter: Scalar) -> bool:
    return bool(term.has(X) and term.as_independent(X, as_Add=False)[1].has(parameter))


def _summed(of_one: Scalar, terms: Sequence[Scalar], model: Model) -> LogLikelihood:
    factors: dict[Scalar, Scalar] = {}
    for term in terms:
        factor, summand = term.as_independent(X, as_Add=False)
        factors[summand] = factors.get(summand, ZERO) + factor
    formula = COUNT * factors.pop(ONE, ZERO)
    rest = sympy.Add(*(factor * summand for summand, factor in factors.items() if not factor.has(model.parameter)))
    summands = sorted((s for s, factor in factors.items() if factor.has(model.parameter)), key=sympy.default_sort_key)
    totals = []
    for i, summand in enumerate(summands):
        sort = {1: "positive", -1: "negative"}.get(sign_throughout(summand, model) or 0, "real")
        totals.append(Total(sympy.Symbol(f"T{i + 1}" if len(summands) > 1 else "T", **{sort: True}), summand))
    formula = sympy.expand_mul(formula, deep=False) + sum(factors[total.summand] * total.symbol for total in totals)
    by_logarithms = sympy.collect(sympy.expand_mul(formula), list(sympy.ordered(formula.atoms(sympy.log))))
    shortest = min(formula, by_logarithms, key=lambda form: form.count(sympy.log))
    return LogLikelihood(of_one, tuple(totals), shortest, rest)


def _any_point(interval: Interval) -> Iterator[Scalar]:
    """Formulas in a new symbol that between them take every value inside the interval, apart from 0."""
    has_zero = not (sympy.Tuple(*interval).free_symbols) and interval.holds(ZERO)
    for low, high in interval.cut_at([ZERO] * has_zero):
        gap = sympy.Dummy(positive=True)
        if low.is_infinite or high.is_infinite:
            yield high - gap if low.is_infinite else low + gap
        else:
            yield (low + high * gap) / (1 + gap)


def _is_a_deviation(part: Scalar, model: Model) -> bool:
    """As (x - m)² is, which is positive for all but one x wherever m may lie."""
    return bool(part.has(X) and part.has(*model.symbols) and not part.has(model.parameter))


def sign_throughout(formula: Scalar, model: Model) -> int | None:
    """Its sign for every x in the support and every value of the parameter, if that can be shown to be one."""
    squares = [part for part in formula.atoms(sympy.Pow) if part.exp.is_even] + list(formula.atoms(sympy.Abs))
    forms = [formula.xreplace({part: sympy.Dummy(positive=True) for part in squares if _is_a_deviation(part, model)})]
    for symbol, interval in ((X, model.support), (model.parameter, model.range.ends)):
        if any(form.has(symbol) for form in forms):
            points = list(_any_point(interval))
            forms = [form.xreplace({symbol: point}) for form in forms for point in points]
    try:
        signs = {sign(form) for form in forms}
    except UnknownSignError:
        return None
    return signs.pop() if len(signs) == 1 else None


@lru_cache(maxsize=64)
def only_root(model: Model) -> Root | None:
    """Where the textbook's argument holds for all samples: a single stationary point, and that a maximum."""
    parameter, found = model.parameter, log_likelihood(model)
    if found.formula is None or model.support_moves or corners_in(model):
        return None

    def sign_of(formula: Scalar) -> int | None:
        """The mean of one summand is a value that the summand takes, so one sample stands for any n."""
        for_one = {COUNT: ONE} | {total.symbol: total.summand for total in found.totals}
        own = sign_throughout(formula, model)
        return sign_throughout(formula.xreplace(for_one), model) if own is None and len(found.totals) == 1 else own

    def sides(root: Scalar) -> list[int | None]:
        low, high = model.range.ends
        return [1 if end.is_infinite else sign_of(gap) for end, gap in ((low, root - low), (high, high - root))]

    slope = by_terms(found.formula, parameter)
    roots = [root for root in _zeros(slope, parameter) if not {-1, 0} & set(sides(root))]
    if len(roots) != 1:
        return None
    root, curvature = roots[0], by_terms(slope, parameter)
    is_concave = sign_throughout(found.of_one.diff(parameter, 2), model) == -1
    if not is_concave and sign_of(curvature := tidy(curvature.xreplace({parameter: root}))) != -1:
        return None
    return Root(_under_one_radical(root), curvature, is_concave, sides(root) == [1, 1])


def _zeros(slope: Scalar, parameter: Scalar) -> list[Scalar]:
    """All the real ones, or none if they cannot all be written down."""
    top = sympy.factor(slope).as_numer_denom()[0].as_independent(parameter, as_Add=False)[1]
    if top.is_polynomial(parameter) and sympy.degree(top, parameter) == 1:
        return [_in_short(-top.xreplace({parameter: ZERO}) / top.diff(parameter))]
    if top.has(sympy.sin, sympy.cos, sympy.tan):
        return []
    try:
        roots = within(_SOLVING_SECONDS, lambda: sympy.solve(top, parameter, simplify=False))
    except (TimeoutError, NotImplementedError):
        return []
    return list(map(_in_short, roots)) if all(map(can_evaluate, roots)) else []


def _in_short(root: Scalar) -> Scalar:
    return min(sympy.expand_mul(root), sympy.factor(root), key=sympy.count_ops)


def _under_one_radical(root: Scalar) -> Scalar:
    """√(T/(2n)), which SymPy would take apart."""
    is_radical = root.is_Mul and root.is_positive and not root.is_rational_function()
    if is_radical and (square := root**2).is_rational_function():
        return sympy.Pow(square, sympy.S.Half, evaluate=False)
    return root
