"""The neighbours: the first k rows by distance, then by row order."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from knn_core import search
from knn_core.distances import Distance
from knn_core.rulers import Rulers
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
    return np.asarray(levels << row_bits | rows.astype(levels.dtype, copy=False))


class Block(NamedTuple):
    """Some points of a batch (across), with the keys of the rows that matter to them (down)."""

    points: Array
    keys: Array
    distances: Callable[[list[int], int], list[float]]


class Neighbourhood:
    """Finds neighbours in one table, with one distance. Points come one a row."""

    def __init__(self, table: Table, distance: Distance, scale: bool) -> None:
        self.table = table
        self._rulers = Rulers(table, distance, scale)
        self._all_rows = np.arange(len(table))[:, None]
        self._row_bits = self._rulers.row_bits
        self._row_mask = (1 << self._row_bits) - 1

    def nearest(self, points: Array, k: int) -> Iterator[tuple[slice, Array]]:
        """Batch by batch: which points, and the rows (from 0, down) of their k neighbours, nearest first."""
        for part, finder in self._batches(points, k, with_ties=False):
            seats = np.empty((k, len(points[part])), np.intp)
            for block in self._blocks(points[part], k, finder):
                seats[:, block.points] = search.smallest(block.keys, k) & self._row_mask
            yield part, seats

    def within_reach(self, points: Array, k: int) -> Iterator[tuple[list[Neighbour], int]]:
        """For each point: its k neighbours followed by the rows tied out, and how many are nearer than the k-th."""
        for part, finder in self._batches(points, k, with_ties=True):
            found = {}
            for block in self._blocks(points[part], k, finder):
                for place, point in enumerate(block.points.tolist()):
                    found[point] = self._reach(block, place, k)
            yield from (found[point] for point in range(len(found)))

    def _reach(self, block: Block, place: int, k: int) -> tuple[list[Neighbour], int]:
        ranked = block.keys[:, place].copy()
        ranked.sort()
        keys = ranked[: ranked.searchsorted(ranked[k - 1] | self._row_mask, "right")].tolist()
        levels = [key >> self._row_bits for key in keys]
        names, labels, mask = self.table.names, self.table.labels, self._row_mask
        found = [
            Neighbour((row := key & mask) + 1, names[row], labels[row], distance)
            for key, distance in zip(keys, block.distances(levels, place), strict=True)
        ]
        return found, levels.index(levels[-1])

    def _batches(self, points: Array, k: int, with_ties: bool) -> Iterator[tuple[slice, search.Search | None]]:
        """Cut the points into batches of bounded time and memory, with the fast search if it pays."""
        finder, stride = None, max(1, 64 * search.BLOCK // self.table.values.size)
        if self._rulers.p is not None and search.worth_it(len(points), len(self.table), k + 8):
            rows = None if with_ties else search.first_copies(self.table, k)
            finder = search.Search(self.table, self._rulers.p, self._rulers.scale, rows, len(points))
            stride = min(finder.stride, 256) if with_ties else min(finder.stride, 1 + 4 * search.BLOCK // k)
        for start in range(0, len(points), stride):
            yield slice(start, start + stride), finder

    def _blocks(self, points: Array, k: int, finder: search.Search | None) -> Iterator[Block]:
        columns = np.ascontiguousarray(points.T)
        for group, ruler in self._rulers.split(columns):
            if finder is None and len(group) == 1:
                levels, distances = ruler.measure(slice(None), None)
                yield Block(group, seating_keys(levels, self._all_rows, self._row_bits), distances)
                continue
            everyone = [(np.arange(len(group)), None)]
            for which, shortlist in finder.shortlists(columns.take(group, axis=1), k) if finder else everyone:
                step = search.BLOCK // (len(self.table if shortlist is None else shortlist) * len(columns))
                step = step if step >= 16 else 1  # numpy is slow on a short last axis, but drops one of length 1
                for start in range(0, len(which), step):
                    some = which[start : start + step]
                    rows = None if shortlist is None else shortlist[:, start : start + step]
                    levels, distances = ruler.measure(some, rows)
                    keys = seating_keys(levels, self._all_rows if rows is None else rows, self._row_bits)
                    yield Block(group[some], keys, distances)
