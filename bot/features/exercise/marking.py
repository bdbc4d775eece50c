"""Marking each step of an exercise. A wrong answer gets its likeliest cause, as a key under `exercise.slip`."""

import math
import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from bot.features.exercise.generator import Exercise
from knn_core import Classifier, Neighbour, minkowski
from knn_core.reading.numbers import as_number

_ROOT = re.compile(
    r"""(?P<factor> [\d.,]+ )? \s* [*×x]? \s*
        (?: √ | v | sqrt | rac | racine | root | square[ ]root ) (?: [ ]carr[ée]e )? (?: [ ]de | [ ]of )?
        (?P<square> [\s(\d].* )""",
    re.VERBOSE,
)
_PYTHON_TYPE = re.compile(r"^(?:np\.float\d+|decimal)\('?(.*?)'?\)$")  # as a notebook prints np.float64(1.5)
_POWER_OF_TEN = re.compile(r"(?<=\d) *[*×x] *10 *(?:\^|\*\*|(?=[⁻⁰¹²³⁴-⁹])) *([-+−⁻]?[\d⁰¹²³⁴-⁹]+)$")
_SUPERSCRIPTS = str.maketrans("⁻−⁰¹²³⁴⁵⁶⁷⁸⁹", "--0123456789")
_PRECISE = 0.025  # of the distance: 2.2 will do for √5, and 0.1 will not for √0.02
_PRECISE_WITHOUT_DECIMALS = 0.001  # 7 will not do for √50: it is likelier to be a sum of gaps
_SAME = 1e-9  # relatively: far above the noise of floats, and far below any slip


class Typed(NamedTuple):
    value: float
    step: float = 0  # what its last digit counts for; 0 for a root or a fraction, which are not rounded
    has_decimals: bool = False

    def is_rounding_of(self, true: float) -> bool:
        """Whether it is that number but for a computer's noise, or else rounded or cut at its own last digit."""
        is_rounded = -self.step / 2 * (1 + _SAME) <= true - self.value < self.step * (1 - _SAME)
        return is_rounded or math.isclose(self.value, true, rel_tol=_SAME)

    def means(self, true: float) -> bool:
        allowed = _PRECISE if self.has_decimals else _PRECISE_WITHOUT_DECIMALS
        return self.is_rounding_of(true) and abs(self.value - true) <= allowed * abs(true)


def read_distance(text: str) -> Typed | None:
    """A number, a root or a fraction, as a pupil types it or a calculator prints it. After "=", the last part counts.

    >>> [read_distance(text).value for text in ("d = 2,5", "racine de 16", "2*sqrt(25)", "√9/2", "1,5×10⁻³")]
    [2.5, 4.0, 10.0, 1.5, 0.0015]
    """
    last = re.split("[=≈~≃]|environ|about", text.lower())[-1].strip()
    last = _POWER_OF_TEN.sub(lambda power: "e" + power[1].translate(_SUPERSCRIPTS), _PYTHON_TYPE.sub(r"\1", last))
    above, is_fraction, below = last.partition("/")
    if is_fraction and (divisor := as_number(below)):
        typed = _number_or_root(above.strip())
        return Typed(typed.value / divisor.value) if typed and divisor.value else None
    return _number_or_root(last)


def _number_or_root(text: str) -> Typed | None:
    if root := _ROOT.fullmatch(text):
        factor, square = as_number(root["factor"] or "1"), as_number(root["square"].strip(" ()"))
        return Typed(factor.value * math.sqrt(square.value)) if factor and square and square.value >= 0 else None
    if (number := as_number(text.rstrip("….") or text)) is None:
        return None
    decimals, exponent = re.search(r"[.,](\d+)", text), re.search(r"e([-+]?\d+)", text)
    power = (int(exponent[1]) if exponent else 0) - (len(decimals[1]) if decimals else 0)
    return Typed(number.value, float(f"1e{power}"), has_decimals=bool(decimals))


def asked_row(exercise: Exercise) -> Neighbour:
    """The row whose distance is asked for: the first on which the most slips would show."""

    def telling(row: Neighbour) -> int:
        return len({round(value, 2) for _, value in _slips(exercise, row)} - {round(row.distance, 2)})

    return max(sorted(exercise.rows), key=telling)


def _nearest_by(p: float, exercise: Exercise) -> list[Neighbour]:
    return Classifier(exercise.table, exercise.method.k, minkowski(p)).classify(exercise.point).neighbours


def _other_orders(exercise: Exercise) -> list[float]:
    return [p for p in (1, 2) if p != exercise.method.p]


def _slips(exercise: Exercise, row: Neighbour) -> Iterator[tuple[str, float]]:
    """What each usual slip would give for a row's distance."""
    point, values, p = exercise.point, exercise.table.values[row.row - 1].tolist(), exercise.method.p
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


def mark_distance(exercise: Exercise, typed: Typed) -> str | None:
    row = asked_row(exercise)
    if typed.means(row.distance):
        return None
    for slip, value in _slips(exercise, row):
        if typed.means(value):
            return slip
    if typed.value < 0:
        return "negative"
    return "rough" if typed.is_rounding_of(row.distance) else "distance"


def mark_neighbours(exercise: Exercise, picked: Collection[int]) -> str | None:
    """`picked` are rows, from 0."""
    k = exercise.method.k

    def are(rows: Sequence[Neighbour]) -> bool:
        return {row.row - 1 for row in rows} == set(picked)

    if are(exercise.verdict.neighbours):
        return None
    if len(picked) != k:
        return "too_many" if len(picked) > k else "too_few"
    if any(are(_nearest_by(other, exercise)) for other in _other_orders(exercise)):
        return "other_distance"
    return "farthest" if are(exercise.rows[-k:]) else "neighbours"


def mark_class(exercise: Exercise, label: str) -> str | None:
    if label == exercise.verdict.label:
        return None
    return "nearest_alone" if label == exercise.verdict.neighbours[0].label else "vote"
