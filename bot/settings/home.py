"""Where the shipped files and the user's files are."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_data_path

from bot.settings.paths import check_path
from bot.settings.writing import DRAFT_ROOM
from bot.wording.errors import Refusal

ROOT = Path(__file__).resolve().parents[2]  # the wheel mirrors the repository, so this holds once installed too


def expand_home(text: str) -> Path:
    """A path that may hold the wildcards `*` and `?`, and in which a first `~` stands for the user's folder.

    `~old.csv` is a file's name. Left to itself, Python would take it for the folder of the user "old.csv".
    """
    starts_at_home = Path(text).parts[:1] == ("~",)
    path = Path(os.path.expanduser(text) if starts_at_home else text)  # noqa: PTH111  # Path's fails with no home
    check_path(path, wildcards=True)
    return path


def user_path(text: str) -> Path:
    """The same, for one file or folder: a wildcard is a character like any other."""
    path = expand_home(text)
    check_path(path)
    return path


def home_folder() -> Path:
    """The folder of the user's config, token and stored data."""
    chosen = os.environ.get("SORTING_HAT_HOME")
    folder = expand_home(chosen).absolute() if chosen else user_data_path("sorting-hat", appauthor=False)
    check_path(folder, room=DRAFT_ROOM)
    return folder


def check_writable(folder: Path) -> None:
    """Refuse a folder that cannot be written or made, without touching it."""
    nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    if not nearest.is_dir() or not os.access(nearest, os.W_OK | os.X_OK):
        raise Refusal("folder_unwritable", path=folder)


def make_home() -> Path:
    folder = home_folder()
    check_writable(folder)
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal("folder_unwritable", path=folder) from error
    return folder


@contextmanager
def only_bot_in(folder: Path) -> Iterator[None]:
    """Keep any other bot out of a home folder. The system lets go of the lock even if this one is killed."""
    from filelock import FileLock, Timeout  # here, since it loads asyncio, which a verdict can do without

    try:
        held = FileLock(folder / "run.lock").acquire(blocking=False)
    except Timeout as error:
        raise Refusal("already_running", path=folder) from error
    except OSError as error:
        raise Refusal("folder_unwritable", path=folder) from error
    with held:
        yield
