"""A second file or table: points to classify with a dataset, and to score if their classes are known."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from bot.tables.dataset import Dataset, is_position
from bot.tables.houses import house_of, is_house
from bot.tables.opening import column_called, subjects_columns
from bot.wording.errors import Refusal, Term, in_file
from bot.wording.words import LANGUAGES, words_for
from knn_core.cautions import Caution
from knn_core.errors import WrongCount
from knn_core.reading.column import Column, same_class
from knn_core.reading.sheet import Sheet, read_sheet
from knn_core.reading.tables import points_of
from knn_core.table import Array
from knn_core.text import fold, position_of

_ROWS_LOOKED_AT = 50  # enough to tell whether a column holds classes
_OUTPUT_DETAILS = ("votes", "margin", "hesitation", "contenders", "right")  # the columns that `--output` adds
_ENOUGH_DETAILS = 2  # any table may have a column called Votes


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
        return _newcomers_with_truths(dataset, read_sheet(file), file.name)


def _newcomers_with_truths(dataset: Dataset, sheet: Sheet, title: str) -> Newcomers:
    features = _measure_columns(dataset, sheet)
    return _newcomers_in(dataset, sheet, features, _truth_column(dataset, sheet, features), title)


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
    # A program writes its answer last, after any class that it was given.
    label = _predictions_column(dataset, sheet) or next(reversed(_class_columns(dataset, sheet, features)), None)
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
    with in_file(file):
        sheet = read_sheet(file)
        test = _newcomers_with_truths(dataset, sheet, file.name)
        if not test.can_be_scored:
            if predictions := _predictions_column(dataset, sheet):
                raise Refusal("only_predictions", predictions=predictions, column=Term("csv.expected"))
            raise Refusal("test_without_classes", column=dataset.table.label)
    unscored = [line for line, true in zip(test.lines, test.truths, strict=True) if not true]
    facts = {"reason": "no_label", "lines": unscored, "columns": []}
    return replace(test, cautions=[*test.cautions, Caution("rows_left_out", facts)]) if unscored else test


def newcomers_from(dataset: Dataset, other: Dataset) -> Newcomers:
    """The rows of a table that has been read already."""
    table = other.table
    with in_file(other.name):
        is_own_output = _is_own_output(dataset, [*table.features, *table.ignored])
        if is_own_output and fold(table.label) == fold(dataset.table.label):
            raise Refusal("label_is_predictions", predictions=table.label)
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
    if not _has_headings(features) and not _is_own_output(dataset, sheet.names):  # which heads them 1, 2…
        return subjects_columns(sheet, dataset.subject)
    is_named_alike = all(position_of(feature, sheet.names) is not None for feature in features)
    if dataset.subject.measures and not is_named_alike:
        return subjects_columns(sheet, dataset.subject)
    return [column_called(feature, sheet) for feature in features]


def _truth_column(dataset: Dataset, sheet: Sheet, features: Sequence[str] | None) -> str | None:
    """The column of the true classes, if there is one. Two that could be are a question."""
    predictions = _predictions_column(dataset, sheet)
    if predictions and (expected := _headed_as("expected", sheet.names)):
        return expected
    found = _class_columns(dataset, sheet, features, predictions)
    if len(found) > 1:
        raise Refusal("which_truth", columns=found, column=Term("csv.expected") if predictions else dataset.table.label)
    return found[0] if found else None


def _headed_as(key: str, names: Sequence[str]) -> str | None:
    """The name that is one of the headings of `--output`, in any language."""
    headings = {fold(words_for(language)(f"csv.{key}")) for language in LANGUAGES}
    return next((name for name in names if fold(name) in headings), None)


def _is_own_output(dataset: Dataset, names: Sequence[str]) -> bool:
    """Whether `--output` wrote these columns. Some may have been deleted since."""
    tables_own = {*dataset.table.features, *dataset.table.ignored, dataset.table.label}
    names = [name for name in names if name not in tables_own]
    details = [key for key in _OUTPUT_DETAILS if _headed_as(key, names)]
    return len(details) >= _ENOUGH_DETAILS or _headed_as("expected", names) is not None


def _predictions_column(dataset: Dataset, sheet: Sheet) -> str | None:
    """In a file from `--output`, the column of the product's own answers. It is headed as the table's label."""
    names = sheet.names
    if not _is_own_output(dataset, names):
        return None
    if (place := position_of(dataset.table.label, names)) is not None:
        return names[place]
    votes = _headed_as("votes", names[1:])  # another table's label stands just before the votes
    return names[names.index(votes) - 1] if votes else None


def _class_columns(
    dataset: Dataset, sheet: Sheet, features: Sequence[str] | None, predictions: str | None = None
) -> list[str]:
    """The column headed as the table's own or, failing that, all that are no measures and hold its classes."""
    table = dataset.table
    is_headed = sheet.has_header and not is_position(table.label) and position_of(table.label, sheet.names) is not None
    if is_headed and not predictions:
        return [table.label]
    taken = [sheet.column(name).name for name in features or ()]
    if predictions:
        taken += filter(None, [predictions, *(_headed_as(key, sheet.names) for key in _OUTPUT_DETAILS)])
    others = [column for column in sheet.columns if column.name not in taken]
    found = [column for column in others if _holds_classes(dataset, column)]
    # Where the measures go by position, a column of numbers holds classes only if they can spare it.
    spare = sum(column.is_numeric for column in others) - (0 if features else len(table.features))
    codes = [column for column in found if column.is_numeric] if spare > 0 else []
    names = [column.name for column in found if column in codes or not column.is_numeric]
    if table.label in names:
        return [table.label]
    measures = [column.name for column in codes[:-spare]]
    return [name for name in names if name not in measures]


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
