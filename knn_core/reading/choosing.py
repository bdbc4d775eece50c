"""Which column is the label, which are the measures, and which names the rows."""

from collections.abc import Sequence

import numpy as np

from knn_core.errors import ColumnUsedTwice, NoMeasures, WhichLabel
from knn_core.reading.column import Column
from knn_core.reading.sheet import Sheet
from knn_core.text import fold

_MOST_CODES = 10
_LONG_TABLE = 20  # from this many rows, a column that counts them is not a measure
_ROW_NUMBERS = frozenset({"", "n", "no", "num", "numero", "index", "identifiant", "ligne", "row", "unnamed0"})
_NAMES = frozenset({"nom", "name", "prenom", "firstname", "eleve", "pupil"})


def choose_label(sheet: Sheet, measures: Sequence[Column] = ()) -> Column:
    if not any(column.is_numeric for column in sheet.columns):
        raise NoMeasures
    columns = [column for column in sheet.columns if column not in measures and (column.is_numeric or column.is_text)]
    if not columns:
        raise WhichLabel(columns=sheet.names)
    if any(column.is_text and column.repeats and column.distinct > 1 for column in columns):
        # The same remark on every row is no label.
        columns = [column for column in columns if column.is_numeric or column.distinct > 1]
    last, texts = columns[-1], [column for column in columns if column.is_text]
    if last.is_text and (last.repeats or len(texts) == 1):
        return last
    candidates = [column for column in texts if column.repeats]
    if last.is_whole and last.distinct <= _MOST_CODES:
        candidates.append(last)
    if len(candidates) != 1:
        raise WhichLabel(columns=[column.name for column in candidates] or sheet.names)
    return candidates[0]


def choose_measures(sheet: Sheet, label: Column | None) -> list[Column]:
    numeric = [column for column in sheet.columns if column.is_numeric and column is not label]
    measures = [column for column in numeric if not (sheet.has_header and _is_headed_as_row_numbers(column))]
    if not measures:
        raise NoMeasures
    return [column for column in measures if not _counts_rows(column) and not _copies(column, label)] or measures


def named_measures(sheet: Sheet, names: Sequence[str], label: Column | None) -> list[Column]:
    measures = [sheet.column(name) for name in names]
    for place, column in enumerate(measures):
        if column is label or column in measures[:place]:
            raise ColumnUsedTwice(column=column.name)
    return measures


def choose_names(sheet: Sheet, used: Sequence[Column | None]) -> Column | None:
    texts = [column for column in sheet.columns if column not in used and column.is_text]
    headed = [column for column in texts if fold(column.heading) in _NAMES]
    return next((column for column in headed + texts if not column.repeats), headed[0] if headed else None)


def _is_headed_as_row_numbers(column: Column) -> bool:
    if fold(column.heading) == "id" or column.heading.replace(" ", "").lower() in ("", "n°", "nº", "№"):
        return True
    steps = np.diff(column.numbers.values[column.is_number])
    return fold(column.heading) in _ROW_NUMBERS and len(steps) > 1 and bool((steps == 1).all())


def _counts_rows(column: Column) -> bool:
    values = column.numbers.values[column.is_number]
    return len(values) >= _LONG_TABLE and values[0] in (0, 1) and bool((np.diff(values) == 1).all())


def _copies(column: Column, label: Column | None) -> bool:
    """Whether a column is the label again, as whole-number codes."""
    if label is None or label.distinct < 2 or not label.repeats or not column.is_whole:
        return False
    if len(np.unique(column.numbers.values[column.is_number])) != label.distinct:
        return False
    pairs = zip(column.numbers.values.tolist(), label.classes, column.is_number.tolist(), strict=True)
    return len({(code, name) for code, name, is_number in pairs if is_number and name}) == label.distinct
