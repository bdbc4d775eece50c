"""Opening a workbook (.xlsx, .xls or .ods) safely. A few kilobytes can describe billions of cells."""

import io
import zipfile
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from knn_core.errors import NotText, UnreadableWorkbook, WorkbookTooLarge
from knn_core.reading.confinement import Crashed, Exhausted, run_confined
from knn_core.reading.worksheets import Workbook, first_sheet_with_data

__all__ = ["Workbook", "is_workbook", "read_workbook"]

MAX_UNPACKED_MEGABYTES = 200  # a real .ods of 150 rows can unpack to 46 MB
_MAX_MEMORY = 400 * 10**6  # enough for 100,000 rows of 20 measures
_MAX_SECONDS = 30  # several times what those take
_TOO_MANY_CELLS = "Cell limit exceeded"  # calamine has no class for this error
_PIECE = 1 << 20  # bytes unpacked at a time

_ZIP = b"PK\x03\x04"  # .xlsx and .ods, but .docx and .odt too
_COMPOUND = b"\xd0\xcf\x11\xe0"  # .xls and an .xlsx with a password, but .doc too
_EXCEL_PARTS = {"xl/workbook.xml": "xlsx", "xl/workbook.bin": "xlsb"}
_EXCEL_STREAMS = [f"{name}\0".encode("utf-16-le") for name in ("Workbook", "Book", "EncryptedPackage")]
_ODS_TYPE = b"application/vnd.oasis.opendocument.spreadsheet"
_USUAL_PACKING = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # the others cannot be unpacked a piece at a time


def is_workbook(data: bytes) -> bool:
    """Whether a file is a workbook, sound or not, whatever it is called."""
    return _format_of(data) is not None


def _format_of(data: bytes) -> str | None:
    if data.startswith(_COMPOUND):
        return "xls" if any(stream in data for stream in _EXCEL_STREAMS) else None
    if not data.startswith(_ZIP):
        return None
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if _is_ods(archive):
                return "ods"
            return next((_EXCEL_PARTS[name] for name in archive.namelist() if name in _EXCEL_PARTS), None)
    except Exception:  # zipfile has many errors for a damaged archive, in which the names can still be seen
        if _ODS_TYPE in data:
            return "ods"
        return "xlsx" if b"xl/work" in data else None


def _is_ods(archive: zipfile.ZipFile) -> bool:
    if "mimetype" not in archive.namelist() or archive.getinfo("mimetype").compress_type not in _USUAL_PACKING:
        return False
    with archive.open("mimetype") as part:
        return part.read(len(_ODS_TYPE)) == _ODS_TYPE


def read_workbook(data: bytes, max_rows: int, max_columns: int) -> Workbook:
    """The first sheet with data, as text. Empty rows and columns do not count towards the limits."""
    if (extension := _format_of(data)) is None:
        raise NotText
    # Calamine says why it refuses a workbook only when a file's name gives it the format.
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        path = Path(folder, f"workbook.{extension}")
        path.write_bytes(data)
        try:
            return run_confined(partial(_read, path, max_rows, max_columns), _MAX_MEMORY, _MAX_SECONDS)
        except Exhausted:
            raise WorkbookTooLarge(limit=MAX_UNPACKED_MEGABYTES) from None
        except Crashed as crash:
            if _TOO_MANY_CELLS in str(crash):
                raise WorkbookTooLarge(limit=MAX_UNPACKED_MEGABYTES) from None
            raise UnreadableWorkbook from None  # what a panic prints can quote the user's cells


def _read(path: Path, max_rows: int, max_columns: int) -> Workbook:
    if path.suffix != ".xls":
        _check_unpacked_size(path)
    return first_sheet_with_data(path, max_rows, max_columns)


def _check_unpacked_size(path: Path) -> None:
    """Unpacks every part and keeps nothing, since the sizes that an archive states can be false."""
    room = MAX_UNPACKED_MEGABYTES * 10**6
    with zipfile.ZipFile(path) as archive:
        for entry in archive.infolist():
            entry.file_size = room + 2 * _PIECE  # or zipfile would stop at the stated size, which calamine does not
            with archive.open(entry) as part:
                while piece := part.read(_PIECE):
                    room -= len(piece)
                    if room < 0:
                        raise WorkbookTooLarge(limit=MAX_UNPACKED_MEGABYTES)
