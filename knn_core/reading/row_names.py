"""R's `write.table` starts each row with its name, and writes no heading over that column."""

import io
from collections.abc import Iterator
from itertools import chain, islice

from knn_core.reading.header import Row
from knn_core.reading.headings import hints_identifier, says_identifier, says_name
from knn_core.reading.numbers import as_number

_SAMPLE = 60  # the rows that are looked at
_SAMPLE_LENGTH = 200_000  # characters: room for those rows


def with_heading_for_row_names(
    records: Iterator[tuple[int, Row]], text: str, separator: str
) -> Iterator[tuple[int, Row]]:
    """The same rows, with an empty heading in front of the header if they start with their names."""
    sample = list(islice(records, _SAMPLE))
    rows = [row for _, row in sample]
    if len(rows) > 1 and _may_lack_first_heading(rows[0], rows[1:]):
        # A forgotten heading or a decimal comma makes a header short too, so it takes one more sign.
        is_counted = separator == "\t" and _are_counted(rows[1:])
        if is_counted or _starts_with_quotes(text):
            rows[0].insert(0, "")
    return chain(sample, records)


def _may_lack_first_heading(header: Row, rows: list[Row]) -> bool:
    is_one_short = all(len(row) == len(header) + 1 for row in rows) and any(row[-1] for row in rows)
    names_differ = len({row[0] for row in rows}) == len(rows)
    first = header[0]
    heads_the_names = not first or says_name(first) or says_identifier(first) or hints_identifier(first)
    return is_one_short and names_differ and not heads_the_names and not any(map(as_number, header))


def _are_counted(rows: list[Row]) -> bool:
    """Whether the rows start with 1, 2, 3…, which are R's names by default."""
    return all(row[0] == str(number) for number, row in enumerate(rows, 1))


def _starts_with_quotes(text: str) -> bool:
    """Whether each line starts with a quote. R quotes a row's name even when it is a number."""
    lines = filter(str.strip, io.StringIO(text[:_SAMPLE_LENGTH], newline=None))
    return all(line.lstrip().startswith('"') for line in islice(lines, _SAMPLE))
