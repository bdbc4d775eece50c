"""How a spreadsheet shows a sheet: what it hides, and which cells it merges. Calamine gives only the cells' values."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import NamedTuple
from xml.parsers import expat
from zipfile import ZipFile

Attributes = dict[str, str]
_PIECE = 1 << 20  # bytes unpacked at a time, since a whole sheet may not fit in memory


class Merge(NamedTuple):
    """Cells that are shown as one, with the value of the first."""

    rows: range
    columns: range


@dataclass
class Display:
    """Rows and columns count from 0. They come as ranges, since a sheet may hide a million empty rows at once."""

    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)
    merges: list[Merge] = field(default_factory=list)
    doubtful_formulas: set[int] = field(default_factory=set)  # the columns where a formula may have no saved value
    zeros_are_computed: bool = True  # or else 0 only stands in for a formula's value


def column_letters(place: int) -> str:
    """A column as a spreadsheet names it.

    >>> column_letters(0), column_letters(27)
    ('A', 'AB')
    """
    rounds, letter = divmod(place, len(ascii_uppercase))
    return (column_letters(rounds - 1) if rounds else "") + ascii_uppercase[letter]


def pieces_of(archive: ZipFile, name: str) -> Iterator[bytes]:
    with archive.open(name) as part:
        while piece := part.read(_PIECE):
            yield piece


def parse_xml(pieces: Iterator[bytes], start: Callable[[str, Attributes], None], end: Callable[[str], None]) -> None:
    """Call `start` and `end` for each tag. Broken XML raises an error, so that nothing hidden is read by default."""
    parser = expat.ParserCreate()
    parser.StartElementHandler = start
    parser.EndElementHandler = end
    for piece in pieces:
        parser.Parse(piece)
    parser.Parse(b"", True)
