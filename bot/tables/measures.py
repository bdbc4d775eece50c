"""What a table's measures are like: which are worth showing, and how finely they are written."""

from collections.abc import Iterable, Iterator
from itertools import combinations

import numpy as np

from knn_core import Table
from knn_core.points import Array
from knn_core.ties import as_written

_COARSE = 0.25  # the chance that two rows have the same value: yes or no gives 0.5, and marks out of five 0.2
_COPY = 0.98  # a measure that the classes, or another measure, explain so well says nothing of its own
_ROWS_LOOKED_AT = 2000  # enough to tell both
_EXPONENT_FROM = 1e16  # Python writes such a float as 1e+16, which has no decimal point to lose


def best_measures(table: Table) -> list[int]:
    """The two measures that best tell the classes apart, or the only one, in table order."""
    return next(good_pairs(table))


def worst_measure(table: Table) -> int:
    """The one that says least about the classes."""
    return int(np.argmin([_share_between_classes(_centred(column), table.codes) for column in table.columns]))


def good_pairs(table: Table) -> Iterator[list[int]]:
    """Pairs of measures that make a real cloud of points, the best first. A table with none gives its least bad."""
    step = 1 + len(table) // _ROWS_LOOKED_AT
    columns = [_centred(column) for column in table.columns]
    shares = [_share_between_classes(column, table.codes) for column in columns]
    coincidences = [_coincidence(column[::step]) for column in table.columns]
    repeats = len(table.classes) < len(table)  # with a row in each class, every measure would be a copy of the label

    def fault(at: int) -> float:
        """0 for a good measure. The coarser a measure is, the worse."""
        is_label_again = repeats and shares[at] > _COPY and len(np.unique(columns[at])) <= len(table.classes)
        return 1 if is_label_again else coincidences[at] * (coincidences[at] > _COARSE)

    ranked = sorted(range(len(columns)), key=lambda at: (fault(at), -shares[at]))
    good = [at for at in ranked if not fault(at)]
    pairs = (sorted(pair) for pair in combinations(good, 2) if not _are_alike(*(columns[at][::step] for at in pair)))
    yield next(pairs, sorted(ranked[:2]))
    yield from pairs


def _centred(column: Array) -> Array:
    shrunk = column / (np.abs(column).max() or 1)  # so that no square overflows
    return np.asarray(shrunk - shrunk.mean())


def _share_between_classes(column: Array, codes: Array) -> float:
    """How much of a measure's variance lies between the classes, from 0 to 1."""
    return float((np.bincount(codes, column) ** 2 / np.bincount(codes)).sum() / (np.square(column).sum() or 1))


def _coincidence(column: Array) -> float:
    """The chance that two different rows have the same value."""
    counts = np.unique(column, return_counts=True)[1]
    return float((counts * (counts - 1)).sum() / max(1, len(column) * (len(column) - 1)))


def _are_alike(first: Array, second: Array) -> bool:
    """Whether the points would lie on a line, as a radius and a perimeter do."""
    return bool(abs(first @ second) > _COPY * np.sqrt((first @ first) * (second @ second)))


def decimal_places(values: Iterable[float]) -> int:
    """As `round` takes them: negative for whole tens, hundreds and so on.

    >>> decimal_places([5.1, 3.25, 0]), decimal_places([20000, 85000])
    (2, -3)
    """
    return max((-int(as_written(value).normalize().as_tuple().exponent) for value in values if value), default=0)


def plain_numbers(values: Array) -> list[float]:
    """Whole numbers lose their decimal point, as a pupil would write them.

    >>> plain_numbers(np.array([8.0, 7.5, 1e16]))
    [8, 7.5, 1e+16]
    """
    return [int(value) if value.is_integer() and abs(value) < _EXPONENT_FROM else value for value in values.tolist()]
