"""A sketch: words, boxes, lines and symbols, written as SVG. What is drawn later covers what was drawn before."""

import base64
import io
import re
from collections.abc import Iterable, Sequence
from html import escape
from typing import Literal, NamedTuple

from PIL import Image

from bot.pictures.lettering import LEGIBLE, width_of
from bot.pictures.symbols import OUTLINES, Symbol
from knn_core.points import Array

INK, SOFT_INK, GREY, GRID, WHITE = "#1B1B1B", "#5C5C5C", "#9A9A9A", "#E4E4E4", "#FFFFFF"
PHONE_WIDTH, PHONE_HEIGHT = 720, 620  # the height is the most that a phone shows beside its text
STAR = Symbol("", INK, "star")  # the newcomer
_HALF_A_CAPITAL = 0.365  # of a letter's size: how far the baseline is below the middle of a line
_SHARE_ON_THE_LEFT = {"start": 0, "middle": 0.5, "end": 1}
_NOT_IN_XML = re.compile("[\0-\x1f\ud800-\udfff\ufffe\uffff]")

Align = Literal["start", "middle", "end"]
Place = Sequence[float] | Array  # from the left, and from the top


class Box(NamedTuple):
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

    @property
    def middle(self) -> float:
        return self.top + self.height / 2


def band(left: float, middle: float, width: float, height: float) -> Box:
    """A box around a line of text."""
    return Box(left, middle - height / 2, width, height)


def channels(colour: str) -> bytes:
    """Red, green and blue, each from 0 to 255."""
    return bytes.fromhex(colour[1:])


def tint(colour: str, strength: float, other: str = WHITE) -> str:
    """The colour mixed with another. At a strength of 1, it is the colour itself.

    >>> tint("#FF0000", 0.2)
    '#FFCCCC'
    """
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + bytes(round(added + strength * (own - added)) for own, added in pairs).hex().upper()


def ink_on(colour: str) -> str:
    red, green, blue = channels(colour)
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 140 else WHITE  # as the eye weighs the three


def _as_xml(text: str) -> str:
    return escape(_NOT_IN_XML.sub("�", text))


def _path(points: Iterable[Place]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


class Sketch:
    def __init__(self, width: float, height: float, alt_text: str = "") -> None:
        self.width, self.height, self.alt_text = round(width), round(height), alt_text
        self._parts: list[str] = []

    def svg(self) -> str:
        size = f'width="{self.width}" height="{self.height}" viewBox="0 0 {self.width} {self.height}"'
        style = 'font-family="DejaVu Sans, Verdana, sans-serif" stroke-linejoin="round" xml:space="preserve"'
        title = f"<desc>{_as_xml(self.alt_text)}</desc>"
        return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {size} {style}>', title, *self._parts, "</svg>"])

    def text(
        self,
        x: float,
        middle: float,
        text: str,
        size: float = LEGIBLE,
        colour: str = INK,
        align: Align = "start",
        bold: bool = False,
    ) -> Box:
        """Gives the box that it takes."""
        width = width_of(text, size, bold)
        place = f'x="{x:.1f}" y="{middle + _HALF_A_CAPITAL * size:.1f}" text-anchor="{align}"'
        style = f'font-size="{size:.1f}" font-weight="{"bold" if bold else "normal"}" fill="{colour}"'
        self._parts += [f"<text {place} {style}>{_as_xml(text)}</text>"] if text else []
        return band(x - width * _SHARE_ON_THE_LEFT[align], middle, width, size)

    def box(
        self,
        box: Box,
        fill: str = "none",
        edge: str = "none",
        stroke: float = 1.4,
        round: float = 0,
        opacity: float = 1,
    ) -> None:
        place = f'x="{box.left:.1f}" y="{box.top:.1f}" width="{box.width:.1f}" height="{box.height:.1f}"'
        style = f'fill="{fill}" fill-opacity="{opacity}" stroke="{edge}" stroke-width="{stroke:.1f}"'
        self._parts.append(f'<rect {place} rx="{round:.1f}" {style}/>')

    def lines(
        self, lines: Iterable[Iterable[Place]], colour: str, width: float, dash: float = 0, within: Box | None = None
    ) -> None:
        """Several lines, each through some places. `dash` is the length of a dash, if they are dashed."""
        dashes = f' stroke-dasharray="{dash:.1f} {0.6 * dash + width / 2:.1f}"' if dash else ""
        path = "".join(map(_path, lines))
        part = f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:.1f}"{dashes}/>'
        if within:  # an inner drawing shows only what falls inside it
            left, top, wide, tall = (f"{side:.1f}" for side in within)
            place = f'x="{left}" y="{top}" width="{wide}" height="{tall}" viewBox="{left} {top} {wide} {tall}"'
            part = f"<svg {place}>{part}</svg>"
        self._parts += [part] if path else []

    def symbol(self, place: Place, symbol: Symbol, size: float = 20, edge: str = "", stroke: float = 0) -> None:
        """`size` is its width. `edge` is the colour of a line around it."""
        outline = f' stroke="{edge}" stroke-width="{2 * stroke / size:.3f}"' if edge else ""
        placing = f'transform="translate({place[0]:.1f} {place[1]:.1f}) scale({size / 2:.2f})"'
        self._parts.append(f'<path d="{OUTLINES[symbol.shape]}" {placing} fill="{symbol.colour}"{outline}/>')

    def image(self, box: Box, pixels: Array) -> None:
        """Stretch an array of colours, of shape (lines, columns, 3), over a box."""
        Image.fromarray(pixels).save(file := io.BytesIO(), "png")
        place = f'x="{box.left:.1f}" y="{box.top:.1f}" width="{box.width:.1f}" height="{box.height:.1f}"'
        data = base64.b64encode(file.getvalue()).decode()
        self._parts.append(f'<image {place} preserveAspectRatio="none" href="data:image/png;base64,{data}"/>')


def symbol_svg(symbol: Symbol) -> str:
    """A symbol alone, for a page's tables and legends."""
    sketch = Sketch(26, 26)
    sketch.symbol((13, 13), symbol)
    return sketch.svg()
