"""A distance written out as a pupil would write it.

Each result is worked out from the operands as they are printed, so that a line adds up on a calculator.
"""

import math
from collections.abc import Sequence
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal, localcontext
from fractions import Fraction

from bot.presenting.naming import measure_names, short_traits
from bot.tables.dataset import Dataset
from bot.tables.method import Method
from bot.wording.words import Words
from knn_core.ties import as_written

_WIDE = Context(prec=1300)  # holds the square of 1e300 beside that of 1e-300, so nothing is rounded on the way
_ROUGH = Context(prec=30, Emax=MAX_EMAX, Emin=MIN_EMIN)  # for roots, of which a few digits are shown
_EXACT_DIGITS = 12  # a longer result is rounded
_ROUNDED_DIGITS = 5
_FLOAT_DIGITS = 17
_POSITIONAL = range(-6, 16)  # the powers of ten that are written without an exponent
_TERMS_SHOWN = 4  # of a general formula: the Hat's four traits
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_HIGHEST_CHECKED_P = 20  # above it, a root is never claimed to be exact unless there is only one gap


def written(value: Decimal, words: Words) -> str:
    value = (value or Decimal(0)).normalize(_WIDE)
    text = f"{value:f}" if value.adjusted() in _POSITIONAL else f"{value:e}"
    return text.replace(".", words("decimal_mark")).replace("-", "−")


def _is_short(value: Decimal) -> bool:
    is_whole = value == value.to_integral_value() and value.adjusted() in _POSITIONAL
    return is_whole or len(value.normalize(_WIDE).as_tuple().digits) <= _EXACT_DIGITS


def equals(value: Decimal, words: Words, is_exact: bool = True) -> str:
    """`= 4` for a number that ends soon, `≈ 1.4142` for any other. Rounding never turns units into zeros."""
    if is_exact and _is_short(value):
        return f"= {written(value, words)}"
    with_hundredths = value.adjusted() + 3 if value.adjusted() in _POSITIONAL else 0
    return f"≈ {written(Context(prec=max(_ROUNDED_DIGITS, with_hundredths)).plus(value), words)}"


def difference(a: Decimal, b: Decimal, words: Words) -> str:
    return f"{written(a, words)}−({written(b, words)})" if b < 0 else f"{written(a, words)}−{written(b, words)}"


def scaled(value: Decimal, low: Decimal, high: Decimal, places: int) -> Decimal:
    """A value brought to 0..1 and rounded to so many decimal places, as it is then printed."""
    if high == low:
        return Decimal(0)
    with localcontext(_WIDE):
        return Context(prec=_FLOAT_DIGITS).plus(round((value - low) / (high - low), places))


def scaling(value: Decimal, low: Decimal, high: Decimal, places: int, words: Words) -> str:
    result = scaled(value, low, high, places)
    with localcontext(_WIDE):
        sign = "=" if result * (high - low) == value - low else "≈"
    return f"({difference(value, low, words)}) / ({difference(high, low, words)}) {sign} {written(result, words)}"


def formula(point: Sequence[Decimal], row: Sequence[Decimal], p: float, words: Words) -> str:
    """Such as `|8−9| + |6−6| = 1`."""
    start = _combined([difference(a, b, words) for a, b in zip(point, row, strict=True)], p, words)
    with localcontext(_WIDE):
        gaps = [abs(a - b) for a, b in zip(point, row, strict=True)]
        if p in (1, math.inf):
            return f"{start} {equals(sum(gaps, Decimal()) if p == 1 else max(gaps), words)}"
        square = sum((gap * gap for gap in gaps), Decimal())
        step = f" = √{written(square, words)}" if p == 2 and _is_short(square) else ""
        return f"{start}{step} {_root(gaps, p, words)}"


def _root(gaps: Sequence[Decimal], p: float, words: Words) -> str:
    largest, order = max(gaps), as_written(p)
    if sum(map(bool, gaps)) <= 1:
        return equals(largest, words)
    with localcontext(_ROUGH):  # dividing by the largest gap keeps a high power from overflowing
        root = largest * sum(((gap / largest) ** order for gap in gaps), Decimal()) ** (1 / order)
    short = Context(prec=_FLOAT_DIGITS).plus(root)
    can_check = p == int(p) <= _HIGHEST_CHECKED_P and _is_short(short)
    if can_check and Fraction(short) ** int(p) == sum(Fraction(gap) ** int(p) for gap in gaps):
        return equals(short, words)
    return equals(root, words, is_exact=False)


def result_of(line: str) -> str:
    """The end of a formula, with its sign: `= 4` or `≈ 1.4142`."""
    return " ".join(line.split(" ")[-2:])


def letters_of(dataset: Dataset, words: Words) -> list[str]:
    """What stands for each measure in a formula: its name if that is a letter, and never the name of another."""
    names = measure_names(dataset, words)
    if len(names) > 2:
        numbered = [f"x{str(at).translate(_SUBSCRIPTS)}" for at in range(1, len(names) + 1)]
        return short_traits(dataset, words) if dataset.subject.scores else numbered
    if all(len(name) == 1 and name.isalpha() for name in names):
        return names
    return [letter for letter in "xyz" if letter not in map(str.lower, names)][: len(names)]


def measures_with_letters(dataset: Dataset, words: Words) -> list[str]:
    pairs = zip(measure_names(dataset, words), letters_of(dataset, words), strict=True)
    return [name if name == letter else f"{name} ({letter})" for name, letter in pairs]


def general_formula(method: Method, words: Words) -> str:
    """The distance from any row to the newcomer, such as `|x − x★| + |y − y★|`."""
    p, gaps = method.p, [f"{letter} − {letter}★" for letter in letters_of(method.dataset, words)]
    return _combined(gaps, p if len(gaps) > 1 else 1, words, most=_TERMS_SHOWN)


def _combined(gaps: Sequence[str], p: float, words: Words, most: float = math.inf) -> str:
    """The distance of order p on some gaps. Of more than `most`, only the first and the last are written."""

    def listed(term: str, separator: str = " + ") -> str:
        terms = [term.format(gap) for gap in gaps]
        return separator.join(terms if len(terms) <= most else [terms[0], "…", terms[-1]])

    if p == 1:
        return listed("|{}|")
    if p == 2:
        return f"√({listed('({})²')})"
    if p == math.inf:
        return f"max({listed('|{}|', words('argument_separator'))})"
    power = words.number(p)
    return f"({listed('|{}|^' + power)})^(1/{power})"
