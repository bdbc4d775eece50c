"""The shape of a reply, which Discord or a terminal then shows."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bot.tables.voices import NEUTRAL


@dataclass(frozen=True)
class Section:
    """A line may hold a line break: what follows it is the arithmetic that goes with it.

    `values` are those of a verdict. On Discord they have no title, and buttons read them back.
    """

    title: str
    lines: list[str]
    style: Literal["lines", "values"] = "lines"


@dataclass(frozen=True)
class Reply:
    title: str
    text: str = ""
    sections: list[Section] = field(default_factory=list)
    footer: list[str] = field(default_factory=list)
    colour: int | None = NEUTRAL  # of its frame; None for no frame, which leaves the text more room
    cautions: list[str] = field(default_factory=list)  # they stand above the result
    tallest: float = math.inf  # in pixels on a phone: a taller reply is shortened

    def as_text(self, heading: Callable[[str], str] = str) -> str:
        parts = ["\n".join(self.cautions), "\n".join(filter(None, [self.title and heading(self.title), self.text]))]
        for section in self.sections:
            parts.append(
                "\n  ".join([heading(section.title), *(line.replace("\n", "\n    ") for line in section.lines)])
            )
        return "\n\n".join(filter(None, [*parts, "\n".join(self.footer)]))


def bar(count: int, total: int, width: int = 10) -> str:
    """One block for each of `total`, or a share of `width` blocks when that would be too long."""
    width = min(width, total) or width
    full = round(width * count / total) if total else 0
    full = min(max(full, count > 0), width - (count < total))  # some is never none, and nearly all is never all
    return "█" * full + "░" * (width - full)


class Picture(NamedTuple):
    png: bytes
    alt_text: str
