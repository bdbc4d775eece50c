"""Which columns are the measures, which names the rows, and what a menu can offer."""

from collections.abc import Sequence

from knn_core.cautions import Caution
from knn_core.errors import ColumnUsedTwice, NoMeasures, OneColumn
from knn_core.reading.column import Column
from knn_core.reading.headings import says_name
from knn_core.reading.identifiers import is_headed_as_identifier, looks_like_identifier
from knn_core.reading.label import copies, holds_codes, holds_quantities, holds_words, rivals
from knn_core.reading.sheet import Sheet


def label_options(sheet: Sheet) -> list[str]:
    """Every column that could be the label, likeliest first."""
    words = [column for column in sheet.columns if holds_words(column)]
    codes = [column for column in sheet.columns if holds_codes(column)]
    others = [column for column in sheet.columns if column.is_text or column.is_whole or column.repeats]
    by_values = sorted(codes, key=lambda column: column.distinct) + sorted(others, key=lambda column: column.distinct)
    options = dict.fromkeys(rivals(sheet) + words + by_values)
    return [column.name for column in options if column.distinct and not holds_quantities(column)]


def measure_options(sheet: Sheet) -> list[str]:
    """The columns that can be asked for as measures: numbers with no stray word, or two words."""
    return [
        column.name for column in sheet.columns if (column.is_numeric and not column.is_word.any()) or column.two_words
    ]


def check_for_numbers(sheet: Sheet) -> None:
    if not any(column.is_numeric for column in sheet.columns):
        sheet.check_computed()
        raise OneColumn if len(sheet.columns) == 1 else NoMeasures


def choose_measures(sheet: Sheet, label: Column | None) -> tuple[list[Column], list[Caution]]:
    """The columns of numbers that measure something, and a caution for each of the others."""
    check_for_numbers(sheet)
    columns = [column for column in sheet.columns if column is not label and (column.is_numeric or column.is_mixed)]
    usable = [
        column for column in columns if column.is_numeric and not is_headed_as_identifier(column, sheet.has_header)
    ]
    if not usable:
        raise NoMeasures
    doubts = {column: _doubt(sheet, column, usable, label) for column in usable}
    measures = [column for column in usable if not doubts[column]] or usable  # a doubt never removes the last measure
    uncomputed = [column.name for column in sheet.columns if column.is_uncomputed]
    cautions = [Caution("column_left_out", {"reason": "uncomputed", "column": name}) for name in uncomputed]
    for column in columns:
        if column not in measures:
            reason = doubts.get(column, "identifier" if column.is_numeric else "mixed")
            cautions.append(Caution("column_left_out", {"reason": reason, "column": column.name}))
    return measures, cautions


def _doubt(sheet: Sheet, column: Column, numeric: list[Column], label: Column | None) -> str | None:
    """Why a column of numbers is no measure, if it is not."""
    if column.is_mixed:
        return "mixed"
    if not column.is_mostly_numbers:
        return "mostly_empty"
    if label and copies(column, label):
        return "copy_of_label"
    others = [other for other in numeric if other is not column]
    return "identifier" if looks_like_identifier(column, others, column is sheet.columns[0]) else None


def named_measures(sheet: Sheet, names: Sequence[str], label: Column | None) -> list[Column]:
    measures = [sheet.column(name) for name in names]
    for place, column in enumerate(measures):
        if column is label or column in measures[:place]:
            raise ColumnUsedTwice(column=column.name)
    return measures


def choose_names(sheet: Sheet, used: Sequence[Column | None]) -> Column | None:
    texts = [column for column in sheet.columns if column not in used and column.is_text]
    headed = [column for column in texts if says_name(column.heading)]
    others = [column for column in texts if not column.is_mixed]
    return next((column for column in headed + others if not column.repeats), headed[0] if headed else None)
