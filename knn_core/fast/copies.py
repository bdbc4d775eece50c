"""Copies of a row, of which only the first k can ever get a seat. Without them, a table full of ties is quick."""

import numpy as np

from knn_core.table import Array


def first_copies(columns: Array, k: int) -> Array:
    """The rows that are among the first k with their values (measures, rows), and maybe a few others.

    >>> first_copies(np.array([[7.0, 7.0, 2.0, 7.0, 2.0]]), k=2).tolist()
    [0, 1, 2, 4]
    """
    every_row = np.arange(columns.shape[1])
    # Copies get the same mark, and other rows hardly ever do, since the weights have no common measure.
    marks = np.zeros(len(every_row))
    for place, column in enumerate(columns):
        marks += column * np.log(place + np.pi)

    # Sorting numbers is quicker than sorting rows by them, so the row takes the place of the mark's last bits.
    bits = len(every_row).bit_length()
    keys = np.sort(marks.view(np.int64) >> bits << bits | every_row)
    ranked_marks, order = keys >> bits, keys & ((1 << bits) - 1)
    if not (ranked_marks[k:] == ranked_marks[:-k]).any():
        return every_row

    ranked = columns.take(order, axis=1)
    is_new = (ranked[:, 1:] != ranked[:, :-1]).any(axis=0) | (ranked_marks[1:] != ranked_marks[:-1])
    group = np.concatenate([[0], np.cumsum(is_new)])
    kept = np.ones(len(order), bool)
    kept[order[k:][group[k:] == group[:-k]]] = False
    return np.flatnonzero(kept)
