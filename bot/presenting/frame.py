"""A frame: which values a rectangle of a figure shows, with its axes and its grid.

It takes the place of matplotlib's axes, which would double the time that a picture takes.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from matplotlib.artist import Artist
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from matplotlib.transforms import Affine2D, Bbox, Transform, TransformedBbox
from numpy.typing import ArrayLike

from bot.presenting.canvas import GREY, GRID, add_line, add_text
from bot.presenting.lettering import POINTS_PER_INCH, cut_to, text_width
from bot.presenting.ticks import Ticks, choose_ticks, multiples, round_steps
from bot.wording.words import Words
from knn_core.table import Array

SOFT_INK = "#555555"
_LINE_HEIGHT = 1.35  # of a line of text, in letter sizes
_TICK = 0.06  # inches
_TICK_SPACING, _SMALLEST_SQUARE, _SMALLEST_UNIT_SQUARE = 1.4, 0.5, 0.25  # in lines of text
_FAR = 1e4  # frames; matplotlib cannot draw towards a place much further off
_THINNEST = 1 / 5  # of its box: a view that would be thinner at true scale is stretched
_NARROWEST = 0.6  # of its box: a frame takes that much, even where there are no data
_RESOLUTION = 1e-13  # of a value: floats cannot tell apart the places of a narrower view


class Box(NamedTuple):
    """In inches from the figure's top left corner."""

    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height


class View(NamedTuple):
    """The lowest and the highest value of each measure: one, or two."""

    low: Array
    high: Array

    @classmethod
    def around(cls, *places: ArrayLike) -> "View":
        together = np.vstack(places).astype(float)
        return cls(together.min(axis=0), together.max(axis=0))

    @property
    def spans(self) -> Array:
        spans: Array = self.high - self.low
        return spans

    def holds(self, places: Array) -> Array:
        return np.asarray(((places >= self.low) & (places <= self.high)).all(axis=-1))


@dataclass(frozen=True)
class Frame:
    box: Box
    view: View
    is_true_scale: bool = True

    def inches(self, places: ArrayLike) -> Array:
        """Where values fall on the figure, as (left, top). With one measure, all fall on the middle line."""
        with np.errstate(over="ignore"):
            shares = ((np.asarray(places, float) - self.view.low) / self.view.spans).clip(-_FAR, _FAR)
        ups = shares[..., 1] if shares.shape[-1] == 2 else np.full(shares.shape[:-1], 0.5)
        return np.stack([self.box.left + self.box.width * shares[..., 0], self.box.bottom - self.box.height * ups], -1)


def in_inches(figure: Figure) -> Transform:
    return Affine2D().scale(1, -1).translate(0, figure.get_figheight()) + figure.dpi_scale_trans


def area_of(figure: Figure, box: Box) -> TransformedBbox:
    bottom = figure.get_figheight() - box.bottom
    return TransformedBbox(Bbox.from_bounds(box.left, bottom, box.width, box.height), figure.dpi_scale_trans)


def add_inside(figure: Figure, box: Box, artist: Artist) -> None:
    figure.add_artist(artist).set_clip_box(area_of(figure, box))


def add_box(figure: Figure, box: Box, **style: Any) -> None:
    style = dict[str, Any](fill=False, edgecolor=GREY, linewidth=1) | style
    figure.add_artist(Rectangle((box.left, box.top), box.width, box.height, transform=in_inches(figure), **style))


def add_segments(figure: Figure, segments: ArrayLike, **style: Any) -> None:
    """Many straight lines, each a pair of (left, top), for the cost of one."""
    ends = np.asarray(segments, float).reshape(-1, 2, 2)
    broken = np.concatenate([ends, np.full((len(ends), 1, 2), np.nan)], axis=1).reshape(-1, 2)
    add_line(figure, broken[:, 0], broken[:, 1], **style)


def fit_frame(
    box: Box, view: View, margin: float, units: Array | None = None, data: View | None = None, fills: bool = False
) -> Frame:
    """A frame in `box` that shows `view`, with `margin` inches around it.

    `units` are lengths that must look equal, one for each measure. To fill the box at that scale the view grows,
    but over the `data` only: where they end, the frame does, unless it `fills` the box.
    Without units, each measure fills its side.
    """
    data, count = data or view, len(view.low)
    sides = np.array([box.width, box.height][:count]) - 2 * margin
    middle, is_flat = view.low + view.spans / 2, view.spans == 0
    spans = np.where(is_flat, np.maximum(np.abs(middle), 1), np.maximum(view.spans, _RESOLUTION * np.abs(middle)))
    per_inch, is_true_scale = np.maximum(spans / sides, np.finfo(float).tiny), count == 1
    if units is not None and count == 2 and not is_flat.all():
        with np.errstate(over="ignore"):
            true = (per_inch / units)[~is_flat].max() * units
        can_be_seen = np.where(is_flat, true * sides >= _RESOLUTION * np.abs(middle), per_inch >= _THINNEST * true)
        if is_true_scale := bool(can_be_seen.all() and np.isfinite(true).all()):
            with np.errstate(over="ignore"):
                sides = (View.around(*view, *data).spans / true).clip(sides * (1 if fills else _NARROWEST), sides)
            per_inch = true
    spans = per_inch * sides
    ends = View.around(*view, *data)
    slid = np.minimum(np.maximum(middle - spans / 2, ends.low), ends.high - spans)
    low = np.where(ends.spans >= spans, slid, ends.low + (ends.spans - spans) / 2)
    width, height = [*(sides + 2 * margin), box.height][:2]
    inner = Box(box.left + (box.width - width) / 2, box.top + (box.height - height) / 2, width, height)
    return Frame(inner, View(low - margin * per_inch, low + spans + margin * per_inch), is_true_scale)


@dataclass(frozen=True)
class Axes:
    """The names and the ticks around a frame."""

    names: Sequence[str]
    places: Array  # the table's rows: ticks are whole if they are, and never negative if they are not
    words: Words
    size: float  # of the text, in points

    @property
    def line(self) -> float:
        return _LINE_HEIGHT * self.size / POINTS_PER_INCH

    def fit(
        self,
        box: Box,
        view: View,
        margin: float,
        units: Array | None = None,
        data: View | None = None,
        fills: bool = False,
    ) -> Frame:
        """As `fit_frame`, where `box` must also hold the names and the ticks."""
        above, left = self.line * (len(self.names) - 1), 0.0
        while True:  # the ticks depend on the frame, and the frame on the room that they take
            inner = Box(box.left + left, box.top + above, box.width - left, box.height - above - 2 * self.line - _TICK)
            frame = fit_frame(inner, view, margin, units, data, fills)
            labels = self.ticks(frame, 1).labels if above else []
            needed = max((text_width(label, self.size) + 2 * _TICK for label in labels), default=0)
            if needed <= left:
                return frame
            left = needed

    def ticks(self, frame: Frame, axis: int) -> Ticks:
        (low, high), per_inch = self._range(frame, axis), self._per_inch(frame, axis)

        def room(label: str) -> float:
            return per_inch * (self.line if axis else 0.6 * self.line + text_width(label, self.size))

        least = self._least_step(frame, axis, _TICK_SPACING)
        ticks = choose_ticks(low, high, least, room, self.words)
        if axis or not ticks.values:
            return ticks
        last = float(frame.view.high[0]) - per_inch * (text_width(ticks.labels[-1], self.size) / 2 - _TICK)
        return ticks if ticks.values[-1] <= last else choose_ticks(low, last, least, room, self.words)  # it stuck out

    def draw(self, figure: Figure, frame: Frame, is_squared: bool = False) -> None:
        """`is_squared` draws squared paper, on which gaps can be counted. Otherwise the grid follows the ticks."""
        box, grid, dashes = frame.box, [], []
        for axis, name in enumerate(self.names):
            ticks = self.ticks(frame, axis)
            lines = self._squares(frame, axis) if is_squared else ticks.values
            for at in self._along(frame, axis, lines):
                grid.append([(box.left, at), (box.right, at)] if axis else [(at, box.top), (at, box.bottom)])
            for at, label in zip(self._along(frame, axis, ticks.values), ticks.labels, strict=True):
                if axis:
                    dashes.append([(box.left - _TICK, at), (box.left, at)])
                    self._write(figure, box.left - 1.6 * _TICK, at, label, "right")
                else:
                    dashes.append([(at, box.bottom), (at, box.bottom + _TICK)])
                    self._write(figure, at, box.bottom + _TICK + self.line / 2, label, "center")
            self._name(figure, frame, axis, name, ticks)
        add_segments(figure, grid, color="#D0D0D0" if is_squared else GRID, linewidth=0.8, zorder=0.2)
        add_segments(figure, dashes, color=GREY, linewidth=1)
        add_box(figure, box)
        if len(self.names) == 1:
            add_line(figure, [box.left, box.right], [box.top + box.height / 2] * 2, color=GREY, zorder=0.3)

    def _name(self, figure: Figure, frame: Frame, axis: int, name: str, ticks: Ticks) -> None:
        box = frame.box
        left = box.left - max((text_width(label, self.size) for label in ticks.labels), default=0) if axis else 0.15
        name = cut_to(box.right - left - text_width(f"{ticks.remark} →", self.size), name, self.size) + ticks.remark
        if axis:
            add_text(figure, left, box.top - 0.6 * self.line, f"↑ {name}", size=self.size)
        else:
            add_text(figure, box.right, box.bottom + _TICK + 1.5 * self.line, f"{name} →", size=self.size, ha="right")

    def _write(self, figure: Figure, left: float, top: float, label: str, align: str) -> None:
        add_text(figure, left, top, label, size=self.size, color=SOFT_INK, ha=align)

    def _range(self, frame: Frame, axis: int) -> tuple[float, float]:
        low, high = float(frame.view.low[axis]), float(frame.view.high[axis])
        return max(low, 0) if self.places[:, axis].min() >= 0 else low, high

    def _per_inch(self, frame: Frame, axis: int) -> float:
        return float(frame.view.spans[axis] / (frame.box.height if axis else frame.box.width))

    def _is_whole(self, frame: Frame, axis: int) -> bool:
        return bool(frame.view.spans[axis] > 2 and not (self.places[:, axis] % 1).any())

    def _least_step(self, frame: Frame, axis: int, lines: float) -> float:
        return max(lines * self.line * self._per_inch(frame, axis), float(self._is_whole(frame, axis)))

    def _squares(self, frame: Frame, axis: int) -> list[float]:
        """Whole values are counted one by one, so their squares may be smaller."""
        smallest = _SMALLEST_UNIT_SQUARE if self._is_whole(frame, axis) else _SMALLEST_SQUARE
        step = next(round_steps(self._least_step(frame, axis, smallest), firsts=(1, 5)))
        return [*map(float, multiples(step, frame.view.low[axis], frame.view.high[axis]))]

    def _along(self, frame: Frame, axis: int, values: list[float]) -> list[float]:
        places = np.tile(frame.view.low, (len(values), 1))
        places[:, axis] = values
        return list(frame.inches(places)[:, axis])
