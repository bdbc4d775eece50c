"""The shape of a reply, which an embed or a terminal then shows."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.tables.voices import NEUTRAL


@dataclass(frozen=True)
class Section:
    title: str
    lines: list[str]  # a line may hold a line break, when its two parts go together
    grid: bool = False  # needs a fixed-width font, and holds none of the users' text


@dataclass(frozen=True)
class Reply:
    title: str
    text: str = ""
    sections: list[Section] = field(default_factory=list)
    footer: list[str] = field(default_factory=list)
    colour: int = NEUTRAL
    cautions: list[str] = field(default_factory=list)  # they stand above the result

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
