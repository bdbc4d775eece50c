"""The figure of an exercise, with or without its answer: points on squared paper, or the Hat's scores as bars."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np
from matplotlib.figure import Figure

from bot.features.exercise.reply import classes_of, settings_line
from bot.features.verdict.asking import Answer
from bot.presenting.canvas import GRID, INK, PHONE_HEIGHT, finish, new_figure
from bot.presenting.dots import STAR
from bot.presenting.frame import Box, Frame, View, fit_frame
from bot.presenting.marks import Mark, marks_of
from bot.presenting.naming import measure_names
from bot.presenting.placing import Label, Room
from bot.presenting.reach import Reach, draw_reach
from bot.presenting.reply import Picture
from bot.presenting.sketch import LEGIBLE, SOFT_INK, WHITE, Sketch, cut_to, size_to, tint, width_of
from bot.presenting.ticks import Ticks, choose_ticks, multiples, round_steps
from bot.wording.words import Words, shown
from knn_core import Table
from knn_core.table import Array

_EDGE, _TOP, _HEADING = 12, 50, 29  # pixels: around the picture, above the figure, and of the heading's letters
_LINE_FIGURE = 4.4  # inches: one measure needs less height
_LONGEST_WINNER = 24  # letters
BADGE = 1.15  # the width of a neighbour's number, in letter sizes
RULE = "#C8C8C8"  # a grid that a projector or a photocopier still shows
_LINE_HEIGHT, _INDENT, _LONGEST_CLASS = 1.35, 1.2, 11  # in letter sizes
_ENDING = 3  # letters
_PIXELS = 100  # in an inch: a frame counts in inches, and a sketch in pixels
_MOST_UNITS = 10  # beyond, two-digit ticks would touch
_RIM = 0.8  # around whole coordinates: short of the next unit, and enough for a name
_MARGIN, _SMALLEST_SQUARE, _LONGEST_NAME = 1.5, 0.35, 6.5  # in letter sizes
_MARK_WIDTHS = (0.55, 0.85)  # the least and the most, in letter sizes
_STAR = 1.45  # its width, in letter sizes
_NAMES_SHARE = 0.42  # of the width
_FADED = 0.35  # the strength of the colour of a row that does not vote
_SMALLEST_SCORE_SQUARE = 7  # pixels; a finer grid would be a grey smear


@dataclass(frozen=True)
class Drawing:
    """An exercise being drawn. Places and sizes are in pixels from the figure's top left corner."""

    figure: Figure
    sketch: Sketch
    exercise: Answer
    words: Words
    marks: dict[str, Mark]
    size: float = LEGIBLE  # of the text. Marks and lines follow it
    with_answer: bool = False

    @property
    def line(self) -> float:
        return _LINE_HEIGHT * self.size

    @property
    def ranks(self) -> dict[int, int]:
        """The number of each neighbour, by its row (from 0)."""
        neighbours = self.exercise.verdict.neighbours if self.with_answer else []
        return {neighbour.row - 1: rank for rank, neighbour in enumerate(neighbours, 1)}

    def name(self, room: float, text: str) -> str:
        """A long name keeps its end, which is often all that tells it from another."""
        return cut_to(room, text, self.size, ending=_ENDING)

    def badge(self, x: float, y: float, rank: int) -> None:
        self.sketch.spot(x, y, "o", BADGE * self.size, INK)
        self.sketch.text(x, y, str(rank), 0.9 * self.size, WHITE, "centre", bold=True)

    def legend_lines(self, width: float, with_newcomer: bool = True) -> list[list[tuple[float, Mark]]]:
        """The newcomer and the classes, each with its distance from the left of its line."""
        lines: list[list[tuple[float, Mark]]] = [[]]
        left = 0.0
        newcomer = [STAR._replace(name=self.words("picture.newcomer"))] if with_newcomer else []
        for mark in [*newcomer, *self.marks.values()]:
            name = self.name(_LONGEST_CLASS * self.size, mark.name)
            needed = _INDENT * self.size + width_of(name, self.size)
            if left and left + needed > width:
                lines.append([])
                left = 0
            lines[-1].append((left, mark._replace(name=name)))
            left += needed + 0.6 * self.size
        return lines

    def legend(self, left: float, top: float, lines: list[list[tuple[float, Mark]]]) -> None:
        for at, line in enumerate(lines):
            middle = top + self.line * (at + 0.5)
            for shift, mark in line:
                size = self.size * (1.15 if mark.shape == STAR.shape else 0.75)
                self.sketch.mark(left + shift + self.size / 2, middle, mark, size)
                self.sketch.text(left + shift + _INDENT * self.size, middle, mark.name, self.size)


def marks_in(exercise: Answer, words: Words) -> dict[str, Mark]:
    """They follow the classes' names and not the order of the rows, so a class looks the same each time."""
    dataset = exercise.method.dataset
    in_order = Table.from_pairs([((0,), label) for label in classes_of(exercise)])
    marks = marks_of(replace(dataset, table=in_order), words)
    return {label: mark._replace(name=dataset.voice.name(label, words)) for label, mark in marks.items()}


def draw_exercise(exercise: Answer, words: Words, with_answer: bool) -> Picture:
    """Without the answer, nothing in the picture or in its alt text depends on the verdict."""
    figure = new_figure(_LINE_FIGURE if len(exercise.point) == 1 else PHONE_HEIGHT)
    drawing = Drawing(figure, Sketch(figure), exercise, words, marks_in(exercise, words), with_answer=with_answer)
    width, height = figure.bbox.size
    heading = _heading(exercise, words) if with_answer else settings_line(exercise, words)
    size = size_to(width - 2 * _EDGE, [heading], _HEADING, bold=True)
    drawing.sketch.text(_EDGE, _TOP / 2, heading, size, bold=True)
    draw_rows(drawing, Box(_EDGE, _TOP, width - 2 * _EDGE, height - _TOP - _EDGE / 2))
    return finish(figure, _alt_text(exercise, words, with_answer))


def draw_rows(drawing: Drawing, area: Box) -> None:
    (draw_points if len(drawing.exercise.point) <= 2 else draw_scores)(drawing, area)


def _heading(exercise: Answer, words: Words) -> str:
    verdict = exercise.verdict
    label = shown(exercise.method.dataset.voice.name(verdict.label, words), _LONGEST_WINNER)
    return words("picture.verdict", label=label, count=verdict.votes[verdict.label], k=exercise.method.k)


def _alt_text(exercise: Answer, words: Words, with_answer: bool) -> str:
    dataset = exercise.method.dataset
    facts = {"rows": len(dataset.table), "measures": words.list(measure_names(dataset, words))}
    question = words("exercise_figure.points" if len(exercise.point) <= 2 else "exercise_figure.scores", **facts)
    if not with_answer:
        return question
    names = words.list(neighbour.name for neighbour in exercise.verdict.neighbours)
    label = dataset.voice.name(exercise.verdict.label, words)
    return f"{question} {words('exercise_figure.answer', names=names, label=label)}"


def draw_points(drawing: Drawing, area: Box) -> None:
    """The frame depends on the rows and the newcomer alone, so it says nothing of the answer."""
    table = drawing.exercise.method.dataset.table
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

    for axis, name in enumerate(measure_names(drawing.exercise.method.dataset, drawing.words)):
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
    table, size, ranks = drawing.exercise.method.dataset.table, drawing.size, drawing.ranks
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


def draw_scores(drawing: Drawing, area: Box) -> None:
    """A line of bars for each row, under the newcomer's, whose scores run down the figure as thin lines."""
    exercise, sketch, size = drawing.exercise, drawing.sketch, drawing.size
    dataset, ranks = exercise.method.dataset, drawing.ranks
    lines = drawing.legend_lines(area.width, with_newcomer=False)  # its line of bars names it
    bottom = area.bottom - drawing.line * len(lines)
    drawing.legend(area.left, bottom, lines)

    newcomer = STAR._replace(name=drawing.words("picture.newcomer"))
    table, top = dataset.table, area.top + drawing.line
    pitch = (bottom - top - size / 3) / (len(table) + 1)
    middles = [top + pitch * (at + 0.5) for at in range(len(table) + 1)]
    marks = [newcomer, *(drawing.marks[label] for label in table.labels)]
    first_column = area.left + _NAMES_SHARE * area.width
    sketch.box(area.left, middles[0], area.width, pitch, tint(INK, 0.1))
    for row, (middle, mark, name) in enumerate(zip(middles, marks, [newcomer.name, *table.names], strict=True), -1):
        if row in ranks:
            sketch.box(area.left, middle, area.width, pitch - 2, tint(mark.colour, 0.18))
            drawing.badge(area.left + BADGE * size / 2, middle, ranks[row])
        sketch.mark(area.left + 1.7 * size, middle, mark, size * (1.15 if mark is newcomer else 0.75))
        left = area.left + 2.4 * size
        sketch.text(left, middle, cut_to(first_column - left, str(name), size), size, bold=mark is newcomer)

    is_faded = [False, *(bool(ranks) and row not in ranks for row in range(len(table)))]
    colours = [tint(mark.colour, _FADED if fades else 1) for mark, fades in zip(marks, is_faded, strict=True)]
    names, width = measure_names(dataset, drawing.words), (area.right - first_column) / len(table.features)
    heading_size = size_to(width - size / 4, names, size)
    for at, name in enumerate(names):
        column = Box(first_column + at * width, top, width, pitch * len(middles))
        sketch.text(column.left + width / 2, top - drawing.line / 2, name, heading_size, align="centre")
        _draw_column(drawing, column, [exercise.point[at], *table.values[:, at].tolist()], colours)


def _draw_column(drawing: Drawing, column: Box, scores: Sequence[float], colours: Sequence[str]) -> None:
    """One measure. The first score is the newcomer's."""
    sketch, scale = drawing.sketch, drawing.exercise.method.dataset.subject.scores
    assert scale  # only the Hat's exercises keep more than two measures
    texts, pitch = [drawing.words.number(score) for score in scores], column.height / len(scores)
    start = column.left + min(1.6 * drawing.size, column.width / 2)
    size, room = size_to(start - column.left - 6, texts, drawing.size), column.right - start - 4
    low = min(0, scale.min)
    unit = room / (scale.max - low)
    if unit >= _SMALLEST_SCORE_SQUARE:
        for count in range(int(scale.max - low) + 1):
            sketch.line([(start + count * unit, column.top), (start + count * unit, column.bottom)], RULE, 0.7)
    for at, (score, text, colour) in enumerate(zip(scores, texts, colours, strict=True)):
        middle = column.top + pitch * (at + 0.5)
        sketch.text(start - 4, middle, text, size, align="right")
        sketch.box(start, middle, (score - low) * unit, pitch / 2, colour)
    guide = start + (scores[0] - low) * unit
    sketch.line([(guide, column.top + pitch / 4), (guide, column.bottom)], INK, drawing.size / 14)
