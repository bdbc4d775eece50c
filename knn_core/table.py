"""A table of examples: rows of measures, each with its class."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from knn_core.cautions import Caution
from knn_core.errors import EmptyTable, NotANumber, UnknownColumn, WrongCount
from knn_core.text import position_of

Array = NDArray[Any]
Label = Any  # text in a table read from a file; anything hashable in one built by hand
LARGEST = 1e300  # leaves room to add up the gaps of many columns


def as_array(points: Any, width: int) -> Array:
    """Points as a matrix of finite numbers, one point a row."""
    try:
        array = np.asarray(points, dtype=float)
        if array.shape[1:] == (width,) and np.abs(array).max(initial=0) <= LARGEST:
            return array
    except (TypeError, ValueError, OverflowError):
        pass
    for point in np.asarray(points).tolist() if hasattr(points, "shape") else points:  # find the culprit
        count = len(point) if hasattr(point, "__len__") and not isinstance(point, str) else 1
        if count != width:
            raise WrongCount(expected=width, got=count)
        for value in point if isinstance(point, Iterable) else ():
            if not _is_measure(value):
                raise NotANumber(value=value)
    if len(points):
        raise NotANumber(value=points)
    return np.empty((0, width))


def _is_measure(value: Any) -> bool:
    try:
        return abs(float(value)) <= LARGEST
    except (TypeError, ValueError, OverflowError):
        return False


@dataclass(frozen=True, eq=False, repr=False)
class Table:
    """Build one with `Table.from_pairs` or `read_table`."""

    values: Array  # one row per example, one column per measure
    labels: tuple[Label, ...]
    names: tuple[str | None, ...]
    features: tuple[str, ...]  # the headings of the measures
    label: str = "label"  # the heading of the classes
    name_column: str | None = None
    units: tuple[str, ...] = ()  # for each measure, the unit written in its cells, or ""
    ignored: tuple[str, ...] = ()  # the file's other columns
    lines: tuple[int, ...] = ()  # each row's line in the file
    left_out: tuple[int, ...] = ()  # the lines of the file that gave no row
    cautions: tuple[Caution, ...] = ()  # what reading the file did that changes the answers
    sheet: str | None = None  # the sheet that was read, in a workbook that has several

    def __post_init__(self) -> None:
        if not self.labels or not self.features:
            raise EmptyTable
        values = as_array(self.values, len(self.features)).copy("F")  # so that `columns` needs no second copy
        values.flags.writeable = False
        object.__setattr__(self, "values", values)

    @classmethod
    def from_pairs(cls, pairs: Iterable[tuple[Sequence[float], Label]], features: Sequence[str] = ()) -> "Table":
        """A table from (point, label) pairs. Without `features`, the measures are called "1", "2"...

        >>> Table.from_pairs([((1, 1), "rouge"), ((2, 1), "rouge"), ((6, 5), "bleu")])
        <Table: 3 rows, 2 measures, 2 classes>
        """
        rows = list(pairs)
        if not rows:
            raise EmptyTable
        points: Any = [point for point, _ in rows]
        headings = tuple(features) or tuple(str(place + 1) for place in range(np.size(points[0])))
        return cls(points, tuple(label for _, label in rows), (None,) * len(rows), headings)

    def only(self, places: Sequence[int]) -> "Table":
        """The same rows with only the measures at these places (from 0), in that order.

        >>> narrow = Table.from_pairs([((1, 2, 3), "a")], features=["x", "y", "z"]).only([2, 0])
        >>> narrow.features, narrow.values.tolist(), narrow.ignored
        (('z', 'x'), [[3.0, 1.0]], ('y',))
        """
        features = tuple(self.features[place] for place in places)
        dropped = tuple(feature for feature in self.features if feature not in features)
        return replace(
            self,
            values=self.values[:, list(places)],
            features=features,
            units=tuple(self.units[place] for place in places) if self.units else (),
            ignored=self.ignored + dropped,
            cautions=tuple(caution for caution in self.cautions if _still_holds(caution, dropped)),
        )

    def __len__(self) -> int:
        return len(self.labels)

    def __repr__(self) -> str:
        return f"<Table: {len(self)} rows, {len(self.features)} measures, {len(self.classes)} classes>"

    @cached_property
    def classes(self) -> tuple[Label, ...]:
        """The distinct labels, in order of first appearance."""
        return tuple(dict.fromkeys(self.labels))

    @cached_property
    def codes(self) -> Array:
        """Each row's class, as its position in `classes`."""
        code_of = {label: code for code, label in enumerate(self.classes)}
        return np.fromiter(map(code_of.__getitem__, self.labels), np.min_scalar_type(len(code_of)), len(self))

    @property
    def columns(self) -> Array:
        """The values, one measure a row."""
        return self.values.T

    @cached_property
    def bounds(self) -> tuple[Array, Array]:
        """The lowest and the highest value of each measure."""
        return self.columns.min(axis=1), self.columns.max(axis=1)

    def scaled(self, points: Any) -> Array:
        """Points with each measure brought to 0..1 by the table's range. A constant measure becomes 0."""
        low, high = self.bounds
        return in_spans(points - low, high - low)

    def matrix(self, points: Any) -> Array:
        """Points, each a sequence of values or a dict by column name, as a checked matrix with one point a row."""
        if not hasattr(points, "shape"):
            points = list(points)
            if not set(map(type, points)) <= {tuple, list}:
                points = [self._in_order(point) for point in points]
        return as_array(points, len(self.features))

    def _in_order(self, point: Any) -> Any:
        if not isinstance(point, Mapping):
            return point
        keys, values = [str(key) for key in point], list(point.values())
        places = [position_of(feature, keys) for feature in self.features]
        if None in places:
            raise UnknownColumn(column=self.features[places.index(None)], columns=keys)
        return [values[place] for place in places if place is not None]


def _still_holds(caution: Caution, dropped: Sequence[str]) -> bool:
    """Whether a caution is worth giving once the user has chosen the measures, and dropped these."""
    if caution.kind == "words_as_numbers":
        return caution.facts["column"] not in dropped
    return caution.kind != "column_left_out"


def in_spans(lengths: Array, spans: Array) -> Array:
    """Lengths as shares of their measure's span: 0 where there is no span, and never infinite."""
    with np.errstate(over="ignore"):
        shares: Array = lengths / np.where(spans > 0, spans, np.inf)
    return shares.clip(-LARGEST, LARGEST, out=shares)
