"""How the process is tuned. The gains were measured on two cores, each by leaving that one setting out."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

_M_ARENA_MAX = -8  # from glibc's malloc.h


@contextmanager
def while_loading() -> Iterator[None]:
    """Imports make no garbage, so looking for it, then and at the exit, is wasted. `sort` ends 20 ms sooner."""
    gc.disable()
    try:
        # Loaded from the bottom of a long chain of imports, numpy's types took 25 ms longer on Python 3.11.
        import_module("numpy.typing")
        yield
    finally:
        gc.freeze()
        gc.enable()


def for_threads() -> None:
    import ctypes  # here, since the terminal's commands can do without it

    # The event loop gets the interpreter back sooner from a busy thread.
    # While big tables are exported, 35 verdicts take 0.2 s in place of 1.5 s.
    sys.setswitchinterval(0.0002)
    # glibc would keep each thread's peak for good. After a big table and 35 pictures: 175 MB in place of 290.
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "mallopt"):
        libc.mallopt(_M_ARENA_MAX, 1)


def once_loaded() -> None:
    """Later collections skip the libraries, which stay loaded. 35 pictures take 2.0 s in place of 2.8 s."""
    gc.freeze()


def after_a_picture() -> None:
    """A figure is full of cycles, and would keep its pixels for long. The bot stays 13 MB smaller."""
    gc.collect()
