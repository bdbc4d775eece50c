"""The one path from a failure to a sentence, for commands, buttons and the terminal."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar

from bot.wording.words import Words, shown
from knn_core import KnnError
from knn_core.errors import NoLabel, WhichLabel

log = logging.getLogger(__name__)
_LISTED = 30  # items of a list, in one message


class Problem(Exception):
    """What the bot can put into words. `key` names its sentence under `error` in the catalogues."""

    status: ClassVar[int]  # what the command exits with

    def __init__(self, key: str, /, **facts: Any) -> None:
        super().__init__(key)
        self.key, self.facts = key, facts


class Refusal(Problem):
    """Bad input, config or token."""

    status = 2


class Failure(Problem):
    """Something outside went wrong: the network, the disk, Discord."""

    status = 1


@contextmanager
def in_file(name: object) -> Iterator[None]:
    """Make the errors raised inside say which file they are about."""
    try:
        yield
    except (KnnError, Refusal) as error:
        raise Refusal("in_file", path=name, cause=error) from error
    except Failure as error:
        raise Failure("in_file", path=name, cause=error) from error


def explain(error: BaseException, words: Words) -> str:
    if not isinstance(error, KnnError | Problem):
        log.error("unexpected failure", exc_info=error)
        return words("error.unexpected", kind=type(error).__name__)
    key = error.key if isinstance(error, Problem) else type(error).__name__
    sentence = words(f"error.{key}", **{name: _worded(name, fact, words) for name, fact in error.facts.items()})
    if isinstance(error, WhichLabel | NoLabel):
        options = [f"--label {_as_argument(name)}" for name in error.facts["columns"][:_LISTED]]
        return f"{sentence} {words('choose_label', options=' | '.join(options))}"
    return sentence


def _as_argument(column: str) -> str:
    """A column's name, safe to paste in any shell. Punctuation can go, since names match without it."""
    name = shown(re.sub(r"[^\w .-]|^-", " ", column), length=200)
    return name if re.fullmatch(r"[\w.-]+", name) else f'"{name}"'


def _worded(name: str, fact: Any, words: Words) -> Any:
    if isinstance(fact, BaseException):
        return explain(fact, words)
    if isinstance(fact, list | tuple):
        return words.list(fact, most=_LISTED)
    if isinstance(fact, int | float):
        return fact
    if isinstance(fact, Term):
        return words(fact)
    return shown(fact, 400 if name in ("path", "link") else 60)


class Term(str):
    """A fact that is itself a key of the catalogues."""


def status_of(error: BaseException) -> int:
    return error.status if isinstance(error, Problem) else 2 if isinstance(error, KnnError) else 1
