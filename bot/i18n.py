"""The catalogues of sentences, and numbers and lists as each language writes them."""

import locale
import os
import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

import yaml

LANGUAGES = ("en", "fr")
NAME_LENGTH = 40
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)  # the first is quicker, but only exists with libyaml
_CONTROLS = re.compile("[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def shown(text: object, length: int = NAME_LENGTH) -> str:
    """A user's text on one line, without control characters, and cut if it is long."""
    line = _CONTROLS.sub("�", " ".join(str(text).split()))
    return line if len(line) <= length else line[: length - 1] + "…"


def _flatten(node: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in node.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


class Phrase(str):
    """Words of our own inside a sentence. Unlike a user's text, they take a capital when they start it."""


class Words:
    """One language. `words(key, name=...)` is a sentence; a key with `one` and `other` forms follows `count`."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.catalogue: dict[str, str] = {}
        for file in sorted((Path(__file__).with_name("locales") / language).glob("*.yaml")):  # one for each subject
            self.catalogue.update(_flatten(yaml.load(file.read_text("utf-8"), _LOADER)))

    def __call__(self, key: str, /, **facts: Any) -> str:
        if key not in self.catalogue:
            key += ".one" if facts["count"] == 1 or (facts["count"] == 0 and self.language == "fr") else ".other"
        written = {name: self.number(fact) if isinstance(fact, float) else fact for name, fact in facts.items()}
        sentence = self.catalogue[key].format_map(written)
        first = re.match(r"\{(\w+)\}", self.catalogue[key])
        return sentence[0].upper() + sentence[1:] if first and isinstance(facts.get(first[1]), Phrase) else sentence

    def number(self, value: float, digits: int | None = None) -> str:
        """With every digit that it takes to read the same number back, or else so many significant `digits`."""
        text = repr(float(value if digits is None else f"{value:.{digits}g}") + 0.0).removesuffix(".0")
        return text.replace(".", self.catalogue["decimal_mark"])

    def list(self, items: Iterable[object], most: int = 100) -> str:
        names = [*items]
        listed = ", ".join(map(shown, names[:most]))
        return listed if len(names) <= most else self("and_more", items=listed, count=len(names) - most)


@cache
def _words(language: str) -> Words:
    return Words(language)


def words_for(locale_name: str) -> Words:
    """French for `fr`, `fr_FR.UTF-8` or Windows' `French_France`, and English for the rest."""
    return _words("fr" if re.match(r"fr(ench)?(?![a-z])", locale_name, re.IGNORECASE) else "en")


def terminal_locale() -> str:
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
