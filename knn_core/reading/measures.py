"""From the chosen columns to numbers, refusing any cell that could be misread."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import compress

import numpy as np

from knn_core.errors import AmbiguousComma, BadCell, MixedDecimalMarks, OtherUnit
from knn_core.reading.column import Column
from knn_core.reading.sheet import Sheet
from knn_core.table import Array

_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}(?![\dEe])")


def read_measures(sheet: Sheet, columns: Sequence[Column]) -> tuple[Array, tuple[str, ...]]:
    """The values (NaN where one is missing) and the unit of each column."""
    faults = [(int(column.is_word.argmax()), column) for column in columns if column.is_word.any()]
    if faults:
        raise BadCell(**_cell(sheet, *min(faults, key=lambda fault: fault[0])))
    _check_marks(sheet, columns)
    units = tuple(_unit(sheet, column) for column in columns)
    return np.column_stack([column.numbers.values for column in columns]), units


def _cell(sheet: Sheet, row: int, column: Column) -> dict[str, object]:
    return {"line": sheet.lines[row], "column": column.name, "value": column.cells[row]}


def _unit(sheet: Sheet, column: Column) -> str:
    rows = np.flatnonzero(column.is_number).tolist() if any(column.numbers.units) else []
    units = {row: column.numbers.units[row] for row in rows}
    usual = Counter(units.values()).most_common(1)[0][0] if units else ""
    for row, unit in units.items():
        if unit.lower() != usual.lower():
            example = next(column.cells[other] for other in rows if units[other] == usual)
            raise OtherUnit(**_cell(sheet, row, column), example=example)
    return usual


def _check_marks(sheet: Sheet, columns: Sequence[Column]) -> None:
    texts = ["".join(column.cells) for column in columns]
    counts = {mark: sum(text.count(mark) for text in texts) for mark in ".,"}

    def first(mark: str) -> dict[str, object]:
        column = next(compress(columns, (mark in text for text in texts)))
        return _cell(sheet, next(row for row, cell in enumerate(column.cells) if mark in cell), column)

    if all(counts.values()):
        rare, usual = sorted(counts, key=counts.__getitem__)
        raise MixedDecimalMarks(**first(rare), example=first(usual)["value"])
    if counts[","] and sheet.separator != ";":  # semicolons come from a spreadsheet whose decimal mark is the comma
        with_comma = (cell for column in columns for cell in column.cells if "," in cell)
        if all(map(_THOUSANDS.match, with_comma)):
            raise AmbiguousComma(**first(","))
