"""What stands around a frame and behind its rows: the measures' names, the ticks and the grid."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bot.pictures.frame import Frame, View, fit_frame
from bot.pictures.lettering import cut, width_of
from bot.pictures.sketch import GREY, GRID, SOFT_INK, Box, Sketch
from bot.pictures.ticks import Ticks, choose_ticks, multiples, round_steps
from bot.wording.words import Words
from knn_core.points import Array

_LINE_HEIGHT = 1.35  # of a line of text, in letter sizes
_TICK = 6  # pixels
_SMALLEST_SQUARE = 0.25  # in lines of text
_MOST_UNITS = 13  # so few whole values are numbered one by one, as in a maths lesson
_SQUARES, _RULES = "#DCDCDC", "#BEBEBE"  # squared paper that a projector or a photocopier still shows


@dataclass(frozen=True)
class Axes:
    names: Sequence[str]
    places: Array  # the table's rows: ticks are whole if they are, and never negative if they are not
    words: Words
    size: float  # of the text

    @property
    def line(self) -> float:
        return _LINE_HEIGHT * self.size

    def fit(self, box: Box, view: View, margin: float, units: Array | None = None) -> Frame:
        """As `fit_frame`, where `box` must also hold the names and the ticks."""
        above, left = self.line * (len(self.names) - 1), 0.0
        while True:  # the ticks depend on the frame, and the frame on the room that they take
            inner = Box(box.left + left, box.top + above, box.width - left, box.height - above - 2 * self.line - _TICK)
            frame = fit_frame(inner, view, margin, units, View.around(self.places))
            labels = self.ticks(frame, 1).labels if above else []
            needed = max((width_of(label, self.size) + 2 * _TICK for label in labels), default=0)
            if needed <= left:
                return frame
            left = needed

    def ticks(self, frame: Frame, axis: int) -> Ticks:
        low, high, per_pixel = float(frame.view.low[axis]), float(frame.view.high[axis]), _per_pixel(frame, axis)
        low = max(low, 0) if self.places[:, axis].min() >= 0 else low
        is_counted = self._is_whole(frame, axis) and frame.view.spans[axis] <= _MOST_UNITS

        def room(label: str) -> float:
            length = self.size if axis else width_of(label, self.size)
            return per_pixel * (length + (0 if is_counted else 0.35 if axis else 0.8) * self.size)

        least = self._least_step(frame, axis, 0 if is_counted else 1)
        ticks = choose_ticks(low, high, least, room, self.words)
        if axis or not ticks.values:
            return ticks
        last = high - per_pixel * (width_of(ticks.labels[-1], self.size) / 2 - _TICK)  # a later label would stick out
        return ticks if ticks.values[-1] <= last else choose_ticks(low, last, least, room, self.words)

    def draw(self, sketch: Sketch, frame: Frame, is_squared: bool) -> None:
        """`is_squared` draws squared paper, on which gaps can be counted. Otherwise the grid follows the ticks."""
        box, all_ticks = frame.box, [self.ticks(frame, axis) for axis in range(len(self.names))]
        for axis in range(len(self.names)) if is_squared else ():
            step = next(round_steps(self._least_step(frame, axis, _SMALLEST_SQUARE), firsts=(1, 5)))
            squares = [*map(float, multiples(step, frame.view.low[axis], frame.view.high[axis]))]
            sketch.lines(_rules(frame, axis, squares), _SQUARES, 1)
        for axis, ticks in enumerate(all_ticks):
            rules = _rules(frame, axis, ticks.values)
            sketch.lines(rules, _RULES if is_squared else GRID, 1.1)
            for ((x, y), _), label in zip(rules, ticks.labels, strict=True):
                if axis:
                    sketch.text(x - _TICK, y, label, self.size, SOFT_INK, "end")
                else:
                    sketch.text(x, y + _TICK + self.line / 2, label, self.size, SOFT_INK, "middle")
            self._name(sketch, box, axis, ticks)
        sketch.box(box, edge=GREY)
        if len(self.names) == 1:
            sketch.lines([[(box.left, box.middle), (box.right, box.middle)]], GREY, 2)

    def _name(self, sketch: Sketch, box: Box, axis: int, ticks: Ticks) -> None:
        left = box.left - max((width_of(label, self.size) for label in ticks.labels), default=0) if axis else _TICK
        name = cut(box.right - left - width_of(f"{ticks.remark} →", self.size), self.names[axis], self.size)
        if axis:
            sketch.text(left, box.top - 0.6 * self.line, f"↑ {name}{ticks.remark}", self.size)
        else:
            middle = box.bottom + _TICK + 1.5 * self.line
            sketch.text(box.right, middle, f"{name}{ticks.remark} →", self.size, align="end")

    def _is_whole(self, frame: Frame, axis: int) -> bool:
        return bool(frame.view.spans[axis] > 2 and not (self.places[:, axis] % 1).any())

    def _least_step(self, frame: Frame, axis: int, lines: float) -> float:
        """So many lines of text along an axis, in the measure's unit. Whole values have no use for less than 1."""
        return max(lines * self.line * _per_pixel(frame, axis), float(self._is_whole(frame, axis)))


def _per_pixel(frame: Frame, axis: int) -> float:
    return float(frame.view.spans[axis] / (frame.box.height if axis else frame.box.width))


def _rules(frame: Frame, axis: int, values: Sequence[float]) -> list[list[tuple[float, float]]]:
    """A line across the frame at each of these values of a measure. It starts at the axis."""
    box, places = frame.box, np.tile(frame.view.low, (len(values), 1))
    places[:, axis] = values
    along = frame.pixels(places)[:, axis].tolist()
    return [[(box.left, at), (box.right, at)] if axis else [(at, box.bottom), (at, box.top)] for at in along]
