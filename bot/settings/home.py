"""Where the shipped files and the user's files are."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_data_path

from bot.wording.errors import Refusal

ROOT = Path(__file__).resolve().parents[2]  # the wheel mirrors the repository, so this holds once installed too


def expand_home(text: str) -> Path:
    """A path in which `~` stands for the user's folder. `Path.expanduser` would fail on a name like `~old.csv`."""
    return Path(os.path.expanduser(text))  # noqa: PTH111


def home_folder() -> Path:
    """The folder of the user's config, token and stored data."""
    chosen = os.environ.get("SORTING_HAT_HOME")
    return expand_home(chosen).absolute() if chosen else user_data_path("sorting-hat", appauthor=False)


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
