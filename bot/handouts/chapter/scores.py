"""What a pupil's `score` gives: the rows that the others classify rightly. Ties make that a range."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from knn_core import Classifier, Neighbour, Table, minkowski, ties, vote
from knn_core.labels import Label


class ScoreRange(NamedTuple):
    usual: int  # when the table's order settles ties
    lowest: int
    highest: int


def score_ranges(table: Table, ks: Sequence[int], p: float, scale: bool = False) -> dict[int, ScoreRange]:
    verdicts = Classifier(table, max(ks) + 1, minkowski(p), scale).verdicts(table.values)
    others = [
        [row for row in verdict.neighbours + verdict.tied_out if row.row != itself]
        for itself, verdict in enumerate(verdicts, 1)
    ]
    return {k: ScoreRange(*map(sum, zip(*_marks(table.labels, others, k), strict=True))) for k in ks}


def _marks(truths: Sequence[Label], others: list[list[Neighbour]], k: int) -> Iterator[tuple[bool, bool, bool]]:
    """For each row: whether it is right as usual, whatever the ties, and with some luck."""
    for truth, ranked in zip(truths, others, strict=True):
        winner, last = vote(row.label for row in ranked[:k]).label, ranked[k - 1].distance
        nearer = [row.label for row in ranked if row.distance < last]
        tied = [row.label for row in ranked if row.distance == last]
        possible = {winner, *ties.contenders(winner, nearer, tied, seats=k - len(nearer))}
        yield winner == truth, possible == {truth}, truth in possible
