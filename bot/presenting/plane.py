"""Rows as points of a plane or a line, with a newcomer, its numbered neighbours and the circle that holds them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle
from typing import NamedTuple

import numpy as np
from matplotlib.figure import Figure

from bot.presenting.canvas import INK, PHONE_TEXT
from bot.presenting.dots import STAR, add_dots
from bot.presenting.frame import SOFT_INK, Axes, Box, Frame, View, add_segments
from bot.presenting.lettering import POINTS_PER_INCH
from bot.presenting.marks import Mark
from bot.presenting.piles import Piles, pile_up
from bot.presenting.placing import Label, Room
from bot.presenting.reach import Reach, draw_reach
from bot.presenting.tags import Member, Piece, Tag, add_tag, tag_for, tag_sides
from bot.wording.words import Words
from knn_core.table import Array

MOST_POINTS = 3000
MOST_NUMBERED = 25
_MOST_COUNTED = 16  # piles that are not neighbours; more counts would hide the rows
_MOST_AVOIDED = 200  # piles; among more, a tag has to cover some
_MOST_LINKED = 10
_MARGIN, _MARGIN_IF_NAMED = 1.25, 1.7  # around the data, in letter sizes
_RIM = 0.015  # of the view: a mark there would stick out of the frame
_PALE = 0.45  # how much white is mixed into the rows that have no vote
_MARK_WIDTH = 1.8  # in letter sizes, over the fourth root of how many there are


@dataclass(frozen=True)
class Scene:
    places: Array  # a row for each point, with one measure or two
    classes: Array  # for each row, its place in `marks`
    marks: Sequence[Mark]
    measures: Sequence[str]
    names: Sequence[str | None] = ()  # for each row; without them, no name is written
    newcomer: Array | None = None
    newcomer_name: str = ""
    neighbours: Sequence[int] = ()  # rows (from 0), nearest first
    reach: Reach | None = None

    def question(self) -> "Scene":
        """The same, without its answer."""
        return replace(self, neighbours=(), reach=None)

    def whole(self) -> View:
        """What holds every row, the newcomer and its circle."""
        if self.newcomer is None:
            return View.around(self.places)
        radii = self.reach.radii if self.reach else 0
        return View.around(self.places, self.newcomer - radii, self.newcomer + radii)


class Look(NamedTuple):
    size: float = PHONE_TEXT  # of the text, in points. Marks and lines follow it
    is_squared: bool = False  # on squared paper
    is_monochrome: bool = False

    @property
    def letter(self) -> float:
        return self.size / POINTS_PER_INCH

    def inked(self, marks: Sequence[Mark]) -> list[Mark]:
        """In monochrome, shapes tell the classes apart, and two shades help."""
        if not self.is_monochrome:
            return list(marks)
        return [mark._replace(colour=shade) for mark, shade in zip(marks, cycle(("#000000", "#8C8C8C")))]


def frame_for(
    box: Box, scene: Scene, look: Look, words: Words, view: View | None = None, units: Array | None = None
) -> Frame:
    """A frame that fits in `box` with its axes. It shows the whole scene at true scale, unless told otherwise."""
    units = np.ones(len(scene.measures)) if units is None else units
    axes = Axes(scene.measures, scene.places, words, look.size)
    margin = (_MARGIN_IF_NAMED if scene.names else _MARGIN) * look.letter
    return axes.fit(box, view or scene.whole(), margin, units, View.around(scene.places), fills=bool(scene.names))


def draw_plane(figure: Figure, frame: Frame, scene: Scene, look: Look, words: Words) -> int:
    """Draw the scene in its frame. The result is how many rows in view were left out, for being too many."""
    scene = replace(scene, marks=look.inked(scene.marks))
    Axes(scene.measures, scene.places, words, look.size).draw(figure, frame, look.is_squared)
    rim = _RIM * frame.view.spans
    in_view = View(frame.view.low + rim, frame.view.high - rim).holds(scene.places)
    seated = np.array(scene.neighbours, int)
    piles = pile_up(scene.places, scene.classes, in_view, seated, MOST_POINTS)
    spots = frame.inches(piles.places)
    is_seated = np.isin(np.arange(len(spots)), piles.pile_of[seated])
    radii = _draw_piles(figure, frame, scene, piles, is_seated, look)

    matters = is_seated | bool(scene.names)
    is_avoided = matters | (len(spots) <= _MOST_AVOIDED)
    room = Room(frame.box, spots[is_avoided])
    for some, weight in ((matters, 1), (is_avoided & ~matters, 0.15)):
        room.take(spots[some], radii[some, None], weight)
    if len(scene.measures) == 1:  # tags stand off the line
        room.take([frame.box.left, frame.box.top + frame.box.height / 2], [frame.box.width, 0.01], 0.2)
    tags = [(spots[pile], radii[pile], tag, matters[pile]) for pile, tag in _tags(scene, piles, look).items()]
    if scene.newcomer is not None:
        star, radius = _draw_newcomer(figure, frame, scene, spots[is_seated], look)
        room.take(star, radius)
        tags += [(star, radius, [[Piece(scene.newcomer_name)]], True)] if scene.newcomer_name else []
        if scene.reach:
            draw_reach(figure, frame, scene.newcomer, scene.reach, look.size)
    _draw_tags(figure, room, tags, look)
    return int(in_view.sum() - piles.counts.sum())


def _draw_tags(figure: Figure, room: Room, tags: Sequence[tuple[Array, float, Tag, bool]], look: Look) -> None:
    """Each comes with its point, the radius of its mark, and whether it must be drawn even without room."""
    labels = [Label(point, radius, tag_sides(tag, look.size), is_needed) for point, radius, tag, is_needed in tags]
    lines = []
    for (point, _, tag, _), spot in zip(tags, room.arrange(labels), strict=True):
        if spot:
            add_tag(figure, spot.middle[0], spot.middle[1], tag, look.size, is_mirrored=spot.middle[0] < point[0])
            if spot.line_end is not None:
                inside = spot.middle - spot.line_end  # a badge is round, so the line goes a little way in
                lines.append([point, spot.line_end + inside.clip(-0.3 * look.letter, 0.3 * look.letter)])
    add_segments(figure, lines, color=INK, linewidth=look.size / 16, zorder=2.1)


def _draw_piles(figure: Figure, frame: Frame, scene: Scene, piles: Piles, is_seated: Array, look: Look) -> Array:
    """Gives the radius of each pile, in inches. Marks get smaller as they get more numerous."""
    if not len(is_seated):
        return np.empty(0)
    plain, bold = (
        look.letter * np.clip(_MARK_WIDTH / max(count, 1) ** 0.25, 0.22, widest)
        for count, widest in ((len(is_seated), 0.72), (is_seated.sum(), 0.82))
    )
    widths = np.where(is_seated, bold, plain)
    shifts, shares = piles.spread()
    part_widths = widths[piles.part_piles]
    middles = frame.inches(piles.places)[piles.part_piles] + shifts * part_widths[:, None]
    seated_parts = {(piles.pile_of[row], scene.classes[row]) for row in scene.neighbours}
    votes = np.array([part in seated_parts for part in zip(piles.part_piles, piles.part_classes, strict=True)])
    paleness = _PALE if scene.neighbours and not look.is_monochrome else 0
    outlined = {"edgecolors": INK, "linewidths": look.size / 16, "zorder": 4}
    for some, style in ((~votes, {"paleness": paleness}), (votes, outlined)):
        marks = [scene.marks[code] for code in piles.part_classes[some]]
        add_dots(figure, middles[some], marks, (part_widths * shares)[some], **style)
    return np.asarray(widths * np.where(np.bincount(piles.part_piles) > 1, 0.8, 0.56))


def _tags(scene: Scene, piles: Piles, look: Look) -> dict[int, Tag]:
    """For the piles that have something to say, the neighbours' first."""
    ranks = {row: rank for rank, row in enumerate(scene.neighbours[:MOST_NUMBERED], 1)}
    names = {row: name for row, name in enumerate(scene.names) if name}
    members: dict[int, list[Member]] = {}
    for row in ranks | names:
        if (pile := int(piles.pile_of[row])) >= 0:
            members.setdefault(pile, []).append(Member(scene.marks[scene.classes[row]], ranks.get(row), names.get(row)))
    crowded = [pile for pile in np.flatnonzero(piles.counts > 1).tolist() if pile not in members]
    if len(crowded) <= _MOST_COUNTED and len(piles.counts) <= _MOST_AVOIDED:
        members |= {pile: [] for pile in crowded}
    tags = {
        pile: tag_for(own, [(scene.marks[code], count) for code, count in piles.parts(pile)], look.size)
        for pile, own in members.items()
    }
    return {pile: tag for pile, tag in tags.items() if tag}


def _add_star(figure: Figure, frame: Frame, newcomer: Array, width: float) -> Array:
    """Gives where it stands. Out of view, that is near the edge, with an arrow towards its true place."""
    spot = frame.inches(newcomer)
    if not frame.view.holds(newcomer):
        tip = frame.inches(newcomer.clip(*frame.view))
        way = (spot - tip) / (np.hypot(*(spot - tip)) or 1)
        tip = np.clip(
            tip, np.add(frame.box[:2], width / 2), np.subtract((frame.box.right, frame.box.bottom), width / 2)
        )
        spot, across = tip - 0.7 * width * way, way[::-1] * [1, -1]
        tip += 0.45 * width * way
        barbs = [[tip, tip - width * (0.3 * way + 0.22 * side * across)] for side in (-1, 1)]
        add_segments(figure, [[spot, tip], *barbs], color=INK, linewidth=6 * width, zorder=4.5)
    add_dots(figure, spot, [STAR], width, linewidths=1, zorder=5)
    return spot


def _draw_newcomer(figure: Figure, frame: Frame, scene: Scene, seated: Array, look: Look) -> tuple[Array, float]:
    """Gives the star's place and radius. Lines join it to its neighbours, where no circle holds them."""
    assert scene.newcomer is not None
    width = 1.5 * look.letter
    hidden = frame.inches(scene.places) if len(scene.places) <= _MOST_AVOIDED and look.is_squared else seated
    gaps = np.hypot(*(hidden - frame.inches(scene.newcomer)).T)
    if frame.view.holds(scene.newcomer) and (gaps < width / 2).any():  # a hollow star around the row that it would hide
        star, width = frame.inches(scene.newcomer), 1.9 * width
        add_dots(figure, star, [STAR], width, paleness=1, edgecolors=INK, linewidths=look.size / 10, zorder=2.5)
    else:
        star = _add_star(figure, frame, scene.newcomer, width)
    if (
        not scene.reach
        and frame.view.holds(scene.newcomer)
        and len(scene.measures) == 2
        and len(seated) <= _MOST_LINKED
    ):
        add_segments(figure, [[star, spot] for spot in seated], color=SOFT_INK, linewidth=1, linestyle=":", zorder=2)
    return star, width / 2
