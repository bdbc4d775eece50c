"""Who gets the k seats in a pupil's program: in plain floats, and under any rule for ties.

Everything here works on many points at once. An array has one line for each point.
A set of classes is a whole number: the class of code c counts for 2 ** (c + 1), and "no class at all" for 1.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from knn_core.points import Array

Measure = Callable[[Array], Array]  # from differences (measures, points, rows) to distances (points, rows)

NO_CLASS, ANY_CLASS = 1, -1  # as sets: -1 has all its bits set
_NOISE = 1e-10  # distances this close, relatively, may come out in either order
_VALUE_NOISE = 1e-13  # of the largest value, which a difference inherits
_CELLS = 200_000  # differences held at a time: few enough to stay in the processor's cache
_CODES_IN_64_BITS = 61  # past them, sets are Python's own integers, which are slower


def set_of_each(codes: Array) -> Array:
    """For each class, the set that holds it alone."""
    return np.asarray(2 << codes.astype(np.int64 if codes.max(initial=0) <= _CODES_IN_64_BITS else object))


def set_among(codes: Array, wanted: Array) -> Array:
    """For each line, the set of the classes that stand at the wanted places."""
    return np.asarray(np.bitwise_or.reduce(np.where(wanted, set_of_each(codes), 0), axis=1))


def codes_in(classes: int) -> list[int]:
    """The members of a set, with -1 for "no class".

    >>> codes_in(0b1011)
    [-1, 0, 2]
    """
    return [bit - 1 for bit in range(classes.bit_length()) if classes >> bit & 1]


def ballot_boxes(codes: Array) -> Array:
    """A number for each line and class, so that all the lines can be counted at once."""
    return np.asarray(codes + (int(codes.max(initial=0)) + 1) * np.arange(len(codes))[:, None])


def votes_for(codes: Array, voting: Array | bool = True) -> Array:
    """At each place of a line, how many of the line's voters have that place's class.

    >>> votes_for(np.array([[0, 1, 0]])).tolist()
    [[2, 1, 2]]
    """
    boxes = ballot_boxes(codes)
    return np.asarray(np.bincount(boxes.ravel(), np.broadcast_to(voting, codes.shape).ravel())[boxes].astype(int))


def usual(p: float) -> Measure:
    """The distance of order p. The operations are those of a plain loop, and so are their roundings."""

    def measure(differences: Array) -> Array:
        gaps = np.abs(differences)
        if p == math.inf:
            return np.asarray(gaps.max(axis=0))
        gaps **= p
        return np.asarray(gaps.sum(axis=0) ** (1 / p))

    return measure


@dataclass(frozen=True)
class Queue:
    """The first rows of a table, in the order in which a program would seat them."""

    rows: Array
    distances: Array
    levels: Array  # the same for rows that tie, or nearly; infinite for a row taken out
    is_whole: bool  # False if the table has more rows

    def without(self, unwanted: Array) -> "Queue":
        order = unwanted.argsort(axis=1, kind="stable")
        parts = (self.rows, self.distances, np.where(unwanted, np.inf, self.levels))
        rows, distances, levels = (np.take_along_axis(part, order, 1) for part in parts)
        return replace(self, rows=rows, distances=distances, levels=levels)

    def seat(self, k: int) -> "Seating":
        present = np.isfinite(self.levels)
        length = present.sum(axis=1)
        count = np.minimum(k, length)
        last = np.where(count > 0, self.levels[np.arange(len(count)), count - 1], -1)[:, None]
        sure, tied = self.levels < last, self.levels == last
        is_cut = ((sure | tied).sum(axis=1) == length) & (not self.is_whole)
        used = max(1, (sure | tied).sum(axis=1).max(initial=0))
        count = count if self.is_whole else np.full_like(count, k)
        return Seating(self.rows[:, :used], sure[:, :used], tied[:, :used], count, count < k, is_cut)


class Seating(NamedTuple):
    rows: Array
    sure: Array  # which of the rows have a seat under any tie rule
    tied: Array  # which of them compete for the other seats
    seats: Array  # how many there are
    is_short: Array  # there are fewer rows than the program wants, so it may well stop on an error
    is_cut: Array  # the tie goes on past the end of the queue

    @property
    def has_no_choice(self) -> Array:
        return np.asarray(((self.sure | self.tied).sum(axis=1) == self.seats) & ~self.is_cut)

    def winners(self, table_codes: Array) -> Array:
        """The classes that could lead the vote: with all the tied seats that it can take, none has more sure votes."""
        codes = table_codes[self.rows]
        sure = self.sure | (self.tied & self.has_no_choice[:, None])
        sure_votes, open_seats = votes_for(codes, sure), self.seats - sure.sum(axis=1)
        best = sure_votes + np.minimum(votes_for(codes, self.tied), open_seats[:, None])
        leaders = set_among(codes, (best >= sure_votes.max(axis=1, keepdims=True)) & (best > 0))
        return np.where(self.is_cut, ANY_CLASS, leaders | np.where(self.is_short | (self.seats == 0), NO_CLASS, 0))


def queue_by(measure: Measure, values: Array, points: Array, depth: int) -> Queue:
    """For each point, the `depth` nearest rows by that measure."""
    depth, columns = min(depth, len(values)), np.ascontiguousarray(values.T)  # sums then run as a loop's do
    step, all_rows, all_distances = 1 + _CELLS // values.size, [], []
    with np.errstate(all="ignore"):  # huge values overflow in a pupil's program too
        for start in range(0, len(points), step):
            batch = points[start : start + step].T
            distances = measure(np.subtract(batch[:, :, None], columns[:, None, :], order="C"))
            rows = np.sort(distances.argpartition(depth - 1, axis=1)[:, :depth], axis=1)
            rows = np.take_along_axis(rows, np.take_along_axis(distances, rows, 1).argsort(axis=1, kind="stable"), 1)
            all_rows.append(rows)
            all_distances.append(np.take_along_axis(distances, rows, 1))
        ranked = np.concatenate(all_distances)
        noise = _NOISE * np.abs(ranked) + _VALUE_NOISE * np.abs(values).max()
        levels = (np.diff(ranked, prepend=ranked[:, :1]) > noise).cumsum(axis=1).astype(float)
    return Queue(np.concatenate(all_rows), ranked, levels, is_whole=depth == len(values))


def queue_of(rows: Array) -> Queue:
    """Rows that a program seats in this very order, and no others."""
    levels = np.broadcast_to(np.arange(rows.shape[1], dtype=float), rows.shape)
    return Queue(rows, levels, levels, is_whole=True)
