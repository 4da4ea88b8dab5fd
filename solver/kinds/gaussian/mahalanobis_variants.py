"""Variants of the Gaussian classifiers: other samples with means as round, or other means and covariances."""

from typing import Any

from solver.kinds.gaussian.functions import Found
from solver.kinds.gaussian.model import GaussianModel
from solver.kinds.statistics_variants import StatisticsVariety


class GaussianVariety(StatisticsVariety[GaussianModel[Found, Any], Found]):
    FIELDS = ("means", *StatisticsVariety.FIELDS[1:])


VARIETY = GaussianVariety
