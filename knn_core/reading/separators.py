"""What sets the columns apart: commas, semicolons, tabs, or runs of blanks."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from knn_core.reading.numbers import as_number

_SAMPLE = 60  # rows
_SAMPLE_LENGTH = 200_000  # characters
_WIDEST = 300  # cells of a row that are worth looking at
# From the strictest to the loosest: a cell may hold single spaces, as in `Iris setosa`, only with the first.
_GAPS = (r"[ \t]{2,}|\t", r"[ \t]+")


def separated(text: str) -> tuple[str, str]:
    """The text and its separator. Runs of blanks become single tabs, where that gives more rows of one width."""
    start = text[:_SAMPLE_LENGTH]
    separator = max("\t;,", key=lambda candidate: _fit(start, candidate))
    fit = _even_rows(start, separator)
    if separator == ",":
        fit -= 0.5  # in `0,5 1,2`, commas cut evenly too, but they are decimal marks
    better = [gap for gap in _GAPS if _even_rows(_with_tabs(_first_lines(start), gap), "\t", blanks=True) > max(fit, 0)]
    if better:
        return max((_with_tabs(text, gap) for gap in better), key=_even_share), "\t"
    if separator == "\t" and "\t\t" in text and _even_share(text) < 1:  # the first run may come after the sample
        collapsed = _with_tabs(text, _GAPS[0])
        return (collapsed if _even_share(collapsed) == 1 else text), "\t"
    return text, separator


def _first_lines(text: str) -> str:
    return "\n".join(islice(filter(str.strip, text.splitlines()), _SAMPLE))


def _first_rows(text: str, separator: str) -> Iterator[list[str]]:
    with suppress(csv.Error):
        rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
        for row in islice((row for row in rows if any(map(str.strip, row))), _SAMPLE):
            yield row[:_WIDEST]


def _fit(text: str, separator: str) -> tuple[int, int]:
    """How well a separator cuts the first rows: the numbers that it sets free, then the rows that it cuts."""
    rows = list(_first_rows(text, separator))
    return sum(as_number(cell) is not None for row in rows for cell in row), sum(len(row) > 1 for row in rows)


def _even_rows(text: str, separator: str, blanks: bool = False) -> float:
    """How many of the first rows are as wide as most rows with a number."""
    rows = [row for row in _first_rows(text, separator) if len(row) > 1]
    if blanks:
        rows = [row for row in rows if not any(map(_is_cut_elsewhere, row))]
    widths = Counter(len(row) for row in rows if any(map(as_number, row)))
    usual = max(widths, key=widths.__getitem__, default=0)
    return sum(len(row) == usual for row in rows)


def _is_cut_elsewhere(cell: str) -> bool:
    """Whether a cell holds a semicolon, or a comma that is neither a decimal mark nor that of `Dupont, Jean`."""
    if ";" in cell or cell.endswith(","):
        return True
    return bool(re.search(r",\S|, +[\d-]|\d,", cell)) and not as_number(cell)


def _with_tabs(text: str, gap: str) -> str:
    text = "\n".join(line.strip(" \t") for line in re.split(r"\r\n?|\n", text))
    if '"' in text:
        return re.sub(rf'("[^"\n]*")|{gap}', lambda found: found[1] or "\t", text)
    return re.sub(gap, "\t", text)


def _even_share(text: str) -> float:
    """The share of all the lines with tabs that have the usual number of them."""
    widths = Counter(line.count("\t") for line in text.splitlines() if "\t" in line)
    return max(widths.values(), default=0) / max(widths.total(), 1)
