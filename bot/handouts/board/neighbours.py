"""Each point's nearest rows, in order. The neighbours for any k are the first k of them."""

from dataclasses import dataclass

import numpy as np

from knn_core import Table, minkowski
from knn_core.fast.batch import Search
from knn_core.fast.space import Space
from knn_core.points import Array


@dataclass(frozen=True)
class Nearest:
    rows: Array  # (points, depth), from 0 and nearest first
    nearer: Array  # (points, depth): how many rows are strictly nearer than this one
    as_near: Array  # (points, depth): how many are at most as far, in the whole table
    beyond: list[tuple[int, ...]]  # for each point, the classes of rows tied with its last; at most `depth` of each


class Finder:
    """Finds the `depth` nearest rows of a table.

    Of the rows that share their values and their class, it searches only the first `depth`: no other can be listed.
    The last of those stands for the rest, which are still counted.
    """

    def __init__(self, table: Table, depth: int) -> None:
        self.depth = min(depth, len(table))
        alike = np.vstack([table.columns, table.codes])
        order = np.lexsort(alike)
        starts = np.flatnonzero(np.r_[True, (alike[:, order[1:]] != alike[:, order[:-1]]).any(axis=0)])
        sizes = np.diff(starts, append=len(table))
        rank = np.arange(len(table)) - starts.repeat(sizes)  # among its copies, from 0

        weights = np.zeros(len(table), int)
        weights[order] = np.where(rank == self.depth - 1, sizes.repeat(sizes) - rank, rank < self.depth)
        self._kept = np.flatnonzero(weights)
        self._weights, self._codes = weights[self._kept], table.codes[self._kept]
        self._class_count = len(table.classes)
        self._table = Table(table.values[self._kept], ("",) * len(self._kept), (), table.features)

    def crowd(self, points: Array, p: float) -> int:
        """How many rows the search has to follow past the last, because they tie with it."""
        return sum(int(ranking.tied_out().sum()) for ranking in self._search(points, p).rankings())

    def nearest(self, points: Array, p: float) -> Nearest:
        rows, nearer, as_near = np.empty((3, len(points), self.depth), np.int32)
        beyond: list[tuple[int, ...]] = [()] * len(points)
        for ranking in self._search(points, p).rankings():
            at, levels = ranking.positions, ranking.seat_levels
            rows[at] = self._kept[ranking.seats.T]
            nearer[at] = (levels[:, None] < levels).sum(axis=0).T

            listed = np.broadcast_to(ranking.rows, ranking.levels.shape)
            within_reach = (self._weights[listed] * (ranking.levels <= levels[-1])).sum(axis=0)
            as_near[at] = np.where(levels == levels[-1], within_reach, (levels[:, None] <= levels).sum(axis=0)).T

            places, columns = np.nonzero(ranking.tied_out())
            pairs = at[columns] * self._class_count + self._codes[listed[places, columns]]
            for pair, copies in np.transpose(np.unique(pairs, return_counts=True)).tolist():
                point, code = divmod(pair, self._class_count)
                beyond[point] += (code,) * min(copies, self.depth)
        return Nearest(rows, nearer, as_near, beyond)

    def _search(self, points: Array, p: float) -> Search:
        return Search(Space(self._table, minkowski(p), scale=False), points, self.depth, "tied_out")
