"""Where an exercise gets its rows: points drawn in the plane, or some rows of a table."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import combinations
from random import Random
from typing import NamedTuple, Protocol

from bot.tables.dataset import Dataset, narrowed
from bot.tables.separation import by_separation
from bot.tables.subjects import Subject
from bot.wording.errors import Refusal
from bot.wording.words import Words
from knn_core import Table
from knn_core.ties import SHORT_DIGITS, has_digits

FEWEST_ROWS, MOST_ROWS = 8, 10
_MOST_CLASSES = 5  # a row of buttons on Discord
_SIDE = 10  # the plane's coordinates go from 0 to this
_SPREAD = 2.5  # of a class around its centre: classes can be made out, and still mix
_COLOURS = ("red", "blue", "green")
_ROWS_LOOKED_AT = 200  # to tell whether a measure has too many digits
_LIKE_RANGES = 5  # times wider, at most, for two measures to share a figure at true scale


class Row(NamedTuple):
    name: str | None
    values: tuple[float, ...]
    label: str


class Pool(Protocol):
    dataset: Dataset  # says what the measures and the classes are called; only a table's has its rows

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


class Plane:
    def __init__(self, words: Words) -> None:
        self._colours = [words(f"exercise.colour.{colour}") for colour in _COLOURS]
        table = Table.from_pairs([((0, 0), colour) for colour in self._colours], features=["x", "y"])
        self.dataset = Dataset("", words("exercise.plane"), Subject(), replace(table, label=words("exercise.class")))

    def classes(self, k: int, chance: Random) -> dict[str, int]:
        return _shared_out(dict.fromkeys(self._colours[: _classes_for(k)], MOST_ROWS))

    def rows(self, sizes: Mapping[str, int], chance: Random) -> list[Row]:
        taken: dict[tuple[float, ...], str] = {}
        for label, size in sizes.items():
            centre, goal = [chance.uniform(1, _SIDE - 1) for _ in "xy"], len(taken) + size
            while len(taken) < goal:
                place = tuple(float(round(chance.gauss(middle, _SPREAD))) for middle in centre)
                if all(0 <= value <= _SIDE for value in place):
                    taken.setdefault(place, label)
        return [Row(None, place, label) for place, label in taken.items()]


class Rows:
    def __init__(self, dataset: Dataset) -> None:
        if len(dataset.table) < FEWEST_ROWS:
            raise Refusal("exercise_rows", needed=FEWEST_ROWS, rows=len(dataset.table))
        self.dataset = narrowed(dataset, _measures_for_paper(dataset))
        self._rows_of: dict[str, list[int]] = {}
        for row, label in enumerate(dataset.table.labels):
            self._rows_of.setdefault(label, []).append(row)

    def classes(self, k: int, chance: Random) -> dict[str, int]:
        majority = k // 2 + 1
        able = [label for label, rows in self._rows_of.items() if len(rows) >= majority]
        drawn = chance.sample(able, len(able))
        # At random, unless those drawn are too small: then the largest.
        for labels in (drawn, sorted(drawn, key=lambda label: -len(self._rows_of[label]))):
            for count in range(_classes_for(k), _MOST_CLASSES + 1):
                available = {label: len(self._rows_of[label]) for label in labels[:count]}
                if len(available) > 1 and sum(available.values()) >= max(FEWEST_ROWS, k + 1):
                    return _shared_out(available)
        raise Refusal("exercise_classes", k=k, each=majority, needed=max(FEWEST_ROWS, k + 1))

    def rows(self, sizes: Mapping[str, int], chance: Random) -> list[Row]:
        table = self.dataset.table
        drawn = [row for label, size in sizes.items() for row in chance.sample(self._rows_of[label], size)]
        return [Row(table.names[row], tuple(table.values[row].tolist()), table.labels[row]) for row in drawn]


def _measures_for_paper(dataset: Dataset) -> tuple[int, ...]:
    """The Hat's four, or else two that are short enough to subtract, tell the classes apart, and have like ranges."""
    table = dataset.table
    if dataset.subject.scores:
        return ()
    first_rows = table.columns[:, :_ROWS_LOOKED_AT].tolist()
    short = [at for at in by_separation(table) if all(has_digits(value, SHORT_DIGITS) for value in first_rows[at])]
    if len(short) < min(2, len(table.features)):
        raise Refusal("exercise_digits", limit=SHORT_DIGITS)
    spans = (table.bounds[1] - table.bounds[0]).tolist()
    for pair in combinations(short, 2):
        narrow, wide = sorted(spans[at] for at in pair)
        if 0 < wide <= _LIKE_RANGES * narrow:
            return tuple(sorted(pair))
    return tuple(sorted(short[:2]))
