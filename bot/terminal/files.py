"""The files that a command reads and writes."""

import errno
import hashlib
import json
import os
import sys
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from pathlib import Path

import click
import msgspec

from bot.settings.home import user_path
from bot.settings.paths import check_path
from bot.settings.writing import DRAFT_ROOM, write_together, write_whole
from bot.terminal.grammar import Decorator, option
from bot.terminal.interrupts import held_back
from bot.terminal.invocation import Invocation
from bot.wording.errors import Failure, Refusal
from knn_core.reading.source import read_bytes

MANIFEST = ".sorting-hat.json"  # in a folder that we wrote: the SHA-256 of each file, by its name
_BAD_NAME = (errno.EINVAL, errno.EILSEQ, errno.ENAMETOOLONG)  # how a disk refuses a name


def source_option(name: str) -> Decorator:
    def read(text: str) -> Path:
        path = user_path(text)
        click.get_current_context().obj.sources.append(path)
        return path

    return option(name, "FILE", read)


def destination_option(name: str, *suffixes: str, about: str | None = None) -> Decorator:
    def read(text: str) -> Path:
        path = user_path(text)
        if path.suffix.lower() not in suffixes:
            raise Refusal("wrong_suffix", option=name, suffix=suffixes)
        if not path.parent.is_dir():
            raise Refusal("no_folder", path=path.parent)
        return path

    return option(name, f"FILE{suffixes[0]}" if len(suffixes) == 1 else "FILE", read, about)


def reserve(call: Invocation, *destinations: Path | None) -> None:
    """Before the work: refuse a bad name or a file being read, and ask a person before replacing any other."""
    _check_names(filter(None, destinations))
    for path in (each for each in destinations if each and each.exists()):
        _refuse_sources(call, [path])
        if call.has_a_person and not call.agrees("terminal.replace", path=path):
            raise Refusal("not_replaced", path=path)


def save(call: Invocation, path: Path, content: bytes) -> None:
    try:
        write_whole(path, content)
    except OSError as error:
        _refuse_bad_name(error, path)
        raise Failure("cannot_write", path=path) from error
    print(call.words("terminal.written", path=path), file=sys.stderr)


def save_together(call: Invocation, files: Mapping[Path, bytes]) -> None:
    """All of these files, or none."""
    try:
        with held_back():
            write_together(files)
    except OSError as error:
        _refuse_bad_name(error, error.filename)
        raise Failure("cannot_write", path=error.filename) from error
    for path in files:
        print(call.words("terminal.written", path=path), file=sys.stderr)


def save_folder(call: Invocation, folder: Path, files: Mapping[str, bytes], stale: Collection[str] = ()) -> None:
    """Make a folder hold these files in place of those that we wrote there before, or else change nothing.

    `stale` names what using the earlier files leaves behind, such as answers.csv. It goes when they change.
    No file that someone has edited is replaced or removed, and other files are left alone.
    """
    _check_names(folder / name for name in (*files, MANIFEST))
    try:
        changes = _changes(call, folder, files, stale)
        with held_back():
            write_together({folder / name: content for name, content in changes.items()})
            for name in (name for name, content in changes.items() if content is None):
                _remove_empty_folders(folder, name)
    except OSError as error:
        _refuse_bad_name(error, folder)
        raise Failure("cannot_write_in", path=folder) from error


def _check_names(destinations: Iterable[Path]) -> None:
    for path in destinations:
        check_path(path)
        check_path(path.absolute().parent, room=DRAFT_ROOM)


def _refuse_bad_name(error: OSError, path: Path) -> None:
    """A disk may refuse a name that its system allows: a USB stick keeps the rules of Windows, even under Linux."""
    if error.errno in _BAD_NAME and error.filename:
        raise Refusal("name_refused", path=path) from error


def _changes(
    call: Invocation, folder: Path, files: Mapping[str, bytes], stale: Collection[str]
) -> dict[str, bytes | None]:
    """The new content of each file that has to change. None is for a file to remove."""
    earlier = _read_manifest(folder)
    digests = {name: _digest(content) for name, content in files.items()}
    by_products = {*stale} - {*files} if earlier and earlier != digests else set()
    names = [name for name in sorted({*earlier, *files, *by_products}) if _is_inside(folder, name)]
    on_disk = {name: _digest((folder / name).read_bytes()) for name in names if (folder / name).is_file()}
    outdated = [name for name in on_disk if on_disk[name] != digests.get(name)]
    _refuse_sources(call, [folder / name for name in outdated])

    edited = [name for name in outdated if on_disk[name] != earlier.get(name) and name not in by_products]
    links = [name for name in (*files, MANIFEST) if not _is_inside(folder, name)]
    if edited or links:
        raise Refusal("edited_files", path=folder, files=edited + links)

    changes: dict[str, bytes | None] = {name: None for name in outdated if name not in files}
    changes |= {name: files[name] for name in files if on_disk.get(name) != digests[name]}
    if earlier != digests:
        changes[MANIFEST] = json.dumps(digests, indent=2).encode()
    return changes


def _read_manifest(folder: Path) -> dict[str, str]:
    """A missing or damaged manifest records nothing."""
    path = folder / MANIFEST
    try:
        return msgspec.json.decode(read_bytes(path), type=dict[str, str]) if path.is_file() else {}
    except (ValueError, msgspec.DecodeError):
        return {}


def _is_inside(folder: Path, name: str) -> bool:
    """Anyone can edit a manifest, so a name in it may lead elsewhere: by `..`, from the root, or through a link."""
    home = Path(os.path.realpath(folder))
    path = home / name
    return name.isprintable() and home in path.parents and Path(os.path.realpath(path)) == path


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _remove_empty_folders(folder: Path, removed_file: str) -> None:
    with suppress(OSError):  # the first folder that still holds something ends it
        for parent in Path(removed_file).parents[:-1]:
            (folder / parent).rmdir()


def _refuse_sources(call: Invocation, destinations: Iterable[Path]) -> None:
    for path in destinations:
        if any(source.exists() and path.samefile(source) for source in call.sources):
            raise Refusal("would_overwrite", path=path)
