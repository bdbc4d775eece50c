"""Writing a user's files whole, or not at all."""

import errno
import os
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_SPARE_NAME = ".sorting-hat-{}.tmp"  # of a draft, or of an old file that is set aside
DRAFT_ROOM = len("/" + _SPARE_NAME.format("12345678"))  # what a draft adds to the path of its folder


def write_whole(path: Path, content: bytes, private: bool = False) -> None:
    """Write beside the file, then swap the two, so that a failure leaves the old one as it was.

    A `private` file can be read by its owner alone. Any other keeps the permissions of the file that it replaces.
    """
    target = _writable(path)
    draft = _spare_name(target)
    try:
        _write_draft(draft, target, content, private)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def write_together(files: Mapping[Path, bytes | None]) -> None:
    """Write all of these files or none, and their folders. None removes a file. An OSError names the one at fault.

    Every draft is written before any file is touched. Each step notes how to undo it, should a later one fail.
    """
    targets, drafts, old_files = {}, {}, []
    with ExitStack() as undo:
        for path, content in files.items():
            with _blaming(path):
                target = targets[path] = _writable(path)
                if content is not None:
                    _make_folder(target.parent, undo)
                    drafts[path] = _spare_name(target)
                    undo.callback(_try, drafts[path].unlink)
                    _write_draft(drafts[path], target, content)
        for path, target in targets.items():
            with _blaming(path):
                if target.exists():
                    old_file = _spare_name(target)
                    undo.callback(_try, old_file.replace, target)
                    target.replace(old_file)  # Windows refuses this while a spreadsheet has the file open
                    old_files.append(old_file)
                if path in drafts:
                    drafts[path].replace(target)
                    undo.callback(_try, target.unlink)
        undo.pop_all()  # all went well
    for old_file in old_files:
        _try(old_file.unlink)


def _writable(path: Path) -> Path:
    target = Path(os.path.realpath(path))  # a link stays a link
    if target.is_dir():
        raise IsADirectoryError(errno.EISDIR, "a folder", str(path))
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, "read-only", str(path))
    return target


def _spare_name(target: Path) -> Path:
    return target.with_name(_SPARE_NAME.format(os.urandom(4).hex()))


def _write_draft(draft: Path, target: Path, content: bytes, private: bool = False) -> None:
    draft.touch(0o600 if private else 0o666, exist_ok=False)
    if target.exists() and not private:
        shutil.copymode(target, draft)
    with draft.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())  # some disks only say here that they are full


def _make_folder(folder: Path, undo: ExitStack) -> None:
    for each in [*reversed(folder.parents), folder]:
        if not each.exists():
            each.mkdir()
            undo.callback(_try, each.rmdir)


def _try(step: Callable[..., object], *paths: Path) -> None:
    """Tidying up must neither stop half-way nor hide the first error."""
    with suppress(OSError):
        step(*paths)


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    """The user knows this path, and not that of its draft."""
    try:
        yield
    except OSError as error:
        error.filename = str(path)
        raise
