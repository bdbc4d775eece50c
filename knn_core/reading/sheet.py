"""From a file's text to its columns."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
from typing import Any

from knn_core.errors import (
    ArffFile,
    EmptyTable,
    ExtraCells,
    NotText,
    OpenQuote,
    TooManyColumns,
    TooManyRows,
    UncomputedColumn,
    UnknownColumn,
)
from knn_core.reading.column import Column, is_missing
from knn_core.reading.header import Layout, Row, find_layout
from knn_core.reading.numbers import as_number
from knn_core.reading.row_names import with_heading_for_row_names
from knn_core.reading.separators import separated
from knn_core.reading.source import Source, read_bytes, read_text
from knn_core.reading.workbook import is_workbook, read_workbook
from knn_core.text import fold, position_of

MAX_ROWS = 100_000
MAX_COLUMNS = 100
_SAMPLE = 60  # the rows that decide the header
_WIDEST = 3 * MAX_COLUMNS  # with the empty columns
_ARFF = re.compile(r"^@attribute\s", re.IGNORECASE | re.MULTILINE)
_PREAMBLE = 200_000  # characters: room for the comments above an ARFF file's attributes
_TOTALS = frozenset({"total", "totals", "totaux", "totalgeneral", "grandtotal", "somme", "sum"})


@dataclass(frozen=True)
class Sheet:
    """A file cut into columns, before any is chosen as the label or as a measure."""

    columns: list[Column]
    lines: list[int]  # the line on which each row starts
    left_out: list[int]  # lines below the header that are no rows: prose, units, totals
    has_header: bool
    separator: str  # "" in a workbook
    name: str | None  # in a workbook that has several sheets
    header_line: int
    headings: int  # how many cells the header has, up to its last heading
    longest_row: int  # how many cells it has, empty or not
    hidden_lines: Sequence[int] = ()  # in a workbook
    hidden_columns: Sequence[str] = ()  # their letters

    @property
    def is_workbook(self) -> bool:
        return not self.separator

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]

    def column(self, name: str) -> Column:
        """A column by its heading, whatever the case or accents."""
        if (place := position_of(name, self.names)) is None:
            raise UnknownColumn(column=name, columns=self.names)
        return self.columns[place]

    def check_computed(self) -> None:
        """When a column is lacking, formulas with no saved value are the likely cause."""
        for column in self.columns:
            if column.is_uncomputed:
                raise UncomputedColumn(column=column.name)

    def cell(self, row: int, column: Column) -> dict[str, Any]:
        """The facts with which an error points at a cell."""
        return {"line": self.lines[row], "column": column.name, "value": column.cells[row]}


def read_sheet(source: Source, max_rows: int = MAX_ROWS) -> Sheet:
    data = read_bytes(source)
    if is_workbook(data):
        workbook = read_workbook(data, max_rows, MAX_COLUMNS)
        width = max((len(row) for _, row in workbook.rows), default=0)
        rows = ((line, row + [""] * (width - len(row))) for line, row in workbook.rows)
        sheet = _sheet_of(rows, "", workbook.sheet, max_rows, workbook.uncomputed)
        return replace(sheet, hidden_lines=workbook.hidden_lines, hidden_columns=workbook.hidden_columns)
    text = read_text(data)
    if _ARFF.search(text, 0, _PREAMBLE):
        raise ArffFile
    text, separator = separated(text)
    records = with_heading_for_row_names(_records(text, separator), text, separator)
    return _sheet_of(records, separator, None, max_rows)


def _sheet_of(
    records: Iterator[tuple[int, Row]], separator: str, name: str | None, max_rows: int, uncomputed: Sequence[int] = ()
) -> Sheet:
    sample = list(islice(records, _SAMPLE))
    if not sample:
        raise EmptyTable
    layout = find_layout([row for _, row in sample], [line for line, _ in sample])
    if len(layout.numeric) > MAX_COLUMNS:
        raise TooManyColumns(limit=MAX_COLUMNS)
    header_line, header = (0, []) if layout.header is None else sample[layout.header]
    lines, cells, left_out, longest_row = _body(chain(sample, records), header, layout, max_rows)
    columns = _columns(header, cells, layout.width, uncomputed)
    if len(columns) > MAX_COLUMNS:
        raise TooManyColumns(limit=MAX_COLUMNS)
    headings = max((place for place, cell in enumerate(header, 1) if cell), default=0)
    return Sheet(columns, lines, left_out, bool(header), separator, name, header_line, headings, longest_row)


def _records(text: str, separator: str) -> Iterator[tuple[int, Row]]:
    """The rows that are not empty, each with the line on which it starts."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    end, width = 0, 2
    try:
        for cells in reader:
            line, end = end + 1, reader.line_num
            if end > line and any(_swallows_rows(cell, separator, max(width, len(cells))) for cell in cells):
                raise OpenQuote(line=line)
            if any(cells) and any(row := list(map(str.strip, cells))):
                if len(row) > _WIDEST and any(row[_WIDEST:]):
                    raise TooManyColumns(limit=MAX_COLUMNS)
                width = len(row)
                yield line, row if width <= _WIDEST else row[:_WIDEST]
    except csv.Error as error:  # a cell without end
        raise (OpenQuote(line=end + 1) if '"' in text else NotText()) from error


def _swallows_rows(cell: str, separator: str, width: int) -> bool:
    """Whether a quoted cell with line breaks holds what should have been rows."""
    return bool(re.search("[\r\n]", cell)) and cell.count(separator) >= max(1, width - 1)


def _body(
    records: Iterable[tuple[int, Row]], header: Row, layout: Layout, max_rows: int
) -> tuple[list[int], list[str], list[int], int]:
    """The rows below the header: their lines, their cells end to end, the lines of anything else, the longest row."""
    short: list[int] = []  # the lengths of the rows that stop early
    lines: list[int] = []
    cells: list[str] = []
    left_out: list[int] = []
    first, width = 0 if layout.header is None else layout.header + 1, layout.width
    headings = [cell.lower() for cell in header if cell]
    probe = next((place for place, cell in enumerate(header) if cell), 0)
    repeat = headings[0] if headings else None
    for at, (line, row) in enumerate(islice(records, first, None), first):
        if len(row) > probe and row[probe].lower() == repeat and [cell.lower() for cell in row if cell] == headings:
            continue
        if (at < layout.data or len(row) != width or "" in row) and _is_prose(row, layout, at < layout.data):
            left_out.append(line)
        elif len(row) > width and any(row[width:]):
            raise ExtraCells(line=line, expected=width, got=len(row))
        else:
            lines.append(line)
            cells += row if len(row) == width else (row + [""] * width)[:width]
            if len(row) < width:
                short.append(len(row))
        if len(lines) > max_rows or len(left_out) > max_rows:
            raise TooManyRows(limit=max_rows)
    if len(lines) > 1 and _is_total(cells, width):
        del cells[-width:]
        left_out.append(lines.pop())
    if not lines:
        raise EmptyTable
    return lines, cells, left_out, max(short) if len(short) >= len(lines) else width


def _is_prose(row: Row, layout: Layout, above_data: bool) -> bool:
    """Whether an odd row is a sentence, a title or a row of units, and not data with a fault."""
    cells = [row[place] for place in layout.numeric if place < len(row)]
    if any(map(as_number, cells)):
        return len(row) < layout.width and 2 * sum(as_number(cell) is not None for cell in cells) <= len(layout.numeric)
    if len(row) == layout.width and sum(map(bool, row)) > 1 and all(map(is_missing, cells)):
        return False  # a name and a class, with no measure
    has_digits = any(cell[:1].isdigit() for cell in cells)
    return bool(layout.numeric) and (not has_digits or (not above_data and len(row) != layout.width))


def _is_total(cells: list[str], width: int) -> bool:
    title = next(filter(None, cells[-width:]))
    return fold(title) in _TOTALS and title not in cells[:-width]


def _columns(header: Row, body: list[str], width: int, uncomputed: Sequence[int]) -> list[Column]:
    columns: dict[str, Column] = {}
    for place, heading in enumerate(header + [""] * (width - len(header)), 1):
        cells = body[place - 1 :: width]
        if heading or any(cells):
            name = " ".join(heading.split()) or str(place)
            while name in columns:
                name = f"{name} ({place})"
            columns[name] = Column(name, heading, cells, is_uncomputed=place - 1 in uncomputed and not any(cells))
    return list(columns.values())
