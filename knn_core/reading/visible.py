"""The cells of a sheet as its author sees them. What is hidden stops here, before anything can quote it."""

from collections.abc import Iterable, Iterator
from itertools import chain

from knn_core.reading.display import Display, Merge

Line = tuple[int, list[str]]  # a row's line from 1, and its cells


class Visible:
    """A filter on the rows of a sheet of this size. It notes where something was hidden, and never what."""

    def __init__(self, display: Display, height: int, width: int) -> None:
        self.hidden_lines: list[int] = []
        self.hidden_columns: set[int] = set()  # only those that hold something
        self._rows_to_hide = _places(display.hidden_rows, height)
        self._columns_to_hide = _places(display.hidden_columns, width)
        self._merges_ahead = sorted(display.merges, key=lambda merge: -merge.rows.start)  # the next one is last
        self._merges_here: dict[Merge, str] = {}  # those that cross the current row, with their values

    def lines(self, lines: Iterable[Line]) -> Iterator[Line]:
        for line, cells in lines:
            self._follow_merges(line - 1, cells)
            if line - 1 in self._rows_to_hide:
                self.hidden_lines.append(line)
                continue
            self._empty_covered_cells(line - 1, cells)
            is_a_row = any(cells)  # a line with no cell of its own only makes the row above it taller
            self._empty_hidden_columns(cells)
            if is_a_row:
                self._give_merged_values(cells)
            if any(cells):
                yield line, cells

    def _follow_merges(self, row: int, cells: list[str]) -> None:
        while self._merges_ahead and self._merges_ahead[-1].rows.start <= row:
            merge = self._merges_ahead.pop()
            if merge.columns.start < len(cells):
                self._merges_here[merge] = cells[merge.columns.start] if merge.rows.start == row else ""
        for merge in [merge for merge in self._merges_here if row not in merge.rows]:
            del self._merges_here[merge]

    def _empty_covered_cells(self, row: int, cells: list[str]) -> None:
        """A merged cell may lie over old values, which no one sees."""
        for merge in self._merges_here:
            for column in range(merge.columns.start, min(merge.columns.stop, len(cells))):
                if (row, column) != (merge.rows.start, merge.columns.start):
                    cells[column] = ""

    def _empty_hidden_columns(self, cells: list[str]) -> None:
        for column in self._columns_to_hide:
            if cells[column]:
                self.hidden_columns.add(column)
                cells[column] = ""

    def _give_merged_values(self, cells: list[str]) -> None:
        """Only the first column that is shown gets the value, or a title across the table would pass for a header."""
        for merge, value in self._merges_here.items():
            column = next((place for place in merge.columns if place not in self._columns_to_hide), len(cells))
            if column < len(cells):
                cells[column] = value


def _places(ranges: list[range], count: int) -> set[int]:
    """The places in these ranges that are below `count`."""
    return set(chain.from_iterable(range(each.start, min(each.stop, count)) for each in ranges))
