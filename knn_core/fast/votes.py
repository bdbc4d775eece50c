"""The vote, for many points at once. A class is given by its code: its place in `table.classes`."""

import numpy as np

from knn_core.table import Array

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
