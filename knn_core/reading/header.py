"""Finding the header among the first rows of a file."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from knn_core.errors import UnclearHeader
from knn_core.reading.column import is_missing
from knn_core.reading.headings import is_usual_heading
from knn_core.reading.numbers import as_number
from knn_core.reading.spellings import SODIUM
from knn_core.text import fold

Row = list[str]
_ABSENCES = frozenset({"abs", "absent", "absente", "disp", "dispense", "dispensee", "exc", "malade", "nn", "ne"})
_FAR = 3  # a heading lies this many spans away from the values below it; a class of one row seldom does


class Layout(NamedTuple):
    header: int | None  # a position among the rows
    data: int  # the position of the first complete row
    width: int  # how many cells a row may have
    numeric: list[int]  # the columns that hold numbers in these rows


def _usual(counts: Iterable[int]) -> int:
    return max(Counter(counts).items(), key=lambda item: item[::-1])[0]


def _cell(row: Row, place: int) -> str:
    return row[place] if place < len(row) else ""


def find_layout(rows: list[Row], lines: list[int]) -> Layout:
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

    widest = max(len(rows[at]) for at in with_numbers if at >= data)
    body = [rows[at] for at in with_numbers if at >= data]

    def is_header(at: int) -> bool:
        row, below = rows[at], rows[at + 1 :]
        if numbers[at] and _has_a_class(row, below, numeric):
            return False
        return (_has_headings(row, body[-1], numeric) and filled[at] >= min(2, usual)) or _is_numbered(row, below)

    def likelihood(at: int) -> tuple[int, ...]:
        """A title may stand above the header, and units or an absent pupil below it."""
        row = rows[at]
        headings = len(set(row) - {""}) + (row[0] == "")  # the corner cell is often empty
        touches_next = lines[at + 1 : at + 2] == [lines[at] + 1]
        return (
            usual - 1 <= filled[at] <= widest and headings >= usual,
            headings,
            not _has_a_class(row, body, numeric),
            sum(map(is_usual_heading, row)),
            touches_next,
            # Titles often have two cells (`Author; Dupont`), and seldom as many as a wider table.
            at if headings <= 2 else -at,
        )

    header = max(filter(is_header, range(data + 1)), key=likelihood, default=None)
    if header is None:
        first = next(at for at in with_numbers if filled[at] >= usual)
        if not _has_numbers_as_headings(rows[first], rows[first + 1 :], lines[first]):
            return Layout(None, data, _usual(len(rows[at]) for at in with_numbers), numeric)
        header = first
    return Layout(header, data, len(rows[header]), numeric)


def _has_headings(row: Row, example: Row, numeric: list[int]) -> bool:
    """Whether a row has words over at least half of the columns of numbers. Over bare numbers, `100m` is a word."""
    words = []
    for place in numeric:
        cell = _cell(row, place)
        number, below = as_number(cell), as_number(_cell(example, place))
        is_word = cell == SODIUM or not is_missing(cell)
        if (number.unit and below and not below.unit) if number else is_word:
            words.append(fold(cell))
    is_absent_pupil = len(words) > 1 and _ABSENCES.issuperset(words)
    return 2 * len(words) >= len(numeric) and not is_absent_pupil


def _has_numbers_as_headings(row: Row, below: list[Row], line: int) -> bool:
    """Whether a first row such as `450; 550; 650; colour` is the header. It may be the only row of its class."""
    columns = [[_cell(other, place) for other in below if _cell(other, place)] for place in range(len(row))]
    numbers = {place: number.value for place, cell in enumerate(row) if (number := as_number(cell))}
    words = [place for place, cell in enumerate(row) if place not in numbers and not is_missing(cell)]
    if any(row[place] in columns[place] for place in words):
        return False
    if any(is_usual_heading(row[place]) for place in words):
        return True
    over_classes = any(_repeat(columns[place]) for place in words)
    values = list(numbers.values())
    steps = {round(after - before, 9) for before, after in pairwise(values)}
    if not over_classes or not steps or min(steps) <= 0 <= max(steps):  # such headings go up or down in order
        return False
    is_far = all(_is_far(value, columns[place]) for place, value in numbers.items())
    is_regular = len(values) > 2 and len(steps) == 1
    if (is_far and (is_regular or max(values) <= 2 * min(values))) or (is_regular and values[:2] == [1, 2]):
        return True
    has_other_rare_class = any(1 in Counter(columns[place]).values() for place in words if _repeat(columns[place]))
    if is_far or is_regular or (all(map(float.is_integer, values)) and not has_other_rare_class):
        raise UnclearHeader(line=line)
    return False


def _repeat(cells: list[str]) -> bool:
    return 0 < 2 * len(set(cells)) <= len(cells)


def _is_far(value: float, cells: list[str]) -> bool:
    values = [number.value for number in map(as_number, cells) if number]
    if not values:
        return False
    margin = _FAR * (max(values) - min(values))
    return not min(values) - margin <= value <= max(values) + margin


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
