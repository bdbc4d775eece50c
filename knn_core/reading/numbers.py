"""Numbers as people write them: `5.7`, `5,7 cm`, `−3`, `1 250`, `$12`, `1e-3`."""

import re
import unicodedata
from typing import NamedTuple

from knn_core.errors import AmbiguousNumber, NotANumber
from knn_core.table import LARGEST

_NUMBER = re.compile(
    r"""(?: (?P<currency> [€$£] ) [ ]? )?
        (?P<digits> [+-]? (?: (?: [0-9]{1,3} (?:[ ][0-9]{3})+ | [0-9]+ ) (?:[.,][0-9]*)? | [.,][0-9]+ )
                    (?: [eE][+-]?[0-9]+ )? )
        (?! (?: [A-Z] | e | er | re | [eè]re | [eè]me | nde? | st | rd | th ) $ )  # 1O, 2B and 1re are not measures
        [ ]? (?P<unit> (?: [^\W\d_] | [%°€$£] ) (?: [^\W\d_] | / ){0,11} (?: (?<=[ms]) [23] )? )?""",
    re.VERBOSE,
)
_LONGEST = 400
# 87,000 or 1.250: decimals, or thousands?
THOUSANDS = re.compile(r"(?:[€$£]\s?)?[+−-]?[1-9]\d{0,2}[.,]\d{3}(?![\dEe])")
_BEYOND_THE_TABLE = 10  # a newcomer may be this many times larger than any row


class Number(NamedTuple):
    value: float
    unit: str  # "" when there is none
    mark: str  # the decimal mark: ".", "," or ""


def as_number(text: str) -> Number | None:
    """The number that a text spells, if it does.

    >>> as_number("5,7 cm"), as_number("1O")
    (Number(value=5.7, unit='cm', mark=','), None)
    """
    if len(text) > _LONGEST:
        return None
    if not text.isascii():
        if re.search("[0-9][⁰¹²³⁴-⁹½¼¾]", text):  # once normalised, 10² would read as 102
            return None
        text = unicodedata.normalize("NFKC", text).replace("−", "-").replace("–", "-")
    if not (found := _NUMBER.fullmatch(text.strip())) or (found["currency"] and found["unit"]):
        return None
    digits = found["digits"]
    value = float(digits.replace(",", ".").replace(" ", ""))
    mark = "," if "," in digits else "." if "." in digits else ""
    return Number(value, found["unit"] or found["currency"] or "", mark) if abs(value) <= LARGEST else None


def parse_number(text: str) -> Number:
    """The number that a text must spell."""
    if (number := as_number(text)) is None:
        raise NotANumber(value=text)
    return number


def parse_measure(text: str, low: float, high: float) -> Number:
    """The number typed for a measure that goes from `low` to `high` in the table, unless it could be two numbers.

    >>> parse_measure("5,125", 4.3, 7.9).value
    5.125
    """
    number = parse_number(text)
    grouped = THOUSANDS.match(unicodedata.normalize("NFKC", text).strip())
    if grouped and may_be_thousands(number.value, low, high):
        digits = grouped[0]
        shorter = digits.rstrip("0").removesuffix(number.mark)
        decimal = shorter if shorter != digits else digits + "0"  # anything but three decimals
        raise AmbiguousNumber(value=text, whole=digits.replace(number.mark, ""), decimal=decimal)
    return number


def may_be_thousands(value: float, low: float, high: float) -> bool:
    """Whether a thousand times the value would be plausible too, for a measure that goes from `low` to `high`."""
    size = max(abs(low), abs(high))
    return bool(size >= 1000 or 1000 * abs(value) <= _BEYOND_THE_TABLE * size)
