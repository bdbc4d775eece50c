"""Words, boxes, lines and marks on a figure, placed in pixels from its top left corner.

Laying out text is most of what a picture costs, and a whole class asks for pictures with the same words. So the
outline of each text is worked out once, and a sketch is one artist that only fills outlines.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np
from matplotlib.artist import Artist
from matplotlib.backend_bases import RendererBase
from matplotlib.colors import to_hex, to_rgb, to_rgba
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.markers import MarkerStyle
from matplotlib.path import Path
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D

from bot.presenting.canvas import INK
from bot.presenting.lettering import cut_by
from bot.presenting.marks import Mark

LEGIBLE = 26  # the size of letters that can still be read when 720 pixels are shown in 270
SOFT_INK, WHITE = "#666666", "#FFFFFF"
_PIXELS_PER_INCH, _POINTS_PER_INCH = 100, 72
_OUTLINE_SIZE = 100  # outlines are made at one size, and scaled
_HALF_A_CAPITAL = 0.365  # of a letter's size: how far the baseline is below the middle of a line
_SHARE_ON_THE_LEFT = {"left": 0, "centre": 0.5, "right": 1}
_DIAMOND = 0.82  # matplotlib measures a diamond by its side, which makes it look larger than the other marks
_DASHES = [6.0, 4.0]

Align = Literal["left", "centre", "right"]


class Label(NamedTuple):
    text: str
    left: float
    right: float
    middle: float
    size: float


class _Shape(NamedTuple):
    path: Path
    placing: Affine2D
    colour: str
    stroke: float = 0  # the width of its line; a shape without one is filled
    is_dashed: bool = False


@lru_cache(1024)  # the names of a few tables, with their numbers
def _outline(text: str, bold: bool) -> tuple[Path, float]:
    if not text.strip():
        return Path(np.empty((0, 2))), 0
    path = TextPath((0, 0), text, _OUTLINE_SIZE, FontProperties(weight="bold" if bold else "normal"))
    return path, float(np.asarray(path.vertices)[:, 0].max(initial=0))


def width_of(text: str, size: float = LEGIBLE, bold: bool = False) -> float:
    return _outline(text, bold)[1] * size / _OUTLINE_SIZE


def cut_to(room: float, text: str, size: float = LEGIBLE, ending: int = 0) -> str:
    """`room` is in pixels."""
    return cut_by(lambda each: width_of(each, size), room, text, ending)


def size_to(room: float, texts: Sequence[str], size: float = LEGIBLE, bold: bool = False) -> float:
    """The size, lowered if need be so that each text fits in `room` pixels. For numbers, which cannot be cut."""
    return size * room / max(room, *(width_of(text, size, bold) for text in texts))


def tint(colour: str, strength: float) -> str:
    """The colour mixed with white: 1 is the colour itself."""
    red, green, blue = (1 - strength * (1 - part) for part in to_rgb(colour))
    return to_hex((red, green, blue))


def ink_on(colour: str) -> str:
    brightness = np.dot(to_rgb(colour), (0.3, 0.59, 0.11))  # as the eye weighs red, green and blue
    return INK if brightness > 0.55 else WHITE


class Sketch(Artist):
    def __init__(self, figure: Figure) -> None:
        super().__init__()
        self.labels: list[Label] = []  # what it says, and where
        self._shapes: list[_Shape] = []
        upright = Affine2D().scale(1 / _PIXELS_PER_INCH, -1 / _PIXELS_PER_INCH).translate(0, figure.get_figheight())
        self.set_transform(upright + figure.dpi_scale_trans)
        figure.add_artist(self)

    def text(
        self,
        x: float,
        middle: float,
        text: str,
        size: float = LEGIBLE,
        colour: str = INK,
        align: Align = "left",
        bold: bool = False,
    ) -> Label:
        label, baseline = self.place(x, middle, text, size, align, width_of(text, size, bold))
        scale = size / _OUTLINE_SIZE
        placing = Affine2D().scale(scale, -scale).translate(label.left, baseline)
        self._shapes.append(_Shape(_outline(text, bold)[0], placing, colour))
        return label

    def place(self, x: float, middle: float, text: str, size: float, align: Align, width: float) -> tuple[Label, float]:
        """Note where a text of that width goes. Gives its label and its baseline."""
        left = x - width * _SHARE_ON_THE_LEFT[align]
        self.labels.append(Label(text, left, left + width, middle, size))
        return self.labels[-1], round(middle + _HALF_A_CAPITAL * size)

    def box(self, left: float, middle: float, width: float, height: float, colour: str) -> None:
        placing = Affine2D().scale(width, height).translate(left, middle - height / 2)
        self._shapes.append(_Shape(Path.unit_rectangle(), placing, colour))

    def line(self, points: Sequence[tuple[float, float]], colour: str, width: float, is_dashed: bool = False) -> None:
        self._shapes.append(_Shape(Path(points), Affine2D(), colour, width, is_dashed))

    def spot(self, x: float, y: float, shape: str, size: float, colour: str, stroke: float = 0) -> None:
        """One of matplotlib's markers: filled, or hollow if it has a `stroke`."""
        marker = MarkerStyle(shape)
        size *= _DIAMOND if shape in "Dd" else 1
        placing = Affine2D(marker.get_transform().get_matrix()).scale(size, -size).translate(x, y)
        self._shapes.append(_Shape(marker.get_path(), placing, colour, stroke))

    def mark(self, x: float, y: float, mark: Mark, size: float = 20) -> None:
        self.spot(x, y, mark.shape, size, mark.colour)

    def draw(self, renderer: RendererBase) -> None:
        page = self.get_transform().get_matrix()
        for shape in self._shapes:
            pen = renderer.new_gc()
            pen.set_foreground(shape.colour)
            pen.set_linewidth(shape.stroke * _POINTS_PER_INCH / _PIXELS_PER_INCH)
            pen.set_dashes(0, _DASHES if shape.is_dashed else None)
            pen.set_snap(None if len(shape.path) <= 5 else False)  # sharp boxes and rules, but undistorted letters
            fill = None if shape.stroke else to_rgba(shape.colour)
            renderer.draw_path(pen, shape.path, Affine2D(page @ shape.placing.get_matrix()), fill)
            pen.restore()
