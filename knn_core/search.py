"""The fast search. It never settles a tie: it only rules out rows that are surely too far to matter.

Rough distances, from a k-d tree or a scan, give each point a shortlist. A shortlist counts only if its last row is
farther than its k-th by more than the rough distances can be wrong. Otherwise it is made again, longer.
"""

import math
import os
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from knn_core.rulers import Rulers
from knn_core.table import Array, Table, in_spans

TREE_WORK = 2e7  # about points × rows; a smaller job is over before scipy is imported
_CACHE = 1 << 18  # bytes worked on at a time
_BATCH = 1 << 20  # seats found at a time
_HIGHEST_P = 8  # above it powers underflow, and Chebyshev stands in
_FAR = 1e3  # a point this many table widths away gets no shortlist
_SLICES = 16
_SPREAD_BITS = np.array([int(f"{cell:b}", 16) for cell in range(16)], np.uint16)
_CORES = min(os.cpu_count() or 1, 8)


class Shortlist(NamedTuple):
    """For some points (across), rows (down) that include all those as near as the k-th. None is every row."""

    points: Array
    rows: Array | None = None
    in_order: bool = False  # the rows are the k neighbours, too far from each other and from the rest to tie


def worth_it(points: int, rows: int, k: int) -> bool:
    """Whether shortlists beat measuring every row."""
    return rows > 4 * k + 64 and points >= 4 and points * rows > 50_000


def batches(
    rulers: Rulers, points: Array, k: int, seats_only: bool
) -> Iterator[tuple[slice, Array, Iterable[Shortlist]]]:
    """Cut points into batches of bounded time and memory: their place, their columns and their shortlists."""
    table, search = rulers.table, None
    stride = 1 + min(_CACHE // 8, (16 * _BATCH if rulers.p else _BATCH) // len(table)) // len(table.features)
    if rulers.p is not None and worth_it(len(points), len(table), k):
        search = _Search(table, rulers.p, rulers.scale, k, len(points), seats_only)
        stride = search.stride
    stride = min(stride, 1 + _BATCH // k if seats_only else 256)
    first = min(stride, 256) if search else stride  # a small first batch shows the search how common ties are
    for start, end in pairwise([0, *range(first, len(points), stride), len(points)] if len(points) else []):
        columns = np.ascontiguousarray(points[start:end].T)
        shortlists = search.shortlists(columns) if search else [Shortlist(np.arange(columns.shape[1]))]
        yield slice(start, end), columns, (each for each in shortlists if len(each.points))


def blocks(points: int, bytes_each: int) -> Iterator[slice]:
    """Slices of points whose work fits in the cache."""
    # numpy is slow on a short last axis, but drops one of length 1.
    step = max(16, _CACHE // bytes_each) if bytes_each <= _CACHE // 2 else 1
    return (slice(start, start + step) for start in range(0, points, step))


def smallest(keys: Array, count: int) -> Array:
    """The `count` smallest of each column's distinct keys, in order. It may overwrite `keys`."""
    if keys.dtype != object and count * keys.itemsize <= 32 and keys.shape[1] >= 256:
        # Take the minimum again and again: subtracting one more than it wraps it round to the top.
        wrapping = keys.view(f"u{keys.itemsize}")
        steps = np.empty((count, keys.shape[1]), wrapping.dtype)
        for step in steps:
            np.add(wrapping.min(axis=0), 1, out=step)
            wrapping -= step
        for before, step in pairwise(steps):
            step += before
        return steps - 1
    across = np.ascontiguousarray(keys.T, np.promote_types(keys.dtype, np.int32))
    if len(keys) > 256:
        across.partition(count - 1, axis=1)
        across = across[:, :count]
    across.sort(axis=1)
    return across[:, :count].T


def _first_copies(table: Table, k: int) -> Array | None:
    """The rows that are among the first k copies of their values, or None if all are. No other can get a seat."""
    marks = np.sort(sum(column * math.sqrt(place + 1.1) for place, column in enumerate(table.columns)))
    if not (marks[k:] == marks[:-k]).any():
        return None
    order = np.lexsort(table.columns)
    ranked = table.columns.take(order, axis=1)
    surplus = order[k:][(ranked[:, k:] == ranked[:, :-k]).all(axis=0)]
    return np.delete(np.arange(len(table)), surplus)


class _Search:
    """Shortlists for about `count` points. With `seats_only`, they may lack the rows tied out."""

    def __init__(self, table: Table, p: float, scale: bool, k: int, count: int, seats_only: bool) -> None:
        low, high = table.bounds
        self._k, self._seats_only = k, seats_only
        self._middle = (low + high) / 2
        self._spans = high - low if scale else np.full(len(low), (high - low).max() or 1)
        self._rows = _first_copies(table, k) if seats_only else None
        self._columns = self._centred(table.columns if self._rows is None else table.columns.take(self._rows, axis=1))
        width, self._count = self._columns.shape
        self._p = p if p <= _HIGHEST_P else math.inf
        self._stretch = 1 + 1e-9 if self._p == p else 1 + 1e-9 + math.expm1(math.log(width) / p)
        self._noise = 1e-14 * float(in_spans(np.abs(self._middle), self._spans).sum() + width)
        self._by_tree = self._count >= 24 * 2.2 ** min(width, 30) and count * (self._count + 2000) >= TREE_WORK
        self._scans: dict[tuple[Any, float], Array] = {}
        self._extra = 1 if self._by_tree else 8  # rows beyond the k-th in a first shortlist; ties make it grow
        self.stride = 1 << 14 if self._by_tree else max(64, 10**9 // self._columns.size)

    def shortlists(self, points: Array) -> Iterator[Shortlist]:
        centred = self._centred(points)
        is_far = np.abs(centred).max(axis=0) > _FAR
        left, length, attempt = np.flatnonzero(~is_far), self._k + self._extra, 0
        while len(left) and 4 * length < self._count:
            unsure = []
            for which in np.array_split(left, 1 + len(left) * length // _BATCH):
                rows, apart, sure = self._try(centred.take(which, axis=1), length, attempt)
                yield Shortlist(which[apart], rows[: self._k].compress(apart, axis=1), in_order=True)
                yield Shortlist(which[sure & ~apart], rows.compress(sure & ~apart, axis=1))
                unsure.append(which[~sure])
            if attempt == 0:
                self._extra = min(32, round(self._extra * (1 + 5 * sum(map(len, unsure)) / len(left))))
            left, length, attempt = np.concatenate(unsure), length * (4 if attempt else 2), attempt + 1
        left = np.concatenate([left, np.flatnonzero(is_far)])
        rest = None if self._rows is None else np.broadcast_to(self._rows[:, None], (self._count, len(left)))
        yield Shortlist(left, rest)

    def _try(self, points: Array, length: int, attempt: int) -> tuple[Array, Array, Array]:
        """Shortlists (down), then for each point whether no tie is possible, and whether its list is complete."""
        rows, rough, error = self._ask_tree(points, length) if self._by_tree else self._scan(points, length, attempt)
        rows, rough, k = np.ascontiguousarray(rows.T), np.ascontiguousarray(rough.T), self._k
        error = error + self._noise * (1 + np.abs(points).max(axis=0))
        at_most = rough[:k] * self._stretch + error * (1 + self._stretch)
        apart = (rough[1 : k + 1] > at_most).all(axis=0) & self._seats_only
        return rows if self._rows is None else self._rows[rows], apart, rough[-1] > at_most[-1]

    def _centred(self, columns: Array) -> Array:
        """Points moved and shrunk alike, so that the table lies between -0.5 and 0.5."""
        return in_spans(columns - self._middle[:, None], self._spans[:, None])

    @cached_property
    def _tree(self) -> tuple[Any, Array]:
        """The tree, and the row behind each of its points."""
        from scipy.spatial import cKDTree

        order = _by_place(self._columns)
        return cKDTree(self._columns.take(order, axis=1).T, 24, compact_nodes=False, balanced_tree=False), order

    def _ask_tree(self, points: Array, length: int) -> tuple[Array, Array, Any]:
        (tree, rows), order = self._tree, _by_place(points)
        rough, found = tree.query(points.take(order, axis=1).T, length, p=self._p, workers=_CORES)
        back = np.empty_like(order)
        back[order] = np.arange(len(order))
        return rows.take(found.take(back, axis=0)), rough.take(back, axis=0), 0

    def _scan(self, points: Array, length: int, attempt: int) -> tuple[Array, Array, Any]:
        """Shortlists from all the rough distances, in narrow numbers at first."""
        width, size = len(points), np.abs(points).max(axis=0)
        dtype: Any = np.float32 if attempt <= (self._p != 2) and self._p <= 4 else np.float64
        unit, slip = 1.0, 2 * (width + 4) * float(np.finfo(dtype).eps)
        if attempt == 0 and self._p in (1, math.inf) and size.max() <= 1.5 and width <= 1000:
            widest = 1.1 if size.max() <= 0.6 else 2  # no gap is wider: a gap fits 15 bits, and their sum 16
            dtype, unit = np.int16, min(32_000, 64_000 / width - 1 if self._p == 1 else math.inf) // widest
        columns = self._table_as(dtype, unit)
        given = np.rint(points * unit) if dtype is np.int16 else points
        given = np.vstack([-2 * given, np.ones(len(size))]) if self._p == 2 else given
        given = given.T.astype(dtype, order="C")
        step = max(1, (8 if self._p == 2 else 2) * _CACHE // columns[0].nbytes)

        def shortlist(start: int) -> tuple[Array, Array]:
            return _lowest(self._powers(given[start : start + step], columns), length)

        with ThreadPoolExecutor(1 if self._p == 2 else _CORES) as pool:  # a matrix product has its own threads
            parts = list(pool.map(shortlist, range(0, len(given), step)))
        rows, powers = np.vstack([rows for rows, _ in parts]), np.vstack([powers for _, powers in parts]).astype(float)
        if self._p == 2:
            squares = (points**2).sum(axis=0)
            rough = np.sqrt(np.maximum(powers + squares[:, None], 0))
            wrong = slip * (squares + self._squares.max())  # bounds the error of a square
            return rows, rough, wrong / np.maximum(rough[:, 0], np.sqrt(wrong) + 1e-300)
        if dtype is np.int16:
            return rows, powers / unit, (width if self._p == 1 else 1) / unit
        rough = powers if self._p == math.inf else powers ** (1 / self._p)
        return rows, rough, slip * (rough[:, -1] + size + 1)

    def _table_as(self, dtype: Any, unit: float) -> Array:
        if (dtype, unit) not in self._scans:
            columns = np.rint(self._columns * unit) if dtype is np.int16 else self._columns
            parts = [columns, self._squares] if self._p == 2 else [columns]
            self._scans[dtype, unit] = np.vstack(parts, dtype=dtype, casting="unsafe")
        return self._scans[dtype, unit]

    @cached_property
    def _squares(self) -> Array:
        return np.asarray(np.einsum("ij,ij->j", self._columns, self._columns))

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
        return total.view(np.uint16) if total.dtype == np.int16 else total


def _by_place(points: Array) -> Array:
    """An order in which centred points that are close come together (Morton's), so that they share the cache."""
    cells = np.clip(points[:4] * 16 + 8, 0, 15).astype(np.uint8)
    return np.argsort(sum(_SPREAD_BITS.take(cell) << place for place, cell in enumerate(cells)), kind="stable")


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
