"""Where an exercise gets its rows: points drawn in the plane, or some rows of a table."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import chain
from random import Random
from typing import NamedTuple, Protocol

import numpy as np

from bot.tables.dataset import Dataset, narrowed
from bot.tables.measures import best_measures, decimal_places, good_pairs
from bot.tables.subjects import Subject
from bot.wording.errors import Refusal
from bot.wording.words import Words
from knn_core import Table
from knn_core.points import Array

FEWEST_ROWS, MOST_ROWS = 8, 10
MOST_CLASSES = 5  # a row of buttons on Discord
_SIDE = 10  # the plane's coordinates go from 0 to this
_SPREAD = 2.5  # of a class around its centre: classes can be made out, and still mix
_COLOURS = ("red", "blue", "green")
_SHAPES = ("circle", "square", "triangle")  # in the order of the symbols that draw them
_ROWS_LOOKED_AT = 200  # to tell whether a measure has too many digits
_MOST_STEPS, _FEWEST_STEPS = 10_000, 30  # across a measure's range: before it is rounded, and after
_OUTLIERS = 0.05  # the share of rows, at each end, that do not count in that range
_REDRAWS = 20  # of a row that stands on another
_LIKE_RANGES = 5  # times wider, at most, for two measures to share a figure at true scale


class Row(NamedTuple):
    name: str | None
    values: tuple[float, ...]
    label: str


class RowSource(Protocol):
    dataset: Dataset  # says what the measures and the classes are called; only a table's has its rows
    is_rounded: bool  # whether its values have fewer digits than the table's

    def in_order(self, labels: Iterable[str]) -> list[str]:
        """Classes in an order that says nothing of the answer, and is the same in every language."""

    def classes(self, k: int, chance: Random) -> dict[str, int]:
        """Some classes, each of which could win a vote of k, and how many rows each gets."""

    def rows(self, sizes: Mapping[str, int], chance: Random) -> list[Row]: ...


def _classes_for(k: int) -> int:
    """Three classes of three rows, or two of five where three rows would be too few to make a vote of it."""
    return 3 if k <= 3 else 2


def _shared_out(available: Mapping[str, int]) -> dict[str, int]:
    """Sizes as equal as they can be, so that there is no largest group to bet on."""
    wanted = MOST_ROWS - MOST_ROWS % len(available)
    sizes = dict.fromkeys(available, 0)
    for _ in range(min(wanted, sum(available.values()))):
        sizes[min((label for label in sizes if sizes[label] < available[label]), key=sizes.__getitem__)] += 1
    return sizes


class RandomPoints:
    is_rounded = False

    def __init__(self, words: Words, on_paper: bool = False) -> None:
        """On a screen the classes are colours. On paper, which is black and white, they are shapes."""
        kind = "shape" if on_paper else "colour"
        self._keys = {words(f"exercise.{kind}.{key}"): key for key in (_SHAPES if on_paper else _COLOURS)}
        table = Table.from_pairs([((0, 0), label) for label in self._keys], features=["x", "y"])
        self.dataset = Dataset("", words("exercise.plane"), Subject(), replace(table, label=words("exercise.class")))

    def in_order(self, labels: Iterable[str]) -> list[str]:
        return sorted(labels, key=self._keys.__getitem__)

    def classes(self, k: int, chance: Random) -> dict[str, int]:
        return _shared_out(dict.fromkeys([*self._keys][: _classes_for(k)], MOST_ROWS))

    def rows(self, sizes: Mapping[str, int], chance: Random) -> list[Row]:
        taken: dict[tuple[float, ...], str] = {}
        for label, size in sizes.items():
            centre, goal = [chance.uniform(1, _SIDE - 1) for _ in "xy"], len(taken) + size
            while len(taken) < goal:
                place = tuple(float(round(chance.gauss(middle, _SPREAD))) for middle in centre)
                if all(0 <= value <= _SIDE for value in place):
                    taken.setdefault(place, label)
        return [Row(None, place, label) for place, label in taken.items()]


class TableRows:
    def __init__(self, dataset: Dataset) -> None:
        if len(dataset.table) < FEWEST_ROWS:
            raise Refusal("exercise_rows", needed=FEWEST_ROWS, rows=len(dataset.table))
        self.dataset = narrowed(dataset, _measures_for_paper(dataset))
        self._values = np.column_stack([_rounded(column) for column in self.dataset.table.columns])
        self.is_rounded = not np.array_equal(self._values, self.dataset.table.values)
        self._rows_of: dict[str, list[int]] = {}
        for row, label in enumerate(dataset.table.labels):
            self._rows_of.setdefault(label, []).append(row)

    def in_order(self, labels: Iterable[str]) -> list[str]:
        return sorted(labels)

    def classes(self, k: int, chance: Random) -> dict[str, int]:
        majority = k // 2 + 1
        able = [label for label, rows in self._rows_of.items() if len(rows) >= majority]
        drawn = chance.sample(able, len(able))
        # At random, unless those drawn are too small: then the largest.
        for labels in (drawn, sorted(drawn, key=lambda label: -len(self._rows_of[label]))):
            for count in range(_classes_for(k), MOST_CLASSES + 1):
                available = {label: len(self._rows_of[label]) for label in labels[:count]}
                if len(available) > 1 and sum(available.values()) >= max(FEWEST_ROWS, k + 1):
                    return _shared_out(available)
        raise Refusal("exercise_classes", k=k, each=majority, needed=max(FEWEST_ROWS, k + 1))

    def rows(self, sizes: Mapping[str, int], chance: Random) -> list[Row]:
        table = self.dataset.table
        drawn = [row for label, size in sizes.items() for row in chance.sample(self._rows_of[label], size)]
        taken: dict[tuple[float, ...], int] = {}
        for row in drawn:
            others = (chance.choice(self._rows_of[table.labels[row]]) for _ in range(_REDRAWS))
            free = next((each for each in chain([row], others) if self._place(each) not in taken), row)
            taken[self._place(free)] = free
        return [Row(table.names[row], place, table.labels[row]) for place, row in taken.items()]

    def _place(self, row: int) -> tuple[float, ...]:
        return tuple(self._values[row].tolist())


def _measures_for_paper(dataset: Dataset) -> tuple[int, ...]:
    """The Hat's four, or else the best pair that has like ranges, so that both measures count."""
    if dataset.subject.scores:
        return ()
    table = dataset.table
    spans = table.bounds[1] - table.bounds[0]
    alike = (pair for pair in good_pairs(table) if spans[pair].max() <= _LIKE_RANGES * spans[pair].min())
    pair = next(alike, None) or best_measures(table)
    return tuple(pair)


def _rounded(column: Array) -> Array:
    """A measure as it is or, if it is written far more finely than it varies, with two or three digits that vary."""
    low, high = np.quantile(column, [_OUTLIERS, 1 - _OUTLIERS])
    span = float(high - low or np.ptp(column) or np.abs(column).max() or 1)
    if -decimal_places(column[:_ROWS_LOOKED_AT].tolist()) >= math.log10(span) - math.log10(_MOST_STEPS):
        return column
    places = math.ceil(math.log10(_FEWEST_STEPS) - math.log10(span))
    return np.array([round(value, places) + 0.0 for value in column.tolist()])
