"""The catalogues of sentences, and numbers and lists as each language writes them."""

import locale
import os
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal

import yaml

Interface = Literal["terminal", "discord"]
LANGUAGES = ("en", "fr")
NAME_LENGTH = 40
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)  # the first is quicker, but only exists with libyaml
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_CONTROLS = re.compile("[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def shown(text: object, length: int = NAME_LENGTH) -> str:
    """A user's text on one line, without control characters, and cut if it is long."""
    line = _CONTROLS.sub("�", " ".join(str(text).split()))
    return line if len(line) <= length else line[: length - 1] + "…"


def shortened(texts: Sequence[object], length: int = NAME_LENGTH) -> list[str]:
    """As `shown`, but texts that differ still do: they keep their start, and the place where they differ.

    >>> shortened(["Year 12, physics set A", "Year 12, physics set B", "Year 13, chemistry"], 12)
    ['Year 12, p…A', 'Year 12, p…B', 'Year 13, ch…']
    """
    lines = [shown(text, sys.maxsize) for text in texts]
    alike: dict[str, dict[str, None]] = {}  # for each cut text, the different lines that give it
    for line in lines:
        alike.setdefault(shown(line, length), {})[line] = None
    cut: dict[str, str] = {}
    for short, group in alike.items():
        cut.update(zip(group, _told_apart([*group], length) if len(group) > 1 else [short], strict=True))
    return [cut[line] for line in lines]


def _told_apart(lines: list[str], length: int) -> list[str]:
    shared = os.path.commonprefix(lines)  # noqa: RUF071  # these are no paths
    word_start = shared.rfind(" ") + 1
    start = word_start if len(shared) - word_start < length // 3 else len(shared)
    endings = [shown(line[start:], length * 2 // 3) for line in lines]
    if len(set(endings)) < len(endings):  # they differ in several places, far apart
        endings = [str(number) for number in range(1, len(lines) + 1)]
    room = max(1, length - 1 - max(map(len, endings)))
    return [f"{shared[:room].rstrip()}…{ending}" for ending in endings]


def _flatten(node: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in node.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


class Phrase(str):
    """Words of our own inside a sentence. Unlike a user's text, they take a capital when they start it."""


def _capitalised(sentence: str, template: str, facts: dict[str, Any]) -> str:
    first = _PLACEHOLDER.match(template)
    return sentence[0].upper() + sentence[1:] if first and isinstance(facts.get(first[1]), Phrase) else sentence


@cache
def _files(language: str) -> list[str]:
    return [file.read_text("utf-8") for file in sorted((Path(__file__).with_name("locales") / language).glob("*.yaml"))]


@cache
def _sentences_in(text: str) -> dict[str, str]:
    return dict(_flatten(yaml.load(text, _LOADER)))


@cache
def _catalogue(language: str, subject: str) -> dict[str, str]:
    """The sentences of the files that have this key at the top. A command so parses only the files that it needs."""
    texts = (text for text in _files(language) if f"\n{subject}" in f"\n{text}")
    return {key: sentence for text in texts for key, sentence in _sentences_in(text).items()}


class Words:
    """One language, in the terminal or on Discord. `words(key, name=...)` is a sentence.

    A key with `one` and `other` forms follows `count`. A key with `terminal` and `discord` forms follows the interface,
    since each has its own names for the options.
    """

    def __init__(self, language: str, interface: Interface = "terminal") -> None:
        self.language, self.interface = language, interface

    @property
    def catalogue(self) -> dict[str, str]:
        """Every sentence."""
        return _catalogue(self.language, "")

    def under(self, *prefixes: str) -> dict[str, str]:
        """The sentences whose keys start so, for a page that fills them in itself."""
        subjects = {prefix.partition(".")[0] for prefix in prefixes}
        sentences = {key: text for each in sorted(subjects) for key, text in _catalogue(self.language, each).items()}
        return {key: text for key, text in sentences.items() if key.startswith(prefixes)}

    def section(self, key: str) -> dict[str, str]:
        """The sentences below a key, by the rest of their own."""
        return {each.removeprefix(f"{key}."): text for each, text in self.under(f"{key}.").items()}

    def __call__(self, key: str, /, **facts: Any) -> str:
        template = self.template(key, facts.get("count"))
        written = {name: self.number(fact) if isinstance(fact, float) else fact for name, fact in facts.items()}
        return _capitalised(template.format_map(written), template, facts)

    def one_of(self, key: str, lot: int, /, **facts: str) -> str:
        """One of a key's lines, chosen by a number. Teachers add to them, so a brace that names no fact is text."""
        lines = [line.strip() for line in self.template(key).splitlines() if line.strip()]
        template = lines[lot % len(lines)]
        return _capitalised(_PLACEHOLDER.sub(lambda found: facts.get(found[1], found[0]), template), template, facts)

    def template(self, key: str, count: int | None = None) -> str:
        is_one = count == 1 or (count == 0 and self.language == "fr")
        sentences = _catalogue(self.language, key.partition(".")[0])
        for form in (key, f"{key}.{self.interface}", f"{key}.one" if is_one else f"{key}.other"):
            if form in sentences:
                return sentences[form]
        raise KeyError(key)

    def number(self, value: float, digits: int | None = None) -> str:
        """With every digit that it takes to read the same number back, or else so many significant `digits`."""
        text = repr(float(value if digits is None else f"{value:.{digits}g}") + 0.0).removesuffix(".0")
        return text.replace(".", self.template("decimal_mark"))

    def list(self, items: Iterable[object], most: int = 100) -> str:
        names = [*items]
        listed = ", ".join(shortened(names[:most]))
        return listed if len(names) <= most else self("and_more", items=listed, count=len(names) - most)


def words_for(locale_name: str, interface: Interface = "terminal") -> Words:
    """French for `fr`, `fr_FR.UTF-8` or Windows' `French_France`, and English for the rest."""
    return Words("fr" if re.match(r"fr(ench)?(?![a-z])", locale_name, re.IGNORECASE) else "en", interface)


def terminal_locale() -> str:
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
