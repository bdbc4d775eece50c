"""From the neighbours of many points to their labels or outcomes. A *ballot* is all that an outcome depends on."""

from array import array
from collections.abc import Callable
from functools import cache
from typing import TypeVar

import numpy as np

from knn_core import ties
from knn_core.fast import batch
from knn_core.fast.settling import Ranking
from knn_core.fast.space import Space
from knn_core.fast.votes import winners
from knn_core.table import Array, Label, Table

Result = TypeVar("Result")


def predict(space: Space, points: Array, k: int) -> list[Label]:
    table = space.table
    answers = np.empty(len(points), table.codes.dtype)
    for positions, seats in batch.seats(space, points, k):
        answers[positions], _ = winners(table.codes.take(seats))
    labels: list[Label] = np.fromiter(table.classes, object).take(answers).tolist()
    return labels


def decide_each(space: Space, points: Array, k: int, decide: Callable[[list[Label], int], Result]) -> list[Result]:
    """`decide(labels, nearer)` for each point, called once for all the points that have the same ballot.

    `labels` are those of the k neighbours, then of rows tied out. The first `nearer` are nearer than the k-th.
    """
    classes = space.table.classes
    dtype = np.min_scalar_type(max(len(classes), k))
    results = np.empty(len(points), object)

    @cache
    def decide_once(nearer: int, *codes: int) -> Result:
        return decide([classes[code] for code in codes], nearer)

    for ranking in batch.Search(space, points, k, "contenders").rankings():
        ballots = _ballots(space.table, ranking, dtype)
        keys = ballots.view(f"V{ballots.shape[1] * dtype.itemsize}").ravel().tolist()  # each line, as bytes
        result_of = {}
        for key in set(keys):
            nearer, *codes = array(dtype.char, key)
            result_of[key] = decide_once(nearer, *[code for code in codes if code < len(classes)])
        results[ranking.positions] = np.fromiter(map(result_of.__getitem__, keys), object, len(keys))
    decided: list[Result] = results.tolist()
    return decided


def _ballots(table: Table, ranking: Ranking, dtype: np.dtype) -> Array:
    """A line for each point: how many seats are nearer than the k-th, the seats' classes, then those tied out."""
    seats = table.codes.take(ranking.seats)
    is_tied_out = ranking.tied_out()
    nearer = np.count_nonzero(ranking.seat_levels < ranking.seat_levels[-1], axis=0)
    tied_count = np.count_nonzero(is_tied_out, axis=0)

    # What cannot change the outcome is left out, so that more points share a ballot: a harmless tie, and any order.
    _, margins = winners(seats)
    matters = (tied_count > 0) & ties.may_overturn(margins, np.minimum(len(seats) - nearer, tied_count))
    blank = np.int32(len(table.classes))  # the code of no class, which sorts last
    tied_out = np.where(is_tied_out & matters, table.codes.take(ranking.rows), blank).T.copy()
    tied_out.sort(axis=1)

    parts = [np.where(matters, nearer, 0)[:, None], seats.T, tied_out[:, : tied_count[matters].max(initial=0)]]
    return np.ascontiguousarray(np.hstack(parts), dtype)
