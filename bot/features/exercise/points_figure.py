"""An exercise of one or two measures, as named points on squared paper."""

import math
from collections.abc import Sequence
from itertools import combinations

import numpy as np

from bot.features.exercise.drawing import BADGE, RULE, Drawing
from bot.presenting.canvas import GRID, INK
from bot.presenting.dots import STAR
from bot.presenting.frame import Box, Frame, View, fit_frame
from bot.presenting.naming import measure_names
from bot.presenting.placing import Label, Room
from bot.presenting.reach import Reach, draw_reach
from bot.presenting.sketch import SOFT_INK, WHITE, Sketch, cut_to, width_of
from bot.presenting.ticks import Ticks, choose_ticks, multiples, round_steps
from knn_core.table import Array

_PIXELS = 100  # in an inch: a frame counts in inches, and a sketch in pixels
_MOST_UNITS = 10  # beyond, two-digit ticks would touch
_RIM = 0.8  # around whole coordinates: short of the next unit, and enough for a name
_MARGIN, _SMALLEST_SQUARE, _LONGEST_NAME = 1.5, 0.35, 6.5  # in letter sizes
_MARK_WIDTHS = (0.55, 0.85)  # the least and the most, in letter sizes
_STAR = 1.45  # its width, in letter sizes


def draw_points(drawing: Drawing, area: Box) -> None:
    """The frame depends on the rows and the newcomer alone, so it says nothing of the answer."""
    table = drawing.exercise.table
    places = np.vstack([table.values, drawing.exercise.point])
    lines = drawing.legend_lines(0)  # one entry a line
    aside = drawing.size * 2 + max(width_of(mark.name, drawing.size) for ((_, mark),) in lines)
    if _is_from_origin(places) and aside <= area.width - area.height + drawing.line * 2:
        frame = _fit(drawing, area._replace(width=area.width - aside), places)
        box = _in_pixels(frame.box)
        drawing.legend(box.right + 0.7 * drawing.size, box.top, lines)
    else:
        lines = drawing.legend_lines(area.width)
        area = area._replace(height=area.height - drawing.line * len(lines))
        drawing.legend(area.left, area.bottom, lines)
        frame = _fit(drawing, area, places)
        if not frame.is_true_scale:
            note = drawing.words("picture.note.stretched")
            drawing.sketch.text(area.left, area.bottom - drawing.line / 2, note, drawing.size, SOFT_INK)
            frame = _fit(drawing, area._replace(height=area.height - drawing.line), places, is_stretched=True)
    _draw_paper(drawing, frame, places, area)
    if drawing.with_answer:
        _draw_circle(drawing, frame)
    _draw_named_marks(drawing, frame, places)


def _in_pixels(box: Box) -> Box:
    return Box(*(_PIXELS * side for side in box))


def _is_from_origin(places: Array) -> bool:
    """Small whole coordinates are drawn as in a maths lesson: from 0, with a tick for each unit."""
    return places.shape[1] == 2 and bool(np.isin(places, range(_MOST_UNITS + 1)).all())


def _fit(drawing: Drawing, area: Box, places: Array, is_stretched: bool = False) -> Frame:
    """A frame that leaves room in `area` for its ticks and its measures' names."""
    is_plane = places.shape[1] == 2
    above, below, left = drawing.line * is_plane, 2 * drawing.line, 0.0
    while True:  # the ticks depend on the frame, and the frame on the room that they take
        pixels = (area.left + left, area.top + above, area.width - left, area.height - above - below)
        box = Box(*(side / _PIXELS for side in pixels))
        if _is_from_origin(places):
            side, view = min(box.width, box.height), View(np.zeros(2), np.full(2, places.max()))
            square = Box(box.left + (box.width - side) / 2, box.top, side, side)
            frame = Frame(square, View(view.low - _RIM, view.high + _RIM))
        else:
            units = None if is_stretched else np.ones(places.shape[1])
            frame = fit_frame(box, View.around(places), _MARGIN * drawing.size / _PIXELS, units, fills=True)
        labels = _ticks(drawing, frame, places, 1).labels if is_plane else []
        needed = max((width_of(label, drawing.size) + drawing.size / 3 for label in labels), default=0)
        if needed <= left:
            return frame
        left = needed


def _step_of(pixels: float, frame: Frame, places: Array, axis: int) -> float:
    """So many pixels along an axis, in the measure's unit. Whole values have no use for less than 1."""
    step = pixels / _PIXELS * frame.view.spans[axis] / (frame.box.height if axis else frame.box.width)
    return float(step if (places[:, axis] % 1).any() else max(step, 1))


def _ticks(drawing: Drawing, frame: Frame, places: Array, axis: int) -> Ticks:
    low, high, size = float(frame.view.low[axis]), float(frame.view.high[axis]), drawing.size

    def room(label: str) -> float:
        pixels = drawing.line if axis else width_of(label, size) + size
        return 1 if _is_from_origin(places) else _step_of(pixels, frame, places, axis)

    low = max(low, 0) if places[:, axis].min() >= 0 else low
    return choose_ticks(low, high, _step_of(size, frame, places, axis), room, drawing.words)


def _along(frame: Frame, axis: int, values: Sequence[float]) -> list[float]:
    places = np.tile(frame.view.low, (len(values), 1))
    places[:, axis] = values
    return list(_PIXELS * frame.inches(places)[:, axis])


def _draw_paper(drawing: Drawing, frame: Frame, places: Array, area: Box) -> None:
    """The squares, the ticks and the measures' names."""
    box, size, sketch = _in_pixels(frame.box), drawing.size, drawing.sketch
    paper = Sketch(drawing.figure)  # under the circle, which is under all the rest
    paper.set_zorder(-2)

    def rule(axis: int, at: float, colour: str, width: float) -> None:
        paper.line([(box.left, at), (box.right, at)] if axis else [(at, box.top), (at, box.bottom)], colour, width)

    for axis, name in enumerate(measure_names(drawing.exercise.dataset, drawing.words)):
        ticks = _ticks(drawing, frame, places, axis)
        step = next(round_steps(_step_of(_SMALLEST_SQUARE * size, frame, places, axis), firsts=(1, 5)))
        for at in _along(frame, axis, [*map(float, multiples(step, frame.view.low[axis], frame.view.high[axis]))]):
            rule(axis, at, GRID, 1)
        for at, value, label in zip(_along(frame, axis, ticks.values), ticks.values, ticks.labels, strict=True):
            rule(axis, at, SOFT_INK if value == 0 else RULE, 1)
            if axis:
                sketch.text(box.left - size / 4, at, label, size, align="right")
            elif area.left <= at - (half := width_of(label, size) / 2) and at + half <= area.right:
                sketch.text(at, box.bottom + drawing.line / 2, label, size, align="centre")
        name = cut_to(box.width - width_of(f"{ticks.remark} →", size), name, size) + ticks.remark
        if axis:
            sketch.text(box.left, box.top - drawing.line / 2, f"↑ {name}", size)
        else:
            sketch.text(box.right, box.bottom + 1.4 * drawing.line, f"{name} →", size, align="right")
    if places.shape[1] == 1:
        rule(1, box.top + box.height / 2, SOFT_INK, 1)
    for axis, at in ((0, box.left), (0, box.right), (1, box.top), (1, box.bottom)):
        rule(axis, at, RULE, 1)


def _draw_circle(drawing: Drawing, frame: Frame) -> None:
    exercise = drawing.exercise
    radii = np.full(len(exercise.point), exercise.verdict.neighbours[-1].distance)
    draw_reach(drawing.figure, frame, np.array(exercise.point), Reach(radii, exercise.method.p), drawing.size)
    drawing.sketch.set_zorder(2)  # over it


def _draw_named_marks(drawing: Drawing, frame: Frame, places: Array) -> None:
    """The newcomer is the last of the `places`. Marks get smaller when they would cover each other."""
    table, size, ranks = drawing.exercise.table, drawing.size, drawing.ranks
    spots = frame.inches(places)
    closest = _PIXELS * min(math.dist(*pair) for pair in combinations(spots, 2))
    width = float(np.clip(closest, *np.multiply(_MARK_WIDTHS, size)))
    room, radius = Room(frame.box, spots), 0.55 * width / _PIXELS
    room.take(spots[:-1], radius)
    room.take(spots[-1], 0.45 * _STAR * size / _PIXELS)
    if places.shape[1] == 1:  # names stand off the line
        room.take([frame.box.left, spots[0, 1]], [frame.box.width, 0.01])

    names = [drawing.name(_LONGEST_NAME * size, str(name)) for name in table.names]
    indents = [(BADGE + 0.1) * size * (row in ranks) for row in range(len(names))]
    lengths = [indent + width_of(name, size) + size / 3 for indent, name in zip(indents, names, strict=True)]
    height = BADGE * size / _PIXELS
    labels = [Label(spots[row], radius, (length / _PIXELS, height), True) for row, length in enumerate(lengths)]
    found = [spot for spot in room.arrange(labels) if spot]  # a needed label always has one
    for row, spot in enumerate(found):
        if spot.line_end is not None:
            drawing.sketch.line([tuple(_PIXELS * spots[row]), tuple(_PIXELS * spot.line_end)], INK, size / 13)
    for row, spot in enumerate(found):
        x, middle = _PIXELS * spot.middle
        left = x - lengths[row] / 2 + size / 6
        is_mirrored = spot.middle[0] < spots[row, 0]  # the number stays next to its point
        if row in ranks:
            badge_left = left + width_of(names[row], size) + size / 10 if is_mirrored else left
            drawing.badge(badge_left + BADGE * size / 2, middle, ranks[row])
        left += 0 if is_mirrored else indents[row]
        drawing.sketch.box(left, middle, width_of(names[row], size), 0.85 * size, WHITE)  # no line strikes it out
        drawing.sketch.text(left, middle, names[row], size)

    x, y = _PIXELS * spots[-1]
    drawing.sketch.mark(x, y, STAR, _STAR * size)
    for (x, y), label in zip(_PIXELS * spots[:-1], table.labels, strict=True):
        drawing.sketch.spot(x, y, drawing.marks[label].shape, 1.15 * width, WHITE)
        drawing.sketch.mark(x, y, drawing.marks[label], width)
