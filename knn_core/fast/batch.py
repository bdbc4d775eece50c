"""The neighbours of many points.

Each point gets a shortlist from rough distances. It counts only if its last row is surely farther than its k-th.
Otherwise it is made again, longer, and in the end it is the whole table.
"""

import math
import time
from collections.abc import Callable, Generator, Iterator
from functools import cached_property, partial
from typing import Literal

import numpy as np

from knn_core import knn, ties
from knn_core.fast import counts
from knn_core.fast.copies import first_copies
from knn_core.fast.one_point import CROWD, Measured, measure_around
from knn_core.fast.scan import Scan
from knn_core.fast.settling import Ranking, Settler
from knn_core.fast.space import EPSILON, Space
from knn_core.fast.tree import HIGHEST_KEY, OrderedTree, Tree
from knn_core.fast.votes import winners
from knn_core.table import Array, in_spans

# What is wanted of the rows tied out: nothing, enough of each class to find the contenders, or all of them.
Wanted = Literal["seats", "contenders", "tied_out"]
Found = Ranking | Array  # some points' ranking, or the positions of points that arrays cannot settle
Attempt = Callable[[Array, int], Generator[Found, None, Array]]  # from positions and a length; returns those to redo

TREE_WORK = 2e7  # about points × rows; a smaller job is over before scipy is imported
_WORK_PER_POINT = 2000  # what a scan spends on each point whatever the table, counted in rows
_TREE_ROWS, _TREE_ROWS_GROWTH = 24, 2.2  # a tree beats a scan from 24 × 2.2 ** measures rows, as measured
SHORTLIST_WORK = 50_000  # points × rows, below which it is quicker to measure everything
_FEW_ROWS = 64  # beyond four times k: so few are measured as quickly as they are shortlisted

_PAUSE = 0.3  # seconds of work between two signs of progress
_FIRST_CHUNK = 256  # points: enough to show how slow they are, and how common ties are
_LARGEST_CHUNK = 1 << 14
_SEATS_AT_A_TIME = 1 << 20  # bounds the memory

_SCAN_SPARE = 8  # rows past the k-th in a first shortlist: they cost a scan little, and its distances are rough
_MOST_SPARE = 32  # beyond, it is cheaper to ask again for the points that need it
_OFTEN = 0.15  # if this share of the points had to ask again, the next ones get more spare rows

_HIGHEST_P = 64  # higher powers underflow too soon, and Chebyshev stands in
_FAR = 1e9  # in table widths: from farther, rough distances hardly tell the rows apart
_POWER_RANGE = 1e290  # a power must stay below this, and is lost below its inverse


def seats(space: Space, points: Array, k: int) -> Iterator[tuple[Array, Array]]:
    """Some positions in `points` (points, measures) and their seats (k, points), every so often until all are done."""
    gathered: list[tuple[Array, Array]] = []
    count, since = 0, time.monotonic()
    for ranking in Search(space, points, k, "seats").rankings():
        gathered.append((ranking.positions, ranking.seats))
        count += len(ranking.positions)
        if count * k >= _SEATS_AT_A_TIME or count >= _LARGEST_CHUNK or time.monotonic() - since > _PAUSE:
            yield _joined(gathered)
            gathered, count, since = [], 0, time.monotonic()
    if gathered:
        yield _joined(gathered)


def _joined(parts: list[tuple[Array, Array]]) -> tuple[Array, Array]:
    return np.concatenate([positions for positions, _ in parts]), np.hstack([rows for _, rows in parts])


def measure_around_each(space: Space, points: Array, k: int) -> Iterator[Measured]:
    """`measure_around` for each point in turn, from shortlists that are made together."""
    search = Search(space, points, k, "tied_out")
    for start in range(0, len(points), _FIRST_CHUNK):
        chunk = np.arange(start, min(start + _FIRST_CHUNK, len(points)))
        shortlists = {}
        for found in search.find(chunk):
            if isinstance(found, Ranking):
                matters = (found.levels <= found.seat_levels[-1]).T  # (points, length)
                listed = np.broadcast_to(found.rows.T, matters.shape)
                for place in np.flatnonzero(matters.sum(axis=1) * points.shape[1] <= CROWD).tolist():
                    shortlists[found.positions.item(place)] = np.sort(listed[place][matters[place]])
        for position, point in enumerate(points[chunk].tolist(), start):
            yield measure_around(space, point, k, shortlists.get(position))


class Search:
    """One batch of points (points, measures). It is not to be shared between threads."""

    def __init__(self, space: Space, points: Array, k: int, wanted: Wanted) -> None:
        self._space, self._k, self._wanted = space, k, wanted
        self._points = np.ascontiguousarray(points.T)
        self._settler = Settler(space, k)

        table = space.table
        self._rows = np.arange(len(table))  # those that may matter
        is_large = not space.is_own and len(points) * len(table) > SHORTLIST_WORK
        if is_large and wanted != "tied_out" and len(table) > _FEW_ROWS:
            alike = table.columns if wanted == "seats" else np.vstack([table.columns, table.codes])
            self._rows = first_copies(alike, k)

        rows, width = len(self._rows), len(table.features)
        self._by_shortlists = is_large and rows > 4 * k + _FEW_ROWS
        is_narrow = math.log(rows / _TREE_ROWS, _TREE_ROWS_GROWTH) >= width
        self._by_tree = is_narrow and len(points) * (rows + _WORK_PER_POINT) >= TREE_WORK
        self._spare = 1 if self._by_tree else _SCAN_SPARE

    def rankings(self) -> Iterator[Ranking]:
        """Every point's ranking, in no particular order, and never after a long silence."""
        start, size, count = 0, _FIRST_CHUNK if self._by_shortlists else _LARGEST_CHUNK, self._points.shape[1]
        while start < count:
            began = time.monotonic()
            for found in self.find(np.arange(start, min(start + size, count))):
                if isinstance(found, Ranking):
                    yield found
                else:
                    yield from map(self._by_the_lesson, found.tolist())
            start += size
            seconds = max(time.monotonic() - began, _PAUSE / _LARGEST_CHUNK)  # a coarse clock may not have moved
            size = min(math.ceil(size * _PAUSE / seconds), _LARGEST_CHUNK)

    def find(self, positions: Array) -> Iterator[Found]:
        """Each way in turn, from the quickest, takes the points that it can."""
        if self._space.is_own:
            yield positions
            return
        if self._by_shortlists:
            is_ordered = self._fit_the_ordered_tree(positions)
            left = [(yield from self._lengthening(self._try_in_order, positions[is_ordered]))]
            others = positions[~is_ordered]
            if len(others):
                is_far = np.abs(self._centred(self._points.take(others, axis=1))).max(axis=0) > self._farthest
                left += [others[is_far], (yield from self._lengthening(self._try_roughly, others[~is_far]))]
            positions = np.concatenate(left)
        if len(positions):
            points = self._points.take(positions, axis=1)
            yield from self._settler.settle(positions, points, self._rows[:, None])

    def _lengthening(self, attempt: Attempt, positions: Array) -> Generator[Found, None, Array]:
        """Try ever longer shortlists. It returns the points for which the whole table is as quick."""
        length, is_first = self._k + self._spare, True
        while len(positions) and 4 * length < len(self._rows):
            again = []
            pieces = min(len(positions), math.ceil(len(positions) * length / _SEATS_AT_A_TIME))
            for piece in np.array_split(positions, pieces):
                again.append((yield from attempt(piece, length)))
            asked, positions = len(positions), np.concatenate(again)
            if is_first and len(positions) > _OFTEN * asked:
                self._spare = min(2 * self._spare + 1, _MOST_SPARE)
            length, is_first = length * (2 if is_first else 4), False
        return positions

    def _by_the_lesson(self, position: int) -> Ranking:
        distances, _ = measure_around(self._space, self._points[:, position].tolist(), self._k)
        neighbours = knn.nearest(distances, self._k, distances.__getitem__)
        rows = neighbours if self._wanted == "seats" else neighbours + ties.tied_out(distances, neighbours)
        level_of: dict[object, int] = {}
        levels = [level_of.setdefault(distances[row], len(level_of)) for row in rows]
        return Ranking.in_order(np.array([position]), np.array(rows)[:, None], np.array(levels)[:, None], self._k)

    # With the tree that settles ties itself

    @cached_property
    def _places(self) -> int | None:
        """The decimal places of both the table and the points, if the ordered tree can serve."""
        space = self._space
        return space.places_with(self._points) if self._by_tree and space.p in (1, 2) else None

    def _fit_the_ordered_tree(self, positions: Array) -> Array:
        if self._places is None:
            return np.zeros(len(positions), bool)
        highest = self._space.highest_levels(self._counted(positions, self._places), self._places)
        return highest < min(counts.CLEAR_LEVEL, HIGHEST_KEY / len(self._rows))

    def _counted(self, positions: Array, places: int) -> Array:
        return counts.to_counts(self._points.take(positions, axis=1), places)

    @cached_property
    def _ordered_tree(self) -> Callable[[Array, int], tuple[Array, Array]]:
        assert self._places is not None
        return OrderedTree(counts.to_counts(self._columns, self._places), self._space.p).closest

    def _try_in_order(self, positions: Array, length: int) -> Generator[Found, None, Array]:
        assert self._places is not None
        points, k = self._counted(positions, self._places), self._k
        if self._wanted == "seats":
            found, levels = self._ordered_tree(points, k)
            yield Ranking.in_order(positions, self._rows.take(found), levels, k)
            return positions[:0]
        found, levels = self._ordered_tree(points, length)
        is_complete = levels[-1] > levels[k - 1]
        if self._wanted == "contenders":  # a tie that cannot overturn the vote need not be followed to its end
            _, margins = winners(self._space.table.codes.take(self._rows.take(found[:k])))
            tied_seats = np.count_nonzero(levels[:k] == levels[k - 1], axis=0)
            is_complete |= ~ties.may_overturn(margins, tied_seats)
        keep = partial(np.compress, is_complete, axis=-1)
        yield Ranking.in_order(keep(positions), self._rows.take(keep(found)), keep(levels), k)
        return np.asarray(positions[~is_complete])

    # With rough distances, on values that are centred and shrunk so that nothing overflows

    def _try_roughly(self, positions: Array, length: int) -> Generator[Found, None, Array]:
        points, k = self._points.take(positions, axis=1), self._k
        centred = self._centred(points)
        found, rough, error = self._rough.closest(centred, length)
        rows = self._rows.take(found)

        error = error + self._noise + 4 * len(points) * EPSILON * (1 + np.abs(centred).max(axis=0))
        reach = self._space.reach(rough[:k], error) * self._stretch  # (k, points)
        is_complete = rough[-1] > reach[-1]
        is_apart = (rough[1 : k + 1] > reach).all(axis=0)  # no tie is possible, so the rough order is the true one

        keep = partial(np.compress, is_apart, axis=-1)
        apart = keep(rows[:k])
        yield Ranking.in_order(keep(positions), apart, np.broadcast_to(np.arange(k)[:, None], apart.shape), k)
        if (is_close := is_complete & ~is_apart).any():
            keep = partial(np.compress, is_close, axis=-1)
            yield from self._settler.settle(keep(positions), keep(points), keep(rows))
        return np.asarray(positions[~is_complete])

    @cached_property
    def _columns(self) -> Array:
        columns = self._space.table.columns
        return columns if len(self._rows) == columns.shape[1] else columns.take(self._rows, axis=1)

    @cached_property
    def _rough(self) -> Tree | Scan:
        centred = self._centred(self._columns)
        return Tree(centred, self._rough_p) if self._by_tree else Scan(centred, self._rough_p, self._k)

    @property
    def _rough_p(self) -> float:
        return self._space.p if self._space.p <= _HIGHEST_P else math.inf

    @property
    def _stretch(self) -> float:
        """How many times its rough distance a true one can be: more than 1 only where Chebyshev stands in."""
        return 1 if self._rough_p == self._space.p else math.pow(len(self._points), 1 / self._space.p)

    @property
    def _farthest(self) -> float:
        return _FAR if self._rough_p == math.inf else min(_FAR, math.pow(_POWER_RANGE, 1 / self._rough_p))

    @cached_property
    def _shrink(self) -> float:
        """What brings the table's widest measure to a range of 1."""
        low, high = self._space.table.bounds
        return 1 if self._space.scale else float((high - low).max()) or 1

    @cached_property
    def _noise(self) -> float:
        lost = 0 if self._rough_p == math.inf else math.pow(_POWER_RANGE, -1 / self._rough_p)
        return self._space.noise / self._shrink + lost

    def _centred(self, columns: Array) -> Array:
        low, high = self._space.table.bounds
        return in_spans(columns - ((low + high) / 2)[:, None], (self._space.spans * self._shrink)[:, None])
