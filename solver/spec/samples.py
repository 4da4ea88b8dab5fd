"""Labelled samples in any of their three forms, with their queries and features."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from solver import limits
from solver.errors import quoted
from solver.exact.numeric import is_real_number
from solver.exact.values import ONE, Scalar, Vector, coordinates, scalars
from solver.spec.fields import Field, Fields, by_known_name
from solver.spec.labels import classes_of, read_labels, read_names
from solver.spec.nodes import Node

FORMS = ("classes", "samples", "data")
TABLE_FIELDS = ("label", "columns", "sheet", "encoding")
SAMPLE_FIELDS = tuple(map(Field, ("classes", "samples", "labels", "data", *TABLE_FIELDS, "names", "features", "query")))

UNLABELLED_FIELDS = tuple(map(Field, ("samples", "data", "columns", "sheet", "encoding", "features", "query")))

Located = list[tuple[Vector, Node]]
Tabulated = tuple[Located, list[Node], tuple[str, ...]]
"""The points, their labels as typed, and the names of the columns."""


class Labelled(NamedTuple):
    names: tuple[str, ...]
    points: Located
    labels: tuple[int, ...]
    columns: tuple[str, ...]


@dataclass(frozen=True)
class Samples:
    names: tuple[str, ...]
    points: tuple[Vector, ...]
    """For a kind that reads categories, these are strings among the numbers."""
    labels: tuple[int, ...]
    """Each sample's class, from 0."""
    variables: Vector
    queries: tuple[Vector, ...] = ()
    features: Vector = ()
    """Formulas that map samples and queries first, if any."""
    columns: tuple[str, ...] = ()

    @property
    def dimension(self) -> int:
        """That of the space the classifier works in."""
        return len(self.features or self.variables)

    @property
    def frequencies(self) -> Vector:
        return tuple(ONE * self.labels.count(label) / len(self.labels) for label in range(len(self.names)))

    @property
    def has_categories(self) -> bool:
        return any(isinstance(entry, str) for point in self.points[:1] for entry in point)

    def members(self, label: int) -> list[int]:
        return [i for i, own in enumerate(self.labels) if own == label]


def read_samples(fields: Fields, *, class_count: int | None = None, least_classes: int = 2) -> Samples:
    fields.typing.has_samples = True
    return _as_samples(fields, read_labelled(fields, fields.read.points, _from_table, class_count, least_classes))


def read_labelled(
    fields: Fields,
    points_in: Callable[[Node], Located],
    from_table: Callable[[Fields], Tabulated],
    class_count: int | None = None,
    least_classes: int = 2,
) -> Labelled:
    """Any of the three forms, with the points read in the caller's way."""
    form = fields.exactly_one(*FORMS)
    fields.forbid(() if form == "data" else ("label", "sheet", "encoding"), "without data")
    fields.forbid(() if form == "samples" else ["labels"], f"with {form}")
    columns: tuple[str, ...] = ()
    if form == "classes":
        names, points, labels = _from_classes(fields, points_in)
    else:
        points, label_nodes, columns = from_table(fields) if form == "data" else _from_lists(fields, points_in)
        names, labels = classes_of(label_nodes, fields)

    if len(names) != (class_count or len(names)) or not least_classes <= len(names) <= limits.CLASSES:
        wanted = f"exactly {class_count}" if class_count else f"from {least_classes} to {limits.CLASSES}"
        listed = quoted(", ".join(names))
        raise fields.error(form, f"the number of classes is {len(names)}: {listed}", f"Give {wanted} classes.")
    return Labelled(names, points, labels, _columns_within_limits(fields, form, points, columns))


def is_labelled(fields: Fields) -> bool:
    return any(name in fields for name in ("classes", "labels", "label"))


def read_unlabelled(fields: Fields) -> Samples:
    """As the samples of one class."""
    form = fields.exactly_one("samples", "data")
    fields.forbid(() if form == "data" else ("sheet", "encoding"), "without data")
    fields.typing.has_samples = True
    points, _, columns = (
        _from_table(fields, has_label=False) if form == "data" else (fields.read.points(fields["samples"]), [], ())
    )
    if not points:
        raise fields.error(form, "there are no samples", "Give at least one.")
    columns = _columns_within_limits(fields, form, points, columns)
    return _as_samples(fields, Labelled(("1",), points, (0,) * len(points), columns))


def require_class_order(fields: Fields, names: Sequence[str], field: str) -> None:
    """For a field that goes by the order of the classes, which is easy to mistake where labels give it."""
    is_by_labels = ("labels" in fields or "data" in fields) and "names" not in fields
    if is_by_labels and list(names) != [str(i + 1) for i in range(len(names))]:
        raise fields.error(
            field,
            f"it is not plain which class each entry of {field} is for",
            f"List the classes in that order, as in names: [{', '.join(names)}].",
        )


def _columns_within_limits(fields: Fields, form: str, points: Located, columns: tuple[str, ...]) -> tuple[str, ...]:
    if len(points) > limits.SAMPLES:
        raise fields.error(form, f"there are more than the limit of {limits.SAMPLES:,} samples", "Give fewer.")
    dimension = len(points[0][0])
    if dimension > limits.DIMENSIONS:
        raise fields.error(form, f"there are more than the limit of {limits.DIMENSIONS} dimensions", "Give fewer.")
    if form != "data" and "columns" in fields:
        columns = tuple(word.text for word in fields["columns"].words)
        if len(columns) != dimension:
            raise fields.error("columns", f"there are {len(columns)} names for {dimension} coordinates", "Name each.")
    return columns


def _as_samples(fields: Fields, read: Labelled) -> Samples:
    dimension = len(read.points[0][0])
    vectors, queries = of_dimension(read.points, dimension), read_queries(fields, dimension)
    features = read_features(fields, dimension, vectors + queries)
    return Samples(read.names, vectors, read.labels, coordinates(dimension), queries, features, read.columns)


def of_dimension(points: Located, dimension: int) -> tuple[Vector, ...]:
    for point, node in points:
        if len(point) != dimension:
            raise node.error(
                f"this point has {len(point)} coordinate{'s' * (len(point) != 1)}, where the problem has {dimension}",
                "Give every point the same number, in brackets of its own: [[0, 0], [1, 1]].",
            )
    return tuple(point for point, _ in points)


def read_queries(fields: Fields, dimension: int) -> tuple[Vector, ...]:
    queries = of_dimension(fields.read.points(fields["query"], dimension), dimension) if "query" in fields else ()
    if len(queries) > limits.QUERIES:
        raise fields.error("query", f"there are more than the limit of {limits.QUERIES} query points", "Give fewer.")
    return queries


def variables_by_name(dimension: int) -> dict[str, Scalar]:
    variables = coordinates(dimension)
    return {"x1": variables[0]} | {variable.name: variable for variable in variables}


def read_features(fields: Fields, dimension: int, points: Sequence[Vector]) -> Vector:
    if "features" not in fields:
        return ()
    features = tuple(scalars(fields.read.data(fields["features"], variables_by_name(dimension))))
    if not 1 <= len(features) <= limits.DIMENSIONS:
        raise fields.error("features", f"there are {len(features)} features", f"Give from 1 to {limits.DIMENSIONS}.")
    for feature in (f for f in features if not f.is_polynomial()):
        for point in points:
            value = feature.xreplace(dict(zip(coordinates(dimension), point, strict=True)))
            if value.is_number and not is_real_number(value):
                raise fields.error(
                    "features", f"{feature} has no real value at {point}", "Mend the feature or the point."
                )
    return features


def by_class(fields: Fields, name: str) -> tuple[tuple[str, ...], list[Node]]:
    """A list or a mapping with an entry for each class: the classes' names in order, and the entries as typed."""
    node = fields[name]
    if not isinstance(node.content, dict):
        numbered = tuple(str(i + 1) for i in range(len(node.entries)))
        return read_names(fields["names"], len(numbered)) if "names" in fields else numbered, node.entries
    own = read_names(Node([Node(key, node.place) for key in node.content], node.place))
    if "names" in fields and read_names(fields["names"]) != own:
        raise fields.error(
            "names", f"names differs from the names in {name}", f"Remove names, and order or rename {name} itself."
        )
    return own, list(node.content.values())


def in_class_order(node: Node, names: Sequence[str]) -> list[Node]:
    """A second list or mapping with an entry for each of these classes."""
    entries = node.entries
    if isinstance(node.content, dict):
        named = by_known_name(node, names, "the name of a class")
        entries = [named[name] for name in names if name in named]
    if len(entries) != len(names):
        raise node.error(f"there are {len(entries)} entries for {len(names)} classes", "Give one for each class.")
    return entries


def _from_classes(
    fields: Fields, points_in: Callable[[Node], Located]
) -> tuple[tuple[str, ...], Located, tuple[int, ...]]:
    names, nodes = by_class(fields, "classes")
    if sum(len(node.entries) for node in nodes) > limits.SAMPLES:  # before the work of reading them
        raise fields.error("classes", f"there are more than the limit of {limits.SAMPLES:,} samples", "Give fewer.")
    points: Located = []
    labels: list[int] = []
    for label, node in enumerate(nodes):
        if not node.content:
            raise node.error(f"class {names[label]} has no samples", "Give it at least one.")
        members = points_in(node)
        points += members
        labels += [label] * len(members)
    return names, points, tuple(labels)


def _from_lists(fields: Fields, points_in: Callable[[Node], Located]) -> Tabulated:
    points = points_in(fields["samples"])
    labels = read_labels(fields["labels"], are_several=len(points) > 1)
    if len(points) != len(labels):
        raise fields.error("labels", f"there are {len(labels)} labels for {len(points)} samples", "Give one for each.")
    return points, labels, ()


def _from_table(fields: Fields, *, has_label: bool = True) -> Tabulated:
    from solver.spec.columns import from_table  # which few problems need

    return from_table(fields, has_label)
