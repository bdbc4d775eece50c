"""What a class does with a dataset: ask, see the working, evaluate. Discord and the terminal both come here."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from bot.settings.config import Scores
from bot.tables.dataset import Dataset
from bot.tables.method import Method
from bot.tables.newcomers import Newcomers
from bot.wording.errors import Refusal
from bot.wording.parsing import split_values
from knn_core import Neighbour, Score, Verdict, Vote, leave_one_out, minkowski, score_on, vote
from knn_core.evaluation import Progress
from knn_core.reading.numbers import parse_measure, parse_number
from knn_core.table import Array
from knn_core.text import fold

WORKING_KS = 15
EVALUATION_KS = 25
BEYOND_THE_CUT = 3
_CLEAR_GAIN, _CLEAR_SHARE = 2, 0.03  # more right answers, in rows and as a share; less could be chance


@dataclass(frozen=True)
class Answer:
    method: Method
    point: tuple[float, ...]
    verdict: Verdict


def ask(method: Method, typed: str | Sequence[str]) -> Answer:
    """The verdict on values as they were typed: one text for each, or all in one."""
    dataset = method.dataset
    typed = split_values(typed, len(dataset.table.features)) if isinstance(typed, str) else typed
    if len(typed) != len(dataset.table.features):
        for text in typed:  # "1,2,3" is one value too few, but its commas are the cause
            parse_number(text)
        raise Refusal("value_count", count=len(dataset.table.features), got=len(typed), columns=dataset.table.features)
    point = tuple(_typed_value(dataset, column, text) for column, text in enumerate(typed))
    dataset.subject.check(np.array([point]))
    return Answer(method, point, method.classifier().classify(point))


def _typed_value(dataset: Dataset, column: int, text: str) -> float:
    for value, word in enumerate(dataset.words_as_numbers.get(column, ())):
        if fold(text) == fold(word) != "":
            return float(value)
    low, high = dataset.table.bounds
    number = parse_measure(text, low[column], high[column])
    dataset.check_unit(column, number.unit)
    return number.value


def _plausible_range(dataset: Dataset) -> tuple[Array, Array]:
    """The table's range for each measure, widened by half on each side. Any score is plausible."""
    low, high = dataset.table.bounds
    slack = np.where((high > low) & (not dataset.subject.scores), (high - low) / 2, np.inf)
    return low - slack, high + slack


def far_out(dataset: Dataset, points: Array) -> Array:
    """For each value, whether it is far outside the table's range."""
    low, high = _plausible_range(dataset)
    return np.asarray((points < low) | (points > high))


def in_wrong_order(dataset: Dataset, point: Sequence[float]) -> bool:
    """Whether some values are far out, but none would be in another order."""
    left = sorted(point)
    # The measure whose range ends first takes the smallest value that suits it, and so on.
    for low, high in sorted(zip(*_plausible_range(dataset), strict=True), key=lambda bounds: bounds[1]):
        place = bisect_left(left, low)
        if place == len(left) or left.pop(place) > high:
            return False
    return bool(far_out(dataset, np.array(point)).any())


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


@dataclass(frozen=True)
class Evaluation:
    method: Method
    test: Newcomers | None  # None for leave-one-out
    scores: dict[int, Score]
    scaled_scores: dict[int, Score]  # for comparison; empty unless one measure drowns the others
    largest_class: str
    baseline: int  # the right answers of always answering the largest class

    @property
    def detail(self) -> Score:
        return self.scores[self.method.k]

    @property
    def better_scaled(self) -> Score | None:
        """The score with scaling at the same k, if it is clearly better."""
        if (scaled := self.scaled_scores.get(self.method.k)) is None:
            return None
        gain = scaled.correct - self.detail.correct
        return scaled if gain >= max(_CLEAR_GAIN, _CLEAR_SHARE * scaled.total) else None


def scalings_to_try(method: Method) -> list[bool]:
    """The method's own, and then scaling too where that may well be the remedy."""
    return [False, True] if not method.scale and method.dataset.unequal_ranges else [method.scale]


def evaluate(method: Method, test: Newcomers | None = None, progress: Progress | None = None) -> Evaluation:
    """Score each k on the test points or, without any, by leave-one-out."""
    table, distance = method.dataset.table, minkowski(method.p)
    ks = [*range(1, EVALUATION_KS + 1), method.k]

    def sweep(scale: bool) -> dict[int, Score]:
        if test is None:
            return leave_one_out(table, ks, distance, scale, progress)
        return score_on(table, test.values, test.truths, ks, distance, scale, progress)

    scores, *scaled = map(sweep, scalings_to_try(method))
    largest = Counter(table.labels).most_common(1)[0][0]
    baseline = (table.labels if test is None else test.truths).count(largest)
    return Evaluation(method, test, scores, scaled[0] if scaled else {}, largest, baseline)
