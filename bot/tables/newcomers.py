"""A second file or table: points to classify with a dataset, and to score if their classes are known."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from bot.tables.dataset import Dataset, is_position
from bot.tables.houses import house_of, is_house
from bot.tables.opening import column_called, subjects_columns
from bot.wording.errors import Refusal, in_file
from knn_core.cautions import Caution
from knn_core.errors import WrongCount
from knn_core.reading.column import Column, same_class
from knn_core.reading.sheet import Sheet, read_sheet
from knn_core.reading.tables import points_of
from knn_core.table import Array
from knn_core.text import position_of

_ROWS_LOOKED_AT = 50


@dataclass(frozen=True, eq=False)
class Newcomers:
    title: str
    values: Array  # with the dataset's measures, in its order
    names: Sequence[str | None]
    lines: Sequence[int]
    truths: Sequence[str | None]  # each one's class as the dataset spells it, where it is given
    cautions: Sequence[Caution]

    @property
    def can_be_scored(self) -> bool:
        return any(self.truths)


def read_newcomers(dataset: Dataset, file: Path) -> Newcomers:
    """The points of a file, with its columns found by name, or by position when either file has no header."""
    with in_file(file):
        sheet = read_sheet(file)
        features = _measure_columns(dataset, sheet)
        return _newcomers_in(dataset, sheet, features, _class_column(dataset, sheet, features), file.name)


def read_answers(dataset: Dataset, sheet: Sheet) -> Newcomers:
    """Points with the class that a program found. Unless its columns are named as the table's, they go by position."""
    try:
        features = _measure_columns(dataset, sheet)
    except Refusal:
        features = None
    if features and any(position_of(name, sheet.names) is None for name in features):
        features = None
    *firsts, last = sheet.columns
    is_plain = len(firsts) == len(dataset.table.features) and all(column.is_numeric for column in firsts)
    if features is None and is_plain:
        features = sheet.names[:-1]  # even one that looks like row numbers
    label = _class_column(dataset, sheet, features)
    if label is None and is_plain and last.name not in (features or ()):
        label = last.name  # a program may write its classes as True, or as 1
    return _newcomers_in(dataset, sheet, features, label, "")


def _newcomers_in(
    dataset: Dataset, sheet: Sheet, features: Sequence[str] | None, label: str | None, title: str
) -> Newcomers:
    table = dataset.table
    points = points_of(sheet, features, label, dataset.words_as_numbers, table.bounds, table.classes)
    _check(dataset, points.values, points.units, points.lines)
    truths = as_spelt(dataset, points.labels or [None] * len(points.lines))
    return Newcomers(title, points.values, points.names, points.lines, truths, points.cautions)


def read_test(dataset: Dataset, file: Path) -> Newcomers:
    """Newcomers that have to give their classes."""
    test = read_newcomers(dataset, file)
    if not test.can_be_scored:
        raise Refusal("in_file", path=file, cause=Refusal("test_without_classes", column=dataset.table.label))
    unscored = [line for line, true in zip(test.lines, test.truths, strict=True) if not true]
    facts = {"reason": "no_label", "lines": unscored, "columns": []}
    return replace(test, cautions=[*test.cautions, Caution("rows_left_out", facts)]) if unscored else test


def newcomers_from(dataset: Dataset, other: Dataset) -> Newcomers:
    """The rows of a table that has been read already."""
    table = other.table
    with in_file(other.name):
        if _has_headings(dataset.table.features) and _has_headings(table.features):
            table = table.only(other.places_of(dataset.table.features))
        elif dataset.chosen and max(dataset.chosen) < len(table.features):
            table = table.only(dataset.chosen)
        _check(dataset, table.values, table.units, table.lines)
    return Newcomers(
        other.name, table.values, table.names, table.lines, as_spelt(dataset, table.labels), table.cautions
    )


def _check(dataset: Dataset, values: Array, units: Sequence[str], lines: Sequence[int]) -> None:
    if values.shape[1] != len(dataset.table.features):
        raise WrongCount(expected=len(dataset.table.features), got=values.shape[1])
    for column, unit in enumerate(units):
        dataset.check_unit(column, unit)
    dataset.subject.check(values, lines)


def _has_headings(features: Iterable[str]) -> bool:
    return not all(map(is_position, features))


def _measure_columns(dataset: Dataset, sheet: Sheet) -> list[str] | None:
    features = dataset.table.features
    if not sheet.has_header:
        return None
    if not _has_headings(features):
        return subjects_columns(sheet, dataset.subject)
    is_named_alike = all(position_of(feature, sheet.names) is not None for feature in features)
    if dataset.subject.measures and not is_named_alike:
        return subjects_columns(sheet, dataset.subject)
    return [column_called(feature, sheet) for feature in features]


def _class_column(dataset: Dataset, sheet: Sheet, features: Sequence[str] | None) -> str | None:
    """The column headed as the table's own or, failing that, the last that is no measure and holds its classes."""
    table = dataset.table
    if sheet.has_header and not is_position(table.label) and position_of(table.label, sheet.names) is not None:
        return table.label
    measures = [sheet.column(name) for name in features or ()]
    others = [column for column in sheet.columns if column not in measures]
    if not features and sum(column.is_numeric for column in others) <= len(table.features):
        others = [column for column in others if not column.is_numeric]  # every column of numbers is a measure
    found = [column.name for column in others if _holds_classes(dataset, column)]
    return table.label if table.label in found else next(reversed(found), None)


def _holds_classes(dataset: Dataset, column: Column) -> bool:
    """Whether most of its filled cells name one of the dataset's classes. The first rows are enough to tell."""
    cells = [cell for cell in column.cells[:_ROWS_LOOKED_AT] if cell]
    return 2 * sum(label in dataset.table.classes for label in as_spelt(dataset, cells)) > len(cells)


def as_spelt(dataset: Dataset, labels: Sequence[str | None]) -> list[str | None]:
    """Labels in the dataset's spelling. A class that it lacks stays as it is."""
    classes = dataset.table.classes
    houses = {house_of(label): label for label in classes} if dataset.voice.has_houses else {}

    def spelt(label: str) -> str:
        unguarded = label.removeprefix("'")  # the apostrophe that keeps a spreadsheet from running it
        found = same_class(label, classes) or same_class(unguarded, classes)
        return (is_house(label) and houses.get(house_of(label))) or found or label

    spellings = {label: label and spelt(label) for label in set(labels)}
    return [spellings[label] for label in labels]
