"""A tag says what stands at a place: the neighbours' numbers, the rows' names, and how many rows of each class."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from matplotlib.figure import Figure

from bot.presenting.canvas import GREY, INK, add_line, add_text
from bot.presenting.dots import add_dots, blend
from bot.presenting.frame import SOFT_INK, Box, add_box
from bot.presenting.lettering import POINTS_PER_INCH, cut_to, text_width
from bot.presenting.marks import Mark

_LISTED = 3  # runs of numbers, classes or names in one tag
_HEIGHT, _SPACE, _MARK, _NAME_WIDTH = 1.08, 0.12, 0.62, 7  # in letter sizes


class Piece(NamedTuple):
    text: str
    colour: str = INK
    is_badge: bool = False  # white on its colour: the look of a neighbour's number, and of nothing else
    mark: Mark | None = None  # drawn before the text
    is_name: bool = False

    def width(self, size: float) -> float:
        letter, width = size / POINTS_PER_INCH, text_width(self.text, size, self.is_badge)
        if self.is_badge:
            return max(width + 0.3 * letter, _HEIGHT * letter)
        return width + ((_MARK + _SPACE) * letter if self.mark else 0)


class Member(NamedTuple):
    """A row that has a number, a name or both."""

    mark: Mark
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


def tag_for(members: Sequence[Member], counts: Sequence[tuple[Mark, int]], size: float) -> Tag:
    """`counts` are those of each class at that place. They are written only if the members do not tell it all."""
    total = sum(count for _, count in counts)
    if len(members) <= _LISTED and any(member.name for member in members):
        lines, is_whole = [_named(member, size) for member in members], len(members) == total
    else:
        badges = _badges(members)
        is_cut = any(piece.text.endswith("…") for piece in badges)
        lines, is_whole = [badges], sum(member.rank is not None for member in members) == total and not is_cut
    if is_whole or (total == len(counts) and not members):  # one of each class: the marks say it
        return lines if is_whole else []
    if len(counts) == 1:
        return [*lines[:-1], [*lines[-1], Piece(f"×{total}", SOFT_INK)]]
    pieces = [Piece(f"×{count}", mark=mark) for mark, count in counts[:_LISTED]]
    if rest := sum(count for _, count in counts[_LISTED:]):
        pieces.append(Piece(f"+{rest}"))
    return [*filter(None, lines), pieces]


def _named(member: Member, size: float) -> list[Piece]:
    pieces = [badge([member.rank], member.mark.colour)] if member.rank else []
    return [*pieces, Piece(cut_to(_NAME_WIDTH * size / POINTS_PER_INCH, member.name or "", size), is_name=True)]


def _badges(members: Sequence[Member]) -> list[Piece]:
    """One for each class, or one for all if there are many."""
    ranks: dict[Mark, list[int]] = {}
    for member in members:
        if member.rank:
            ranks.setdefault(member.mark, []).append(member.rank)
    if len(ranks) > _LISTED:
        return [badge([member.rank for member in members if member.rank], INK)]
    return [badge(own, mark.colour) for mark, own in ranks.items()]


def tag_sides(tag: Tag, size: float) -> tuple[float, float]:
    letter = size / POINTS_PER_INCH
    width = max(sum(piece.width(size) + _SPACE * letter for piece in line) for line in tag)
    return width, len(tag) * (_HEIGHT + _SPACE) * letter


def add_tag(figure: Figure, left: float, top: float, tag: Tag, size: float, is_mirrored: bool = False) -> None:
    """`left` and `top` are its middle. Mirrored, a name comes before its number, which stays next to its point."""
    width, height = tag_sides(tag, size)
    box, pieces = Box(left - width / 2, top - height / 2, width, height), [piece for line in tag for piece in line]
    if any(piece.mark for piece in pieces):  # on a card, or its marks would pass for rows
        add_box(figure, box, fill=True, facecolor="white", edgecolor=GREY, zorder=5.5)
    elif not all(piece.is_badge for piece in pieces):  # no line should strike the letters out
        add_box(figure, box, fill=True, facecolor="white", alpha=0.7, linewidth=0, zorder=2.2)
    space = _SPACE * size / POINTS_PER_INCH
    for at, line in enumerate(tag):
        spare = width - tag_sides([line], size)[0] if is_mirrored else 0
        start = box.left + spare + space / 2
        is_named = any(piece.is_name for piece in line)
        for piece in sorted(line, key=lambda piece: piece.is_badge) if is_mirrored and is_named else line:
            _add_piece(figure, start, box.top + height * (at + 0.5) / len(tag), piece, size)
            start += piece.width(size) + space


def _add_piece(figure: Figure, left: float, top: float, piece: Piece, size: float) -> None:
    letter, width = size / POINTS_PER_INCH, piece.width(size)
    baseline, style = top + 0.365 * letter, {"size": size, "va": "baseline", "zorder": 7}  # half a digit lower
    if piece.is_badge:
        ends = [left + _HEIGHT * letter / 2, left + width - _HEIGHT * letter / 2 + 0.001]
        colour = blend(piece.colour, "black", 0.22)  # dark enough for white digits
        pill = {"linewidth": _HEIGHT * size, "solid_capstyle": "round", "snap": False, "zorder": 6}
        add_line(figure, ends, [top, top], color=colour, **pill)
        add_text(figure, left + width / 2, baseline, piece.text, color="white", weight="bold", ha="center", **style)
    else:
        add_text(figure, left + width, baseline, piece.text, color=piece.colour, ha="right", **style)
    if piece.mark:
        add_dots(figure, [left + (_SPACE + _MARK / 2) * letter, top], [piece.mark], 0.9 * _MARK * letter, zorder=7)
