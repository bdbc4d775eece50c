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
from knn_core.decimals import NO_PLACES, SHORT_COUNT
from knn_core.distances import Distance, order_of
from knn_core.errors import BadDistance
from knn_core.table import Array, Table, in_spans

TOLERANCE = 1e-12  # where a tie cannot be exact, distances this close (relatively) tie
_COPIES_KEPT = 2  # of the table, in other units: each point with more decimals asks for a new one
_INTEGERS = ((2**7, np.int8), (2**15, np.int16), (2**31, np.int32), (2**63, np.int64))

ToDistances = Callable[[list[int], int], list[float]]  # from some levels, and the column of their point
Measured = tuple[Array, ToDistances]  # the levels of rows (down) from points (across)


def _gaps(columns: Array, points: Array, rows: Array | None) -> Array:
    gaps: Array = (columns[:, :, None] if rows is None else columns.take(rows, axis=1)) - points[:, None, :]
    return gaps


def _integers_for(highest: int) -> Any:
    return next((dtype for limit, dtype in _INTEGERS if highest < limit), object)


def _levels(distances: Array) -> Measured:
    """Rank distances; a run of them, each within the tolerance of the one before, shares the level of its first."""
    distances = np.ascontiguousarray(distances.T)
    order, each = distances.argsort(axis=1), np.arange(len(distances))[:, None]
    ranked = distances[each, order]
    starts = np.zeros(ranked.shape, np.int64)
    starts[:, 1:] = (np.diff(ranked, axis=1) > TOLERANCE * np.abs(ranked[:, 1:])) * np.arange(1, ranked.shape[1])
    levels = np.empty_like(starts)
    levels[each, order] = np.maximum.accumulate(starts, axis=1)
    return levels.T, lambda wanted, point: ranked[point, wanted].tolist()


@dataclass
class ExactRuler:
    """Manhattan, Euclid or Chebyshev in whole numbers of the last decimal place. Euclid's level is the square."""

    columns: Array
    p: float
    places: int
    level_type: Any = object  # with room for a row number beside the level

    def measure(self, points: Array, rows: Array | None) -> Measured:
        gaps = _gaps(self.columns, points, rows)
        gaps = np.square(gaps, gaps) if self.p == 2 else np.abs(gaps, gaps)
        levels = (np.maximum if self.p == math.inf else np.add).reduce(gaps, 0, gaps.dtype)
        return levels.astype(self.level_type, copy=False), self._distances

    def _distances(self, levels: list[int], point: int) -> list[float]:
        unit = 10**self.places
        if self.p != 2:
            return [level / unit for level in levels]
        if self.level_type is object:
            return [float(Decimal(level).sqrt() / unit) for level in levels]
        return [math.sqrt(level) / unit for level in levels]


@dataclass
class FloatRuler:
    """Any p, on long or scaled values."""

    columns: Array
    p: float
    spans: Array  # what counts as a gap of 1 on each measure

    def measure(self, points: Array, rows: Array | None) -> Measured:
        gaps = in_spans(np.abs(_gaps(self.columns, points, rows)), self.spans[:, None, None])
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
    distance: Distance

    def measure(self, points: Array, rows: Array | None) -> Measured:
        given = [tuple(point) for point in points.T.tolist()]
        return _levels(np.array([[self._call(point, row) for point in given] for row in self.table]))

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

    def for_one(self, point: Any) -> tuple[Ruler, Array]:
        """The ruler for one point, and the point in its units. The usual kind of point takes a short cut."""
        if self._usual and type(point) in (tuple, list) and len(point) == len(self.table.features):
            unit, counts = 10**self._places, []
            for value in point:
                if type(value) not in (int, float) or not -SHORT_COUNT < value * unit < SHORT_COUNT:
                    break
                if (count := round(value * unit)) / unit != value:
                    break
                counts.append(count)
            else:
                return self._usual, np.array(counts, self._usual.columns.dtype)[:, None]
        ((_, ruler, given),) = self.split(self.table.matrix([point]).T)
        return ruler, given

    def split(self, points: Array) -> Iterator[tuple[Array, Ruler, Array]]:
        """Groups of points: their positions, the ruler that measures them, and the points in its units."""
        if self.p is None:
            given = self.table.scaled(points.T).T if self.scale else points
            yield np.arange(points.shape[1]), FunctionRuler(self._rows, self.distance), given
            return
        places = decimals.places_of(points, self._places)
        places[self._size >= decimals.LARGEST_COUNT / decimals.UNITS[places]] = NO_PLACES
        kinds = 2 * places + (decimals.are_short(points, int(places.max())) if self._exact else 0)
        for kind in np.flatnonzero(np.bincount(kinds)).tolist():
            which = np.flatnonzero(kinds == kind)
            yield which, *self._ruler(points.take(which, axis=1), self.p, *divmod(kind, 2))

    def _ruler(self, points: Array, p: float, places: int, exact: int) -> tuple[Ruler, Array]:
        if exact and places == NO_PLACES:
            places = max(decimals.short_places(self.table.columns), decimals.short_places(points))
            return ExactRuler(self._table_in(places, object), p, places), decimals.as_big_integers(points, places)
        if places == NO_PLACES:
            columns, unit = self.table.columns, 1.0
        else:  # gaps between whole numbers have no rounding noise
            unit = 10.0**places
            points = np.rint(points * unit)
            if exact:
                ruler = self._exact_ruler(p, places, max(self._size * unit, np.abs(points).max()))
                return ruler, (points.astype(np.int64) if ruler.columns.dtype.hasobject else points).astype(
                    ruler.columns.dtype
                )
            columns = self._table_in(places, float)
        return FloatRuler(columns, p, np.ptp(columns, axis=1) if self.scale else np.full(len(columns), unit)), points

    def _exact_ruler(self, p: float, places: int, largest: float) -> ExactRuler:
        """With the narrowest integers that hold any level, given the largest count."""
        gap = 2 * math.ceil(largest)
        highest = len(self.table.features) * (gap * gap if p == 2 else gap)
        level_type = _integers_for((highest + 1) << self.row_bits)
        return ExactRuler(self._table_in(places, _integers_for(highest)), p, places, level_type)

    def _table_in(self, places: int, dtype: Any) -> Array:
        """The table's columns, counted in units of the last decimal place."""
        counts = self._counts.get((places, dtype))
        if counts is None:
            columns = self.table.columns
            if dtype is object:
                counts = decimals.as_big_integers(columns, places)
            else:
                counts = np.rint(columns * 10.0**places).astype(dtype)
            self._counts = dict([*self._counts.items(), ((places, dtype), counts)][-_COPIES_KEPT:])
        return counts

    @cached_property
    def _usual(self) -> ExactRuler | None:
        """The ruler for short points with no more decimals than the table, if machine integers are enough."""
        if not self._exact or self.p is None or self._places == NO_PLACES:
            return None
        largest = max(self._size * 10**self._places, SHORT_COUNT)
        if len(self.table.features) * (2 * largest) ** (2 if self.p == 2 else 1) >= 2 ** (62 - self.row_bits):
            return None
        return self._exact_ruler(self.p, self._places, largest)

    @cached_property
    def _exact(self) -> bool:
        """Whether short points get exact ties on this table."""
        parts = (self.table.columns[:, :8], self.table.columns)  # a long table shows it early
        exact_order = not self.scale and self.p in (1, 2, math.inf)
        return exact_order and all(decimals.are_short(part, self._places).all() for part in parts)

    @cached_property
    def _rows(self) -> list[tuple[float, ...]]:
        values = self.table.scaled(self.table.values) if self.scale else self.table.values
        return [tuple(row) for row in values.tolist()]
