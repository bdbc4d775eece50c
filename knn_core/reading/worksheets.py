"""From the sheets of a workbook to rows of text, as a CSV file would give them. Call it through `workbook.py`."""

import io
import re
import unicodedata
from collections.abc import Iterator
from decimal import Decimal
from itertools import compress
from typing import TYPE_CHECKING, NamedTuple

from knn_core.errors import TooManyColumns, TooManyRows, WorkbookTooLarge
from knn_core.reading.numbers import as_number

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

Rows = list[tuple[int, list[str]]]  # the rows that are not empty, each with its line from 1

MAX_TEXT_MEGABYTES = 20  # twice the largest CSV file, since computed numbers come with all their digits
_SAMPLE = 60  # the rows that tell a table from a cover sheet, and that a title and a header may take
_FEWEST_NUMBERS = 3  # a cover sheet may well give a year and a version
_PLAIN_DIGITS = 20  # a number that needs more zeros than this keeps its exponent
_INVISIBLE = re.compile("[\0\x1a\u200b\ufeff]")


class Workbook(NamedTuple):
    rows: Rows  # all of one length
    sheet: str | None  # its name, if there are several


def first_sheet_with_data(data: bytes, max_rows: int, max_columns: int) -> Workbook:
    """The first visible sheet that holds a table or, failing that, the one that comes closest."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    closest, best = Workbook([], None), (0, 0)
    for about in book.sheets_metadata:
        if about.visible != SheetVisibleEnum.Visible or about.typ != SheetTypeEnum.WorkSheet:
            continue
        rows = _rows(book.get_sheet_by_name(about.name, load_merged_cells=False), max_rows, max_columns)
        found = Workbook(rows, about.name if len(book.sheet_names) > 1 else None)
        numbers = _numbers_by_row([cells for _, cells in rows[:_SAMPLE]])
        if sum(numbers) >= _FEWEST_NUMBERS and numbers.count(0) <= 2 * len(numbers) / 3:
            return found
        if (likeness := (sum(numbers), len(rows))) > best:
            closest, best = found, likeness
    return closest


def _numbers_by_row(rows: list[list[str]]) -> list[int]:
    """How many numbers each row holds. A cell alone is a title or a note, and 1, 2, 3... only number a list."""
    rows = [row for row in rows if sum(map(bool, row)) > 1]
    counts = [0] * len(rows)
    for column in zip(*rows, strict=True):
        numbers = {at: cell for at, cell in enumerate(column) if as_number(cell)}
        if [cell.rstrip(".") for cell in numbers.values()] != [str(place + 1) for place in range(len(numbers))]:
            for at in numbers:
                counts[at] += 1
    return counts


def _rows(sheet: "CalamineSheet", max_rows: int, max_columns: int) -> Rows:
    rows: Rows = []
    filled: set[int] = set()  # the columns that hold something
    room = MAX_TEXT_MEGABYTES * 10**6
    for line, cells in _lines(sheet):
        rows.append((line, cells))
        filled.update(compress(range(len(cells)), cells))
        room -= len(cells) + sum(map(len, cells))
        if len(filled) > max_columns:
            raise TooManyColumns(limit=max_columns)
        if len(rows) > max_rows + _SAMPLE:
            raise TooManyRows(limit=max_rows)
        if room < 0:
            raise WorkbookTooLarge(limit=MAX_TEXT_MEGABYTES)
    width = max(filled, default=-1) + 1
    for _, cells in rows:
        del cells[width:]
    return rows


def _lines(sheet: "CalamineSheet") -> Iterator[tuple[int, list[str]]]:
    if sheet.start is None:
        return
    margin = [""] * sheet.start[1]  # calamine gives the empty rows above the cells, but not the columns to their left
    for line, values in enumerate(sheet.iter_rows(preserve_errors=True), 1):
        if values.count("") < len(values) and any(cells := list(map(cell_text, values))):
            yield line, margin + cells


def cell_text(value: object) -> str:
    """A cell as a spreadsheet shows it in full, which is with 15 significant digits at most.

    >>> [cell_text(value) for value in (3.0, 0.1 + 0.2, 1e-7, True, " chat ")]
    ['3', '0.3', '0.0000001', 'TRUE', 'chat']
    """
    if isinstance(value, str):
        return unicodedata.normalize("NFC", _INVISIBLE.sub("", value)).strip()
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        text = f"{value + 0:.15g}"  # adding 0 turns -0.0 into 0.0
        if "e" in text and abs(Decimal(text).adjusted()) <= _PLAIN_DIGITS:
            return f"{Decimal(text):f}"
        return text
    if hasattr(value, "value"):  # an error, such as #DIV/0!
        return str(value.value) or "#VALUE!"
    return str(value)  # a date, a time or a duration
