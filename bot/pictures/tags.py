"""A tag says what stands at a place: the neighbours' numbers, the rows' names, and how many rows of each class."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from bot.pictures.lettering import width_of
from bot.pictures.sketch import GREY, INK, SOFT_INK, WHITE, Box, Sketch, band, tint
from bot.pictures.symbols import Symbol

_LISTED = 3  # runs of numbers, classes or names in one tag
_HEIGHT, _SPACE, _SYMBOL = 1.08, 0.12, 0.62  # in letter sizes


class Piece(NamedTuple):
    text: str
    colour: str = INK
    is_badge: bool = False  # white on its colour: the look of a neighbour's number, and of nothing else
    symbol: Symbol | None = None  # drawn before the text
    is_name: bool = False

    def width(self, size: float) -> float:
        width = width_of(self.text, size, self.is_badge)
        if self.is_badge:
            return max(width + 0.3 * size, _HEIGHT * size)
        return width + ((_SYMBOL + _SPACE) * size if self.symbol else 0)

    def draw(self, sketch: Sketch, left: float, middle: float, size: float) -> None:
        width = self.width(size)
        if self.is_badge:
            dark = tint(self.colour, 0.78, "#000000")  # dark enough for white digits
            sketch.box(band(left, middle, width, _HEIGHT * size), dark, round=_HEIGHT * size / 2)
            sketch.text(left + width / 2, middle, self.text, size, WHITE, "middle", bold=True)
        else:
            sketch.text(left + width, middle, self.text, size, self.colour, "end")
        if self.symbol:
            sketch.symbol((left + (_SPACE + _SYMBOL / 2) * size, middle), self.symbol, 0.9 * _SYMBOL * size)


class Member(NamedTuple):
    """A row that has a number, a name or both."""

    symbol: Symbol
    rank: int | None
    name: str | None


Tag = list[list[Piece]]  # its lines


def in_runs(ranks: Sequence[int]) -> str:
    """Rising numbers, in short.

    >>> in_runs([1, 2, 3, 5]), in_runs([1, 2]), in_runs([1, 3, 5, 7])
    ('1–3, 5', '1, 2', '1, 3, 5…')
    """
    runs = []
    for _, pairs in groupby(enumerate(ranks), key=lambda pair: pair[1] - pair[0]):
        run = [str(rank) for _, rank in pairs]
        runs += [f"{run[0]}–{run[-1]}"] if len(run) > 2 else run
    return ", ".join(runs[:_LISTED]) + ("…" if len(runs) > _LISTED else "")


def badge(ranks: Sequence[int], colour: str) -> Piece:
    return Piece(in_runs(ranks), colour, is_badge=True)


def tag_for(members: Sequence[Member], counts: Sequence[tuple[Symbol, int]]) -> Tag:
    """`counts` are those of each class at that place. They are written only if the members do not tell it all.

    For example, where five red rows stand and two of them are the neighbours 1 and 2, the tag reads "1, 2 ×5".
    """
    total = sum(count for _, count in counts)
    if len(members) <= _LISTED and any(member.name for member in members):
        lines, is_whole = [_named(member) for member in members], len(members) == total
    else:
        badges = _badges(members)
        is_cut = any(piece.text.endswith("…") for piece in badges)
        lines, is_whole = [badges], sum(member.rank is not None for member in members) == total and not is_cut
    if is_whole:
        return lines
    if total == len(counts) and not members:  # one row of each class: their symbols say it
        return []
    if len(counts) == 1:
        return [*lines[:-1], [*lines[-1], Piece(f"×{total}", SOFT_INK)]]
    pieces = [Piece(f"×{count}", symbol=symbol) for symbol, count in counts[:_LISTED]]
    if rest := sum(count for _, count in counts[_LISTED:]):
        pieces.append(Piece(f"+{rest}"))
    return [*filter(None, lines), pieces]


def _named(member: Member) -> list[Piece]:
    number = [badge([member.rank], member.symbol.colour)] if member.rank else []
    return [*number, Piece(member.name or "", is_name=True)]


def _badges(members: Sequence[Member]) -> list[Piece]:
    """One for each class, or one for all if there are many."""
    ranks: dict[Symbol, list[int]] = {}
    for member in members:
        if member.rank:
            ranks.setdefault(member.symbol, []).append(member.rank)
    if len(ranks) > _LISTED:
        return [badge([member.rank for member in members if member.rank], INK)]
    return [badge(own, symbol.colour) for symbol, own in ranks.items()]


def tag_sides(tag: Tag, size: float) -> tuple[float, float]:
    width = max(sum(piece.width(size) + _SPACE * size for piece in line) for line in tag)
    return width, len(tag) * (_HEIGHT + _SPACE) * size


def clear_behind(sketch: Sketch, box: Box, tag: Tag) -> None:
    """So that no line strikes its letters out. This goes under the rows, and the tag itself over them."""
    if not all(piece.is_badge for line in tag for piece in line):
        sketch.box(box, WHITE, opacity=0.75)


def draw_tag(sketch: Sketch, box: Box, tag: Tag, size: float, is_left_of_its_point: bool) -> None:
    """On the left of its point, a name comes before its number, which so stays next to the point."""
    if any(piece.symbol for line in tag for piece in line):  # on a card, or its symbols would pass for rows
        sketch.box(box, WHITE, GREY)
    for at, line in enumerate(tag):
        left = (box.right - tag_sides([line], size)[0] if is_left_of_its_point else box.left) + _SPACE * size / 2
        is_mirrored = is_left_of_its_point and any(piece.is_name for piece in line)
        for piece in sorted(line, key=lambda piece: piece.is_badge) if is_mirrored else line:
            piece.draw(sketch, left, box.top + box.height * (at + 0.5) / len(tag), size)
            left += piece.width(size) + _SPACE * size
