"""What the working rests on: the ranking, the vote at other k, and the smallest change."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.features.verdict.asking import Answer
from bot.settings.config import Scores
from knn_core import Neighbour, Vote, vote

WORKING_KS = 25
BEYOND_THE_CUT = 3


class Change(NamedTuple):
    column: int
    value: float
    label: str


@dataclass(frozen=True)
class Working:
    answer: Answer
    ranked: list[Neighbour]  # the neighbours, and the rows that come next
    by_k: list[Vote]  # from k = 1
    change: Change | None  # for the Hat: the smallest change to one score that gives another house


def show_working(answer: Answer) -> Working:
    method = answer.method
    depth = min(max(WORKING_KS, method.k + BEYOND_THE_CUT), len(method.dataset.table))
    ranked = replace(method, k=depth).classifier().classify(answer.point).neighbours
    labels = [neighbour.label for neighbour in ranked[:WORKING_KS]]
    by_k = [vote(labels[: place + 1]) for place in range(len(labels))]
    scores = method.dataset.subject.scores
    change = _smallest_change(answer, scores) if scores else None
    return Working(answer, ranked[: method.k + BEYOND_THE_CUT], by_k, change)


def _smallest_change(answer: Answer, scores: Scores) -> Change | None:
    """Try every whole score on each trait, nearest first; between equals, the first trait, then the lower score."""
    point = answer.point
    tries = [(column, value) for column in range(len(point)) for value in range(scores.min, scores.max + 1)]
    tries.sort(key=lambda each: abs(each[1] - point[each[0]]))
    labels = answer.method.classifier().predict([(*point[:at], value, *point[at + 1 :]) for at, value in tries])
    changes = (Change(at, float(value), label) for (at, value), label in zip(tries, labels, strict=True))
    return next((change for change in changes if change.label != answer.verdict.label), None)
