"""A second file: points to classify with a lesson's table."""

from collections.abc import Sequence
from pathlib import Path

from bot.errors import in_file
from bot.lessons import Lesson, is_position
from bot.opening import subjects_columns
from knn_core import Table
from knn_core.errors import WrongCount
from knn_core.reading.sheet import read_sheet
from knn_core.reading.tables import Points, points_of
from knn_core.text import position_of


def read_newcomers(lesson: Lesson, file: Path) -> Points:
    """The points of a file, with its columns found by name, or by position when either file has no header."""
    table = lesson.table
    with in_file(file):
        sheet = read_sheet(file)
        features: Sequence[str] | None = table.features
        named = all(position_of(feature, sheet.names) is not None for feature in table.features)
        if not sheet.has_header:
            features = None
        elif lesson.subject.measures and not (named and _has_headings(table)):
            features = subjects_columns(sheet, lesson.subject)
        elif not _has_headings(table):
            features = None
        has_label = sheet.has_header and position_of(table.label, sheet.names) is not None
        points = points_of(sheet, features, table.label if has_label else None)
        if len(points.features) != len(table.features):
            raise WrongCount(expected=len(table.features), got=len(points.features))
        for column, unit in enumerate(points.units):
            lesson.check_unit(column, unit)
        lesson.subject.check(points.values, points.lines)
    return points


def _has_headings(table: Table) -> bool:
    return not all(map(is_position, table.features))
