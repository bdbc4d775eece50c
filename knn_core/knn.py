"""The k nearest neighbours, as in the lesson: measure the distances, keep the nearest rows, and let them vote.

These functions decide every single verdict. Each example can be checked on paper.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from knn_core.labels import Label, voters
from knn_core.points import as_numbers

Point = Sequence[float]
Distance = Callable[[Point, Point], float]
Row = TypeVar("Row")

# 1. The distances


def gaps(a: Point, b: Point) -> list[float]:
    """How far apart two points are on each measure.

    >>> gaps((8, 6, 6, 6), (9, 4, 7, 10))
    [1, 2, 1, 4]
    """
    a, b = as_numbers(a, b)  # refuses anything but two points of the same length
    return [abs(x - y) for x, y in zip(a, b)]  # noqa: B905


def manhattan(a: Point, b: Point) -> float:
    """The sum of the gaps.

    >>> manhattan((8, 6, 6, 6), (9, 4, 7, 10))
    8
    """
    return sum(gaps(a, b))


def euclidean(a: Point, b: Point) -> float:
    """The straight line, or hypotenuse: the square root of the sum of the squared gaps.

    >>> euclidean((1, 1), (4, 5))
    5.0
    """
    return math.hypot(*gaps(a, b))


def chebyshev(a: Point, b: Point) -> float:
    """The largest gap.

    >>> chebyshev((8, 6, 6, 6), (9, 4, 7, 10))
    4
    """
    return max(gaps(a, b), default=0)


# 2. The neighbours


def nearest(rows: Iterable[Row], k: int, distance_to: Callable[[Row], Any]) -> list[Row]:
    """The k nearest rows, nearest first. Rows at the same distance stay in the table's order.

    >>> nearest([(5, 5), (1, 2), (0, 1), (2, 1)], k=2, distance_to=lambda row: manhattan((0, 0), row))
    [(0, 1), (1, 2)]
    """
    return sorted(rows, key=distance_to)[:k]


# 3. The vote

HESITATIONS = ("none", "slight", "moderate", "strong", "tie")


@dataclass(slots=True)
class Vote:
    label: Label  # the winner
    votes: dict[Label, int]  # the winner first, then the runners-up in order
    margin: int  # the winner's votes, less the runner-up's
    hesitation: str


def vote(labels: Iterable[Label]) -> Vote:
    """The vote of neighbours given nearest first. Between equal counts, the class met first comes first.

    >>> vote(["bleu", "rouge", "vert", "rouge", "rouge"])
    Vote(label='rouge', votes={'rouge': 3, 'bleu': 1, 'vert': 1}, margin=2, hesitation='slight')
    """
    ballots = voters(labels)  # None and NaN name no class, and do not vote
    counts: dict[Label, int] = {}
    for label in ballots:
        counts[label] = counts.get(label, 0) + 1

    ranking = sorted(counts, key=lambda label: -counts[label])
    votes = {label: counts[label] for label in ranking}
    winner = ranking[0]
    runner_up_votes = votes[ranking[1]] if len(ranking) > 1 else 0
    margin = votes[winner] - runner_up_votes
    return Vote(winner, votes, margin, hesitation(margin, len(ballots)))


def hesitation(margin: int, k: int) -> str:
    """How much a margin of so many votes out of k leaves to doubt.

    >>> [hesitation(margin, 7) for margin in (7, 3, 2, 1, 0)]
    ['none', 'slight', 'moderate', 'strong', 'tie']
    """
    if margin == k:
        return "none"
    if margin / k >= 0.4:
        return "slight"
    if margin / k >= 0.25:
        return "moderate"
    return "strong" if margin > 0 else "tie"
