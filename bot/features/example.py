"""A newcomer worth showing first: round values, a clear winner that some neighbours dispute, and no tie."""

import math
import random
from collections.abc import Iterable, Iterator
from operator import itemgetter

import numpy as np

from bot.features.verdict.asking import Answer, answer_to
from bot.tables.dataset import Dataset
from bot.tables.measures import decimal_places
from bot.tables.method import Method
from knn_core import Verdict

HERMIONE = (8.0, 6.0, 6.0, 6.0)
# The classroom exercise's, as in data/nouveaux.csv.
NEWCOMERS = {
    "Hermione": HERMIONE,
    "Drago": (6.0, 6.0, 5.0, 8.0),
    "Cho": (7.0, 6.0, 9.0, 6.0),
    "Cédric": (7.0, 10.0, 5.0, 6.0),
}
_HESITATIONS = ("slight", "moderate", "none", "strong", "tie")  # from the most telling to the least
_FEWEST_TRIES, _MOST_TRIES, _ROWS_MEASURED = 6, 60, 200_000  # a large table gets fewer tries
_ROWS_LOOKED_AT = 200  # enough to see how finely a measure is written
_STRAY = 0.35  # of the way from one row to another: still at home, but within sight of others


def clear_example(method: Method, unlike: Method | None = None, among: Iterable[tuple[float, ...]] = ()) -> Answer:
    """Hermione for the Hat, unless her vote is in doubt. If it can, it gets another class from the method `unlike`."""
    tried = []
    for point in [*among] or round_points(method.dataset):
        answer = answer_to(method, point)
        verdict = answer.verdict
        other = unlike.classifier().classify(point) if unlike else None
        is_unclear = is_in_doubt(verdict) or bool(other and (is_in_doubt(other) or other.label == verdict.label))
        blemishes = (
            verdict.neighbours[0].distance == 0,
            bool(verdict.tied_out),
            _HESITATIONS.index(verdict.hesitation),
        )
        if not is_unclear and (point == HERMIONE or not any(blemishes)):
            return answer
        tried.append(((is_unclear, is_in_doubt(verdict), blemishes), answer))
    return min(tried, key=itemgetter(0))[1]


def is_in_doubt(verdict: Verdict) -> bool:
    return bool(verdict.contenders) or verdict.margin == 0


def round_points(dataset: Dataset) -> Iterator[tuple[float, ...]]:
    """Points among the rows, written no more finely than they are. A table always gives the same."""
    table, (lows, highs) = dataset.table, dataset.table.bounds
    if dataset.voice.has_houses and len(lows) == len(HERMIONE) and np.all((lows <= HERMIONE) & (highs >= HERMIONE)):
        yield HERMIONE
    places = [
        _places(column.tolist(), high - low)
        for column, low, high in zip(table.columns[:, :_ROWS_LOOKED_AT], lows, highs, strict=True)
    ]
    draw = random.Random(0)
    for _ in range(min(_MOST_TRIES, max(_FEWEST_TRIES, _ROWS_MEASURED // len(table)))):
        home, away = (table.values[draw.randrange(len(table))] for _ in range(2))
        yield tuple(map(round, (home * (1 - _STRAY) + away * _STRAY).tolist(), places))


def _places(values: list[float], span: float) -> int:
    """Two digits of the measure's range are enough."""
    enough = 1 - math.floor(math.log10(span)) if span else math.inf
    return int(min(decimal_places(values), enough))
