"""CSV as a French spreadsheet expects it, with users' text kept as text."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain

from bot.wording.words import shown, words_for
from knn_core.points import Array

_FORMULA = re.compile(r"[=@]|[+-](?![0-9]+$)")  # a whole number may keep its sign
_CELL_LENGTH = 32_767  # the most that a spreadsheet takes


def text_cell(text: str | None) -> str:
    """A cell that a spreadsheet will not run as a formula."""
    text = shown(text, _CELL_LENGTH) if text else ""
    return f"'{text}" if _FORMULA.match(text) else text


def number_cells(values: Array) -> Iterator[list[str]]:
    """Row by row, with decimal commas. Each distinct value is written once."""
    number = lru_cache(10_000)(words_for("fr").number)
    return (list(map(number, row.tolist())) for row in values)


def spreadsheet(header: Iterable[str], rows: Iterable[Sequence[str]]) -> bytes:
    """As a French spreadsheet expects it: with a byte-order mark and semicolons."""
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows(chain([map(text_cell, header)], rows))
    return text.getvalue().encode("utf-8-sig")
