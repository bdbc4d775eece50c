"""A table, a k and a distance, put together to classify points. The algorithm itself is in `knn.py`."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from numbers import Integral
from typing import Any, NamedTuple

import numpy as np

from knn_core import knn, ties
from knn_core.errors import BadDistance, BadK, WrongType
from knn_core.fast import ballots, batch
from knn_core.fast.one_point import Measured, measure_around
from knn_core.fast.space import Space
from knn_core.knn import Distance, Point, Vote, euclidean
from knn_core.table import Array, Label, Table

DEFAULT_K = 5


class Neighbour(NamedTuple):
    row: int  # from 1, among the rows kept
    name: str | None
    label: Label
    distance: float


_neighbour = partial(tuple.__new__, Neighbour)  # from a tuple of its fields, in half the time of Neighbour(...)


@dataclass(slots=True)
class Outcome(Vote):
    contenders: list[Label]  # other classes that could win or draw, under some choice among the tied rows


@dataclass(slots=True)
class Verdict(Outcome):
    neighbours: list[Neighbour]  # nearest first
    tied_out: list[Neighbour]  # as near as the last neighbour, but without a seat


class Classifier:
    """Classifies points by the vote of their k nearest rows in a table. Threads may share one.

    >>> points = Table.from_pairs([((1, 1), "rouge"), ((2, 1), "rouge"), ((6, 5), "bleu")])
    >>> verdict = Classifier(points, k=3).classify((2, 2))
    >>> verdict.label, verdict.votes, [neighbour.row for neighbour in verdict.neighbours]
    ('rouge', {'rouge': 2, 'bleu': 1}, [2, 1, 3])
    """

    def __init__(self, table: Table, k: int | None = None, distance: Distance = euclidean, scale: bool = False) -> None:
        self._space = checked_space(table, distance, scale)
        self.table = table
        self.k = min(DEFAULT_K, len(table)) if k is None else checked_k(k, len(table))

    def classify(self, point: Point | Mapping[str, float]) -> Verdict:
        """The verdict on one point: its values in the order of the measures, or by name in a dict or a Series."""
        return self._verdict(measure_around(self._space, self.table.point(point), self.k))

    def _verdict(self, measured: Measured) -> Verdict:
        """The lesson's steps, on the rows that are near enough to matter."""
        distances, as_float = measured
        neighbours = knn.nearest(distances, self.k, distance_to=distances.__getitem__)
        tied_out = ties.tied_out(distances, neighbours)

        table, labels, sizes, listed = self.table, [], [], []
        for row in neighbours + tied_out:
            label, size = table.labels[row], distances[row]
            labels.append(label)
            sizes.append(size)
            listed.append(_neighbour((row + 1, table.names[row], label, as_float(size))))

        result, contenders = _decide(labels, self.k, nearer=sizes.index(sizes[-1]))
        seated, unseated = listed[: self.k], listed[self.k :]
        return Verdict(result.label, result.votes, result.margin, result.hesitation, contenders, seated, unseated)

    # The same for many points, from the most that can be said of each to the least, which is quickest.

    def verdicts(self, points: Iterable[Any]) -> Iterator[Verdict]:
        """The verdict on each point."""
        return map(self._verdict, batch.measure_around_each(self._space, self.table.matrix(points), self.k))

    def outcomes(self, points: Iterable[Any]) -> list[Outcome]:
        """The vote and the contenders for each point. Points with the same outcome may share one object."""
        return ballots.decide_each(self._space, self.table.matrix(points), self.k, self._outcome)

    def _outcome(self, labels: list[Label], nearer: int) -> Outcome:
        result, contenders = _decide(labels, self.k, nearer)
        return Outcome(result.label, result.votes, result.margin, result.hesitation, contenders)

    def votes(self, points: Iterable[Any]) -> Iterator[Vote]:
        """The vote alone for each point."""
        labels = self.table.labels
        return (knn.vote([labels[row] for row in rows.tolist()]) for rows in self.seats(points))

    def seats(self, points: Iterable[Any]) -> Array:
        """The neighbours' rows, from 0 and nearest first, in an array of shape (points, k)."""
        matrix = self.table.matrix(points)
        seats = np.empty((len(matrix), self.k), np.int32)
        for positions, found in batch.seats(self._space, matrix, self.k):
            seats[positions] = found.T
        return seats

    def predict(self, points: Iterable[Any]) -> list[Label]:
        """The label alone for each point."""
        return ballots.predict(self._space, self.table.matrix(points), self.k)


def _decide(labels: list[Label], k: int, nearer: int) -> tuple[Vote, list[Label]]:
    """The vote and the contenders. `labels` are the k neighbours', then the tied-out rows'; `nearer` beat the k-th."""
    result = knn.vote(labels[:k])
    swaps = min(k - nearer, len(labels) - k)  # how many seats could go to a row tied out
    if not ties.may_overturn(result.margin, swaps):
        return result, []
    return result, ties.contenders(result.label, labels[:nearer], labels[nearer:], seats=k - nearer)


def checked_k(k: Any, limit: int) -> int:
    if isinstance(k, bool) or not isinstance(k, Integral) or not 1 <= int(k) <= limit:
        raise BadK(k=k, limit=limit)
    return int(k)


def checked_space(table: Table, distance: Distance, scale: bool) -> Space:
    if not isinstance(table, Table):
        raise WrongType(expected="a Table, from read_table or Table.from_pairs", value=table)
    if not isinstance(scale, Integral | np.bool_ | None):  # the text "False" would count as true
        raise WrongType(expected="True or False for scale", value=scale)
    if not callable(distance):
        raise BadDistance(value=distance)
    return Space(table, distance, bool(scale))
