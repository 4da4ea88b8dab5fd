"""What the two estimates of a density share: their letters, and how large a problem may be."""

from solver.spec.fields import Fields
from solver.spec.samples import Samples

MOST_SAMPLES_FOR_A_FORMULA = 40


def letter(samples: Samples, base: str = "x") -> str:
    """Bold only for a vector."""
    return base if samples.dimension == 1 else rf"\mathbf{{{base}}}"


def estimate_name(samples: Samples, label: int = 0) -> str:
    given = rf" \mid \omega_{{{label + 1}}}" if len(samples.names) > 1 else ""
    return rf"\hat{{p}}({letter(samples)}{given})"


def is_a_plain_line(samples: Samples) -> bool:
    return len(samples.variables) == 1 and not samples.features


def require_few_pairs(fields: Fields, samples: Samples, most: int) -> None:
    if len(samples.points) * len(samples.queries) > most:
        raise fields.error(
            "query", f"this needs more than the limit of {most:,} pairs of a sample and a query", "Give fewer points."
        )
