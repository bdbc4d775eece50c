"""What all pictures share: a size that suits a phone, the marks of the classes, and saving.

Things are placed in inches from the top left corner, since a fixed layout draws much faster than a fitted one.
"""

import io
import warnings
from collections.abc import Sequence
from typing import Any, NamedTuple

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import FuncFormatter, MaxNLocator
from numpy.typing import ArrayLike

from bot.presenting.reply import Picture
from bot.tables.dataset import Dataset
from bot.tables.houses import HOUSES, house_of
from bot.wording.words import Words, shown
from knn_core.text import fold

matplotlib.rcParams.update(
    {"text.parse_math": False, "font.size": 16, "axes.spines.top": False, "axes.spines.right": False}
)
warnings.filterwarnings("ignore", "Glyph .* missing from")  # the font covers Latin, Greek and Cyrillic

INK, GREY, GRID = "#1B1B1B", "#9A9A9A", "#E4E4E4"
RING: dict[str, Any] = {
    "marker": "o",
    "markersize": 17,
    "markerfacecolor": "none",
    "markeredgewidth": 1.6,
    "color": INK,
    "linestyle": "",
}
STAR: dict[str, Any] = {"marker": "*", "markersize": 23, "markeredgecolor": "white", "color": INK, "linestyle": ""}
LEGEND_ROW = 0.36
_SHAPES = "os^DvPXp"
_COLOURS = ("#0072B2", "#E69F00", "#009E73", "#CC79A7", "#D55E00", "#56B4E9", "#7B3294", "#8C6D31")
_COLOUR_WORDS = {"rouge": "#D62728", "bleu": "#0072B2", "vert": "#009E73", "jaune": "#D9B800"}
_COLOUR_WORDS |= dict(zip(("red", "blue", "green", "yellow"), _COLOUR_WORDS.values(), strict=True))


class Mark(NamedTuple):
    name: str
    colour: str
    shape: str

    def style(self, size: float = 11) -> dict[str, Any]:
        return {"color": self.colour, "marker": self.shape, "markersize": size, "linestyle": ""}


def marks_of(dataset: Dataset, first: Sequence[str], words: Words) -> dict[str, Mark]:
    """A colour and a shape for up to eight classes, in table order; those in `first` are served first."""
    served = set([*dict.fromkeys([*first, *dataset.table.classes])][: len(_SHAPES)])
    labels = [label for label in dataset.table.classes if label in served]
    named_colours = all(fold(label) in _COLOUR_WORDS for label in labels)
    marks = {}
    for place, label in enumerate(labels):
        colour = _COLOUR_WORDS[fold(label)] if named_colours else _COLOURS[place]
        if dataset.voice.has_houses:
            place, colour = HOUSES.index(house_of(label)), f"#{house_of(label).colour:06X}"
        marks[label] = Mark(shown(dataset.voice.name(label, words), 15), colour, _SHAPES[place])
    return marks


def new_figure(height: float) -> Figure:
    return Figure(figsize=(7.2, height), dpi=100)


def add_axes(figure: Figure, left: float, top: float, width: float, height: float) -> Axes:
    full_width, full_height = figure.get_size_inches()
    return figure.add_axes(
        (left / full_width, 1 - (top + height) / full_height, width / full_width, height / full_height)
    )


def add_text(figure: Figure, left: float, top: float, text: str, **style: Any) -> None:
    style = dict[str, Any](size=15, color=INK, va="center_baseline") | style
    figure.text(left, figure.get_figheight() - top, text, transform=figure.dpi_scale_trans, **style)


def add_line(figure: Figure, lefts: ArrayLike, tops: ArrayLike, **style: Any) -> None:
    heights = figure.get_figheight() - np.asarray(tops)
    figure.add_artist(Line2D(lefts, heights, transform=figure.dpi_scale_trans, **style))


def add_title(figure: Figure, top: float, text: str, size: int = 18, weight: str = "bold") -> None:
    add_text(figure, 0.2, top, text, size=size, weight=weight, va="top")


def add_legend(figure: Figure, top: float, entries: Sequence[tuple[str, dict[str, Any]]]) -> None:
    """Names with the style of their marker or line, three to a row."""
    for place, (name, style) in enumerate(entries):
        left, middle = 0.4 + 2.3 * (place % 3), top + LEGEND_ROW * (place // 3)
        add_line(figure, [left - 0.17, left, left + 0.17], [middle] * 3, markevery=[1], **style)
        add_text(figure, left + 0.25, middle, name)


def number_ticks(axis: Axis, words: Words, whole: bool = False) -> None:
    axis.set_major_locator(MaxNLocator(7, integer=whole, steps=[1, 2, 5, 10]))
    axis.set_major_formatter(FuncFormatter(lambda value, _: words.number(value, 8)))


def finish(figure: Figure, alt_text: str) -> Picture:
    file = io.BytesIO()
    canvas = FigureCanvasAgg(figure)
    canvas.print_png(file, metadata={"Description": alt_text}, pil_kwargs={"compress_level": 1})  # type: ignore[no-untyped-call]
    return Picture(file.getvalue(), alt_text)
