"""The files of a hand-in, one at a time, out of their folders and zips. Nothing is written to the disk."""

import glob
import io
import os
import re
import shutil
import unicodedata
import zipfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice, pairwise
from pathlib import Path
from typing import IO, NamedTuple

from bot.wording.errors import Refusal
from knn_core.errors import FileTooLarge, UnreadableFile
from knn_core.reading.source import MAX_BYTES, MAX_MEGABYTES
from knn_core.reading.workbook import is_workbook

# What systems, editors and Python leave beside a pupil's work.
_JUNK = re.compile(r"\..*|~\$.*|__MACOSX|__pycache__|venv|site-packages|Thumbs\.db|desktop\.ini", re.IGNORECASE)
_ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")  # the second is an empty zip
_LISTED_ENTRY = b"PK\x01\x02"  # starts each entry of the directory at the end of a zip
_ZIP64_RECORDS = 76  # bytes that may stand between that directory and the last record
# A zip with one of these is a document: Microsoft's, LibreOffice's or Apple's.
_DOCUMENT_PARTS = {"[Content_Types].xml", "xl/workbook.xml", "mimetype", "Index/Document.iwa"}
_USUAL_PACKING = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # the others cannot be unpacked a piece at a time
_HAS_PASSWORD, _NAMED_IN_UTF8 = 0x1, 0x800  # flags of an entry
_LONGEST_NAME = 1000  # characters kept of a name in a zip, which may have 65,535
_DEEPEST_FOLDER = 40  # folders below this one tell nothing about whose file it is


class Limits(NamedTuple):
    """For a whole hand-in. A class of 35 that sends whole kits needs a few megabytes and some 300 files."""

    megabytes: int = 200  # once unpacked
    files: int = 5000
    depth: int = 3  # zips within one another: the platform's, the pupil's, and one to spare


class Place(NamedTuple):
    folders: tuple[str, ...]  # a zip counts as a folder, and loses its ".zip"
    name: str  # "" for an empty folder
    number: int = 0  # a zip can hold two files of the same name


class File(NamedTuple):
    place: Place
    path: str  # to show: copies.zip/Ann/kit.zip/kit/answers.csv
    content: bytes | Exception | None  # an exception says why it was not read, and None is an empty folder


class _Entry(NamedTuple):
    """A file or an empty folder that is not read yet."""

    parts: tuple[str, ...]
    size: int
    source: Callable[[], IO[bytes]] | Exception | None  # what opens it; or else the same as a file's content


_Found = tuple[tuple[str, ...], bytes | Exception | None]  # the parts of a path, and the content


@dataclass
class _Budget:
    """What may still be unpacked."""

    limits: Limits
    size: int
    files: int
    depth: int
    whole: "_Budget | None" = None  # the budget that this one is a share of

    def spend(self, size: int, files: int = 0) -> None:
        if files > self.files:
            raise Refusal("hand_in_too_many_files", limit=self.limits.files)
        if size > self.size:
            raise Refusal("hand_in_too_large", limit=self.limits.megabytes)
        self.size -= size
        self.files -= files
        if self.whole:
            self.whole.spend(size, files)

    def share(self) -> "_Budget":
        """A pupil's zip gets half of what is left, so that it cannot leave the next pupil with nothing."""
        return _Budget(self.limits, self.size // 2, self.files // 2, self.depth, whole=self)


def files_in(paths: Sequence[Path], limits: Limits = Limits()) -> Iterator[File]:  # noqa: B008
    """The files at these paths. A Refusal comes before the first, if the hand-in itself is past a limit."""
    given = [Path(os.path.normpath(match)) for path in paths for match in _expanded(path)]
    if len(given) > 1:  # `copies/*` lists the junk too
        given = [path for path in given if path.name == ".." or not _JUNK.fullmatch(path.name)]
    entries = list(islice(_on_disk(given), limits.files + 1))
    is_one_file = len(given) == 1 and not os.path.isdir(given[0])  # noqa: PTH112
    return _files(entries, limits, is_one_file)


def files_attached(name: str, data: bytes, limits: Limits = Limits()) -> Iterator[File]:  # noqa: B008
    """The same, for a file that is in memory."""
    entry = _Entry((name,), len(data), partial(io.BytesIO, data))
    return _files([entry], limits, is_one_file=True)


def _files(entries: Sequence[_Entry], limits: Limits, is_one_file: bool) -> Iterator[File]:
    budget = _Budget(limits, limits.megabytes * 10**6, limits.files, limits.depth)
    found = _read(entries[0], budget) if is_one_file else _read_all(entries, budget)
    for number, (raw_parts, content) in enumerate(found):
        parts = [unicodedata.normalize("NFC", part) for part in raw_parts]  # macOS keeps é as e and an accent
        *folders, name = [*parts, ""] if content is None else parts
        folders = [re.sub(r"(?i)\.zip$", "", folder) for folder in folders[:_DEEPEST_FOLDER]]
        yield File(Place(tuple(folders), name, number), Path(*parts).as_posix(), content)


# Reading


def _read_all(entries: Sequence[_Entry], budget: _Budget) -> Iterator[_Found]:
    """All are paid for before the first is read, so that a bomb among them costs the others nothing."""
    budget.spend(sum(entry.size for entry in entries if entry.size <= MAX_BYTES), len(entries))
    for entry in entries:
        try:
            yield from _read(entry, budget.share())
        except Refusal as refusal:
            yield entry.parts, refusal.with_traceback(None)  # the traceback would keep the zip in memory


def _read(entry: _Entry, budget: _Budget) -> Iterator[_Found]:
    """A file, or the files in it if it is a zip."""
    if not callable(entry.source):
        yield entry.parts, entry.source
        return
    try:
        with entry.source() as file:
            is_zip = file.read(4) in _ZIP_STARTS
            file.seek(0)
            if is_zip:
                yield from _read_zip(entry, file, budget)
            else:
                yield entry.parts, _content(file, entry.size)
    except Refusal:
        raise
    except (FileNotFoundError, PermissionError):
        yield entry.parts, UnreadableFile(path=str(Path(*entry.parts)))
    except Exception:  # zipfile has many errors for a damaged archive
        yield entry.parts, Refusal("hand_in_damaged")


def _content(file: IO[bytes], size: int) -> bytes | Exception:
    """Never more than the stated size. If a zip lies about it, its checksum fails."""
    file.seek(0)
    return FileTooLarge(limit=MAX_MEGABYTES) if size > MAX_BYTES else file.read(size)


def _read_zip(entry: _Entry, file: IO[bytes], budget: _Budget) -> Iterator[_Found]:
    if isinstance(file, zipfile.ZipExtFile):  # a zip is read back and forth, so one within another is unpacked first
        budget.spend(entry.size if entry.size > MAX_BYTES else 0)  # a smaller one is paid for already
        file = _in_memory(file)
    try:
        archive = _opened(file, budget.limits)
    except zipfile.BadZipFile:
        content = _content(file, entry.size)
        is_damaged_workbook = isinstance(content, bytes) and is_workbook(content)
        yield entry.parts, content if is_damaged_workbook else Refusal("hand_in_damaged")
        return
    if _DOCUMENT_PARTS.intersection(archive.namelist()):
        yield entry.parts, _content(file, entry.size)
        return
    if sum(info.compress_size for info in archive.infolist()) > entry.size:  # entries that overlap: a kind of bomb
        raise zipfile.BadZipFile
    if budget.depth == 0:
        raise Refusal("hand_in_too_deep", limit=budget.limits.depth)
    budget.depth -= 1
    yield from _read_all(_in_zip(archive, entry.parts), budget)


def _in_memory(file: IO[bytes]) -> IO[bytes]:
    """Copied a piece at a time, since one large read would take twice the memory."""
    copy = io.BytesIO()
    shutil.copyfileobj(file, copy)
    return copy


def _opened(file: IO[bytes], limits: Limits) -> zipfile.ZipFile:
    """Counts the entries first: zipfile would make an object for each of a million, whatever number the zip states."""
    last_record = zipfile._EndRecData(file)  # type: ignore[attr-defined]  # the very one that zipfile will trust
    if not last_record:
        raise zipfile.BadZipFile
    size, end = last_record[5], last_record[-1]  # of the directory
    file.seek(max(0, end - size - _ZIP64_RECORDS))
    if size > MAX_BYTES or file.read(size + _ZIP64_RECORDS).count(_LISTED_ENTRY) > limits.files:
        raise Refusal("hand_in_too_many_files", limit=limits.files)
    return zipfile.ZipFile(file)


# Listing


def _expanded(path: Path) -> list[Path]:
    """The shells of Windows leave `*.csv` to the program."""
    matches = [] if os.path.lexists(path) else sorted(glob.glob(str(path)))  # noqa: PTH207
    return [Path(match) for match in matches] or [path]


def _on_disk(paths: Sequence[Path]) -> Iterator[_Entry]:
    waiting = list(reversed(paths))
    seen: set[str] = set()  # a path may be given twice, and a link may lead back to its own folder
    while waiting:
        path = waiting.pop()
        if (real_path := os.path.realpath(path)) in seen:
            continue
        seen.add(real_path)
        try:
            if path.is_file():
                yield _Entry(path.parts, path.stat().st_size, partial(_open, path))
            elif children := [child for child in path.iterdir() if not _JUNK.fullmatch(child.name)]:
                waiting += sorted(children, reverse=True)
            else:
                yield _Entry(path.parts, 0, None)
        except OSError:
            yield _Entry(path.parts, 0, UnreadableFile(path=str(path)))


def _open(path: Path) -> IO[bytes]:
    return path.open("rb")


def _in_zip(archive: zipfile.ZipFile, zip_parts: tuple[str, ...]) -> list[_Entry]:
    files, folders = [], {zip_parts}
    for info in archive.infolist():
        name = _name_of(info)
        parts = [part for part in name[:_LONGEST_NAME].split("/") if part not in ("", ".", "..")]
        junk = next((place for place, part in enumerate(parts) if _JUNK.fullmatch(part)), None)
        if junk is not None or name.endswith("/") or not parts:
            folders.add((*zip_parts, *parts[:junk]))  # a pupil who sent only junk still has a folder
        else:
            files.append(_Entry((*zip_parts, *parts), info.file_size, _source_of(archive, info)))
    # Once sorted, a folder is followed by what it holds.
    in_order = sorted(folders.union(file.parts for file in files))
    filled = {parts for parts, following in pairwise(in_order) if following[: len(parts)] == parts}
    return files + [_Entry(parts, 0, None) for parts in sorted(folders - filled)]


def _name_of(info: zipfile.ZipInfo) -> str:
    """Unless a zip says that a name is in UTF-8, zipfile reads it as an American PC did in 1981."""
    name = info.filename.replace("\\", "/")
    if info.flag_bits & _NAMED_IN_UTF8:
        return name
    for encoding in ("utf-8", "cp850"):  # what macOS writes, then Windows in western Europe
        try:
            return name.encode("cp437").decode(encoding)
        except UnicodeError:
            continue
    return name


def _source_of(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> Callable[[], IO[bytes]] | Exception:
    if info.flag_bits & _HAS_PASSWORD:
        return Refusal("hand_in_password")
    if info.compress_type not in _USUAL_PACKING:
        return Refusal("hand_in_packing")
    return partial(archive.open, info)
