"""What an .xlsx sheet hides and merges, read from its XML."""

import posixpath
import re
from pathlib import Path
from string import ascii_uppercase
from zipfile import ZipFile

from knn_core.reading.display import Attributes, Display, Merge, parse_xml, pieces_of

_TRUE = ("1", "true")
_ALL_COLUMNS = 16_384  # the width of a sheet in Excel
_THINNEST_ROW = 2  # points: a row that was dragged thinner than this shows nothing
_THINNEST_COLUMN = 0.5  # characters: the same for a column

# Nearly all of a sheet is cells that have nothing to tell. The parser is five times faster without them.
_ORDINARY_CELLS = re.compile(
    rb"""(?: <c[ ]r="[^>]*+
             (?: (?<=/)>                                                      # an empty cell
               | ><v>[^<]*+</v></c>                                           # a value
               | ><is><t>[^<]*+</t></is></c>                                  # a text
               | ><f[^>]*+(?:(?<=/)>|>[^<]*+</f>)<v>(?!0<)[^<]++</v></c> )    # a formula whose value is not 0
         )++""",
    re.VERBOSE,
)


def xlsx_display(path: Path, sheet: str) -> Display:
    with ZipFile(path) as archive:
        book = _tags(archive, "xl/workbook.xml")
        # A program that cannot compute formulas may save 0, and ask the spreadsheet to compute them all.
        is_computed = not any(attributes.get("fullCalcOnLoad") in _TRUE for _, attributes in book)
        link = next(attributes["id"] for tag, attributes in book if tag == "sheet" and attributes["name"] == sheet)
        pieces = pieces_of(archive, _linked_part(archive, link))
        reader = _SheetReader(Display(zeros_are_computed=is_computed))
        parse_xml((_ORDINARY_CELLS.sub(b"", piece) for piece in pieces), reader.start, reader.end)
    return reader.display


class _SheetReader:
    """Fills a display as the tags go by."""

    def __init__(self, display: Display) -> None:
        self.display = display
        self.row = self.column = -1
        self.hides_other_columns = False  # those that have no width of their own
        self.shown_columns: set[int] = set()
        self.gives_text = False  # a formula may well give an empty text

    def start(self, tag: str, attributes: Attributes) -> None:
        match _without_prefix(tag):
            case "row":
                self.row = int(attributes["r"]) - 1 if "r" in attributes else self.row + 1
                self.column = -1
                if _is_hidden(attributes, "ht", _THINNEST_ROW):
                    self.display.hidden_rows.append(range(self.row, self.row + 1))
            case "c":
                self.column = _place(attributes["r"])[1] if "r" in attributes else self.column + 1
                self.gives_text = attributes.get("t") == "str"
            case "f" if not self.gives_text:
                self.display.doubtful_formulas.add(self.column)
            case "col":
                columns = range(int(attributes["min"]) - 1, int(attributes["max"]))
                if _is_hidden(attributes, "width", _THINNEST_COLUMN):
                    self.display.hidden_columns.append(columns)
                else:
                    self.shown_columns.update(columns[:_ALL_COLUMNS])
            case "sheetFormatPr":
                self.hides_other_columns = _is_hidden(attributes, "defaultColWidth", _THINNEST_COLUMN)
            case "mergeCell":
                corners = attributes["ref"].split(":")
                (top, left), (bottom, right) = _place(corners[0]), _place(corners[-1])
                self.display.merges.append(Merge(range(top, bottom + 1), range(left, right + 1)))

    def end(self, tag: str) -> None:
        if self.hides_other_columns and _without_prefix(tag) == "worksheet":
            others = set(range(_ALL_COLUMNS)) - self.shown_columns
            self.display.hidden_columns += [range(column, column + 1) for column in others]


def _is_hidden(attributes: Attributes, size: str, thinnest: float) -> bool:
    """Excel marks a row in the same way whether it is hidden by hand, by a filter or in a folded group."""
    return attributes.get("hidden") in _TRUE or float(attributes.get(size) or thinnest) < thinnest


def _place(cell: str) -> tuple[int, int]:
    """The row and the column of a cell, from 0.

    >>> _place("AB7")
    (6, 27)
    """
    letters = cell.rstrip("0123456789")
    column = 0
    for letter in letters.upper():
        column = column * len(ascii_uppercase) + ascii_uppercase.index(letter) + 1
    return int(cell.removeprefix(letters)) - 1, column - 1


def _linked_part(archive: ZipFile, link: str) -> str:
    """The name of the part that one of the workbook's links leads to."""
    links = _tags(archive, "xl/_rels/workbook.xml.rels")
    target = next(attributes["Target"] for _, attributes in links if attributes.get("Id") == link)
    wanted = posixpath.normpath(posixpath.join("/xl", target)).lstrip("/")
    return next(name for name in archive.namelist() if name.lower() == wanted.lower())


def _tags(archive: ZipFile, name: str) -> list[tuple[str, Attributes]]:
    """Every tag of a small part, with its attributes."""
    tags = []

    def keep(tag: str, attributes: Attributes) -> None:
        tags.append((_without_prefix(tag), {_without_prefix(key): value for key, value in attributes.items()}))

    parse_xml(pieces_of(archive, name), keep, lambda tag: None)
    return tags


def _without_prefix(name: str) -> str:
    """Some programs write `x:row` for `row`."""
    return name.rpartition(":")[2]
