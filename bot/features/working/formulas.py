"""A distance written out as a pupil would write it."""

import math
from collections.abc import Sequence

from bot.wording.words import Words

SCALED_DIGITS = 4
_EXACT_DIGITS, _ROUNDED_DIGITS = 10, 5


def equals(value: float, words: Words) -> str:
    """`= 4` for a number that ends soon, `≈ 1.4142` for any other."""
    if math.isclose(float(f"{value:.{_EXACT_DIGITS}g}"), value, rel_tol=1e-14):
        return f"= {words.number(value, _EXACT_DIGITS)}"
    return f"≈ {words.number(value, _ROUNDED_DIGITS)}"


def difference(a: float, b: float, words: Words, digits: int | None = None) -> str:
    first, second = (words.number(value, digits).replace("-", "−") for value in (a, b))
    return f"{first}−({second})" if b < 0 else f"{first}−{second}"


def formula(point: Sequence[float], row: Sequence[float], p: float, distance: float, scaled: bool, words: Words) -> str:
    """Such as `|8−9| + |6−6| = 1`. Scaled values are shown rounded, so their result is only about right."""
    gaps = [difference(a, b, words, SCALED_DIGITS if scaled else None) for a, b in zip(point, row, strict=True)]
    result = f"≈ {words.number(distance, SCALED_DIGITS)}" if scaled else equals(distance, words)
    if p == 1:
        return f"{' + '.join(f'|{gap}|' for gap in gaps)} {result}"
    if p == math.inf:
        return f"max({words('argument_separator').join(f'|{gap}|' for gap in gaps)}) {result}"
    if p == 2:
        square = equals(distance * distance, words)
        root = "" if scaled or distance > 1e150 else f"{square[:2]}√{square[2:]} "
        return f"√({' + '.join(f'({gap})²' for gap in gaps)}) {root}{result}"
    power = words.number(p)
    return f"({' + '.join(f'|{gap}|^{power}' for gap in gaps)})^(1/{power}) {result}"
