"""From a file to its text."""

import os
import re
import unicodedata
from pathlib import Path

from charset_normalizer import from_bytes

from knn_core.errors import FileTooLarge, NotText, UnreadableFile, WrongType

Source = str | os.PathLike[str] | bytes
MAX_MEGABYTES = 10
MAX_BYTES = MAX_MEGABYTES * 10**6

# Workbooks, pictures, PDF, archives and databases, by their first bytes.
_BINARY = re.compile(
    rb"PK\x03\x04|\xd0\xcf\x11\xe0|\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF|%PDF|\x1f\x8b|SQLite f|....ftyp"
)
_MARKUP = re.compile(r"\s*(<(!doctype|!--|\?xml|html|head|body|table|meta|div|svg)\b|\{\\rtf)", re.IGNORECASE)
INVISIBLE = re.compile("[\0\x1a\u200b\ufeff]")


def read_bytes(source: Source) -> bytes:
    """The bytes of a file, given as a path or as bytes."""
    if not isinstance(source, str | os.PathLike | bytes):
        raise WrongType(expected="a path or bytes", value=type(source).__name__)
    data = source if isinstance(source, bytes) else _read(Path(source))
    if len(data) > MAX_BYTES:
        raise FileTooLarge(limit=MAX_MEGABYTES)
    return data


def read_text(source: Source) -> str:
    """The text of a file (a path, or its bytes) saved as UTF-8, UTF-16 or Windows-1252."""
    data = read_bytes(source)
    if _BINARY.match(data):
        raise NotText
    decoded = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], preemptive_behaviour=False).best()
    if decoded is None or _MARKUP.match(text := INVISIBLE.sub("", str(decoded))):
        raise NotText
    return unicodedata.normalize("NFC", text)


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise UnreadableFile(path=str(path)) from error
