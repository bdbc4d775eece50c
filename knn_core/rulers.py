"""Measuring many distances at once, so that equal distances come out equal.

A ruler gives each row a whole-number *level*: the nearer the row, the lower its level, and rows tie exactly when their
levels are equal. Arrays hold one point a column.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any

import numpy as np

from knn_core import decimals
from knn_core.decimals import NO_PLACES
from knn_core.distances import Distance, order_of
from knn_core.errors import BadDistance
from knn_core.table import Array, Table, in_spans

TOLERANCE = 1e-12  # where a tie cannot be exact, distances this close (relatively) tie
_INTEGERS = ((2**15, np.int16), (2**31, np.int32), (2**63, np.int64))

# The levels of rows (down) from points (across), and a function from (levels, a point's column) to distances.
Measured = tuple[Array, Callable[[list[int], int], list[float]]]


def _gaps(columns: Array, points: Array, rows: Array | None) -> Array:
    gaps: Array = (columns[:, :, None] if rows is None else columns.take(rows, axis=1)) - points[:, None, :]
    return np.abs(gaps, out=gaps)


def _levels(distances: Array) -> Measured:
    """Rank distances; a run of them, each within the tolerance of the one before, shares the level of its first."""
    distances = np.ascontiguousarray(distances.T)
    order = distances.argsort(axis=1)
    ranked = np.take_along_axis(distances, order, axis=1)
    starts = np.zeros(ranked.shape, np.int64)
    starts[:, 1:] = (np.diff(ranked, axis=1) > TOLERANCE * np.abs(ranked[:, 1:])) * np.arange(1, ranked.shape[1])
    levels = np.empty_like(starts)
    np.put_along_axis(levels, order, np.maximum.accumulate(starts, axis=1), axis=1)
    return levels.T, lambda wanted, point: ranked[point, wanted].tolist()


@dataclass
class ExactRuler:
    """Manhattan, Euclid or Chebyshev in whole numbers of the last decimal place. Euclid's level is the square."""

    columns: Array
    points: Array
    p: float
    places: int

    def measure(self, which: Array | slice, rows: Array | None) -> Measured:
        gaps = _gaps(self.columns, self.points[:, which], rows)
        if self.p == 2:
            gaps *= gaps
        return (np.maximum if self.p == math.inf else np.add).reduce(gaps, 0, gaps.dtype), self._distances

    def _distances(self, levels: list[int], point: int) -> list[float]:
        unit = 10**self.places
        if self.p != 2:
            return [level / unit for level in levels]
        if self.points.dtype == object:
            return [float(Decimal(level).sqrt() / unit) for level in levels]
        return [math.sqrt(level) / unit for level in levels]


@dataclass
class FloatRuler:
    """Any p, on long or scaled values."""

    columns: Array
    points: Array
    p: float
    spans: Array  # what counts as a gap of 1 on each measure

    def measure(self, which: Array | slice, rows: Array | None) -> Measured:
        gaps = in_spans(_gaps(self.columns, self.points[:, which], rows), self.spans[:, None, None])
        if self.p == 1:
            return _levels(gaps.sum(axis=0))
        largest = gaps.max(axis=0)
        if self.p == math.inf:
            return _levels(largest)
        gaps /= np.where(largest > 0, largest, 1)  # so that no power overflows
        return _levels(largest * (gaps**self.p).sum(axis=0) ** (1 / self.p))


@dataclass
class FunctionRuler:
    """The caller's own function, called on every row."""

    table: list[tuple[float, ...]]
    points: Array
    distance: Distance

    def measure(self, which: Array | slice, rows: Array | None) -> Measured:
        points = [tuple(point) for point in self.points[:, which].T.tolist()]
        return _levels(np.array([[self._call(point, row) for point in points] for row in self.table]))

    def _call(self, point: tuple[float, ...], row: tuple[float, ...]) -> float:
        value = self.distance(point, row)
        if not hasattr(value, "__float__") or not math.isfinite(value):
            raise BadDistance(value=value)
        return float(value)


Ruler = ExactRuler | FloatRuler | FunctionRuler


class Rulers:
    """Picks the ruler for each point. A point's levels never depend on the other points of its batch."""

    def __init__(self, table: Table, distance: Distance, scale: bool) -> None:
        if not callable(distance):
            raise BadDistance(value=distance)
        self.table, self.distance, self.scale = table, distance, scale
        self.p = order_of(distance)
        self.row_bits = len(table).bit_length()  # the room that a level must leave for a row number
        self._places = decimals.common_places(table.columns)
        self._size = float(np.abs(table.bounds).max())
        self._counts: dict[tuple[int, Any], Array] = {}

    def split(self, points: Array) -> Iterator[tuple[Array, Ruler]]:
        """Groups of points (as positions in `points`), each with the ruler that measures them."""
        if self.p is None:
            given = self.table.scaled(points.T).T if self.scale else points
            yield np.arange(points.shape[1]), FunctionRuler(self._rows, given, self.distance)
        elif ruler := self._like_the_table(points, self.p):
            yield np.arange(points.shape[1]), ruler
        else:
            places = decimals.places_of(points, self._places)
            places[self._size >= decimals.LARGEST_COUNT / 10.0**places] = NO_PLACES
            kinds = 2 * places + (decimals.are_short(points) if self._exact else 0)
            for kind in set(kinds.tolist()):
                which = np.flatnonzero(kinds == kind)
                yield which, self._ruler(points.take(which, axis=1), self.p, *divmod(kind, 2))

    def _like_the_table(self, points: Array, p: float) -> Ruler | None:
        """The usual case, settled in few steps: short values with no more decimals than the table has."""
        unit, size = 10.0**self._places, max(self._size, float(np.abs(points).max()))
        if self._exact and self._places != NO_PLACES and size * unit < 10**decimals.SHORT_DIGITS:
            counts = np.rint(points * unit)
            if not np.count_nonzero(counts / unit != points):
                return self._exact_ruler(counts, p, self._places, size)
        return None

    def _ruler(self, points: Array, p: float, places: int, exact: int) -> Ruler:
        if exact and places == NO_PLACES:
            places = max(decimals.short_places(self.table.columns), decimals.short_places(points))
            return ExactRuler(self._table_in(places, object), decimals.as_big_integers(points, places), p, places)
        if places == NO_PLACES:
            columns, unit = self.table.columns, 1.0
        else:  # gaps between whole numbers have no rounding noise
            size, unit = max(self._size, float(np.abs(points).max())), 10.0**places
            points = np.rint(points * unit)
            if exact:
                return self._exact_ruler(points, p, places, size)
            columns = self._table_in(places, float)
        return FloatRuler(columns, points, p, np.ptp(columns, axis=1) if self.scale else np.full(len(columns), unit))

    def _exact_ruler(self, counts: Array, p: float, places: int, size: float) -> ExactRuler:
        """With the narrowest integers that hold the highest level and a row number."""
        gap = 2 * math.ceil(size * 10**places)
        highest = (len(counts) * (gap * gap if p == 2 else gap) + 1) << self.row_bits
        for limit, dtype in _INTEGERS:
            if highest < limit:
                return ExactRuler(self._table_in(places, dtype), counts.astype(dtype), p, places)
        return ExactRuler(self._table_in(places, object), counts.astype(np.int64).astype(object), p, places)

    def _table_in(self, places: int, dtype: Any) -> Array:
        """The table's columns, counted in units of the last decimal place."""
        if (places, dtype) not in self._counts:
            columns = self.table.columns
            self._counts[places, dtype] = (
                decimals.as_big_integers(columns, places)
                if dtype is object
                else np.rint(columns * 10.0**places).astype(dtype)
            )
        return self._counts[places, dtype]

    @cached_property
    def _exact(self) -> bool:
        """Whether short points get exact ties on this table."""
        if self.scale or self.p not in (1, 2, math.inf):
            return False
        if self._places != NO_PLACES and self._size * 10.0**self._places < 10**decimals.SHORT_DIGITS:
            return True
        return all(decimals.are_short(part).all() for part in (self.table.columns[:, :8], self.table.columns))

    @cached_property
    def _rows(self) -> list[tuple[float, ...]]:
        values = self.table.scaled(self.table.values) if self.scale else self.table.values
        return [tuple(row) for row in values.tolist()]
