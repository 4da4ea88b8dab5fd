"""The priors of the classes."""

from solver.exact import linear
from solver.exact.compare import equal
from solver.exact.values import ONE, Vector
from solver.spec.fields import Fields, require_positive
from solver.spec.samples import in_class_order, require_class_order


def read_priors(fields: Fields, names: tuple[str, ...]) -> Vector:
    if "priors" not in fields:
        return (ONE / len(names),) * len(names)
    node = fields["priors"]
    if isinstance(node.content, dict):
        priors = tuple(map(fields.read.number, in_class_order(node, names)))
    else:
        priors = fields.read.vector(node, len(names), "one for each class")
    if not equal(linear.total(priors), ONE):
        raise node.error(f"the priors add up to {linear.total(priors)}, not 1", "Mend them; write a third as 1/3.")
    for prior in priors:
        require_positive(prior, node, or_zero=True, cause="a prior cannot be negative")
    return priors


def read_sample_priors(fields: Fields, names: tuple[str, ...]) -> Vector | None:
    """For a kind with labelled samples. None stands for their frequencies."""
    if "priors" not in fields:
        return None
    priors = read_priors(fields, names)
    if not isinstance(fields["priors"].content, dict) and len(set(priors)) > 1:
        require_class_order(fields, names, "priors")
    return priors
