"""Whether the points and commas in a file's numbers surely mark decimals, and not thousands."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from knn_core.errors import AmbiguousComma, AmbiguousPoint, MixedDecimalMarks
from knn_core.reading.column import Column
from knn_core.reading.numbers import THOUSANDS, may_be_thousands
from knn_core.reading.sheet import Sheet
from knn_core.table import Array

Bounds = tuple[Sequence[float] | Array, Sequence[float] | Array]  # each measure's lowest, then each one's highest
_SMALL = 10  # 2.288 is a likely decimal anywhere
_NEAR_A_THOUSAND = 100


def check_marks(sheet: Sheet, columns: Mapping[int, Column], bounds: Bounds | None) -> None:
    """Refuse a doubtful mark. `bounds`, those of the table that the file is for, tell which reading is plausible."""
    texts = {column: "".join(column.cells) for column in columns.values()}
    counts = {mark: sum(text.count(mark) for text in texts.values()) for mark in ".,"}
    marked = {mark: [column for column, text in texts.items() if mark in text] for mark in ".,"}
    if all(counts.values()) and not sheet.is_workbook:  # a workbook's numbers come with points, whatever it shows
        rare, usual = sorted(counts, key=counts.__getitem__)
        example = _first(sheet, marked[usual][0], usual)["value"]
        raise MixedDecimalMarks(**_first(sheet, marked[rare][0], rare), example=example)
    for mark, error in ((",", AmbiguousComma), (".", AmbiguousPoint)):
        suspects = [column for column in marked[mark] if _could_be_grouped(sheet, column, mark)]
        if bounds is None:
            doubtful = _doubtful(sheet, suspects, mark, is_proven=len(suspects) < len(marked[mark]))
        else:
            sizes = dict(enumerate(zip(*bounds, strict=True)))
            doubtful = [
                column
                for place, column in columns.items()
                if column in suspects and place in sizes and _suits_thousands(column, mark, *sizes[place])
            ]
        if doubtful:
            raise error(**_first(sheet, doubtful[0], mark))


def _first(sheet: Sheet, column: Column, mark: str) -> dict[str, Any]:
    return sheet.cell(next(row for row, cell in enumerate(column.cells) if mark in cell), column)


def _could_be_grouped(sheet: Sheet, column: Column, mark: str) -> bool:
    """Whether each of its marks stands before exactly three digits, as in 12.400 and not in 0.627 or 1.5."""
    if mark == "," and sheet.separator == ";":  # semicolons come from a spreadsheet whose decimal mark is the comma
        return False
    if not all(THOUSANDS.match(cell) for cell in column.cells if mark in cell):
        return False
    # A workbook's true numbers never end in a decimal zero, so 45.000 was typed as text.
    return not (sheet.is_workbook and mark == ".") or any(_ends_in_zero(column))


def _doubtful(sheet: Sheet, suspects: list[Column], mark: str, is_proven: bool) -> list[Column]:
    """The suspects to refuse. `is_proven` says that another column has this mark in plain decimals."""
    with_hundreds = [column for column in suspects if _has_hundreds_without(column, mark)]
    if with_hundreds or is_proven:
        return with_hundreds
    if mark == "," or all(all(_ends_in_zero(column)) for column in suspects):
        return suspects
    return [column for column in suspects if sheet.separator == ";" and np.abs(column.present).max() >= _SMALL]


def _ends_in_zero(column: Column) -> list[bool]:
    return [found[0].endswith("0") for found in map(THOUSANDS.match, column.spellings) if found]


def _has_hundreds_without(column: Column, mark: str) -> bool:
    """Whether whole hundreds stand beside far smaller marked values: 850 and 1.250."""
    sizes, has_mark = np.abs(column.numbers.values), np.array([mark in cell for cell in column.cells])
    bare, with_mark = sizes[~has_mark & column.is_number], sizes[has_mark]
    return bool(len(bare) and bare.max() >= max(_NEAR_A_THOUSAND, _SMALL * with_mark.min()))


def _suits_thousands(column: Column, mark: str, low: float, high: float) -> bool:
    values = zip(column.cells, column.numbers.values.tolist(), strict=True)
    return any(may_be_thousands(value, low, high) for cell, value in values if mark in cell)
