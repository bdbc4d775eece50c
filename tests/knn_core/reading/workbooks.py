"""Workbooks written by hand, since no spreadsheet would save most of these."""

import io
import struct
import zipfile
from pathlib import Path

FIXTURES = Path(__file__).parents[2] / "fixtures/workbooks"  # one workbook, saved by LibreOffice in three formats
OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def zipped(parts):
    """Each part is a text, or a list of texts to write end to end."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, pieces in parts.items():
            with archive.open(name, "w") as part:
                for piece in [pieces] if isinstance(pieces, str) else pieces:
                    part.write(piece.encode())
    return file.getvalue()


def xlsx(*rows, shared="", before="", after="", book=""):
    link = f'<Relationship Id="{{}}" Type="{OFFICE}/{{}}" Target="{{}}"/>'
    links = f"<Relationships>{link}</Relationships>"
    sheets = '<sheets><sheet name="A" sheetId="1" r:id="a"/></sheets>'
    return zipped(
        {
            "_rels/.rels": links.format("w", "officeDocument", "xl/workbook.xml"),
            "xl/workbook.xml": f'<workbook xmlns:r="{OFFICE}">{sheets}{book}</workbook>',
            "xl/_rels/workbook.xml.rels": links.format("a", "worksheet", "worksheets/sheet1.xml"),
            "xl/sharedStrings.xml": f"<sst><si><t>{shared}</t></si></sst>",
            "xl/worksheets/sheet1.xml": [f"<worksheet>{before}<sheetData>", *rows, f"</sheetData>{after}</worksheet>"],
        }
    )


def xlsx_cells(*places):
    return xlsx(*(f'<row><c r="{place}"><v>7</v></c></row>' for place in places))


def xlsx_rows(*rows):
    def cell(place, value):
        if isinstance(value, str):
            return f'<c r="{place}" t="inlineStr"><is><t>{value}</t></is></c>'
        return "" if value is None else f'<c r="{place}"><v>{value}</v></c>'

    def row(line, values):
        cells = (cell(f"{letter}{line}", value) for letter, value in zip("ABCD", values, strict=False))
        return f'<row r="{line}">{"".join(cells)}</row>'

    return "".join(row(line, values) for line, values in enumerate(rows, 1))


def ods(*sheets, styles=""):
    tables = [f'<table:table table:name="S{at}">{rows}</table:table>' for at, rows in enumerate(sheets, 1)]
    opening = f"<office:document-content>{styles}<office:body><office:spreadsheet>"
    closing = "</office:spreadsheet></office:body></office:document-content>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": [opening, *tables, closing],
        }
    )


def ods_cell(value, times=1):
    opening = f'<table:table-cell table:number-columns-repeated="{times}"'
    if value is None:
        return f"{opening}/>"
    if isinstance(value, str):
        return f'{opening} office:value-type="string"><text:p>{value}</text:p></table:table-cell>'
    return f'{opening} office:value-type="float" office:value="{value}"/>'


def ods_row(cells, times=1):
    return f'<table:table-row table:number-rows-repeated="{times}">{cells}</table:table-row>'


def ods_sheet(*rows):
    return "".join(ods_row("".join(map(ods_cell, row))) for row in rows)


def with_false_size(data, name):
    """The archive, saying that this part unpacks to 100 bytes."""
    data = bytearray(data)
    struct.pack_into("<I", data, data.index(name) - 8, 100)  # before the part
    struct.pack_into("<I", data, data.rindex(name) - 22, 100)  # in the list of parts
    return bytes(data)


def xls_with_a_far_cell():
    """The fixture, with its first whole number moved to the last row and column that the format can write."""
    data = bytearray((FIXTURES / "animaux.xls").read_bytes())
    struct.pack_into("<HH", data, data.index(b"\x7e\x02\x0a\x00") + 4, 65535, 65535)
    return bytes(data)


MEGABYTE_OF_NOTHING = "<row/>" * 170_000
TOO_LARGE = {
    "bomb": lambda: xlsx(*[MEGABYTE_OF_NOTHING] * 210),
    "false size": lambda: with_false_size(xlsx(*[MEGABYTE_OF_NOTHING] * 210), b"xl/worksheets/sheet1.xml"),
    "last cell": lambda: xlsx_cells("A1", "XFD1048576"),
    "far cell": lambda: xlsx_cells("A1", "CV500000"),
    "far cell in xls": xls_with_a_far_cell,
    "shared text": lambda: xlsx('<row><c t="s"><v>0</v></c></row>' * 90_000, shared="a" * 30_000),
    "some shared text": lambda: xlsx('<row><c t="s"><v>0</v></c></row>' * 1000, shared="a" * 30_000),
    "repeated rows": lambda: ods(ods_row(ods_cell(7, 3), 10**9)),
    "repeated columns": lambda: ods(ods_row(ods_cell(7, 10**9))),
    "repeated both": lambda: ods(ods_row(ods_cell(7, 16_000), 10**6)),
    "repeated a little": lambda: ods(ods_row(ods_cell(7, 90), 10**6)),
    "repeated text": lambda: ods(ods_row(ods_cell("a" * 30_000, 50), 10_000)),
}
