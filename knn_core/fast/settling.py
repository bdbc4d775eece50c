"""Putting shortlists in order, ties included: in whole numbers where possible, or else in floats.

Floats settle only what their errors cannot change. The points that stay in doubt are left to `knn.py`.
"""

from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from knn_core import ties
from knn_core.fast import counts
from knn_core.fast.space import Space
from knn_core.table import Array

_BLOCK = 1 << 19  # bytes worked on at a time, which stay in the processor's cache
_FEWEST_POINTS = 16  # numpy is slow on a last axis shorter than this, unless its length is 1
_TINY = 1e-290  # below it, floats run out of digits
_FEW_SEAT_BYTES = 32  # up to k keys of this size in all, taking the minimum k times beats sorting
_MANY = 256  # points, for that to pay; or rows, for a partition before the sort to pay


class Ranking(NamedTuple):
    """The neighbours of some points, and the shortlists that they came from."""

    positions: Array  # (points,): where they are in their batch
    seats: Array  # (k, points): rows, nearest first
    seat_levels: Array  # (k, points)
    rows: Array  # (length, points), in any order; or (length, 1) if the points share them
    levels: Array  # (length, points)

    def tied_out(self) -> Array:
        """(length, points): which of `rows` are as near as the last neighbour, but have no seat."""
        return np.asarray((self.levels == self.seat_levels[-1]) & (self.rows > self.seats[-1]))

    @classmethod
    def in_order(cls, positions: Array, rows: Array, levels: Array, k: int) -> "Ranking":
        """From rows that are already sorted."""
        return cls(positions, rows[:k], levels[:k], rows, levels)


def of_points(rows: Array, which: Array | slice) -> Array:
    """The shortlists of some of the points. One that they all share stays as it is."""
    return rows if rows.shape[1] == 1 else rows[:, which]


class Settler:
    """Settles the shortlists of one batch. It is not to be shared between threads."""

    def __init__(self, space: Space, k: int) -> None:
        self._space, self._k = space, k
        self._halves: Array | None = None  # (2, measures, rows): the table as `_in_two_floats` gives it
        self._is_halved = np.zeros(len(space.table), bool)  # it is slow, so a row waits until it is needed

    def settle(self, positions: Array, points: Array, rows: Array) -> Iterator[Ranking | Array]:
        """Rankings, and the positions of the points left in doubt. `rows` hold all that are as near as the k-th."""
        space = self._space
        if (places := space.places_with(points)) is not None:  # the usual case: they can all be counted together
            highest = space.highest_level(points, places)
            if highest < counts.CLEAR_LEVEL:
                yield from self._in_whole_numbers(positions, points, rows, places, highest)
                return
        left = np.ones(len(positions), bool)
        for which, places, highest in self._countable(points):
            left[which] = False
            group = positions[which], points[:, which], of_points(rows, which)
            yield from self._in_whole_numbers(*group, places, highest)
        rest = np.flatnonzero(left)
        for block in _blocks(len(rest), len(rows) * len(points) * points.itemsize):
            which = rest[block]
            yield from self._in_floats(positions[which], points[:, which], of_points(rows, which))

    # In whole numbers

    def _countable(self, points: Array) -> Iterator[tuple[Array, int, int]]:
        """Groups of points whose levels fit in machine integers: which points, their places and their highest level."""
        space = self._space
        if space.places is None:
            return
        left = np.arange(points.shape[1])
        for places in range(space.places, counts.most_places(space.size) + 1):
            fits = counts.have_places(points, places).all(axis=0)
            if not fits.any():
                continue
            group = points.compress(fits, axis=1)
            highest = space.highest_levels(counts.to_counts(group, places), places)
            usable = highest < counts.CLEAR_LEVEL
            if not usable.all():
                usable |= space.are_exact(group) & (highest < 2.0 ** (62 - space.row_bits))
            if usable.any():
                yield left[fits][usable], places, int(highest[usable].max())
            if fits.all():
                return
            left, points = left[~fits], points.compress(~fits, axis=1)

    def _in_whole_numbers(
        self, positions: Array, points: Array, rows: Array, places: int, highest: int
    ) -> Iterator[Ranking]:
        space, dtype = self._space, counts.narrowest_integers(highest)
        low = counts.to_counts(space.table.bounds[0], places)[:, None, None]

        def counted(values: Array) -> Array:
            """Counted from the table's lowest values, so that they fit wherever a level does."""
            whole = counts.to_counts(values, places)
            whole -= low
            return whole.astype(dtype)

        given = counted(points[:, None, :])  # (measures, 1, points)
        shared = counted(space.table.columns.take(rows, axis=1)) if rows.shape[1] == 1 else None
        for block in _blocks(len(positions), len(rows) * len(points) * given.itemsize):
            listed = of_points(rows, block)
            values = counted(space.table.columns.take(listed, axis=1)) if shared is None else shared
            levels = counts.levels_of(values - given[:, :, block], space.p)
            yield self._ranking(positions[block], listed, levels, highest)

    def _ranking(self, positions: Array, rows: Array, levels: Array, highest: int) -> Ranking:
        """`knn.nearest`. A key has the level in its high bits and the row in its low bits, so it sorts as the pair."""
        bits = self._space.row_bits
        keys = np.multiply(levels, 1 << bits, dtype=counts.narrowest_integers((highest + 1) << bits))
        keys |= rows.astype(keys.dtype)
        first = smallest(keys, self._k)
        return Ranking(positions, first & ((1 << bits) - 1), first >> bits, rows, levels)

    # In floats

    def _in_floats(self, positions: Array, points: Array, rows: Array) -> Iterator[Ranking | Array]:
        space = self._space
        is_exact = space.are_exact(points)
        rough = space.distances(space.table.columns.take(rows, axis=1) - points[:, None, :])
        levels, sure = self._levels(rough, space.noise, is_exact)
        again = np.flatnonzero(~sure & ~is_exact)  # no float tells an exact tie from a near miss
        if len(again):
            fine = self._fine_distances(points[:, again], of_points(rows, again))
            levels[:, again], sure[again] = self._levels(fine, 0, is_exact[again])
        if sure.any():
            yield self._ranking(positions[sure], of_points(rows, sure), levels[:, sure], highest=len(rows))
        yield positions[~sure]

    def _levels(self, distances: Array, noise: float, is_exact: Array) -> tuple[Array, Array]:
        """`ties.merged` as levels (length, points); and for each point, whether its errors could change none."""
        across = np.ascontiguousarray(distances.T)  # (points, length), which numpy sorts fastest
        order = across.argsort(axis=1)
        ranked = np.take_along_axis(across, order, axis=1)

        # A run of rows starts at each one that is surely farther than the row before. Its level is where it starts.
        place = np.arange(ranked.shape[1])
        starts = np.zeros(ranked.shape, int)
        starts[:, 1:] = np.where(ranked[:, 1:] > self._space.reach(ranked[:, :-1], noise), place[1:], 0)
        starts = np.maximum.accumulate(starts, axis=1)

        # The rest of a run must then be surely within the tolerance of its first row.
        spread = ranked - np.take_along_axis(ranked, starts, axis=1)
        is_tied = spread + 2 * noise <= (ties.TOLERANCE - 4 * self._space.slip) * ranked
        is_clear = (starts == place) | (is_tied & ~is_exact[:, None])
        is_too_far = starts >= self._k
        sure = (is_clear | is_too_far).all(axis=1) & ~np.isnan(ranked[:, -1])

        levels = np.empty_like(starts)
        np.put_along_axis(levels, order, starts, axis=1)
        return levels.T, sure

    def _fine_distances(self, points: Array, rows: Array) -> Array:
        """Distances (length, points) from the values as written, so without noise; NaN where floats cannot do that."""
        columns = self._space.table.columns
        if self._halves is None:
            self._halves = np.empty((2, *columns.shape))
        new = np.unique(rows[~self._is_halved[rows]])
        self._halves[:, :, new] = _in_two_floats(columns[:, new])
        self._is_halved[new] = True

        main, rest = self._halves.take(rows, axis=2) - _in_two_floats(points)[:, :, None, :]
        differences = main + rest
        differ = differences.any(axis=0)
        distances = self._space.distances(differences)
        return np.where(differ & (distances < _TINY), np.nan, distances)


def _in_two_floats(values: Array) -> Array:
    """Each value as written, as the nearest float and what that float misses: (2, *shape)."""
    distinct, where = np.unique(values, return_inverse=True)
    halves = np.empty((2, len(distinct)))
    for place, written in enumerate(map(ties.as_written, distinct.tolist())):
        main = float(written)
        rest = float(ties.ROUNDED.subtract(written, Decimal.from_float(main)))
        halves[:, place] = main, np.nan if 0 < abs(main) < _TINY else rest
    return halves[:, where.reshape(values.shape)]


def _blocks(points: int, bytes_each: int) -> Iterator[slice]:
    """Slices of points whose work fits in the cache."""
    step = max(_FEWEST_POINTS, _BLOCK // bytes_each) if bytes_each <= _BLOCK // 4 else 1
    return (slice(start, start + step) for start in range(0, points, step))


def smallest(keys: Array, count: int) -> Array:
    """The `count` smallest of each point's distinct keys (length, points), in order. It may overwrite `keys`."""
    if count * keys.itemsize <= _FEW_SEAT_BYTES and keys.shape[1] >= _MANY:
        return _repeated_minimum(keys, count)
    across = np.ascontiguousarray(keys.T, np.promote_types(keys.dtype, np.int32))  # narrower types sort slowly
    if len(keys) > _MANY:
        across.partition(count - 1, axis=1)
        across = across[:, :count]
    across.sort(axis=1)
    return across[:, :count].T


def _repeated_minimum(keys: Array, count: int) -> Array:
    """Subtracting one more than the minimum wraps it round to the top of an unsigned type, and uncovers the next."""
    wrapping = keys.view(f"u{keys.itemsize}")
    steps = np.empty((count, keys.shape[1]), wrapping.dtype)
    for step in steps:
        np.add(wrapping.min(axis=0), 1, out=step)
        wrapping -= step
    for before, step in pairwise(steps):  # a key is the sum of the steps that led to it, less one
        step += before
    return (steps - 1).view(keys.dtype)
