"""CSV as a French spreadsheet expects it, with users' text kept as text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from itertools import chain

import numpy as np

from bot.wording.words import shown, words_for
from knn_core.points import Array

_FORMULA = re.compile(r"[=@]|[+-](?![0-9]+$)")  # a whole number may keep its sign
_CELL_LENGTH = 32_767  # the most that a spreadsheet takes


def text_cell(text: str | None) -> str:
    """A cell that a spreadsheet will not run as a formula."""
    text = shown(text, _CELL_LENGTH) if text else ""
    return f"'{text}" if _FORMULA.match(text) else text


def text_cells(texts: Sequence[str | None]) -> list[str]:
    """A column of text. Here and below, each distinct value is written once, since long files repeat theirs."""
    written = {text: text_cell(text) for text in set(texts)}
    return [written[text] for text in texts]


def number_cells(values: Array) -> list[str]:
    """A column of numbers, with decimal commas."""
    distinct, places = np.unique(values, return_inverse=True)
    written = np.array(list(map(words_for("fr").number, distinct.tolist())), object)
    return list(written[places])


def spreadsheet(header: Iterable[str], columns: Iterable[Sequence[str]]) -> bytes:
    """As a French spreadsheet expects it: with a byte-order mark and semicolons."""
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows(chain([map(text_cell, header)], zip(*columns, strict=True)))
    return text.getvalue().encode("utf-8-sig")


def readable_header(names: Sequence[str]) -> list[str]:
    """Headings that are all positions would be read back as a row of data, so they become c1, c2…"""
    return [f"c{name}" for name in names] if all(name.isdecimal() for name in names) else list(names)
