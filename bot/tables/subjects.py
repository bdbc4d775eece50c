"""What a table is about: the Hat's pupils, irises, or anything else. One record holds all that differs between them."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from bot.settings.config import Config, Scores
from bot.settings.home import ROOT
from bot.tables.voices import Botanist, Hat, Voice
from bot.wording.errors import Refusal, Term
from knn_core.classifier import DEFAULT_K
from knn_core.errors import WrongCount
from knn_core.table import Array
from knn_core.text import fold

BUILT_IN = ("poudlard", "iris", "points")
USUAL_SCORES = Scores(0, 10)  # for a file of houses, whose range no config gives

# A measure's key in the catalogues, and the pattern of its folded heading, in French or English.
TRAITS = {
    "courage": "courage|bravery|bravoure",
    "loyalty": "loyalty|loyaute",
    "wisdom": "wisdom|sagesse",
    "cunning": "cunning|malice|ruse",
}
_FLOWER_MEASURES = {
    f"{part}_{side}": f"{part}.*{pattern}|{pattern}.*{part}"
    for part in ("sepal", "petal")
    for side, pattern in (("length", "(len|long)"), ("width", "(wid|larg)"))
}
HEADINGS = TRAITS | _FLOWER_MEASURES


def measure_called(name: str) -> str | None:
    """The key of the known measure that a heading, or a name that a user typed, stands for.

    >>> measure_called("Largeur du pétale (cm)"), measure_called("Poids")
    ('petal_width', None)
    """
    keys = [key for key, pattern in HEADINGS.items() if re.search(pattern, fold(name))]
    return keys[0] if len(keys) == 1 else None


@dataclass(frozen=True)
class Subject:
    # The table
    file: Path | None = None  # the built-in one
    measures: tuple[str, ...] = ()  # keys of HEADINGS, in the table's order; none if any columns will do
    label_heading: str | None = None  # a pattern
    # The defaults
    k: int = DEFAULT_K
    p: float = 2.0
    # The checks
    scores: Scores | None = None  # the values are scores in this range
    positive: bool = False
    unit: str = ""  # where the table gives none
    # The voice
    voice: type[Voice] = Voice

    def with_measures(self, measures: Sequence[str | None]) -> "Subject":
        """The subject of the same table with other columns. Its checks go, and its voice stays if they are its own."""
        own = tuple(key for key in measures if key is not None and key in self.measures)
        if len(own) < len(measures):
            return Subject(self.file, k=self.k, p=self.p)
        return replace(self, measures=own, scores=None, positive=False)

    def check(self, values: Array, lines: Sequence[int] = ()) -> None:
        """Refuse the first value (one point a row) that the subject rules out."""
        if self.measures and values.shape[1] != len(self.measures):
            raise WrongCount(expected=len(self.measures), got=values.shape[1])
        low, high = (self.scores.min, self.scores.max) if self.scores else (-math.inf, math.inf)
        wrong = values <= 0 if self.positive else (values < low) | (values > high)
        if wrong.any():
            row, column = np.argwhere(wrong)[0]
            measure, value = Term(f"measure.{self.measures[column]}"), values[row, column]
            error = Refusal(
                "not_positive" if self.positive else "score_range", measure=measure, value=value, min=low, max=high
            )
            raise Refusal("at_line", line=lines[row], cause=error) if lines else error


def subject_of(config: Config, name: str) -> Subject:
    """The subject that a table's name gives it, on the disk or on a server."""
    hat, iris = config.hat, config.iris
    subjects = {
        "poudlard": Subject(
            Path(hat.table), tuple(TRAITS), "maison|house", hat.k, hat.distance, scores=hat.scores, voice=Hat
        ),
        "iris": Subject(
            Path(iris.table),
            tuple(_FLOWER_MEASURES),
            "species|espece|variet|class",
            iris.k,
            iris.distance,
            positive=True,
            unit="cm",
            voice=Botanist,
        ),
        "points": Subject(ROOT / "data" / "points.csv", k=3),
    }
    return subjects.get(name, Subject())
