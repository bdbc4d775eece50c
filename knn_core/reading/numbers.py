"""Numbers as people write them: `5.7`, `5,7 cm`, `−3`, `1 250`, `1e-3`."""

import re
import unicodedata
from typing import NamedTuple

from knn_core.errors import NotANumber
from knn_core.table import LARGEST

_NUMBER = re.compile(
    r"""(?P<digits> [+-]? (?: (?: [0-9]{1,3} (?:[ ][0-9]{3})+ | [0-9]+ ) (?:[.,][0-9]*)? | [.,][0-9]+ )
                    (?: [eE][+-]?[0-9]+ )? )
        (?! (?: [A-Z] | e | er | re | [eè]re | [eè]me | nde? | st | rd | th ) $ )  # 1O, 2B and 1re are not measures
        [ ]? (?P<unit> (?: [^\W\d_] | [%°€$£] ) (?: [^\W\d_] | / ){0,11} (?: (?<=[ms]) [23] )? )?""",
    re.VERBOSE,
)
_LONGEST = 400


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
    if not (found := _NUMBER.fullmatch(text.strip())):
        return None
    digits = found["digits"]
    value = float(digits.replace(",", ".").replace(" ", ""))
    mark = "," if "," in digits else "." if "." in digits else ""
    return Number(value, found["unit"] or "", mark) if abs(value) <= LARGEST else None


def parse_number(text: str) -> Number:
    """The number that a text must spell."""
    if (number := as_number(text)) is None:
        raise NotANumber(value=text)
    return number
