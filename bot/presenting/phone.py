"""How tall a reply stands on a phone 360 pixels wide, and shortening it to fit. The figures are cautious estimates."""

import math
import textwrap
from collections.abc import Callable
from dataclasses import replace

from bot.presenting.reply import Picture, Reply, Section

SCREEN_AND_A_THIRD = 850  # in pixels: what a pupil sees at once, and one short scroll
LINE, GAP, CONTROL = 18.3, 8, 42  # a line of text, the space between two parts, a row of buttons or a menu
_MARGINS, _FRAME, _TITLE_LINE = 16, 24, 25
WIDTH, _WIDTH_FRAMED, _TALLEST_PICTURE = 296, 268, 350
_PNG_SIZE = (16, 20)  # where a PNG file gives its width and its height
_LETTERS, _LETTERS_FRAMED = 41, 36  # on a line
_LONGEST_LINE = 400  # characters: the formula of sixteen measures
_VALUES_IN_A_COLUMN = 4  # more run on in one paragraph
_MOST_LINES = 40  # in one section
_CHARACTERS = 3800  # Discord allows 4,000, and headings take some


def height_of_text(text: str, is_framed: bool = False) -> float:
    width = _LETTERS_FRAMED if is_framed else _LETTERS
    return LINE * sum(len(textwrap.wrap(part, width)) for part in shortened_line(text).split("\n"))


def height_of(reply: Reply) -> float:
    """Without its picture and its controls."""
    is_framed = reply.colour is not None
    paragraphs = [[*reply.cautions], [reply.text], *map(paragraph_of, reply.sections), reply.footer]
    heights = [sum(height_of_text(line, is_framed) for line in lines) for lines in paragraphs]
    title = _TITLE_LINE * len(textwrap.wrap(reply.title, _LETTERS_FRAMED * 2 // 3))
    return _MARGINS + _FRAME * is_framed + title + sum(height + GAP for height in heights if height)


def picture_height(picture: Picture, reply: Reply) -> float:
    width, height = (int.from_bytes(picture.png[at : at + 4]) for at in _PNG_SIZE)
    return min(_TALLEST_PICTURE, (WIDTH if reply.colour is None else _WIDTH_FRAMED) * height / width)


def paragraph_of(section: Section) -> list[str]:
    if section.style == "lines":
        return [section.title, *section.lines]
    return section.lines if len(section.lines) <= _VALUES_IN_A_COLUMN else [" · ".join(section.lines)]


def shortened_line(line: str, length: int = _LONGEST_LINE) -> str:
    """Drop the middle, between words, so that a formula keeps its first terms and its result."""
    if "\n" in line:
        return "\n".join(shortened_line(part, length) for part in line.split("\n"))
    if len(line) <= length:
        return line
    head, tail = line[: length * 2 // 3], line[-(length // 3) + 3 :]
    return f"{head.rpartition(' ')[0] or head} … {tail.partition(' ')[2] or tail}"


def fitted(reply: Reply, taken: float, size_of: Callable[[Reply], int]) -> Reply:
    """The reply, less the last lines of its longest sections if it is too long. Its values always stay whole.

    `taken` is the height of its picture and controls. `size_of` counts its characters as Discord will.
    """
    sections = [_within(section, _MOST_LINES) for section in reply.sections]
    reply = replace(reply, sections=sections, cautions=[*map(shortened_line, reply.cautions)])
    while size_of(reply) > _CHARACTERS or (reply.tallest < math.inf and height_of(reply) + taken > reply.tallest):
        longest = max((each for each in sections if each.style == "lines"), key=_length, default=None)
        if longest and len(longest.lines) > 2:
            sections[sections.index(longest)] = _within(longest, len(longest.lines) - 2)
        elif len(reply.cautions) > 2:
            reply.cautions[-2:] = ["…"]
        elif longest:
            sections.remove(longest)
        else:
            break
    return reply


def _length(section: Section) -> int:
    return sum(map(len, section.lines)) if len(section.lines) > 2 else 0


def _within(section: Section, count: int) -> Section:
    if section.style == "values":
        return section
    lines = [shortened_line(line) for line in section.lines[:count]]
    return replace(section, lines=[*lines, "…"] if len(section.lines) > count else lines)
