"""Marking each step of an exercise. A wrong answer gets its likeliest cause, as a key under `exercise.slip`."""

import math
import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from bot.features.verdict.asking import Answer
from knn_core import Classifier, Neighbour, minkowski
from knn_core.reading.numbers import as_number

_ROOT = re.compile(
    r"""(?P<factor> [\d.,]+ )? \s* [*×x]? \s*
        (?: √ | v | sqrt | rac | racine | root | square[ ]root ) (?: [ ]carr[ée]e )? (?: [ ]de | [ ]of )?
        (?P<square> [\s(\d].* )""",
    re.VERBOSE,
)
_PRECISE = 0.025  # of the distance: 2.2 will do for √5, and 0.1 will not for √0.02
_PRECISE_WITHOUT_DECIMALS = 0.001  # 7 will not do for √50: it is likelier to be a sum of gaps
_SAME = 1e-9


class Typed(NamedTuple):
    value: float
    places: int | None  # its decimals; None for a root, which is not rounded

    def is_rounding_of(self, true: float) -> bool:
        """Whether it is that number, rounded or cut at its own last decimal."""
        if self.places is None:
            return math.isclose(self.value, true, rel_tol=_SAME)
        step = 10.0**-self.places
        return -step / 2 * (1 + _SAME) <= true - self.value < step * (1 - _SAME)

    def means(self, true: float) -> bool:
        allowed = _PRECISE if self.places else _PRECISE_WITHOUT_DECIMALS
        return self.is_rounding_of(true) and abs(self.value - true) <= allowed * abs(true)


def read_distance(text: str) -> Typed | None:
    """A number or a square root, as a pupil types it. After an equals sign, the last part counts.

    >>> [read_distance(text).value for text in ("d = 2,5", "√9", "racine de 16", "2*sqrt(25)")]
    [2.5, 3.0, 4.0, 10.0]
    """
    last = re.split("[=≈~≃]|environ|about", text.lower())[-1].strip()
    if root := _ROOT.fullmatch(last):
        factor, square = as_number(root["factor"] or "1"), as_number(root["square"].strip(" ()"))
        return Typed(factor.value * math.sqrt(square.value), None) if factor and square and square.value >= 0 else None
    if (number := as_number(last.rstrip("….") or last)) is None:
        return None
    decimals = re.search(r"[.,](\d+)", last)
    return Typed(number.value, len(decimals[1]) if decimals else 0)


def asked_row(exercise: Answer) -> Neighbour:
    """The row whose distance is asked for: the first on which the most slips would show."""

    def telling(row: Neighbour) -> int:
        return len({round(value, 2) for _, value in _slips(exercise, row)} - {round(row.distance, 2)})

    return max(sorted(ranking(exercise)), key=telling)


def ranking(exercise: Answer, p: float | None = None) -> list[Neighbour]:
    """Every row, nearest first."""
    table = exercise.method.dataset.table
    return Classifier(table, len(table), minkowski(p or exercise.method.p)).classify(exercise.point).neighbours


def _other_orders(exercise: Answer) -> list[float]:
    return [p for p in (1, 2) if p != exercise.method.p]


def _slips(exercise: Answer, row: Neighbour) -> Iterator[tuple[str, float]]:
    """What each usual slip would give for a row's distance."""
    point, values, p = exercise.point, exercise.method.dataset.table.values[row.row - 1].tolist(), exercise.method.p
    differences = [a - b for a, b in zip(point, values, strict=True)]
    if p == 2:
        yield "no_root", row.distance * row.distance
    for other in _other_orders(exercise):
        yield "other_distance", minkowski(other)(point, values)
    if p == 2:  # as if (−3)² were −9
        signed = abs(sum(gap * abs(gap) for gap in differences))
        yield from (("sign_squared", math.sqrt(signed)), ("sign_squared", signed))
    else:
        yield from (("sign", sum(differences)), ("sign", -sum(differences)))
    yield "added", minkowski(p)(point, [-value for value in values])


def mark_distance(exercise: Answer, typed: Typed) -> str | None:
    row = asked_row(exercise)
    if typed.means(row.distance):
        return None
    for slip, value in _slips(exercise, row):
        if typed.means(value):
            return slip
    if typed.value < 0:
        return "negative"
    return "rough" if typed.is_rounding_of(row.distance) else "distance"


def mark_neighbours(exercise: Answer, picked: Collection[int]) -> str | None:
    """`picked` are rows, from 0."""
    k = exercise.method.k

    def are(rows: Sequence[Neighbour]) -> bool:
        return {row.row - 1 for row in rows} == set(picked)

    if are(exercise.verdict.neighbours):
        return None
    if len(picked) != k:
        return "too_many" if len(picked) > k else "too_few"
    if any(are(ranking(exercise, other)[:k]) for other in _other_orders(exercise)):
        return "other_distance"
    return "farthest" if are(ranking(exercise)[-k:]) else "neighbours"


def mark_class(exercise: Answer, label: str) -> str | None:
    if label == exercise.verdict.label:
        return None
    return "nearest_alone" if label == exercise.verdict.neighbours[0].label else "vote"
