"""The rows ranked as a pupil's program would rank them: in plain floats, where near ties can go either way."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from bot.tables.method import Method
from knn_core import ties
from knn_core.points import Array

Measure = Callable[[Array], Array]  # from differences (measures, points, rows) to distances (points, rows)

_NOISE = 1e-10  # distances this close, relatively, may come out in either order
_VALUE_NOISE = 1e-13  # of the largest value, which a difference inherits
_CELLS = 200_000  # differences held at a time: few enough to stay in the processor's cache


class Ranked(NamedTuple):
    row: int  # from 0
    code: int  # of its class
    level: int  # the same for rows that tie, or nearly
    distance: float


@dataclass(frozen=True)
class Ranking:
    rows: list[Ranked]  # nearest first
    is_whole: bool  # False if the table has more rows, farther or tied with the last

    def without(self, row: int) -> "Ranking":
        return Ranking([each for each in self.rows if each.row != row], self.is_whole)

    def within(self, k: int) -> list[Ranked]:
        """The first k rows, and those that tie with the last of them."""
        last = self.rows[:k][-1].level
        return [each for each in self.rows if each.level <= last]

    def winners(self, k: int) -> int | None:
        """The set of the classes that k neighbours could elect under some tie rule. None if that cannot be told."""
        rows = self.within(k)
        if len(rows) == len(self.rows) and not self.is_whole:
            return None
        nearer = [each.code for each in rows if each.level < rows[-1].level]
        tied = [each.code for each in rows[len(nearer) :]]
        seats = min(k - len(nearer), len(tied))
        return set_of(ties.contenders(None, nearer, tied, seats))


def set_of(codes: Iterable[int]) -> int:
    return sum(1 << code for code in set(codes))


def usual(p: float) -> Measure:
    """The distance of order p. The operations are those of a plain loop, and so are their roundings."""

    def measure(differences: Array) -> Array:
        gaps = np.abs(differences)
        if p == math.inf:
            return np.asarray(gaps.max(axis=0))
        gaps **= p
        return np.asarray(gaps.sum(axis=0) ** (1 / p))

    return measure


def rankings(method: Method, points: Array, measure: Measure, depth: int) -> Iterator[Ranking]:
    """For each point (one a row), its `depth` nearest rows by that measure."""
    table = method.dataset.table
    values, sought = (table.scaled(table.values), table.scaled(points)) if method.scale else (table.values, points)
    depth, floor = min(depth, len(table)), _VALUE_NOISE * np.abs(values).max()
    columns = np.ascontiguousarray(values.T)  # so that sums run measure after measure, as a loop's do
    step = 1 + _CELLS // values.size
    for start in range(0, len(sought), step):
        batch = sought[start : start + step].T
        with np.errstate(all="ignore"):  # huge values overflow in a pupil's program too
            distances = measure(np.subtract(batch[:, :, None], columns[:, None, :], order="C"))
            rows = np.sort(distances.argpartition(depth - 1, axis=1)[:, :depth], axis=1)
            rows = np.take_along_axis(rows, np.take_along_axis(distances, rows, 1).argsort(axis=1, kind="stable"), 1)
            ranked = np.take_along_axis(distances, rows, 1)
            is_farther = np.diff(ranked, prepend=ranked[:, :1]) > _NOISE * np.abs(ranked) + floor
        parts = (rows, table.codes[rows], is_farther.cumsum(axis=1), ranked)
        for fields in zip(*(part.tolist() for part in parts), strict=True):
            yield Ranking(list(map(Ranked, *fields)), is_whole=depth == len(table))
