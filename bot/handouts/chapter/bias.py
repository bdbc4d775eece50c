"""The exercise on bias: a salary estimated as the mean of three neighbours, on eight invented rows."""

from statistics import mean
from typing import Any

from bot.wording.words import Words
from knn_core import minkowski
from knn_core.knn import nearest

WOMAN, MAN = 0, 5  # as far apart as five years of experience: enough to decide the neighbours, with any distance
YEARS, NEIGHBOURS = 5, 3  # both candidates' experience, and k
# Years of experience, sex, and euros a month. Each year is worth 50, and a man gets 300 more.
STAFF = {
    "A": (1, MAN, 2150),
    "B": (3, WOMAN, 1950),
    "C": (4, WOMAN, 2000),
    "D": (5, MAN, 2350),
    "E": (8, WOMAN, 2200),
    "F": (9, MAN, 2550),
    "G": (12, WOMAN, 2400),
    "H": (13, MAN, 2750),
}


def bias_data(p: float, words: Words) -> dict[str, Any]:
    distance, facts = minkowski(p), {"woman": str(WOMAN), "man": str(MAN), "years": str(YEARS)}
    for case, point in {"her": (YEARS, WOMAN), "him": (YEARS, MAN), "both": (YEARS,)}.items():
        distances = {name: distance(point, row[: len(point)]) for name, row in STAFF.items()}
        names = nearest(STAFF, NEIGHBOURS, distances.__getitem__)
        facts[f"near_{case}"] = ", ".join(names)
        facts[f"pay_{case}"] = words.number(mean(STAFF[name][-1] for name in names))
    return {"facts": facts, "staff": [[name, *map(str, row)] for name, row in STAFF.items()]}
