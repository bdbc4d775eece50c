"""An A4 page, in pixels of a hundredth of an inch. Its words are real text, which can be selected and read aloud."""

from collections.abc import Iterable, Sequence

import matplotlib
from matplotlib.figure import Figure

from bot.presenting.canvas import INK, add_text, encode
from bot.presenting.lettering import POINTS_PER_INCH, text_width
from bot.presenting.sketch import LEGIBLE, Align, Label, Sketch

_PIXELS = 100  # in an inch
_A4 = (210 / 25.4, 297 / 25.4)  # inches
LEFT, RIGHT, TOP, BOTTOM = 55, 772, 62, 1114  # 14 mm of margin, which any printer reaches
TEXT, LINE = 14, 20  # 10 points, and from one line to the next


def length_of(text: str, size: float = TEXT, bold: bool = False) -> float:
    return POINTS_PER_INCH * text_width(text, size, bold)  # inches at a size in points, so pixels at one in pixels


def size_for(room: float, texts: Iterable[str], size: float = TEXT, bold: bool = False) -> float:
    """The size, lowered if need be so that each text fits. On paper, small letters are better than cut words."""
    return size * room / max(room, *(length_of(text, size, bold) for text in texts))


def wrapped(parts: Sequence[str], room: float, size: float = TEXT, between: str = " ") -> list[str]:
    """As many parts on each line as fit. No part is ever split."""
    lines = [parts[0]]
    for part in parts[1:]:
        if length_of(lines[-1] + between + part, size) <= room:
            lines[-1] += between + part
        else:
            lines.append(part)
    return lines


class Page(Sketch):
    def __init__(self) -> None:
        self.paper = Figure(figsize=_A4, dpi=_PIXELS)
        super().__init__(self.paper)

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
        label, baseline = self.place(x, middle, text, size, align, length_of(text, size, bold))
        style = {"size": size * POINTS_PER_INCH / _PIXELS, "weight": "bold" if bold else "normal", "va": "baseline"}
        ink = "black" if colour == INK else colour  # a printer makes any other shade out of dots
        add_text(self.paper, label.left / _PIXELS, baseline / _PIXELS, text, color=ink, **style)
        return label

    def paragraph(self, middle: float, text: str) -> float:
        """`middle` is that of its first line. Gives that of the line after its last."""
        for line in wrapped(text.split(" "), RIGHT - LEFT):
            self.text(LEFT, middle, line, TEXT)
            middle += LINE
        return middle

    def rule(self, y: float, left: float = LEFT, right: float = RIGHT) -> None:
        self.line([(left, y), (right, y)], INK, 0.7)


def as_pdf(pages: Iterable[Page]) -> bytes:
    with matplotlib.rc_context({"pdf.fonttype": 42}):  # TrueType: the default font loses the text beyond Latin-1
        return encode((page.paper for page in pages), ".pdf")
