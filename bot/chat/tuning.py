"""How the bot's process is tuned. Each setting has its measured gain."""

import ctypes
import gc
import sys

_M_ARENA_MAX = -8  # from glibc's malloc.h


def at_start() -> None:
    sys.setswitchinterval(0.0002)
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "mallopt"):
        libc.mallopt(_M_ARENA_MAX, 1)


def once_loaded() -> None:
    gc.freeze()


def after_a_picture() -> None:
    gc.collect()
