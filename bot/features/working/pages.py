"""The working for a phone: the picture, the neighbours and the vote first, and the rest one press away."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from bot.features.verdict.asking import Answer
from bot.features.verdict.reply import VALUE_SEPARATOR, margin_line, values_section
from bot.features.working.reply import contenders_line, further_sections, neighbours_section, scaling_section, title_of
from bot.features.working.steps import Working
from bot.presenting.naming import footer
from bot.presenting.phone import CONTROL, SCREEN_AND_A_THIRD, WIDTH, height_of, height_of_text, shortened_line
from bot.presenting.reply import Reply, Section
from bot.wording.words import Words

_PICTURE = WIDTH * 620 / 720  # the tallest that a working's picture is drawn
_VOTES_LISTED = 4
DETAILS, SCALING = "d", "s"  # the names of pages, short enough for a button's id


class Link(NamedTuple):
    label: str
    page: str  # DETAILS, SCALING, or the rank (from 0) of a page's first neighbour


@dataclass(frozen=True)
class Page:
    reply: Reply
    links: list[Link]
    has_picture: bool = False


def page_of(working: Working, name: str, words: Words) -> Page:
    answer = working.answer
    others = [Link(words("why.page.details"), DETAILS)]
    if answer.method.scale:
        others.append(Link(words("why.page.scaling"), SCALING))
    if not name.isdecimal():
        sections = [scaling_section(answer, words)] if name == SCALING else further_sections(working, words)
        links = [Link(words("why.page.back"), "0"), *(link for link in others if link.page != name)]
        return Page(replace(_reply(answer, sections, words), tallest=SCREEN_AND_A_THIRD), links)
    neighbours = neighbours_section(answer, words)
    parts = _parts(answer, neighbours, words)
    place = max(at for at, part in enumerate(parts) if part.start <= int(name))
    part = parts[place]
    links = [Link(words("why.page.back"), "0")] if place else []
    if place + 1 < len(parts):
        after = parts[place + 1]
        links.append(
            Link(words("why.page.next", count=len(after), first=after.start + 1, last=after.stop), str(after.start))
        )
    sections = [replace(neighbours, lines=neighbours.lines[part.start : part.stop])]
    if not place:
        sections.append(_vote(answer, words))
    return Page(_reply(answer, sections, words), links + others, has_picture=not place)


def k_choices(working: Working, words: Words) -> list[str]:
    """For a menu: each k from 1, with the class that it gives."""
    voice = working.answer.voice
    return [f"k = {k} · {voice.name(each.label, words)}" for k, each in enumerate(working.by_k, 1)]


def _reply(answer: Answer, sections: list[Section], words: Words) -> Reply:
    """Every page holds the values, from which its buttons work the verdict out again."""
    values = words(
        "pair", name=values_section(answer, words).title, value=VALUE_SEPARATOR.join(map(words.number, answer.point))
    )
    sections = [Section("", [values], "values"), *sections]
    return Reply(title_of(answer, words), "", sections, footer(answer.method, words), colour=None)


def votes_in_words(answer: Answer, words: Words) -> str:
    voice, votes = answer.voice, answer.verdict.votes
    parts = [words("why.votes", count=count, label=voice.phrase(label, words)) for label, count in votes.items()]
    return ", ".join(parts[:_VOTES_LISTED]) + ("…" if len(parts) > _VOTES_LISTED else "")


def _vote(answer: Answer, words: Words) -> Section:
    method, verdict = answer.method, answer.verdict
    lines = [votes_in_words(answer, words), margin_line(method, verdict, words)]
    return Section(words("why.vote"), [*lines, contenders_line(answer, words)] if verdict.contenders else lines)


def _parts(answer: Answer, neighbours: Section, words: Words) -> list[range]:
    """The neighbours (from 0) of each page: as many as it has room for, and one at least."""
    heading = replace(neighbours, lines=[])
    is_cut = any(shortened_line(line) != line for line in neighbours.lines)  # then a file comes with each page
    free = SCREEN_AND_A_THIRD - CONTROL * (2 + is_cut)  # the menu, and a row of buttons
    later_room = free - CONTROL - height_of(_reply(answer, [heading], words))  # their buttons may take two rows
    room = free - _PICTURE - height_of(_reply(answer, [heading, _vote(answer, words)], words))
    room -= CONTROL if answer.method.scale else 0
    starts = [0]
    for at, line in enumerate(neighbours.lines):
        height = height_of_text(line)
        if height > room and at > starts[-1]:
            starts.append(at)
            room = later_room
        room -= height
    return [range(start, stop) for start, stop in pairwise([*starts, len(neighbours.lines)])]
