"""The paths that a user gives. One that the system cannot take is refused at once, with its cause."""

import errno
import os
import re
import sys
from pathlib import Path

from bot.wording.errors import Refusal

_ON_WINDOWS = sys.platform == "win32"
_FORBIDDEN_ON_WINDOWS = re.compile(r'[<>:"|?*\x00-\x1f]')
_FORBIDDEN_ELSEWHERE = re.compile(r"\x00")
_DEVICE = re.compile(r"(?i)(CON|PRN|AUX|NUL|COM[1-9]|LPT[1-9]) *(\..*)?")  # to Windows, aux.csv is a serial port
_LONGEST_NAME = 255  # of one file or folder, on every usual disk
_LONGEST_WINDOWS_PATH = 259  # unless an administrator has turned long paths on
_LONGEST_WINDOWS_LONG_PATH = 32_766  # if one has


def check_path(path: Path, room: int = 0, wildcards: bool = False) -> None:
    """Refuse a path that no file can have here. It must leave `room` characters for what will be added to it."""
    names = path.parts[1:] if path.anchor else path.parts  # the colon of C:\ is in no name
    for name in names:
        _check_name(name, allowed="*?" if wildcards else "")
    if _length(str(path.absolute())) + room > _longest_path() or _is_too_long_for_its_disk(path):
        raise Refusal("path_too_long", path=path)


def _check_name(name: str, allowed: str) -> None:
    forbidden = _FORBIDDEN_ON_WINDOWS if _ON_WINDOWS else _FORBIDDEN_ELSEWHERE
    for character in forbidden.findall(name):
        if character not in allowed:
            visible = repr(character).strip("'")  # a tab shows as \t
            raise Refusal("forbidden_character", name=name, character=visible)
    if _ON_WINDOWS and _DEVICE.fullmatch(name):
        raise Refusal("reserved_name", name=name)
    if _length(name) > _LONGEST_NAME:
        raise Refusal("name_too_long", name=name)


def _length(text: str) -> int:
    """Linux counts bytes, so that é counts for two. Windows and macOS count characters."""
    return len(text.encode(errors="replace")) if sys.platform == "linux" else len(text)


def _longest_path() -> int:
    if sys.platform == "win32":
        import ctypes  # here, since the other systems can do without it

        has_long_paths = getattr(ctypes.windll.ntdll, "RtlAreLongPathsEnabled", None)  # since Windows 10
        if has_long_paths is None:
            return _LONGEST_WINDOWS_PATH
        has_long_paths.restype = ctypes.c_bool
        return _LONGEST_WINDOWS_LONG_PATH if has_long_paths() else _LONGEST_WINDOWS_PATH
    else:  # noqa: RET505  # mypy needs it, to skip the other system's branch
        return os.pathconf("/", "PC_PATH_MAX") - 1  # the limit counts a closing zero


def _is_too_long_for_its_disk(path: Path) -> bool:
    """Some disks, such as encrypted ones, take less than their system does."""
    try:
        path.lstat()
    except (OSError, ValueError) as error:
        return isinstance(error, OSError) and error.errno == errno.ENAMETOOLONG
    return False
