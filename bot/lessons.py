"""A lesson is a table with its settings, and with the rules of its subject: pupils, flowers, or anything else."""

import hashlib
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from pathlib import Path

import numpy as np

from bot.config import Config, Scores
from bot.errors import Refusal, Term, in_file
from bot.houses import TRAITS, house_of, is_house
from bot.paths import ROOT
from knn_core import Table
from knn_core.classifier import DEFAULT_K
from knn_core.errors import WrongCount
from knn_core.reading.sheet import MAX_ROWS, Sheet, read_sheet
from knn_core.reading.source import Source
from knn_core.reading.tables import Points, points_of, table_of
from knn_core.table import Array
from knn_core.text import fold, position_of

BUILT_IN = ("poudlard", "iris", "points")
_LENGTH, _WIDTH = "(len|long)", "(wid|larg)"
FLOWER_MEASURES = {
    f"{part}_{side}": f"{part}.*{pattern}|{pattern}.*{part}"
    for part in ("sepal", "petal")
    for side, pattern in (("length", _LENGTH), ("width", _WIDTH))
}


class Subject(Enum):
    HAT = "hat"
    IRIS = "iris"
    OTHER = "other"


MEASURES = {Subject.HAT: TRAITS, Subject.IRIS: FLOWER_MEASURES}
_LABELS = {Subject.HAT: "maison|house", Subject.IRIS: "species|espece|variet|class"}


def subject_of(name: str) -> Subject:
    return {"poudlard": Subject.HAT, "iris": Subject.IRIS}.get(name, Subject.OTHER)


@dataclass(frozen=True, eq=False)
class Lesson:
    name: str  # a built-in name, an upload's name, or "" for a file
    source: str | None  # the file's name; None for an upload
    subject: Subject
    table: Table
    k: int
    p: float
    scores: Scores

    @cached_property
    def fingerprint(self) -> str:
        """Changes when anything that an answer rests on does."""
        table = self.table
        words = ascii((table.labels, table.names, table.features, self.scores if self.subject is Subject.HAT else ""))
        return hashlib.sha256(hashlib.sha256(table.columns.data).digest() + words.encode()).hexdigest()

    def check(self, values: Array, lines: Sequence[int] = ()) -> None:
        """Refuse the first value (one point a row) that the subject rules out."""
        if self.subject is Subject.OTHER:
            return
        is_hat = self.subject is Subject.HAT
        wrong = (values < self.scores.min) | (values > self.scores.max) if is_hat else values <= 0
        if wrong.any():
            row, column = np.argwhere(wrong)[0]
            facts = {"measure": Term(f"measure.{[*MEASURES[self.subject]][column]}"), "value": values[row, column]}
            error = (
                Refusal("score_range", **facts, min=self.scores.min, max=self.scores.max)
                if is_hat
                else Refusal("not_positive", **facts)
            )
            raise Refusal("at_line", line=lines[row], cause=error) if lines else error

    def check_unit(self, column: int, unit: str) -> None:
        own = self.table.units[column] if self.table.units else ""
        expected = own or ("cm" if self.subject is Subject.IRIS else "")
        if unit and unit.lower() != expected.lower():
            key = "other_unit" if expected else "no_unit"
            raise Refusal(key, unit=unit, expected=expected, column=self.table.features[column])


def lesson_of(config: Config, name: str, source: str | None, subject: Subject, table: Table) -> Lesson:
    """A table under the settings that its name gives it."""
    settings = {"poudlard": config.hat, "iris": config.iris}.get(name)
    k, p = (settings.k, settings.distance) if settings else (3 if name == "points" else DEFAULT_K, 2.0)
    return Lesson(name, source, subject, table, k, p, config.hat.scores)


def built_in_file(config: Config, name: str) -> Path:
    return Path({"poudlard": config.hat.table, "iris": config.iris.table}.get(name, ROOT / "data" / "points.csv"))


def open_lesson(
    config: Config,
    name: str,
    file: Source | None = None,
    *,
    subject: Subject | None = None,
    label: str | None = None,
    features: Sequence[str] | None = None,
    title: str | None = None,
    max_rows: int = MAX_ROWS,
) -> Lesson:
    """Read a lesson from `file`, or else from the built-in file of that name. Bytes are an upload, called `title`."""
    file = built_in_file(config, name) if file is None else file
    subject = subject or subject_of(name)
    with in_file(title or file):
        sheet = read_sheet(file, max_rows)
        if subject is not Subject.OTHER:
            label = label or next(iter(_headed(sheet, _LABELS[subject])), None)
            features = features or _subject_columns(sheet, subject)
        table = table_of(sheet, label, features)
        if subject is not Subject.OTHER and len(table.features) != len(MEASURES[subject]):
            raise Refusal("four_measures", columns=table.features)
        table = _with_houses(table) if subject is Subject.HAT else table
        lesson = lesson_of(config, name, None if isinstance(file, bytes) else Path(file).name, subject, table)
        if subject is Subject.HAT:
            lesson.check(table.values, table.lines)
    return lesson


def read_newcomers(lesson: Lesson, file: Path) -> Points:
    """The points of a file, with its columns found by name, or by position when either file has no header."""
    table = lesson.table
    with in_file(file):
        sheet = read_sheet(file)
        features: Sequence[str] | None = table.features
        named = all(position_of(feature, sheet.names) is not None for feature in table.features)
        if not sheet.has_header:
            features = None
        elif lesson.subject is not Subject.OTHER and not (named and _has_headings(table)):
            features = _subject_columns(sheet, lesson.subject)
        elif not _has_headings(table):
            features = None
        has_label = sheet.has_header and position_of(table.label, sheet.names) is not None
        points = points_of(sheet, features, table.label if has_label else None)
        if len(points.features) != len(table.features):
            raise WrongCount(expected=len(table.features), got=len(points.features))
        for column, unit in enumerate(points.units):
            lesson.check_unit(column, unit)
        lesson.check(points.values, points.lines)
    return points


def is_position(name: str) -> bool:
    """Whether a column goes by its position, for want of a heading. A year is a heading."""
    return name.isdecimal() and len(name) <= 3


def _has_headings(table: Table) -> bool:
    return not all(map(is_position, table.features))


def _headed(sheet: Sheet, pattern: str) -> list[str]:
    """The columns whose heading is the pattern or, failing that, contains it."""
    headings = {column.name: fold(column.heading) for column in sheet.columns}
    whole = [name for name, heading in headings.items() if re.fullmatch(pattern, heading)]
    return whole or [name for name, heading in headings.items() if re.search(pattern, heading)]


def _subject_columns(sheet: Sheet, subject: Subject) -> list[str] | None:
    """The columns of the subject's measures, in its order; None when they go by position."""
    if not sheet.has_header:
        return None
    columns = []
    for key, pattern in MEASURES[subject].items():
        found = _headed(sheet, pattern)
        if len(found) != 1:
            problem = "several_measures" if found else "missing_measure"
            raise Refusal(problem, measure=Term(f"measure.{key}"), columns=found or sheet.names)
        columns += found
    return columns


def _with_houses(table: Table) -> Table:
    """The table with each house under one spelling, its commonest."""
    for label in table.classes:
        if not is_house(label):
            raise Refusal("unknown_house", value=label, line=table.lines[table.labels.index(label)])
    commonest: dict[str, str] = {}
    counted = Counter(table.labels).most_common()
    spelt = {label: commonest.setdefault(house_of(label).key, label) for label, _ in counted}
    return replace(table, labels=tuple(spelt[label] for label in table.labels))
