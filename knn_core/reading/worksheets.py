"""From the sheets of a workbook to rows of text, as a CSV file would give them. Call it through `workbook.py`."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import compress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from knn_core.errors import TooManyColumns, TooManyRows, WorkbookTooLarge
from knn_core.reading.display import Display, Merge, column_letters
from knn_core.reading.numbers import as_number
from knn_core.reading.ods import ods_displays
from knn_core.reading.source import INVISIBLE
from knn_core.reading.visible import Line, Visible
from knn_core.reading.xlsx import xlsx_display

if TYPE_CHECKING:
    from python_calamine import CalamineSheet, CalamineWorkbook

Rows = list[Line]  # the rows that are not empty

MAX_TEXT_MEGABYTES = 20  # twice the largest CSV file, since computed numbers come with all their digits
_SAMPLE = 60  # the rows that tell a table from a cover sheet, and that a title and a header may take
_SHARE_WITH_NUMBERS = 0.25  # a table has numbers on more of its rows than this
_PLAIN_DIGITS = 20  # a number that needs more zeros than this keeps its exponent


class Workbook(NamedTuple):
    rows: Rows  # all of one length
    sheet: str | None  # its name, if there are several
    hidden_lines: Sequence[int] = ()
    hidden_columns: Sequence[str] = ()  # their letters, since even a heading may be private
    uncomputed: Sequence[int] = ()  # the places of the columns whose formulas have no saved value


def first_sheet_with_data(path: Path, max_rows: int, max_columns: int) -> Workbook:
    """The first visible sheet that holds a table or, failing that, the longest."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_path(path)
    longest = Workbook([], None)
    for about in book.sheets_metadata:
        if about.visible != SheetVisibleEnum.Visible or about.typ != SheetTypeEnum.WorkSheet:
            continue
        found = _read_sheet(path, book, about.name, max_rows, max_columns)
        if _is_table([cells for _, cells in found.rows[:_SAMPLE]]):
            return found
        if len(found.rows) > len(longest.rows):
            longest = found
    return longest


def _read_sheet(path: Path, book: "CalamineWorkbook", name: str, max_rows: int, max_columns: int) -> Workbook:
    sheet = book.get_sheet_by_name(name, load_merged_cells=path.suffix not in (".xlsx", ".ods"))
    if sheet.end is None:
        return Workbook([], None)
    display = _display(path, sheet)
    last_row, last_column = sheet.end
    visible = Visible(display, last_row + 1, last_column + 1)
    rows = _rows(visible.lines(_lines(sheet)), max_rows, max_columns)
    uncomputed = _empty_uncomputed_columns(rows, display)
    rows = [(line, cells) for line, cells in rows if any(cells)]
    hidden_columns = [column_letters(place) for place in sorted(visible.hidden_columns)]
    shown_name = name if len(book.sheet_names) > 1 else None
    return Workbook(rows, shown_name, visible.hidden_lines, hidden_columns, uncomputed)


def _display(path: Path, sheet: "CalamineSheet") -> Display:
    if path.suffix == ".xlsx":
        return xlsx_display(path, sheet.name)
    if path.suffix == ".ods":
        return ods_displays(path)[sheet.name]
    # Of Excel's binary formats, calamine tells what is merged, but not what is hidden.
    corners = sheet.merged_cell_ranges
    merges = [Merge(range(top, bottom + 1), range(left, right + 1)) for (top, left), (bottom, right) in corners]
    return Display(merges=merges)


def _empty_uncomputed_columns(rows: Rows, display: Display) -> list[int]:
    """Remove the zeros that stand in for formulas' values. It gives the columns of formulas with no number left."""
    no_value = {""} if display.zeros_are_computed else {"", "0"}
    width = len(rows[0][1]) if rows else 0
    uncomputed = []
    for place in sorted(display.doubtful_formulas.intersection(range(width))):
        values = (cells[place] for _, cells in rows if cells[place] not in no_value)
        if not any(map(as_number, values)):
            uncomputed.append(place)
            for _, cells in rows:
                if cells[place] in no_value:
                    cells[place] = ""
    return uncomputed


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


def _rows(lines: Iterator[Line], max_rows: int, max_columns: int) -> Rows:
    rows: Rows = []
    filled: set[int] = set()  # the columns that hold something
    room = MAX_TEXT_MEGABYTES * 10**6
    for line, cells in lines:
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


def _lines(sheet: "CalamineSheet") -> Iterator[Line]:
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
