"""Telling the numbers that name a row from those that measure it."""

import re
from collections.abc import Sequence

import numpy as np

from knn_core.reading.column import Column
from knn_core.reading.headings import hints_identifier, says_identifier
from knn_core.table import Array

_MOSTLY = 0.9  # real identifiers have a few duplicates: a patient seen twice, two forms of a Pokémon
_REPEATS_EXPECTED = 10  # where chance would give ten repeats, a measure has none once in 20,000 tables
_SHORTEST_COUNT = 5  # 1, 2, 3, 4 may well be four measures
_SERIAL = 100_000  # a number of six digits or more
_PADDED = re.compile(r"0\d\d+$")


def is_headed_as_identifier(column: Column, has_header: bool) -> bool:
    if has_header and not column.heading:  # as R and pandas write their row numbers
        return column.is_whole
    return says_identifier(column.heading) or (hints_identifier(column.heading) and _tells_rows_apart(column))


def looks_like_identifier(column: Column, others: Sequence[Column], is_first: bool) -> bool:
    """Whether its values give it away, whatever its heading and the order of the rows."""
    if not others or not _tells_rows_apart(column):
        return False
    if _never_repeats(column) or any(map(_PADDED.match, column.cells)):
        return True
    return is_first and (_counts_rows(column, others) or _is_serial(column, others))


def _tells_rows_apart(column: Column) -> bool:
    return column.is_whole and len(column.levels) >= _MOSTLY * len(column.present) and column.levels[0] >= 0


def _never_repeats(column: Column) -> bool:
    """Whether so many whole numbers, in so narrow a range, could not all differ by chance (the birthday problem)."""
    count, span = len(column.present), _span(column.levels) + 1
    return len(column.levels) == count and count * count / (2 * span) >= _REPEATS_EXPECTED


def _counts_rows(column: Column, others: Sequence[Column]) -> bool:
    """Whether a short table's column goes 1, 2, 3… in any order, with a few rows removed."""
    count, heading = len(column.present), column.heading
    if len(column.levels) < count or column.levels[0] > 1:
        return False
    if heading.lower() == "n":
        return bool(column.levels[-1] <= 2 * count)
    is_coordinate = len(others) < 2 or 0 < len(heading) <= 2  # x, t, x1
    in_order = bool((np.diff(column.present) > 0).all())
    # Scores out of 10 may all differ in a few rows: gaps are allowed only in a column that counts upwards.
    highest = 1.5 * count if in_order else count
    return not is_coordinate and count >= _SHORTEST_COUNT and bool(column.levels[-1] <= highest)


def _is_serial(column: Column, others: Sequence[Column]) -> bool:
    """Whether it holds long numbers that all start alike or, with no heading to ask, that dwarf every other column."""
    size = float(np.median(column.present))
    if size < _SERIAL:
        return False
    if column.heading:
        return size >= 100 * _SERIAL and _span(column.levels) < size / 10
    return all(np.median(np.abs(other.present)) < size / 100 for other in others)


def _span(levels: Array) -> float:
    return float(levels[-1] - levels[0])
