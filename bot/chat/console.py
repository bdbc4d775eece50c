"""What the running bot tells its host."""

import sys
from contextlib import suppress
from typing import Any, TextIO

from bot.wording.errors import Problem, explain
from bot.wording.words import Words


def _write(line: str, stream: TextIO) -> None:
    """A line for the host. The bot carries on if it cannot be written."""
    with suppress(OSError):
        print(line, file=stream, flush=True)


class Console:
    def __init__(self, words: Words) -> None:
        self.words = words

    def say(self, key: str, **facts: Any) -> None:
        _write(self.words(key, **facts), sys.stdout)

    def warn(self, problem: Problem) -> None:
        _write(explain(problem, self.words), sys.stderr)

    def note(self, line: str) -> None:
        _write(line, sys.stderr)
