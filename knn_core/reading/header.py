"""Finding the header among the first rows of a file."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from knn_core.reading.column import is_missing
from knn_core.reading.numbers import as_number

Row = list[str]


class Layout(NamedTuple):
    header: int | None  # a position among the rows
    data: int  # the position of the first complete row
    width: int  # how many cells a row may have
    numeric: list[int]  # the columns that hold numbers in these rows


def _usual(counts: Iterable[int]) -> int:
    return max(Counter(counts).items(), key=lambda item: item[::-1])[0]


def _cell(row: Row, place: int) -> str:
    return row[place] if place < len(row) else ""


def find_layout(rows: list[Row]) -> Layout:
    """The header is the fullest row of words above the first complete row of numbers."""
    numbers = [{place for place, cell in enumerate(row) if as_number(cell)} for row in rows]
    filled = [sum(map(bool, row)) for row in rows]
    with_numbers = [at for at, found in enumerate(numbers) if found]
    if not with_numbers:
        return Layout(0, 1, max(map(len, rows)), [])
    tally = Counter(place for found in numbers for place in found)
    numeric = [place for place, count in tally.items() if 2 * count >= max(tally.values())]
    usual = _usual(filled[at] for at in with_numbers)
    complete = (at for at in with_numbers if filled[at] >= usual and numbers[at].issuperset(numeric))
    data = next(complete, with_numbers[-1])

    def is_header(at: int) -> bool:
        row = rows[at]
        if numbers[at] and _has_a_class(row, rows[at + 1 :], numeric):
            return False
        words = sum(place not in numbers[at] and not is_missing(_cell(row, place)) for place in numeric)
        return (2 * words >= len(numeric) and filled[at] >= min(2, usual)) or _is_numbered(row, rows[at + 1 :])

    headers = [at for at in range(data + 1) if is_header(at)]
    if not headers:
        return Layout(None, data, _usual(len(rows[at]) for at in with_numbers), numeric)
    header = max(headers, key=lambda at: (len(set(rows[at]) - {""}), at))
    return Layout(header, data, len(rows[header]), numeric)


def _has_a_class(row: Row, below: list[Row], numeric: list[int]) -> bool:
    """Whether a word of this row comes back in its column, as a class does and a heading does not."""
    words = [(place, cell) for place, cell in enumerate(row) if cell and place not in numeric]
    return any(_cell(other, place) == cell for other in below if other != row for place, cell in words)


def _is_numbered(row: Row, below: list[Row]) -> bool:
    """Whether the headings are years in order, unlike the cells below, or count the columns as pandas does."""
    years = _years(row)
    if len(years) >= 2 and len(years) == sum(as_number(cell) is not None for cell in row):
        return all(a < b for a, b in pairwise(years)) and not any(map(_years, below[:3]))
    counted = row[1:] if row[0] == "" else row
    run = [cell for cell in counted if cell.isdecimal()]
    return len(run) >= 3 and counted[: len(run)] == [str(place) for place in range(len(run))] and bool(below)


def _years(row: Row) -> list[int]:
    return [int(cell) for cell in row if len(cell) == 4 and cell.isdecimal() and "1800" <= cell <= "2200"]
