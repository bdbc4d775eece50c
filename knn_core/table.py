"""A table of examples: rows of measures, each with its class."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from itertools import compress
from numbers import Integral
from typing import Any

import numpy as np

from knn_core.arguments import as_list
from knn_core.cautions import Caution
from knn_core.errors import ColumnUsedTwice, EmptyTable, UnknownColumn, WrongCount, WrongType
from knn_core.labels import Label, are_known, as_labels, is_known
from knn_core.points import LARGEST, Array, as_matrix, as_point, headings_of, values_of

__all__ = ["LARGEST", "Array", "Label", "Points", "Table", "in_spans"]

Pair = tuple[Sequence[float] | Mapping[str, float], Label]
_A_PAIR = "a (point, label) pair"


@dataclass(frozen=True, eq=False, repr=False)
class Points:
    """Rows of measures, with what their file said of them."""

    values: Array  # one row per example, one column per measure
    labels: tuple[Label, ...]
    names: tuple[str | None, ...]
    features: tuple[str, ...]  # the headings of the measures
    _: KW_ONLY
    name_column: str | None = None
    units: tuple[str, ...] = ()  # for each measure, the unit written in its cells, or ""
    lines: tuple[int, ...] = ()  # each row's line in the file
    left_out: tuple[int, ...] = ()  # the lines of the file that gave no row
    cautions: tuple[Caution, ...] = ()  # what reading the file did that changes the answers
    sheet: str | None = None  # the sheet that was read, in a workbook that has several


@dataclass(frozen=True, eq=False, repr=False)
class Table(Points):
    """Points that all have a class. Build one with `Table.from_pairs` or `read_table`.

    The bot stores these fields by name, with those of `Points`: changing one changes the stored format.
    """

    label: str = "label"  # the heading of the classes
    ignored: tuple[str, ...] = ()  # the file's other columns

    def __post_init__(self) -> None:
        labels = tuple(as_labels(self.labels))
        features = tuple(map(str, as_list(self.features, "a list of headings")))
        if not labels or not features:
            raise EmptyTable
        for label in set(labels):
            if not is_known(label):
                raise WrongType(expected="a label on every row", value=label)
        values = as_matrix(self.values, features).copy("F")  # so that `columns` needs no second copy
        if len(values) != len(labels):
            raise WrongCount(expected=len(values), got=len(labels))
        values.flags.writeable = False
        object.__setattr__(self, "values", values)
        object.__setattr__(self, "labels", labels)
        object.__setattr__(self, "features", features)

    @classmethod
    def from_pairs(cls, pairs: Iterable[Pair], features: Sequence[str] = ()) -> "Table":
        """A table from (point, label) pairs. A pair whose label is None or NaN is left out.

        Without `features`, the measures are called as in the first point or, if it has no names, "1", "2"...

        >>> Table.from_pairs([((1, 1), "rouge"), ((2, 1), "rouge"), ((6, 5), "bleu")])
        <Table: 3 rows, 2 measures, 2 classes>
        """
        points, labels = _unzip(pairs)
        known = are_known(labels)
        kept: Any = list(compress(points, known))
        if not kept:
            raise EmptyTable
        headings = as_list(() if features is None else features, "a list of headings") or headings_of(kept[0])
        headings = headings or [str(place + 1) for place in range(len(values_of(kept[0])))]
        left_out = [line for line, has_label in enumerate(known, 1) if not has_label]
        caution = Caution("rows_left_out", {"reason": "no_label", "lines": left_out, "columns": ["label"]})
        return cls(
            values=kept,
            labels=tuple(compress(labels, known)),
            names=(None,) * len(kept),
            features=tuple(headings),
            left_out=tuple(left_out),
            cautions=(caution,) if left_out else (),
        )

    def only(self, places: Sequence[int]) -> "Table":
        """The same rows with only the measures at these places (from 0), in that order.

        >>> narrow = Table.from_pairs([((1, 2, 3), "a")], features=["x", "y", "z"]).only([2, 0])
        >>> narrow.features, narrow.values.tolist(), narrow.ignored
        (('z', 'x'), [[3.0, 1.0]], ('y',))
        """
        places = as_list(places, "a list of places")
        for at, place in enumerate(places):
            if not isinstance(place, Integral) or not 0 <= int(place) < len(self.features):
                raise UnknownColumn(column=place, columns=list(range(len(self.features))))
            if place in places[:at]:
                raise ColumnUsedTwice(column=self.features[int(place)])
        features = tuple(self.features[place] for place in places)
        dropped = tuple(feature for feature in self.features if feature not in features)
        return replace(
            self,
            values=self.values.take(np.array(places, int), axis=1),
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
    def code_of(self) -> Mapping[Label, int]:
        """For each class, its place in `classes`."""
        return {label: code for code, label in enumerate(self.classes)}

    @cached_property
    def codes(self) -> Array:
        """Each row's class, as its position in `classes`."""
        return np.fromiter(map(self.code_of.__getitem__, self.labels), np.min_scalar_type(len(self.code_of)), len(self))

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

    def point(self, point: Any) -> list[float]:
        """One point, with its values in order or by column name, as checked floats in the order of the measures."""
        return as_point(point, self.features)

    def matrix(self, points: Any) -> Array:
        """Points, each with its values in order or by column name, as a checked matrix with one point a row."""
        return as_matrix(points, self.features)


def _unzip(pairs: Iterable[Pair]) -> tuple[list[Any], list[Label]]:
    rows = [row if type(row) is tuple else as_list(row, _A_PAIR) for row in as_list(pairs, "a list of pairs")]
    for row in rows:
        if len(row) != 2:
            raise WrongType(expected=_A_PAIR, value=row)
    return [point for point, _ in rows], as_labels([label for _, label in rows])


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
