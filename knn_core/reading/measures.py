"""From the chosen columns to numbers, refusing any cell that could be misread."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from knn_core.errors import BadCell, OtherUnit, OtherWord
from knn_core.reading.column import Column, is_missing, same_class
from knn_core.reading.marks import Bounds, check_marks
from knn_core.reading.sheet import Sheet
from knn_core.table import Array

Words = Mapping[int, tuple[str, str]]  # for a place among the measures, the words that count as 0 and 1


def read_measures(
    sheet: Sheet, columns: Sequence[Column], words: Words, bounds: Bounds | None = None
) -> tuple[Array, tuple[str, ...]]:
    """The values (NaN where one is missing) and the unit of each column."""
    numeric = {place: column for place, column in enumerate(columns) if place not in words}
    faults = [(int(column.is_word.argmax()), column) for column in numeric.values() if column.is_word.any()]
    if faults:
        raise BadCell(**sheet.cell(*min(faults, key=lambda fault: fault[0])))
    check_marks(sheet, numeric, bounds)
    units = tuple(_unit(sheet, column) if place in numeric else "" for place, column in enumerate(columns))
    values = [
        column.numbers.values if place in numeric else _as_zero_and_one(sheet, column, *words[place])
        for place, column in enumerate(columns)
    ]
    return np.column_stack(values), units


def _as_zero_and_one(sheet: Sheet, column: Column, zero: str, one: str) -> Array:
    numbers = {"0": 0.0, "1": 1.0, zero: 0.0, one: 1.0}
    read = {}
    for cell in column.spellings:
        word = same_class(cell, (zero, one)) or same_class(cell, ("0", "1"))
        if word is None and not is_missing(cell):
            raise OtherWord(**sheet.cell(column.cells.index(cell), column), zero=zero, one=one)
        read[cell] = np.nan if word is None else numbers[word]
    return np.array([read[cell] for cell in column.cells])


def _unit(sheet: Sheet, column: Column) -> str:
    rows = np.flatnonzero(column.is_number).tolist() if any(column.numbers.units) else []
    units = {row: column.numbers.units[row] for row in rows}
    usual = Counter(units.values()).most_common(1)[0][0] if units else ""
    for row, unit in units.items():
        if unit.lower() != usual.lower():
            example = next(column.cells[other] for other in rows if units[other] == usual)
            raise OtherUnit(**sheet.cell(row, column), example=example)
    return usual
