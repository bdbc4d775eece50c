"""The neighbours: the first k rows by distance, then by row order."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from knn_core import search
from knn_core.distances import Distance
from knn_core.rulers import Rulers, ToDistances
from knn_core.table import Array, Label, Table


class Neighbour(NamedTuple):
    row: int  # from 1, among the rows kept
    name: str | None
    label: Label
    distance: float


def seating_keys(levels: Array, rows: Array, row_bits: int) -> Array:
    """The tie rule. One number per row, which sorts as the pair (distance, row) does.

    Rows 0 and 2 are at distance 5, and row 1 at distance 3:

    >>> seating_keys(np.array([5, 3, 5]), np.array([0, 1, 2]), row_bits=2).argsort().tolist()
    [1, 0, 2]
    """
    keys: Array = levels << row_bits
    keys |= rows.astype(keys.dtype, copy=False)
    return keys


Reach = tuple[list[Neighbour], int]  # the neighbours, then the rows tied out; and how many are nearer than the k-th


class Neighbourhood:
    """Finds neighbours in one table, with one distance."""

    def __init__(self, table: Table, distance: Distance, scale: bool) -> None:
        self.table = table
        self._rulers = Rulers(table, distance, scale)
        self._all_rows = np.arange(len(table))[:, None]
        self._row_bits = self._rulers.row_bits
        self._row_mask = (1 << self._row_bits) - 1

    def around(self, point: Any, k: int) -> Reach:
        """Measure every row, sort the rows by their keys, and cut after those that tie with the k-th."""
        ruler, given = self._rulers.for_one(point)
        levels, to_distances = ruler.measure(given, None)
        return self._cut(seating_keys(levels, self._all_rows, self._row_bits).ravel(), k, to_distances, 0)

    def _cut(self, keys: Array, k: int, to_distances: ToDistances, column: int) -> Reach:
        keys.sort()
        end = keys.searchsorted(keys.item(k - 1) | self._row_mask, "right")
        names, labels = self.table.names, self.table.labels
        levels, rows = [], []
        for key in keys[:end].tolist():
            levels.append(key >> self._row_bits)
            rows.append(key & self._row_mask)
        found = [
            tuple.__new__(Neighbour, (row + 1, names[row], labels[row], distance))  # Neighbour(...), but quicker
            for row, distance in zip(rows, to_distances(levels, column))  # noqa: B905
        ]
        return found, levels.index(levels[-1])

    # The same for many points (one a row), where the fast search spares most of the measuring.

    def around_each(self, points: Array, k: int) -> Iterator[Reach]:
        for _, columns, shortlists in search.batches(self._rulers, points, k, seats_only=False):
            found = {}
            for shortlist in shortlists:
                for which, keys, to_distances in self._keys(columns, shortlist):
                    for column, point in enumerate(which.tolist()):
                        found[point] = self._cut(keys[:, column].copy(), k, to_distances, column)
            yield from (found[point] for point in range(len(found)))

    def nearest(self, points: Array, k: int) -> Iterator[tuple[slice, Array]]:
        """Batch by batch: which points, and the rows (from 0, down) of their k neighbours, nearest first."""
        for part, columns, shortlists in search.batches(self._rulers, points, k, seats_only=True):
            found = []
            for shortlist in shortlists:
                if shortlist.in_order and shortlist.rows is not None:
                    found.append((shortlist.points, shortlist.rows))
                else:
                    blocks = self._keys(columns, shortlist)
                    found += [(which, search.smallest(keys, k) & self._row_mask) for which, keys, _ in blocks]
            order = np.concatenate([which for which, _ in found]).argsort(kind="stable")
            yield part, np.hstack([seats for _, seats in found], dtype=np.int32, casting="unsafe").take(order, axis=1)

    def _keys(self, columns: Array, shortlist: search.Shortlist) -> Iterator[tuple[Array, Array, ToDistances]]:
        """Block by block: some points (across), and the keys of their shortlisted rows (down)."""
        length = len(self.table if shortlist.rows is None else shortlist.rows)
        for group, ruler, given in self._rulers.split(columns.take(shortlist.points, axis=1)):
            for block in search.blocks(len(group), length * len(given) * given.itemsize):
                rows = None if shortlist.rows is None else shortlist.rows[:, group[block]]
                levels, to_distances = ruler.measure(given[:, block], rows)
                keys = seating_keys(levels, self._all_rows if rows is None else rows, self._row_bits)
                yield shortlist.points[group[block]], keys, to_distances
