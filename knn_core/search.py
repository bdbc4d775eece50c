"""The fast search. It never picks a neighbour: it only rules out rows that are surely too far to matter.

Rough distances, from a k-d tree or a scan, give each point a shortlist. A shortlist counts only if its last row is
farther than its k-th by more than the rough distances can be wrong. Otherwise it is made again, longer.
"""

import math
import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from typing import Any

import numpy as np

from knn_core.table import Array, Table, in_spans

BLOCK = 1 << 18  # numbers worked on at a time: about what the processor's cache holds
TREE_WORK = 2e7  # points × rows; a smaller job is over before scipy is imported
_HIGHEST_P = 8  # above it powers underflow, and Chebyshev stands in
_FAR = 1e3  # a point this many table widths away gets no shortlist
_SLICES = 16
_CORES = min(os.cpu_count() or 1, 8)


def worth_it(points: int, rows: int, length: int) -> bool:
    """Whether shortlists of this length beat measuring every row."""
    return rows > 4 * length + 32 and points >= 4 and points * rows > 50_000


def smallest(keys: Array, count: int) -> Array:
    """The `count` smallest of each column's distinct keys, in order. It may overwrite `keys`."""
    if keys.dtype != object and count * keys.itemsize <= 32 and keys.shape[1] >= 256:
        # Take the minimum again and again: subtracting one more than it wraps it round to the top.
        wrapping = keys.view(f"u{keys.itemsize}")
        steps = np.empty((count, keys.shape[1]), wrapping.dtype)
        for step in steps:
            np.add(wrapping.min(axis=0), 1, out=step)
            wrapping -= step
        return steps.cumsum(axis=0, dtype=np.int64) - 1
    across = np.ascontiguousarray(keys.T, np.promote_types(keys.dtype, np.int32))
    if len(keys) > 256:
        across.partition(count - 1, axis=1)
        across = across[:, :count]
    across.sort(axis=1)
    return across[:, :count].T


def first_copies(table: Table, k: int) -> Array | None:
    """The rows that are among the first k copies of their values, or None if all are. No other can get a seat."""
    marks = np.sort(sum(column * math.sqrt(place + 1.1) for place, column in enumerate(table.columns)))
    if not (marks[k:] == marks[:-k]).any():
        return None
    order = np.lexsort(table.columns)
    ranked = table.columns.take(order, axis=1)
    surplus = order[k:][(ranked[:, k:] == ranked[:, :-k]).all(axis=0)]
    return np.delete(np.arange(len(table)), surplus)


class Search:
    """Shortlists among some `rows` of a table (None for all), for a batch of about `batch` points."""

    def __init__(self, table: Table, p: float, scale: bool, rows: Array | None, batch: int) -> None:
        low, high = table.bounds
        self._rows, self._middle = rows, (low + high) / 2
        self._spans = high - low if scale else np.full(len(low), (high - low).max() or 1)
        self._columns = self._centred(table.columns if rows is None else table.columns.take(rows, axis=1))
        width, self._count = self._columns.shape
        self._p = p if p <= _HIGHEST_P else math.inf
        self._stretch = 1 + 1e-9 if self._p == p else 1 + 1e-9 + math.expm1(math.log(width) / p)
        self._noise = 1e-14 * float(in_spans(np.abs(self._middle), self._spans).sum() + width)
        self._by_tree = self._count >= 16 * 3**width and batch * self._count >= TREE_WORK
        self._scans: dict[Any, Array] = {}
        self._extra = 2  # rows beyond the k-th in a first shortlist; it grows on tables full of ties
        self.stride = 1 << 14 if self._by_tree else max(64, 10**9 // self._columns.size)  # points between reports

    def shortlists(self, points: Array, k: int) -> Iterator[tuple[Array, Array | None]]:
        """Groups of points, each with rows (down) that include all those as near as the k-th. None is every row."""
        centred = self._centred(points)
        is_far = np.abs(centred).max(axis=0) > _FAR
        left, length, first = np.flatnonzero(~is_far), k + (self._extra if self._by_tree else 8 + self._extra), True
        while len(left) and 4 * length < self._count:
            unsure = []
            for which in np.array_split(left, 1 + len(left) * length // (4 * BLOCK)):
                batch = centred.take(which, axis=1)
                rows, rough, error = (
                    self._ask_tree(batch, length) if self._by_tree else self._scan(batch, length, first)
                )
                error = error + self._noise * (1 + np.abs(batch).max(axis=0))
                sure = rough[:, -1] - error > (rough[:, k - 1] + error) * self._stretch
                yield which[sure], (rows[sure] if self._rows is None else self._rows[rows[sure]]).T
                unsure.append(which[~sure])
            if first and 4 * sum(map(len, unsure)) > len(left):
                self._extra *= 2
            left, length, first = np.concatenate(unsure), length * (2 if first else 4), False
        left = np.concatenate([left, np.flatnonzero(is_far)])
        yield left, None if self._rows is None else np.broadcast_to(self._rows[:, None], (self._count, len(left)))

    def _centred(self, columns: Array) -> Array:
        """Points moved and shrunk alike, so that the table lies between -0.5 and 0.5."""
        return in_spans(columns - self._middle[:, None], self._spans[:, None])

    @cached_property
    def _tree(self) -> Any:
        from scipy.spatial import cKDTree

        return cKDTree(self._columns.T, balanced_tree=False, compact_nodes=False)

    def _ask_tree(self, points: Array, length: int) -> tuple[Array, Array, Any]:
        # Points that are close together visit the same branches, which then stay in the cache.
        cells = np.clip(points[:4] * 8 + 4, 0, 7).astype(np.uint16)
        order = np.argsort(sum(cell << 3 * place for place, cell in enumerate(cells)), kind="stable")
        rough, rows = np.empty((len(order), length)), np.empty((len(order), length), np.intp)
        rough[order], rows[order] = self._tree.query(points.T[order], length, p=self._p, workers=_CORES)
        return rows, rough, 0

    def _scan(self, points: Array, length: int, coarse: bool) -> tuple[Array, Array, Any]:
        """Shortlists from all the rough distances, in narrow numbers the first time."""
        width, size = len(points), np.abs(points).max(axis=0)
        dtype: Any = np.float32 if coarse and self._p <= 4 else np.float64
        unit, slip = 1.0, 2 * (width + 4) * float(np.finfo(dtype).eps)
        if coarse and self._p in (1, math.inf) and size.max() <= 1:
            dtype, unit = np.int16, 32_000 // (2 * width if self._p == 1 else 2)
        columns = self._table_as(dtype, unit)
        given = np.rint(points * unit) if dtype is np.int16 else points
        given = np.vstack([-2 * given, np.ones(len(size))]) if self._p == 2 else given
        given = given.T.astype(dtype, order="C")
        step = max(1, 4 * BLOCK // columns[0].nbytes * (4 if self._p == 2 else 1) // 2)

        def shortlist(start: int) -> tuple[Array, Array]:
            return _lowest(self._powers(given[start : start + step], columns), length)

        with ThreadPoolExecutor(1 if self._p == 2 else _CORES) as pool:  # a matrix product has its own threads
            parts = list(pool.map(shortlist, range(0, len(given), step)))
        rows, powers = np.vstack([rows for rows, _ in parts]), np.vstack([powers for _, powers in parts]).astype(float)
        if self._p == 2:
            squares = (points**2).sum(axis=0)
            rough = np.sqrt(np.maximum(powers + squares[:, None], 0))
            wrong = slip * (squares + (self._columns**2).sum(axis=0).max())  # bounds the error of a square
            return rows, rough, wrong / np.maximum(rough[:, 0], np.sqrt(wrong) + 1e-300)
        if dtype is np.int16:
            return rows, powers / unit, (width if self._p == 1 else 1) / unit
        rough = powers if self._p == math.inf else powers ** (1 / self._p)
        return rows, rough, slip * (rough[:, -1] + size + 1)

    def _table_as(self, dtype: Any, unit: float) -> Array:
        if dtype not in self._scans:
            columns = np.rint(self._columns * unit) if dtype is np.int16 else self._columns
            columns = np.vstack([columns, (columns**2).sum(axis=0)]) if self._p == 2 else columns
            self._scans[dtype] = columns.astype(dtype)
        return self._scans[dtype]

    def _powers(self, points: Array, columns: Array) -> Array:
        """Distances to the power p, one point a row. Euclid's lack the point's own square, which orders nothing."""
        if self._p == 2:
            return np.asarray(points @ columns)
        total = np.zeros((len(points), self._count), columns.dtype)
        gaps = np.empty_like(total)
        for place, column in enumerate(columns):
            np.abs(np.subtract(column, points[:, place, None], out=gaps), out=gaps)
            if self._p not in (1, math.inf):
                gaps **= self._p
            (np.maximum if self._p == math.inf else np.add)(total, gaps, out=total)
        return total


def _lowest(values: Array, count: int) -> tuple[Array, Array]:
    """The positions and values of the `count` lowest in each row, lowest first."""
    size, each = values.shape[1], np.arange(len(values))[:, None]
    if size < 4 * _SLICES * count:
        places = values.astype(np.promote_types(values.dtype, np.float32)).argpartition(count - 1, axis=1)[:, :count]
    else:  # fold each row into slices: the lowest values lie under the lowest minima, or in the leftover
        span = size // _SLICES
        minima = values[:, : span * _SLICES].reshape(len(values), _SLICES, span).min(axis=1)
        under = (_lowest(minima, count)[0][:, :, None] + span * np.arange(_SLICES)).reshape(len(values), -1)
        places = np.hstack([under, np.broadcast_to(np.arange(span * _SLICES, size), (len(values), size % _SLICES))])
    found = values[each, places]
    order = found.astype(np.promote_types(found.dtype, np.float32)).argsort(axis=1)[:, :count]
    return places[each, order], found[each, order]
