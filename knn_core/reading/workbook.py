"""Opening a workbook (.xlsx, .xls or .ods) safely. A few kilobytes can describe billions of cells."""

import io
import zipfile
from functools import partial

from knn_core.errors import UnreadableWorkbook, WorkbookTooLarge
from knn_core.reading.confinement import Crashed, Exhausted, run_confined
from knn_core.reading.worksheets import Workbook, first_sheet_with_data

__all__ = ["Workbook", "is_workbook", "read_workbook"]

MAX_UNPACKED_MEGABYTES = 200  # a real .ods of 150 rows can unpack to 46 MB
_MAX_MEMORY = 400 * 10**6  # enough for 100,000 rows of 20 measures
_MAX_SECONDS = 30  # several times what those take
_PIECE = 1 << 20  # bytes unpacked at a time

_ZIP = b"PK\x03\x04"  # .xlsx and .ods, but .docx and .odt too
_COMPOUND = b"\xd0\xcf\x11\xe0"  # .xls and an .xlsx with a password, but .doc too
_EXCEL_PARTS = {"xl/workbook.xml", "xl/workbook.bin"}
_EXCEL_STREAMS = [f"{name}\0".encode("utf-16-le") for name in ("Workbook", "Book", "EncryptedPackage")]
_ODS_TYPE = b"application/vnd.oasis.opendocument.spreadsheet"
_USUAL_PACKING = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # the others cannot be unpacked a piece at a time


def is_workbook(data: bytes) -> bool:
    """Whether a file is a workbook, sound or not, whatever it is called."""
    if data.startswith(_COMPOUND):
        return any(stream in data for stream in _EXCEL_STREAMS)
    if not data.startswith(_ZIP):
        return False
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return not _EXCEL_PARTS.isdisjoint(archive.namelist()) or _is_ods(archive)
    except Exception:  # zipfile has many errors for a damaged archive, in which the names can still be seen
        return b"xl/work" in data or _ODS_TYPE in data


def _is_ods(archive: zipfile.ZipFile) -> bool:
    if "mimetype" not in archive.namelist() or archive.getinfo("mimetype").compress_type not in _USUAL_PACKING:
        return False
    with archive.open("mimetype") as part:
        return part.read(len(_ODS_TYPE)) == _ODS_TYPE


def read_workbook(data: bytes, max_rows: int, max_columns: int) -> Workbook:
    """The first sheet with data, as text. Empty rows and columns do not count towards the limits."""
    try:
        return run_confined(partial(_read, data, max_rows, max_columns), _MAX_MEMORY, _MAX_SECONDS)
    except Exhausted:
        raise WorkbookTooLarge(limit=MAX_UNPACKED_MEGABYTES) from None
    except Crashed as crash:
        raise UnreadableWorkbook from crash


def _read(data: bytes, max_rows: int, max_columns: int) -> Workbook:
    if data.startswith(_ZIP):
        _check_unpacked_size(data)
    return first_sheet_with_data(data, max_rows, max_columns)


def _check_unpacked_size(data: bytes) -> None:
    """Unpacks every part and keeps nothing, since the sizes that an archive states can be false."""
    room = MAX_UNPACKED_MEGABYTES * 10**6
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for entry in archive.infolist():
            entry.file_size = room + 2 * _PIECE  # or zipfile would stop at the stated size, which calamine does not
            with archive.open(entry) as part:
                while piece := part.read(_PIECE):
                    room -= len(piece)
                    if room < 0:
                        raise WorkbookTooLarge(limit=MAX_UNPACKED_MEGABYTES)
