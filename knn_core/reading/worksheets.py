"""From the sheets of a workbook to rows of text, as a CSV file would give them. Call it through `workbook.py`."""

import unicodedata
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from itertools import compress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from knn_core.errors import TooManyColumns, TooManyRows, WorkbookTooLarge
from knn_core.reading.numbers import as_number
from knn_core.reading.source import INVISIBLE

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

Rows = list[tuple[int, list[str]]]  # the rows that are not empty, each with its line from 1

MAX_TEXT_MEGABYTES = 20  # twice the largest CSV file, since computed numbers come with all their digits
_SAMPLE = 60  # the rows that tell a table from a cover sheet, and that a title and a header may take
_SHARE_WITH_NUMBERS = 0.25  # a table has numbers on more of its rows than this
_PLAIN_DIGITS = 20  # a number that needs more zeros than this keeps its exponent


class Workbook(NamedTuple):
    rows: Rows  # all of one length
    sheet: str | None  # its name, if there are several


def first_sheet_with_data(path: Path, max_rows: int, max_columns: int) -> Workbook:
    """The first visible sheet that holds a table or, failing that, the longest."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_path(path)
    longest = Workbook([], None)
    for about in book.sheets_metadata:
        if about.visible != SheetVisibleEnum.Visible or about.typ != SheetTypeEnum.WorkSheet:
            continue
        rows = _rows(book.get_sheet_by_name(about.name, load_merged_cells=False), max_rows, max_columns)
        found = Workbook(rows, about.name if len(book.sheet_names) > 1 else None)
        if _is_table([cells for _, cells in rows[:_SAMPLE]]):
            return found
        if len(rows) > len(longest.rows):
            longest = found
    return longest


def _is_table(rows: list[list[str]]) -> bool:
    """Whether numbers stand on a fair share of the rows, notes apart. Headings and units take up the others."""
    rows = _without_notes(rows)
    with_numbers: set[int] = set()
    for column in zip(*rows, strict=True):
        numbers = {at: cell.rstrip(".") for at, cell in enumerate(column) if as_number(cell)}
        numbers_a_list = list(numbers.values()) == [str(place + 1) for place in range(len(numbers))]
        if not numbers_a_list:
            with_numbers.update(numbers)
    return len(with_numbers) > len(rows) * _SHARE_WITH_NUMBERS


def _without_notes(rows: list[list[str]]) -> list[list[str]]:
    """A note is a cell alone, or a caption and its value: `Year`, `2024`. Unlike a class, a caption comes once."""
    filled = [list(filter(None, row)) for row in rows]
    openings = Counter(cells[0] for cells in filled)

    def is_note(cells: list[str]) -> bool:
        return len(cells) == 1 or (len(cells) == 2 and openings[cells[0]] == 1 and not as_number(cells[0]))

    return [row for row, cells in zip(rows, filled, strict=True) if not is_note(cells)]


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
    rows: Iterator[list[Any]] = sheet.iter_rows(preserve_errors=True)
    for line, values in enumerate(rows, 1):
        if values.count("") < len(values) and any(cells := list(map(cell_text, values))):
            yield line, margin + cells


def cell_text(value: object) -> str:
    """A cell as a spreadsheet shows it in full, which is with 15 significant digits at most.

    >>> [cell_text(value) for value in (3.0, 0.1 + 0.2, 1e-7, True, " chat ")]
    ['3', '0.3', '0.0000001', 'TRUE', 'chat']
    """
    if isinstance(value, str):
        return unicodedata.normalize("NFC", INVISIBLE.sub("", value)).strip()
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
