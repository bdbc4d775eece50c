"""The one plane of verdicts, slides, exercises and worksheets. With a single measure, it is a line."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bot.pictures.axes import Axes
from bot.pictures.frame import Frame, View
from bot.pictures.lettering import cut_each
from bot.pictures.piles import Piles, pile_up
from bot.pictures.placing import Label, Room
from bot.pictures.scene import Circle, Scene
from bot.pictures.sketch import INK, SOFT_INK, STAR, WHITE, Box, Sketch, channels, tint
from bot.pictures.tags import Member, Tag, clear_behind, draw_tag, tag_for, tag_sides
from bot.tables.method import Method
from bot.wording.words import Words
from knn_core.points import LARGEST, Array

MOST_POINTS = 3000
MOST_NUMBERED = 25
_MOST_COUNTED = 16  # piles that are not neighbours; more counts would hide the rows
_MOST_AVOIDED = 200  # piles; among more, a tag has to cover some
_MOST_LINKED = 10  # neighbours that a dotted line joins to the newcomer, where there is no circle
_MARGIN, _STAR, _NAME = 1.25, 1.3, 7  # in letter sizes: around the data, the star's width, and the longest name
_SYMBOL_WIDTH = 1.7  # in letter sizes, over the fourth root of how many there are
_RIM = 0.015  # of the view: a symbol there would stick out of the frame
_NO_VOTE, _REGION = 0.55, 0.14  # the strength of the colour of a row that does not vote, and of a region
_CELL = 4  # pixels: the side of the cells that regions are made of, at their finest
_FEWEST_CELLS = 20  # a side; coarser regions would mislead
_REGIONS_WORK = 3 * 10**8  # cells × rows: a few tenths of a second on the worst tables
_SHARPEST = 1e9  # views: floats cannot place a larger circle within a pixel


class Drawn(NamedTuple):
    frame: Frame
    notes: list[str]  # what a reader could get wrong, the gravest first


def draw_plane(
    sketch: Sketch, box: Box, scene: Scene, size: float, words: Words, regions_by: Method | None = None
) -> Drawn:
    """Draw a scene in a box, with letters of that size. Regions show what a method would answer at each place."""
    axes = Axes(scene.measures, scene.places, words, size)
    frame = axes.fit(box, scene.close_up or scene.whole, _MARGIN * size, scene.units)
    has_regions = bool(regions_by and not scene.is_projection and _draw_regions(sketch, frame, scene, regions_by))
    axes.draw(sketch, frame, is_squared=scene.is_small)
    left_out = _draw_rows(sketch, frame, scene, size)
    applies = {
        "projection": scene.is_projection,
        "far": scene.newcomer is not None and not frame.view.holds(scene.newcomer),
        "stretched": not frame.is_true_scale,
        "sample": left_out > 0,
        "regions": has_regions,
    }
    facts = {"count": scene.measure_count, "rows": left_out}
    return Drawn(frame, [words(f"picture.note.{key}", **facts) for key in applies if applies[key]])


def _draw_regions(sketch: Sketch, frame: Frame, scene: Scene, method: Method) -> bool:
    """The longer the table, the coarser its regions. This gives False if they would be too coarse."""
    dimensions = len(scene.measures)
    finest = math.sqrt(frame.box.width * frame.box.height) / _CELL if dimensions == 2 else frame.box.width
    side = int(min(finest, (_REGIONS_WORK / len(scene.places)) ** (1 / dimensions)))
    if side < _FEWEST_CELLS:
        return False
    steps = (np.arange(side) + 0.5) / side
    lines = [low + steps * span for low, span in zip(frame.view.low, frame.view.spans, strict=True)]
    cells = np.stack(np.meshgrid(*lines), axis=-1).reshape(-1, dimensions).clip(-LARGEST, LARGEST)
    codes = [method.dataset.table.code_of[label] for label in method.classifier().predict(cells)]
    tints = np.array([[*channels(tint(symbol.colour, _REGION))] for symbol in scene.symbols], np.uint8)
    sketch.image(frame.box, tints[codes].reshape(-1, side, 3)[::-1])
    return True


def _draw_rows(sketch: Sketch, frame: Frame, scene: Scene, size: float) -> int:
    """With the newcomer, its circle and the tags. This gives how many rows in view were too many to be drawn."""
    rim = _RIM * frame.view.spans
    in_view = View(frame.view.low + rim, frame.view.high - rim).holds(scene.places)
    seated = np.array(scene.neighbours, int)
    piles = pile_up(scene.places, scene.classes, in_view, seated, MOST_POINTS)
    spots = frame.pixels(piles.places)
    is_seated = np.isin(np.arange(len(spots)), piles.pile_of[seated])
    widths = np.where(is_seated, _symbol_width(is_seated.sum()), _symbol_width(len(spots))) * size
    radii = widths * np.where(np.bincount(piles.part_piles, minlength=len(spots)) > 1, 0.8, 0.56)

    matters = is_seated | bool(scene.names)  # a tag must not cover these piles, and their own tags must be drawn
    is_avoided = matters | (len(spots) <= _MOST_AVOIDED)
    room = Room(frame.box, spots[is_avoided])
    room.take(spots[matters], radii[matters, None])
    room.take(spots[is_avoided & ~matters], radii[is_avoided & ~matters, None], weight=0.15)
    if len(scene.measures) == 1:  # tags stand off the line
        room.take([frame.box.left, frame.box.middle], [frame.box.width, 1], weight=0.2)
    star = None if scene.newcomer is None else _star(frame, scene.newcomer, spots[is_seated | scene.is_small], size)
    if star:
        room.take(star.spot, 0.58 * star.width)
        _draw_neighbourhood(sketch, frame, scene, star, spots[is_seated], size)

    tags = _tags(scene, piles, size)
    labels = [Label(spots[pile], radii[pile], tag_sides(tag, size), matters[pile]) for pile, tag in tags.items()]
    tried = zip(labels, tags.values(), room.arrange(labels), strict=True)
    placed = [(label, tag, spot) for label, tag, spot in tried if spot]
    sketch.lines([[label.point, spot.line_end] for label, _, spot in placed if spot.has_line], INK, size / 16)
    for _, tag, spot in placed:
        clear_behind(sketch, spot.box, tag)
    if star and star.is_hollow:
        sketch.symbol(star.spot, STAR._replace(colour=WHITE), star.width, INK, size / 10)
    _draw_piles(sketch, scene, piles, spots, widths, size)
    if star and not star.is_hollow:
        sketch.lines(star.arrow, INK, size / 8)
        sketch.symbol(star.spot, STAR, star.width, WHITE, 1.2)
    for label, tag, spot in placed:
        draw_tag(sketch, spot.box, tag, size, spot.box.left + spot.box.width / 2 < label.point[0])
    return int(in_view.sum() - piles.counts.sum())


def _symbol_width(count: int) -> float:
    """Symbols get smaller as they get more numerous."""
    return float(np.clip(_SYMBOL_WIDTH / max(count, 1) ** 0.25, 0.22, 0.82))


def _draw_piles(sketch: Sketch, scene: Scene, piles: Piles, spots: Array, widths: Array, size: float) -> None:
    """The rows that vote come last, in full colour and with a dark edge."""
    if not len(spots):
        return
    shifts, shares = piles.spread()
    part_widths = widths[piles.part_piles]
    middles = spots[piles.part_piles] + shifts * part_widths[:, None]
    voting = {(piles.pile_of[row], scene.classes[row]) for row in scene.neighbours}
    votes = [part in voting for part in zip(piles.part_piles.tolist(), piles.part_classes.tolist(), strict=True)]
    pale = [each._replace(colour=tint(each.colour, _NO_VOTE if voting else 1)) for each in scene.symbols]
    for part in sorted(range(len(votes)), key=votes.__getitem__):
        code, width = piles.part_classes[part], part_widths[part] * shares[part]
        symbol, edge, stroke = (scene.symbols[code], INK, size / 16) if votes[part] else (pale[code], WHITE, 0.8)
        sketch.symbol(middles[part], symbol, width, edge, stroke)


def _tags(scene: Scene, piles: Piles, size: float) -> dict[int, Tag]:
    """For the piles that have something to say, the neighbours' first."""
    ranks = {row: rank for rank, row in enumerate(scene.neighbours[:MOST_NUMBERED], 1)}
    names = {row: name for row, name in enumerate(cut_each(_NAME * size, scene.names, size)) if name}
    members: dict[int, list[Member]] = {}
    for row in ranks | names:
        if (pile := int(piles.pile_of[row])) >= 0:
            member = Member(scene.symbols[scene.classes[row]], ranks.get(row), names.get(row))
            members.setdefault(pile, []).append(member)
    crowded = [pile for pile in np.flatnonzero(piles.counts > 1).tolist() if pile not in members]
    if len(crowded) <= _MOST_COUNTED and len(piles.counts) <= _MOST_AVOIDED:
        members |= {pile: [] for pile in crowded}
    counts = {pile: [(scene.symbols[code], count) for code, count in piles.parts(pile)] for pile in members}
    return {pile: tag for pile, own in members.items() if (tag := tag_for(own, counts[pile]))}


# The newcomer


class _Star(NamedTuple):
    spot: Array
    width: float
    is_hollow: bool = False  # it then stands around the row that it would hide
    arrow: Sequence[Sequence[Array]] = ()


def _star(frame: Frame, newcomer: Array, rows: Array, size: float) -> _Star:
    """Out of view, it stands near the edge, with an arrow towards its true place."""
    spot, width, box = frame.pixels(newcomer), _STAR * size, frame.box
    if frame.view.holds(newcomer):
        hides_a_row = bool((np.hypot(*(rows - spot).T) < width / 2).any())
        return _Star(spot, 1.9 * width, is_hollow=True) if hides_a_row else _Star(spot, width)
    edge = frame.pixels(newcomer.clip(*frame.view))
    way = (spot - edge) / (np.hypot(*(spot - edge)) or 1)
    across = way[::-1] * [1, -1]
    edge = edge.clip(np.add([box.left, box.top], 0.6 * width), np.subtract([box.right, box.bottom], 0.6 * width))
    spot, tip = edge - 0.8 * width * way, edge + 0.5 * width * way
    left, right = (tip - width * (0.35 * way + 0.25 * side * across) for side in (-1, 1))
    return _Star(spot, width, arrow=[[spot, tip], [left, tip, right]])


def _draw_neighbourhood(sketch: Sketch, frame: Frame, scene: Scene, star: _Star, seated: Array, size: float) -> None:
    circle = scene.circle
    if circle is None:
        if not star.arrow and len(scene.measures) == 2 and len(seated) <= _MOST_LINKED:
            sketch.lines([[star.spot, spot] for spot in seated], SOFT_INK, 1.4, dash=1.5)
    elif scene.newcomer is not None and circle.radii.all() and (circle.radii / _SHARPEST <= frame.view.spans).any():
        sketch.lines([circle_outline(frame, scene.newcomer, circle)], INK, size / 11, size / 2.75, within=frame.box)


def circle_outline(frame: Frame, centre: Array, circle: Circle) -> Array:
    """Its corners, in pixels. More of them stand where it crosses the view, which may hold little of it."""
    box = frame.box
    if len(centre) == 1:
        (left, _), (right, _) = frame.pixels([centre - circle.radii, centre + circle.radii])
        above, below = box.top - box.height, box.bottom + box.height
        corners = np.array([(left, above), (right, above), (right, below), (left, below)])
    else:
        sides = np.linspace(frame.view.low - frame.view.spans, frame.view.high + frame.view.spans, 9)
        with np.errstate(over="ignore"):
            xs, ys = ((sides - centre) / circle.radii).T
        angles = np.union1d(np.radians(range(360)), np.arctan2(*np.meshgrid(ys, xs)) % (2 * np.pi))
        ways = np.column_stack([np.cos(angles), np.sin(angles)])
        ways /= np.abs(ways).max(axis=1, keepdims=True)  # on the square, so that no power overflows
        ways /= np.linalg.norm(ways, circle.p, axis=1, keepdims=True)
        corners = frame.pixels(centre + ways * circle.radii)
    reach = 3 * max(box.width, box.height)  # what lies further off is brought nearer, or it would take countless dashes
    return np.vstack([corners, corners[:1]]).clip(-reach, reach)
