"""One point: numpy rules out the rows that are surely too far, and the lesson's functions measure the others."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

import numpy as np

from knn_core import ties
from knn_core.fast.settling import Ranking, Settler
from knn_core.fast.space import Grid, Space
from knn_core.points import Checked
from knn_core.table import Array

# For some rows (from 0, in the table's order), a number that orders as the distance does and is equal when they tie;
# and how to turn that number into the distance.
Measured = tuple[dict[int, Any], Callable[[Any], float]]

CROWD = 2000  # values in a shortlist, which plain Python measures in a few milliseconds; more are worth narrowing down
_SHORT_STEP = 1e-9  # short values that are closer than this, relatively, differ by dust alone
_SHORT_SLIP = 1e-7  # how wrong a gap between short values can be, relatively: dust, over their last digit


def measure_around(space: Space, point: list[float], k: int, rows: Array | None = None) -> Measured:
    """Measure every row that is as near as the k-th, and maybe a few more. `rows` is a shortlist already made."""
    if space.is_own:
        given = space.table.scaled(np.array(point)).tolist() if space.scale else point
        return dict(enumerate(ties.own_distances(tuple(given), space.own_rows, space.distance))), float
    if (grid := space.grid) and (counted := _counted(point, grid)):
        return _on_the_grid(space, grid, counted, k, rows)
    if rows is None:
        rows = _shortlist(space, np.array(point), k)
    if space.has_exact_ties and all(ties.has_digits(value, ties.SHORT_DIGITS) for value in point):
        return _exactly(space, point, k, rows)
    return _within_tolerance(space, point, k, rows)


# The usual point, with no more decimals than the table: as written, 5.7 and 4.2 are 57 and 42 tenths.


def _counted(point: list[float], grid: Grid) -> Checked | None:
    unit, counted = grid.unit, []
    for value, (lowest, highest) in zip(point, grid.limits):  # noqa: B905
        if not lowest <= value * unit <= highest or (count := round(value * unit)) / unit != value:
            return None
        counted.append(count)
    return Checked(counted)


def _on_the_grid(space: Space, grid: Grid, point: Checked, k: int, rows: Array | None) -> Measured:
    """On such small whole numbers the lesson's sums are exact, and equal sums of squares have equal roots."""
    if rows is None:
        scores = grid.scores(point)
        (rows,) = (scores <= _kth(scores, k)).nonzero()
    distance, counted_row = space.distance, grid.row
    distances = {row: distance(point, counted_row(row)) for row in rows.tolist()}
    return distances, grid.unit.__rtruediv__  # from counts back to the table's units


def _kth(values: Array, k: int) -> Any:
    ranked = values.copy()
    ranked.partition(k - 1)
    return ranked[k - 1]


# Any other point


def _shortlist(space: Space, point: Array, k: int) -> Array:
    rough = space.distances(space.table.columns - point[:, None])
    return np.flatnonzero(rough <= space.reach(_kth(rough, k), space.noise))


def _exactly(space: Space, point: list[float], k: int, rows: Array) -> Measured:
    if len(rows) > 2 * k and space.p in (1, 2):
        rows = _seen_from_the_edge(space, np.array(point), k, rows)
    sizes = ties.exact_sizes(point, space.table.values[rows].tolist(), space.distance)
    return dict(zip(rows.tolist(), sizes, strict=True)), cache(partial(ties.distance_of_size, distance=space.distance))


def _seen_from_the_edge(space: Space, point: Array, k: int, rows: Array) -> Array:
    """A shorter list for a point far outside the table, from which all rows look equally far in floats.

    A gap is the way `outside`, to the table's edge, plus the way `inside`. What all rows share orders nothing:
    that is `outside` for Manhattan, and the first term of outside² + 2 × outside × inside + inside² for Euclid.
    """
    edge = point.clip(*space.table.bounds)[:, None]
    inside = _short_gaps(space.table.columns.take(rows, axis=1), edge)  # (measures, rows)
    with np.errstate(over="ignore"):  # an infinite score rules out nothing that a finite one would keep
        if space.p == 2:
            inside *= inside + 2 * _short_gaps(point[:, None], edge)
        scores = inside.sum(axis=0)
        limit = _kth(scores, k) * (1 + _SHORT_SLIP) + np.finfo(float).smallest_normal  # below it, a product is lost
    return np.asarray(rows[scores <= limit])


def _short_gaps(values: Array, edge: Array) -> Array:
    gaps = np.abs(values - edge)
    return np.where(gaps > _SHORT_STEP * np.abs(edge), gaps, 0)


def _within_tolerance(space: Space, point: list[float], k: int, rows: Array) -> Measured:
    stand_ins = rows
    if len(rows) * len(point) > CROWD:
        settled = next(Settler(space, k).settle(np.arange(1), np.array(point)[:, None], rows[:, None]))
        if isinstance(settled, Ranking):
            matters = settled.levels[:, 0] <= settled.seat_levels[-1, 0]
            stand_ins = rows = rows[matters]
            if len(rows) * len(point) > CROWD:  # these rows surely tie, so the first of each level stands for it
                _, firsts, level = np.unique(settled.levels[matters, 0], return_index=True, return_inverse=True)
                stand_ins = rows[firsts][level]
    values = space.table.values[stand_ins].tolist()
    distances = ties.close_distances(point, values, space.distance, space.written_spans)
    return dict(zip(rows.tolist(), distances, strict=True)), float
