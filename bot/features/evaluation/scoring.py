"""The scores: by leave-one-out, or on a test file."""

from collections import Counter
from dataclasses import dataclass

from bot.tables.method import Method
from bot.tables.newcomers import Newcomers
from knn_core import Score, leave_one_out, minkowski, score_on
from knn_core.evaluation import Progress

EVALUATION_KS = 25
_CLEAR_GAIN, _CLEAR_SHARE = 2, 0.03  # more right answers, in rows and as a share; less could be chance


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

    def score_every_k(scale: bool) -> dict[int, Score]:
        if test is None:
            return leave_one_out(table, ks, distance, scale, progress)
        return score_on(table, test.values, test.truths, ks, distance, scale, progress)

    scores, *scaled = map(score_every_k, scalings_to_try(method))
    largest = Counter(table.labels).most_common(1)[0][0]
    baseline = (table.labels if test is None else test.truths).count(largest)
    return Evaluation(method, test, scores, scaled[0] if scaled else {}, largest, baseline)
