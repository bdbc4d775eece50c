"""Shortlists from going through every row, which is quickest on short tables and on those with many measures.

The first try is in narrow numbers, which are quick but rough. Points that ask again get finer ones.
"""

import math
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from typing import Any

import numpy as np

from knn_core.fast.tree import CORES
from knn_core.table import Array

_BLOCK = 1 << 19  # bytes of distances at a time: with as many of gaps, they stay in the processor's cache
_PRODUCT_BLOCK = 1 << 21  # a matrix product needs no gaps, and gains from more points at once
_FOLDS = 16  # values that one minimum stands for
_LONGEST_NARROW = 64  # rows past the k-th: a point that needs more is held back by roughness, or else by many ties
_NARROW_REACH = 1.5  # in table widths from its middle: farther points need finer numbers
_HIGHEST_NARROW_P = 4  # higher powers of small gaps vanish in single precision
_WIDEST_NARROW = 1000  # measures: with more, 16 bits leave too few steps to each
_LARGEST_GAP, _LARGEST_SUM = 32_000, 64_000  # within 15 and 16 bits, with room for roundings

Closest = tuple[Array, Array, Array | float]  # rows and distances (length, points), nearest first; their error


class Scan:
    """Rough distances to a table (measures, rows) that lies between -0.5 and 0.5."""

    def __init__(self, columns: Array, p: float, k: int) -> None:
        self._columns, self._p, self._k = columns, p, k
        self._width = len(columns)
        self._copies: dict[tuple[Any, float], Array] = {}

    def closest(self, points: Array, length: int) -> Closest:
        size = float(np.abs(points).max())
        is_narrow = length - self._k <= _LONGEST_NARROW and size <= _NARROW_REACH and self._p <= _HIGHEST_NARROW_P
        dtype = np.float32 if is_narrow else np.float64
        if self._p == 2:
            return self._by_product(points, length, dtype)
        is_first_try = length - self._k <= _FOLDS
        if self._p in (1, math.inf) and is_first_try and size <= _NARROW_REACH and self._width <= _WIDEST_NARROW:
            return self._in_16_bits(points, length, size)
        return self._in_floats(points, length, dtype)

    def _by_product(self, points: Array, length: int, dtype: Any) -> Closest:
        """Euclid. (a - b)² is a² - 2ab + b²: one matrix product gives the last two terms, and a² orders nothing."""
        if (dtype, 1) not in self._copies:
            self._copies[dtype, 1] = np.vstack([self._columns, self._squares], dtype=dtype)
        table = self._copies[dtype, 1]
        given = np.vstack([-2 * points, np.ones(points.shape[1])]).T.astype(dtype, order="C")
        step = _PRODUCT_BLOCK // table[0].nbytes
        rows, partial = _lowest_by_blocks(lambda block: block @ table, given, length, step, threads=1)  # it has its own

        own_squares = np.square(points).sum(axis=0)
        distances = np.sqrt(np.maximum(partial + own_squares, 0))
        square_error = self._slip(dtype) * (own_squares + self._squares.max()) + np.finfo(dtype).smallest_normal
        return rows, distances, square_error / np.maximum(distances[0], np.sqrt(square_error))

    def _in_16_bits(self, points: Array, length: int, size: float) -> Closest:
        """Manhattan or Chebyshev, on values rounded to steps. Each gap is then wrong by one step at most."""
        terms = self._width if self._p == 1 else 1
        widest_gap = 1.1 if size <= 0.6 else 0.5 + _NARROW_REACH  # two choices, so two copies of the table at most
        steps = min(_LARGEST_GAP, _LARGEST_SUM / terms - 1) // widest_gap
        if (np.int16, steps) not in self._copies:
            self._copies[np.int16, steps] = np.rint(self._columns * steps).astype(np.int16)
        rows, powers = self._lowest_powers(np.rint(points * steps), self._copies[np.int16, steps], length)
        return rows, powers / steps, terms / steps

    def _in_floats(self, points: Array, length: int, dtype: Any) -> Closest:
        if (dtype, 1) not in self._copies:
            self._copies[dtype, 1] = self._columns.astype(dtype, copy=False)
        rows, powers = self._lowest_powers(points, self._copies[dtype, 1], length)
        distances = powers if self._p == math.inf else powers ** (1 / self._p)
        return rows, distances, self._slip(dtype) * (distances[-1] + np.abs(points).max(axis=0) + 1)

    def _lowest_powers(self, points: Array, table: Array, length: int) -> tuple[Array, Array]:
        given = points.T.astype(table.dtype, order="C")
        step = _BLOCK // table[0].nbytes
        return _lowest_by_blocks(lambda block: _powers(block, table, self._p), given, length, step, CORES)

    def _slip(self, dtype: Any) -> float:
        """Twice the most that the roundings of a sum over the measures can add, relatively."""
        return 2 * (self._width + 4) * float(np.finfo(dtype).eps)

    @cached_property
    def _squares(self) -> Array:
        return np.asarray(np.einsum("ij,ij->j", self._columns, self._columns))


def _powers(points: Array, table: Array, p: float) -> Array:
    """Distances to the power p (points, rows), from points (points, measures)."""
    total = np.zeros((len(points), table.shape[1]), table.dtype)
    gaps = np.empty_like(total)
    combine = np.maximum if p == math.inf else np.add
    for place, column in enumerate(table):
        np.subtract(column, points[:, place, None], out=gaps)
        np.abs(gaps, out=gaps)
        if p not in (1, math.inf):
            gaps **= p
        combine(total, gaps, out=total)
    return total.view(np.uint16) if total.dtype == np.int16 else total  # a sum may use the sign's bit


def _lowest_by_blocks(
    measure: Callable[[Array], Array], points: Array, length: int, step: int, threads: int
) -> tuple[Array, Array]:
    """The rows and values (length, points) that are lowest by `measure`, which gets `step` points at a time."""
    blocks = np.split(points, range(max(step, 1), len(points), max(step, 1)))

    def shortlist(block: Array) -> tuple[Array, Array]:
        return lowest(measure(block), length)

    with ThreadPoolExecutor(threads) as pool:
        parts = list(pool.map(shortlist, blocks) if threads > 1 and len(blocks) > 1 else map(shortlist, blocks))
    rows, values = map(np.vstack, zip(*parts, strict=True))
    return np.ascontiguousarray(rows.T), np.ascontiguousarray(values.T, float)


def lowest(values: Array, count: int) -> tuple[Array, Array]:
    """The places and values of the `count` lowest in each line of (points, size), lowest first."""
    points, size = values.shape
    sortable = np.promote_types(values.dtype, np.float32)  # numpy sorts 16 bits slowly
    each = np.arange(points)[:, None]
    if size < 4 * _FOLDS * count:  # folding would leave too much to look at again
        places = values.astype(sortable, copy=False).argpartition(count - 1, axis=1)[:, :count]
    else:  # fold each line: its lowest values lie under the lowest minima, or in what is left over
        span = size // _FOLDS
        minima = values[:, : span * _FOLDS].reshape(points, _FOLDS, span).min(axis=1)
        under = lowest(minima, count)[0][:, :, None] + span * np.arange(_FOLDS)
        left_over = np.broadcast_to(np.arange(span * _FOLDS, size), (points, size % _FOLDS))
        places = np.hstack([under.reshape(points, -1), left_over])
    found = values[each, places]
    order = found.astype(sortable, copy=False).argsort(axis=1)[:, :count]
    return places[each, order], found[each, order]
