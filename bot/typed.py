"""Reading what a user typed: values, a distance, a list of columns, a table's name."""

import math
import re
import unicodedata

from bot.errors import Refusal
from knn_core import minkowski
from knn_core.reading.numbers import as_number
from knn_core.text import fold

DISTANCES = {"manhattan": 1.0, "euclidean": 2.0, "chebyshev": math.inf}
_SPELLINGS = DISTANCES | dict.fromkeys(("euclid", "euclide", "euclidien", "euclidienne"), 2.0)
_SPELLINGS |= dict.fromkeys(("tchebychev", "tchebichev", "chebychev", "inf"), math.inf)
_AROUND_A_DISTANCE = re.compile(r"\b(distance|de|minkowski)\b,?|\bd['’]|\bp\s*=", re.IGNORECASE)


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
    """Values apart at spaces or semicolons. With words to spare, a unit joins its number: `5,1 cm 3,5 cm`."""
    words = [word.removesuffix(",") for word in re.findall(r"[^\s;]+", text.strip().strip("()[]")) if word != ","]
    values: list[str] = []
    for word in words:
        with_unit = as_number(f"{values[-1]} {word}") if values and len(words) > expected else None
        if with_unit and with_unit.unit and not as_number(word):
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
