"""The votes of many points. A class is given by its code: its place in `table.classes`."""

from collections.abc import Callable
from typing import TypeVar

import numpy as np

from knn_core.fast import batch
from knn_core.fast.settling import Ranking
from knn_core.fast.space import Space
from knn_core.table import Array, Label, Table

Result = TypeVar("Result")
_FEW_SEATS = 64  # up to this k, comparing each seat with every other beats sorting them


def winners(codes: Array) -> tuple[Array, Array]:
    """`knn.vote` on the classes of the seats (k, points): each point's winner and margin."""
    k, count = codes.shape
    votes = _votes_for_each_seat(codes)
    most = votes.max(axis=0)
    countdown = np.arange(k, 0, -1, dtype=votes.dtype)[:, None]  # its maximum finds the first seat faster than argmax
    first_seat = k - _kept(countdown, votes == most).max(axis=0)
    winner = codes[first_seat, np.arange(count)]
    return winner, most - _kept(votes, codes != winner).max(axis=0)


def _kept(values: Array, wanted: Array) -> Array:
    """`np.where(wanted, values, 0)`, several times faster on bytes."""
    return np.asarray(values * wanted.view(np.uint8))


def _votes_for_each_seat(codes: Array) -> Array:
    """(k, points): how many seats have the class of this one."""
    k, count = codes.shape
    if k <= _FEW_SEATS:
        return np.asarray((codes[:, None] == codes).view(np.uint8).sum(axis=0, dtype=np.uint8))
    ballots = codes.astype(np.int64) * count + np.arange(count)  # one number for each class of each point
    _, where, totals = np.unique(ballots, return_inverse=True, return_counts=True)
    return totals[where].reshape(codes.shape)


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
    known: dict[bytes, Result] = {}
    for ranking in batch.Search(space, points, k, "contenders").rankings():
        ballots = _ballots(space.table, ranking, dtype)
        keys = ballots.view(f"V{ballots.shape[1] * dtype.itemsize}").ravel().tolist()
        for key in set(keys).difference(known):
            nearer, *codes = np.frombuffer(key, dtype).tolist()
            known[key] = decide([classes[code] for code in codes if code < len(classes)], nearer)
        results[ranking.positions] = np.fromiter(map(known.__getitem__, keys), object, len(keys))
    decided: list[Result] = results.tolist()
    return decided


def _ballots(table: Table, ranking: Ranking, dtype: np.dtype) -> Array:
    """A line for each point: how many seats are nearer than the k-th, the seats' classes, then those tied out."""
    is_tied_out = ranking.tied_out()
    most_tied_out = np.count_nonzero(is_tied_out, axis=0).max(initial=0)
    blank = np.int32(len(table.classes))  # the code of no class, which sorts last
    tied_out = np.where(is_tied_out, table.codes.take(ranking.rows), blank).T.copy()
    tied_out.sort(axis=1)  # their order changes nothing, so more points share a ballot
    nearer = np.count_nonzero(ranking.seat_levels < ranking.seat_levels[-1], axis=0)
    nearer[tied_out[:, 0] == blank] = 0  # nor does this, when no row is tied out
    parts = [nearer[:, None], table.codes.take(ranking.seats).T, tied_out[:, :most_tied_out]]
    return np.ascontiguousarray(np.hstack(parts), dtype)
