"""The one path from a failure to a sentence, for commands, buttons and the terminal."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from bot.i18n import Words, shown
from knn_core import KnnError

log = logging.getLogger(__name__)


class Refusal(Exception):
    """Bad input, config or token. `key` names its sentence under `error` in the catalogues."""

    status = 2

    def __init__(self, key: str, /, **facts: Any) -> None:
        super().__init__(key)
        self.key, self.facts = key, facts


class Failure(Refusal):
    """Something outside went wrong: the network, the disk, Discord."""

    status = 1


@contextmanager
def in_file(name: object) -> Iterator[None]:
    """Make the errors raised inside say which file they are about."""
    try:
        yield
    except (KnnError, Refusal) as error:
        raise (Failure if isinstance(error, Failure) else Refusal)("in_file", path=name, cause=error) from error


def explain(error: BaseException, words: Words) -> str:
    if not isinstance(error, KnnError | Refusal):
        log.error("unexpected failure", exc_info=error)
        return words("error.unexpected", kind=type(error).__name__)
    key = error.key if isinstance(error, Refusal) else type(error).__name__
    return words(f"error.{key}", **{name: _worded(name, fact, words) for name, fact in error.facts.items()})


def _worded(name: str, fact: Any, words: Words) -> Any:
    if isinstance(fact, BaseException):
        return explain(fact, words)
    if isinstance(fact, list | tuple):
        return words.list(fact, most=30)
    if isinstance(fact, int | float):
        return fact
    if isinstance(fact, Term):
        return words(fact)
    return shown(fact, 400 if name in ("path", "link") else 60)


class Term(str):
    """A fact that is itself a key of the catalogues."""


def status_of(error: BaseException) -> int:
    return error.status if isinstance(error, Refusal) else 2 if isinstance(error, KnnError) else 1
