"""How the process is tuned. The gains were measured on two cores, each by leaving that one setting out."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

_M_ARENA_MAX = -8  # from glibc's malloc.h


@contextmanager
def while_loading() -> Iterator[None]:
    """Imports make no garbage, so looking for it, then and at the exit, is wasted: `sort` ends over a tenth sooner."""
    gc.disable()
    try:
        # From the bottom of a long chain of imports, Python 3.11 is slow to load this: `sort` takes a tenth longer.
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
    # glibc would keep each thread's peak for good. After a big table, the bot stays a third smaller.
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "mallopt"):
        libc.mallopt(_M_ARENA_MAX, 1)
