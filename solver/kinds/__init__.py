"""The kinds of problem. Each is a module with its PROBLEM, beside those for its sheet, figure and variants."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from solver.kinds.base import Problem
    from solver.kinds.base_sheet import Sheet
    from solver.kinds.base_variants import Variety

KINDS = {
    "discriminants": "functions.discriminants",
    "discriminant-count": "functions.count",
    "generalized-discriminant": "functions.generalized",
    "hyperplane": "functions.hyperplane",
    "solution-region": "functions.solution_region",
    "dichotomies": "functions.dichotomies",
    "perceptron": "training.perceptron",
    "multiclass-perceptron": "training.multiclass",
    "fisher": "training.fisher",
    "mse": "training.mse",
    "widrow-hoff": "training.widrow_hoff",
    "ho-kashyap": "training.ho_kashyap",
    "potential-function": "training.potential",
    "svm": "training.svm",
    "bayes-decision": "bayes.decision",
    "bayes-threshold": "bayes.threshold",
    "neyman-pearson": "bayes.neyman_pearson",
    "minimax": "bayes.minimax",
    "naive-bayes": "bayes.naive",
    "gaussian-bayes": "gaussian.bayes",
    "mahalanobis": "gaussian.mahalanobis",
    "estimate": "estimation.estimate",
    "parzen": "estimation.parzen",
    "knn-density": "estimation.knn_density",
    "knn": "neighbours.knn",
    "edited-nn": "neighbours.edited",
    "condensed-nn": "neighbours.condensed",
    "nn-bound": "neighbours.bound",
    "error-rate": "evaluation.error_rate",
    "confusion": "evaluation.confusion",
    "scatter": "extraction.scatter",
    "pca": "extraction.pca",
    "k-means": "clustering.k_means",
    "hierarchical": "clustering.hierarchical",
    "max-min": "clustering.max_min",
    "written": "written",
}
"""In the order of a course. A module's package is its chapter."""


def chapters() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for kind, module in KINDS.items():
        found.setdefault(module.partition(".")[0], []).append(kind)
    return found


def problem_type(kind: str) -> "type[Problem[Any, Any]]":
    found: type[Problem[Any, Any]] = import_module(f"{__name__}.{KINDS[kind]}").PROBLEM
    return found


def sheet_type(kind: str) -> "type[Sheet[Any, Any, Any]]":
    found: type[Sheet[Any, Any, Any]] = import_module(f"{__name__}.{KINDS[kind]}_sheet").SHEET
    return found


def figure_drawer(kind: str, *, only_data: bool = False) -> "Callable[[Sheet[Any, Any, Any]], None]":
    module = import_module(f"{__name__}.{KINDS[kind]}_figure")
    found: Callable[[Sheet[Any, Any, Any]], None] = module.draw_data if only_data else module.draw
    return found


def variety_type(kind: str) -> "type[Variety[Any, Any]]":
    found: type[Variety[Any, Any]] = import_module(f"{__name__}.{KINDS[kind]}_variants").VARIETY
    return found
