"""From the values that a user typed to their verdict."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bot.tables.dataset import Dataset
from bot.tables.method import Method
from bot.tables.voices import Voice
from bot.wording.errors import Refusal
from bot.wording.parsing import split_values
from knn_core import Table, Verdict
from knn_core.reading.numbers import parse_measure, parse_number
from knn_core.text import fold


@dataclass(frozen=True)
class Answer:
    method: Method
    point: tuple[float, ...]
    verdict: Verdict

    @property
    def dataset(self) -> Dataset:
        return self.method.dataset

    @property
    def table(self) -> Table:
        return self.dataset.table

    @property
    def voice(self) -> Voice:
        return self.dataset.voice


def ask(method: Method, values: Sequence[float]) -> Answer:
    point = tuple(map(float, values))
    method.dataset.subject.check(np.array([point]))
    return answer_to(method, point)


def answer_to(method: Method, point: tuple[float, ...]) -> Answer:
    """For a point of our own choosing, which the subject need not check."""
    return Answer(method, point, method.classifier().classify(point))


def read_point(dataset: Dataset, typed: str | Sequence[str]) -> list[float]:
    """Values as they were typed: one text for each measure, or all in one."""
    features = dataset.table.features
    texts = split_values(typed, len(features)) if isinstance(typed, str) else typed
    if len(texts) != len(features):
        for text in texts:  # "1,2,3" is too few values, but its commas are the cause
            parse_number(text)
        raise Refusal("value_count", count=len(features), got=len(texts), columns=features)
    return [_typed_value(dataset, column, text) for column, text in enumerate(texts)]


def _typed_value(dataset: Dataset, column: int, text: str) -> float:
    for value, word in enumerate(dataset.words_as_numbers.get(column, ())):
        if fold(text) == fold(word) != "":
            return float(value)
    low, high = dataset.table.bounds
    number = parse_measure(text, low[column], high[column])
    dataset.check_unit(column, number.unit)
    return number.value
