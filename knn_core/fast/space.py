"""A table with its distance, and what is worked out once for all its searches. It keeps nothing about a point."""

import math
from collections.abc import Callable
from decimal import Decimal
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from knn_core import ties
from knn_core.fast import counts
from knn_core.knn import Distance
from knn_core.orders import NAMED, order_of
from knn_core.points import Checked
from knn_core.table import Array, Table, in_spans

EPSILON = float(np.finfo(float).eps)
_ROWS_KEPT = 256  # as Python tuples: all of a lesson's table, and under 1 MB of any other
_STEPS_OFF = 12  # from one float to the next: a gap has two values, each up to five steps from its decimal with dust


class Grid(NamedTuple):
    """The table in whole numbers. A point whose counts are all within the limits has only clear levels."""

    unit: float  # counts in 1
    scores: Callable[[Checked], Array]  # for each row, a number that orders as its distance from a point does
    row: Callable[[int], Checked]  # its counts, in Python's own integers
    limits: list[tuple[float, float]]  # for each measure


def _scorer(columns: Array, p: float) -> Callable[[Checked], Array]:
    if p != 2:
        return lambda point: counts.levels_of(columns - np.array(point)[:, None], p)
    # (row − point)² is row² − 2 × row × point, plus a term that all rows share: one matrix product.
    # Rows count from the table's corner, so that the result fits 64 bits.
    corner = columns.min(axis=1, keepdims=True)
    rows = columns - corner
    weights = np.column_stack([-2 * rows.T, (rows * (rows + 2 * corner)).sum(axis=0)])  # (rows, measures + 1)
    return lambda point: weights.dot([*point, 1])


class Space:
    def __init__(self, table: Table, distance: Distance, scale: bool) -> None:
        self.table, self.distance, self.scale = table, distance, scale
        order = order_of(distance)
        self.is_own = order is None  # the caller's own function, of which nothing is known
        self.p = order or math.nan
        self.can_be_exact = self.p in NAMED and not scale
        self.row_bits = len(table).bit_length()
        # How wrong a distance in floats can be, relatively: a rounding for each measure, and a few for the root.
        self.slip = (len(table.features) + 8) * EPSILON

    @cached_property
    def size(self) -> float:
        """The largest value, whatever its sign."""
        return float(np.abs(self.table.bounds).max())

    @cached_property
    def own_rows(self) -> list[tuple[float, ...]]:
        """The rows as the caller's own function gets them."""
        values = self.table.scaled(self.table.values) if self.scale else self.table.values
        return [tuple(row) for row in values.tolist()]

    # In whole numbers

    @cached_property
    def places(self) -> int | None:
        """The decimal places of the table, if its distances can be counted in whole numbers."""
        return counts.common_places(self.table.columns) if self.can_be_exact else None

    @cached_property
    def grid(self) -> Grid | None:
        if self.places is None:
            return None
        low, high = counts.to_counts(np.array(self.table.bounds), self.places)
        widest_term = counts.CLEAR_LEVEL / len(low)
        widest_gap = math.sqrt(widest_term) if self.p == 2 else widest_term
        limits = np.clip([high - widest_gap, low + widest_gap], 1 - counts.LARGEST_COUNT, counts.LARGEST_COUNT - 1)
        columns = counts.to_counts(self.table.columns, self.places).astype(np.int64)
        row = lru_cache(_ROWS_KEPT)(lambda row: Checked(columns[:, row].tolist()))
        return Grid(float(10**self.places), _scorer(columns, self.p), row, list(zip(*limits.tolist(), strict=True)))

    def places_with(self, points: Array) -> int | None:
        """The decimal places at which both the table and all these points can be counted."""
        places = None if self.places is None else counts.common_places(points, self.places)
        return places if places is not None and places <= counts.most_places(self.size) else None

    def highest_level(self, points: Array, places: int) -> int:
        """A level that no row passes, from any of these points (measures, points)."""
        low, high = self.table.bounds
        widest_gaps = np.maximum(points.max(axis=1) - low, high - points.min(axis=1))
        return int(counts.levels_of(counts.to_counts(widest_gaps, places)[:, None], self.p)[0])

    def highest_levels(self, points: Array, places: int) -> Array:
        """For each point, given in counts (measures, points), a level that no row passes."""
        low, high = counts.to_counts(np.array(self.table.bounds), places)[:, :, None]
        return counts.levels_of(np.maximum(points - low, high - points), self.p)

    @cached_property
    def has_exact_ties(self) -> bool:
        """Whether only equal distances tie, for a point whose own values are short."""
        if self.places is not None and self.size * 10**self.places < 10**ties.SHORT_DIGITS:
            return True
        return self.can_be_exact and all(counts.are_short(column).all() for column in self.table.columns)

    def are_exact(self, points: Array) -> Array:
        """For each point (measures, points), whether only equal distances tie."""
        if not self.has_exact_ties:
            return np.zeros(points.shape[1], bool)
        return np.asarray(counts.are_short(points).all(axis=0))

    # In floats

    @cached_property
    def written_spans(self) -> list[Decimal] | None:
        """Each measure's range if values are scaled, or else None."""
        low, high = self.table.bounds
        return list(map(ties.span, low.tolist(), high.tolist())) if self.scale else None

    @cached_property
    def spans(self) -> Array:
        """What counts as a gap of 1, on each measure."""
        return np.array(self.written_spans, float) if self.scale else np.ones(len(self.table.features))

    @cached_property
    def noise(self) -> float:
        """How far a distance can move, beyond its slip, because floats are not quite the values as written."""
        steps = np.spacing(np.abs(self.table.bounds).max(axis=0))
        return float(in_spans(_STEPS_OFF * steps, self.spans).sum())

    def distances(self, differences: Array) -> Array:
        """The distances in floats, from differences (measures, ...), which it overwrites."""
        gaps = np.abs(differences, out=differences)
        if self.scale:
            gaps = in_spans(gaps.T, self.spans).T
        if self.p in (1, math.inf):
            return counts.levels_of(gaps, self.p)
        largest = gaps.max(axis=0)
        gaps /= np.where(largest == 0, 1, largest)  # so that no power overflows
        gaps **= self.p
        return np.asarray(largest * gaps.sum(axis=0) ** (1 / self.p))

    def reach(self, distances: Array, error: Array | float) -> Array:
        """Past what rough distance a row is surely farther than these, and not tied with them."""
        return (distances + 2 * error) * (1 + 2 * ties.TOLERANCE + 2 * self.slip)
