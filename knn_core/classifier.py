"""The k nearest neighbours: find them, and let them vote."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import starmap
from numbers import Integral
from typing import Any

import numpy as np

from knn_core.distances import Distance, Point, euclidean
from knn_core.errors import BadK, WrongType
from knn_core.neighbours import Neighbour, Neighbourhood
from knn_core.table import Label, Table
from knn_core.voting import Vote, count_votes, leaders, winners

DEFAULT_K = 5


@dataclass(slots=True)
class Verdict(Vote):
    neighbours: list[Neighbour]  # nearest first
    tied_out: list[Neighbour]  # as near as the last neighbour, but without a seat
    contenders: list[Label]  # other classes that could win or draw, under some choice among the tied rows


def checked_k(k: Any, limit: int) -> int:
    if isinstance(k, bool) or not isinstance(k, Integral) or not 1 <= int(k) <= limit:
        raise BadK(k=k, limit=limit)
    return int(k)


def checked_neighbourhood(table: Table, distance: Distance, scale: bool) -> Neighbourhood:
    if not isinstance(table, Table):
        raise WrongType(expected="a Table, from read_table or Table.from_pairs", value=table)
    if not isinstance(scale, Integral | np.bool_ | None):  # the text "False" would count as true
        raise WrongType(expected="True or False for scale", value=scale)
    return Neighbourhood(table, distance, bool(scale))


class Classifier:
    """Classifies points by the vote of their k nearest rows in a table.

    >>> points = Table.from_pairs([((1, 1), "rouge"), ((2, 1), "rouge"), ((6, 5), "bleu")])
    >>> verdict = Classifier(points, k=3).classify((2, 2))
    >>> verdict.label, verdict.votes, [neighbour.row for neighbour in verdict.neighbours]
    ('rouge', {'rouge': 2, 'bleu': 1}, [2, 1, 3])
    """

    def __init__(self, table: Table, k: int | None = None, distance: Distance = euclidean, scale: bool = False) -> None:
        self._neighbourhood = checked_neighbourhood(table, distance, scale)
        self.table = table
        self.k = min(DEFAULT_K, len(table)) if k is None else checked_k(k, len(table))

    def classify(self, point: Point | Mapping[str, float]) -> Verdict:
        """The verdict on one point: its values in the order of the measures, or by name in a dict or a Series."""
        return self._verdict(*self._neighbourhood.around(point, self.k))

    def verdicts(self, points: Iterable[Any]) -> Iterator[Verdict]:
        """The verdict on each point."""
        return starmap(self._verdict, self._neighbourhood.around_each(self.table.matrix(points), self.k))

    def votes(self, points: Iterable[Any]) -> Iterator[Vote]:
        """The vote alone for each point, which is quicker than a verdict."""
        labels = self.table.labels
        batches = self._neighbourhood.nearest(self.table.matrix(points), self.k)
        return (count_votes([labels[row] for row in rows]) for _, seats in batches for rows in seats.T.tolist())

    def predict(self, points: Iterable[Any]) -> list[Label]:
        """The label alone for each point, which is quickest."""
        classes, labels = np.fromiter(self.table.classes, object), []
        for _, seats in self._neighbourhood.nearest(self.table.matrix(points), self.k):
            labels += classes.take(winners(self.table.codes.take(seats))[0]).tolist()
        return labels

    def _verdict(self, rows: list[Neighbour], nearer: int) -> Verdict:
        """From the neighbours followed by the rows tied out, of which the first `nearer` beat the k-th."""
        neighbours, tied_out = rows[: self.k], rows[self.k :]
        labels = [row.label for row in rows]
        result = count_votes(labels[: self.k])
        contenders = []
        if result.margin <= 2 * len(tied_out):  # each row that swaps in closes the margin by two at most
            contenders = sorted(leaders(labels[:nearer], labels[nearer:], seats=self.k - nearer), key=str)
            contenders.remove(result.label)
        return Verdict(result.label, result.votes, result.margin, result.hesitation, neighbours, tied_out, contenders)
