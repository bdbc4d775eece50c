"""What all pictures share: the sizes of a phone and a slide, text and lines, and saving.

Things are placed in inches from the top left corner, since a fixed layout draws much faster than a fitted one.
"""

import io
import warnings
from collections.abc import Iterable
from typing import Any

import matplotlib
import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from numpy.typing import ArrayLike
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from bot.presenting.reply import Picture

matplotlib.rcParams.update(
    {"text.parse_math": False, "font.size": 16, "axes.spines.top": False, "axes.spines.right": False}
)
warnings.filterwarnings("ignore", "Glyph .* missing from")  # the font covers Latin, Greek and Cyrillic

INK, GREY, GRID = "#1B1B1B", "#9A9A9A", "#E4E4E4"
PHONE_WIDTH, PHONE_HEIGHT = 7.2, 6.2  # the height is the most that a phone shows beside its text
SLIDE_WIDTH, SLIDE_HEIGHT = 12.8, 7.2
PHONE_TEXT = 19  # points: 26 pixels, which can still be read when the picture is 270 pixels wide
_DPI = 100
_FRAME_MS, _LAST_FRAME_MS = 1200, 4000


def new_figure(height: float) -> Figure:
    return Figure(figsize=(PHONE_WIDTH, height), dpi=_DPI)


def new_slide() -> Figure:
    return Figure(figsize=(SLIDE_WIDTH, SLIDE_HEIGHT), dpi=_DPI)


def add_text(figure: Figure, left: float, top: float, text: str, **style: Any) -> None:
    style = dict[str, Any](size=15, color=INK, va="center_baseline") | style
    figure.text(left, figure.get_figheight() - top, text, transform=figure.dpi_scale_trans, **style)


def add_line(figure: Figure, lefts: ArrayLike, tops: ArrayLike, **style: Any) -> None:
    heights = figure.get_figheight() - np.asarray(tops)
    figure.add_artist(Line2D(lefts, heights, transform=figure.dpi_scale_trans, **style))


def finish(figure: Figure, alt_text: str) -> Picture:
    return Picture(_png(figure, alt_text), alt_text)


def encode(figures: Iterable[Figure], suffix: str, alt_text: str = "") -> bytes:
    """A file's content: one figure as .png or .svg, a page each as .pdf, or a frame each as .gif."""
    file = io.BytesIO()
    if suffix == ".pdf":
        from matplotlib.backends.backend_pdf import PdfPages  # here, since the bot has no use for it

        with PdfPages(file, metadata={"CreationDate": None}) as pages:
            for figure in figures:
                pages.savefig(figure)
    elif suffix == ".gif":
        first, *rest = (_pixels(figure).quantize(method=Image.Quantize.MAXCOVERAGE) for figure in figures)
        durations = [_FRAME_MS] * len(rest) + [_LAST_FRAME_MS]
        first.save(file, "gif", save_all=True, append_images=rest, duration=durations, loop=0)
    else:
        (figure,) = figures
        if suffix == ".png":
            return _png(figure, alt_text)
        figure.savefig(file, format="svg", metadata={"Date": None})
    return file.getvalue()


def _pixels(figure: Figure) -> Image.Image:
    canvas = FigureCanvasAgg(figure)
    canvas.draw()  # type: ignore[no-untyped-call]
    return Image.fromarray(np.asarray(canvas.buffer_rgba())).convert("RGB")  # type: ignore[no-untyped-call]


def _png(figure: Figure, alt_text: str) -> bytes:
    file, notes = io.BytesIO(), PngInfo()
    if alt_text:
        notes.add_text("Description", alt_text)
    _pixels(figure).save(file, "png", pnginfo=notes, compress_level=1)
    return file.getvalue()
