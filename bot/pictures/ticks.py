"""Round values along an axis, written short enough to be read."""

import itertools
import math
from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import NamedTuple

from bot.wording.words import Words

_PLAIN_POWERS = range(-3, 6)  # beyond 0.001 and 999999, a power of ten is taken out
_SPOKEN_POWERS = range(-12, 15)  # those go by threes: millions, billions
_MOST_DIGITS = 8  # beyond that, what all the values share is taken out
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


class Ticks(NamedTuple):
    values: list[float]
    labels: list[str]
    remark: str  # follows the axis's name, such as " (× 10⁹)"


def round_steps(least: float | Decimal, firsts: tuple[int, ...] = (1, 2, 5)) -> Iterator[Decimal]:
    """1, 2, 5, 10, 20..., or the same in tenths or thousands, from the first that reaches `least`.

    >>> steps = round_steps(Decimal("0.3"))
    >>> [float(next(steps)) for _ in range(4)]
    [0.5, 1.0, 2.0, 5.0]
    """
    written = Decimal(str(least))  # the float 0.1 is a little more than a tenth
    steps = (Decimal(first).scaleb(power) for power in itertools.count(written.adjusted()) for first in firsts)
    return (step for step in steps if step >= written)


def multiples(step: Decimal, low: float, high: float) -> list[Decimal]:
    return [step * count for count in range(math.ceil(Decimal(low) / step), math.floor(Decimal(high) / step) + 1)]


def choose_ticks(low: float, high: float, least: float, room: Callable[[str], float], words: Words) -> Ticks:
    """The finest ticks that are `least` apart or more, and leave each label the `room` that it asks for."""
    finer = None
    for step in round_steps(least):
        ticks = _written(multiples(step, low, high), step, words)
        if len(ticks.values) < 2:
            break
        stride = math.ceil(max(map(room, ticks.labels)) / float(step))
        if stride <= 1:
            return ticks
        if len(ticks.values) > stride:
            finer = Ticks(ticks.values[::stride], ticks.labels[::stride], ticks.remark)
    return finer or ticks  # one tick alone would not give the scale


def _written(values: list[Decimal], step: Decimal, words: Words) -> Ticks:
    def number(value: Decimal) -> str:
        return f"{value.normalize() + 0:f}".replace(".", words("decimal_mark")).replace("-", "−")

    largest = max(map(abs, values), default=Decimal(0))
    base, remark = Decimal(0), ""
    if largest and largest.adjusted() - step.adjusted() >= _MOST_DIGITS:
        base, largest = values[0], values[-1] - values[0]
        remark = f" {'−' if base > 0 else '+'} {words.number(float(abs(base)))}"
    power = 0 if not largest or largest.adjusted() in _PLAIN_POWERS else largest.adjusted()
    if power in _SPOKEN_POWERS:
        power -= power % 3
    if power:
        remark += f" (× 10{str(power).translate(_SUPERSCRIPTS)})"
    return Ticks([*map(float, values)], [number((value - base).scaleb(-power)) for value in values], remark)
