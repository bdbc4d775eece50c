"""Making an exercise that has one right answer, and in which the vote matters. A seed always gives the same one."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from string import ascii_uppercase

from bot.features.exercise.sources import MOST_ROWS, Row, RowSource
from bot.features.verdict.asking import Answer, ask
from bot.tables.dataset import Dataset
from bot.tables.measures import decimal_places
from bot.tables.method import Method
from bot.wording.errors import Refusal
from bot.wording.words import shortened
from knn_core import Classifier, Neighbour, Table, minkowski, vote
from knn_core.classifier import checked_k

USUAL_KS = (3, 5)
LARGEST_K = MOST_ROWS - 1  # with every row, the vote would be drawn
_CLEAR_GAP = 1.03  # a row is this many times farther than the one before, so that rounding on paper cannot swap them
_DRAWS, _NEWCOMERS_A_DRAW = 60, 12  # a few are enough as a rule, and all of them take a tenth of a second


@dataclass(frozen=True)
class Exercise(Answer):
    """A verdict on a table of 8 to 10 named rows, so it is explained like any other."""

    rows: list[Neighbour]  # all of them, nearest first
    classes: tuple[str, ...]  # in an order that says nothing of the answer
    is_rounded: bool  # whether its values have fewer digits than in the table that they come from


@dataclass(frozen=True)
class _Goal:
    """What the answer must be. It is drawn before the rows, so that no class is likelier than another."""

    k: int
    winner: str
    nearest_misleads: bool | None  # None: whichever, and the vote may even be unanimous


def make_exercise(source: RowSource, seed: int | str, k: int | None = None, p: float | None = None) -> Exercise:
    chance = Random(str(seed))
    ks = [checked_k(k, LARGEST_K)] if k is not None else [chance.choice(USUAL_KS), USUAL_KS[0]]
    p = source.dataset.subject.p if p is None else p
    for each in ks[:-1]:
        with suppress(Refusal):  # the table's classes may be too small for k = 5
            return _with_k(source, chance, each, p)
    return _with_k(source, chance, ks[-1], p)


def _with_k(source: RowSource, chance: Random, k: int, p: float) -> Exercise:
    sizes = source.classes(k, chance)
    winner = chance.choice(list(sizes))
    wishes = [chance.random() < 1 / 2] if k >= USUAL_KS[0] else []  # fewer neighbours cannot outvote the nearest
    for nearest_misleads in [*wishes, None]:
        goal = _Goal(k, winner, nearest_misleads)
        for _ in range(_DRAWS):
            rows = source.rows(sizes, chance)
            chance.shuffle(rows)
            is_whole = len(rows) == sum(sizes.values())  # rows that coincide are drawn as one
            if is_whole and (exercise := _place_newcomer(source, rows, goal, p, chance)):
                return exercise
    raise Refusal("exercise_ties", k=k)


def _place_newcomer(source: RowSource, rows: Sequence[Row], goal: _Goal, p: float, chance: Random) -> Exercise | None:
    dataset = _dataset_of(source.dataset, rows)
    every_row = Classifier(dataset.table, len(rows), minkowski(p))
    decimals = [decimal_places(column) for column in dataset.table.columns.tolist()]
    for _ in range(_NEWCOMERS_A_DRAW):
        point = _between(rows, goal.winner, decimals, chance)
        ranked = every_row.classify(point).neighbours
        if _meets(goal, ranked):
            answer = ask(Method(dataset, goal.k, p, scale=False), point)
            classes = tuple(source.in_order(dataset.table.classes))
            return Exercise(answer.method, answer.point, answer.verdict, ranked, classes, source.is_rounded)
    return None


def _dataset_of(model: Dataset, rows: Sequence[Row]) -> Dataset:
    """The rows keep their names if these tell them apart, and are otherwise A, B, C…"""
    names = shortened([row.name or "" for row in rows])
    are_distinct = all(names) and len(set(names)) == len(rows)
    table = replace(
        Table.from_pairs([(row.values, row.label) for row in rows], model.table.features),
        names=tuple(names if are_distinct else ascii_uppercase[: len(rows)]),
        label=model.table.label,
        units=model.table.units,
    )
    return replace(model, table=table)


def _between(rows: Sequence[Row], label: str, decimals: Sequence[int], chance: Random) -> list[float]:
    """A point between a row of that class and any other, with so many decimals for each measure."""
    start, end = chance.choice([row for row in rows if row.label == label]), chance.choice(rows)
    measures = zip(start.values, end.values, decimals, strict=True)
    return [round(first + chance.random() * (last - first), places) + 0.0 for first, last, places in measures]


def _meets(goal: _Goal, ranked: Sequence[Neighbour]) -> bool:
    distances = [row.distance for row in ranked]
    if not distances[0] or any(distances[rank] < _CLEAR_GAP * distances[rank - 1] for rank in (1, goal.k)):
        return False  # on a row, or with a doubt on the nearest row or on the last seat
    result = vote([row.label for row in ranked[: goal.k]])
    if result.label != goal.winner or not result.margin:
        return False
    if goal.nearest_misleads is None:
        return True
    return result.margin < goal.k and (ranked[0].label != goal.winner) == goal.nearest_misleads
