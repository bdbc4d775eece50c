"""Reading what a user typed: values, a distance, a list of columns, a table's name."""

import math
import re
import unicodedata

from bot.wording.errors import Refusal
from knn_core import minkowski
from knn_core.reading.numbers import as_number
from knn_core.text import fold

DISTANCES = {"manhattan": 1.0, "euclidean": 2.0, "chebyshev": math.inf}
_SPELLINGS = DISTANCES | dict.fromkeys(("euclid", "euclide", "euclidien", "euclidienne"), 2.0)
_SPELLINGS |= dict.fromkeys(("tchebychev", "tchebichev", "chebychev", "inf"), math.inf)
_WORD = re.compile(r"(?:[^\s;]|(?<=\d)[\xa0\u202f](?=\d{3}\b))+")  # a no-break space groups thousands
_AROUND_A_DISTANCE = re.compile(r"\b(distance|de|minkowski)\b,?|\bd['’]|\bp\s*=", re.IGNORECASE)


def name_of_order(p: float) -> str | None:
    """The key of DISTANCES for that p, if it has one."""
    return next((name for name, order in DISTANCES.items() if order == p), None)


def parse_distance(text: str) -> float:
    """The Minkowski p of a distance: a name, a number, or either as replies and suggestions write it.

    >>> parse_distance("distance de Manhattan"), parse_distance("Minkowski distance, p = 3")
    (1.0, 3.0)
    """
    core = _AROUND_A_DISTANCE.sub("", text)
    if fold(core) in _SPELLINGS:
        return _SPELLINGS[fold(core)]
    number = as_number(core)
    if number is None or number.unit:
        raise Refusal("unknown_distance", value=text)
    minkowski(number.value)  # refuses a p below 1
    return number.value


def parse_k(text: str) -> int:
    if not re.fullmatch(r"[+-]?[0-9]{1,18}", text.strip()):
        raise Refusal("k_not_whole", value=text)
    return int(text)


def split_values(text: str, expected: int) -> list[str]:
    """Values apart at spaces or semicolons. With words to spare, a unit or a group of thousands joins its number.

    >>> split_values("5,1 cm 87 000", 2), split_values("87 000", 2)
    (['5,1 cm', '87 000'], ['87', '000'])
    """
    words = [word.removesuffix(",") for word in _WORD.findall(text.strip().strip("()[]")) if word != ","]
    if len(words) <= expected:
        return words
    if len(parts := [part.strip(" ,()[]") for part in text.split(";") if part.strip()]) == expected > 1:
        return parts
    values: list[str] = []
    for word in words:
        # "87 000" can only be one number. "92 186" may be two, with one value too many: that needs semicolons.
        may_join = not as_number(word) or word.startswith("0")
        if values and may_join and as_number(f"{values[-1]} {word}"):
            values[-1] += f" {word}"
        else:
            values.append(word)
    return values


def split_columns(text: str | None) -> list[str] | None:
    return [name.strip() for name in re.split("[,;]", text or "") if name.strip()] or None


def table_name(text: str) -> str:
    """The name of a table on Discord, whatever its case. It has to fit in a button's id."""
    name = " ".join(unicodedata.normalize("NFC", text).lower().split()).removesuffix(".csv")
    if not re.fullmatch(r"\w[\w -]{0,31}", name):
        raise Refusal("bad_table_name", value=text)
    return name
