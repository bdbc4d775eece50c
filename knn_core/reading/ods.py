"""What the sheets of an .ods workbook hide and merge, read from its XML."""

import re
from functools import cache
from pathlib import Path
from zipfile import ZipFile

from knn_core.reading.display import Attributes, Display, Merge, parse_xml, pieces_of

_ROW_END = b"</table:table-row>"
_CELL_START = b"<table:table-cell"
_FORMULA_WITHOUT_VALUE = re.compile(rb"<table:table-cell(?![^>]*office:value-type)[^>]*table:formula")
_GROUPS = ("table:table-row-group", "table:table-column-group")
_POINTS = {"cm": 28.35, "mm": 2.835, "in": 72, "pt": 1, "pc": 12, "px": 0.75}  # in each unit of length
_THINNEST = 2  # points: a row or a column that was dragged thinner than this shows nothing


@cache  # all the sheets are in one part, which is read once
def ods_displays(path: Path) -> dict[str, Display]:
    reader = _ContentReader()
    with ZipFile(path) as archive:
        parse_xml(map(_without_ordinary_cells, pieces_of(archive, "content.xml")), reader.start, reader.end)
    return reader.displays


def _without_ordinary_cells(piece: bytes) -> bytes:
    """Empty the rows whose cells have nothing to tell. The parser is five times faster without them."""
    rows = piece.split(_ROW_END)
    for at in range(1, len(rows) - 1):  # the first and the last may go on in another piece
        opening, _, cells = rows[at].partition(_CELL_START)
        lacks_a_value = b"table:formula" in cells and _FORMULA_WITHOUT_VALUE.search(rows[at])
        if b"-spanned" not in cells and not lacks_a_value:
            rows[at] = opening
    return _ROW_END.join(rows)


class _ContentReader:
    """Fills a display for each sheet as the tags go by."""

    def __init__(self) -> None:
        self.displays: dict[str, Display] = {}
        self.display = Display()
        self.style = ""
        self.thin_styles: set[str] = set()
        self.folded: list[bool] = []  # for each group that is open in the XML, whether it is folded on the screen
        self.rows = self.columns = self.cells = range(0)  # the latest of each: one tag may stand for many

    def start(self, tag: str, attributes: Attributes) -> None:
        match tag:
            case "table:table-cell" | "table:covered-table-cell":
                self.cells = _following(self.cells, attributes.get("table:number-columns-repeated"))
                self._note_cell(attributes)
            case "table:table-row":
                self.rows = _following(self.rows, attributes.get("table:number-rows-repeated"))
                self.cells = range(0)
                if self._is_hidden(attributes):
                    self.display.hidden_rows.append(self.rows)
            case "table:table-column":
                self.columns = _following(self.columns, attributes.get("table:number-columns-repeated"))
                if self._is_hidden(attributes):
                    self.display.hidden_columns.append(self.columns)
            case "table:table":
                self.display = self.displays.setdefault(attributes.get("table:name", ""), Display())
                self.rows = self.columns = range(0)
            case "style:style":
                self.style = attributes.get("style:name", "")
            case "style:table-row-properties" | "style:table-column-properties":
                if _is_thin(attributes):
                    self.thin_styles.add(self.style)
            case _ if tag in _GROUPS:
                self.folded.append(attributes.get("table:display") == "false")

    def end(self, tag: str) -> None:
        if tag in _GROUPS:
            self.folded.pop()

    def _is_hidden(self, attributes: Attributes) -> bool:
        is_marked = attributes.get("table:visibility") in ("collapse", "filter")
        return is_marked or any(self.folded) or attributes.get("table:style-name") in self.thin_styles

    def _note_cell(self, attributes: Attributes) -> None:
        height = int(attributes.get("table:number-rows-spanned", 1))
        width = int(attributes.get("table:number-columns-spanned", 1))
        if height * width > 1:
            top, left = self.rows.start, self.cells.start
            self.display.merges.append(Merge(range(top, top + height), range(left, left + width)))
        has_value = "office:value-type" in attributes
        if "table:formula" in attributes and not has_value:
            self.display.doubtful_formulas.update(self.cells)


def _following(previous: range, repeats: str | None) -> range:
    return range(previous.stop, previous.stop + int(repeats or 1))


def _is_thin(style: Attributes) -> bool:
    """Whether a style leaves no room to show anything. A row that fits itself to its text always has room."""
    length = style.get("style:row-height") or style.get("style:column-width") or ""
    number, unit = length[:-2], length[-2:]
    if unit not in _POINTS or style.get("style:use-optimal-row-height") == "true":
        return False
    return float(number) * _POINTS[unit] < _THINNEST
