"""Standard output and standard error, on every system."""

import errno
import io
import os
import sys
from typing import TextIO


def prepare_streams() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()  # or the classic console would print the codes of the colours


def is_closed_pipe(error: Exception) -> bool:
    """Whether the reader of the output, such as `head` or `more`, has seen enough and left."""
    if sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        # Windows says "invalid argument". About anything else, that comes with a file's name or a code of its own.
        return error.filename is None and getattr(error, "winerror", None) is None
    return isinstance(error, BrokenPipeError)


def drop(*streams: TextIO) -> None:
    """Or Python would try to write what is left once more as it exits, and print that failure."""
    for stream in streams:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
