"""What all pictures share: a size that suits a phone, the marks of the classes, and saving."""

import io
import warnings
from collections.abc import Sequence
from typing import NamedTuple

import matplotlib
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import FuncFormatter, MaxNLocator

from bot.houses import HOUSES, house_of
from bot.i18n import Words, shown
from bot.lessons import Lesson, Subject
from bot.replies.naming import class_name
from knn_core.text import fold

matplotlib.rcParams.update(
    {"text.parse_math": False, "font.size": 16, "axes.spines.top": False, "axes.spines.right": False}
)
warnings.filterwarnings("ignore", "Glyph .* missing from")  # the font covers Latin, Greek and Cyrillic

INK, GREY = "#1B1B1B", "#9A9A9A"
_SHAPES = "os^DvPXp"
_COLOURS = ("#0072B2", "#E69F00", "#009E73", "#CC79A7", "#D55E00", "#56B4E9", "#7B3294", "#8C6D31")
_COLOUR_WORDS = {"rouge": "#D62728", "bleu": "#0072B2", "vert": "#009E73", "jaune": "#D9B800"}
_COLOUR_WORDS |= dict(zip(("red", "blue", "green", "yellow"), _COLOUR_WORDS.values(), strict=True))


class Picture(NamedTuple):
    png: bytes
    alt_text: str


class Mark(NamedTuple):
    name: str
    colour: str
    shape: str

    def sample(self, size: float = 11) -> Line2D:
        return Line2D([], [], color=self.colour, marker=self.shape, markersize=size, linestyle="")


def marks_of(lesson: Lesson, first: Sequence[str], words: Words) -> dict[str, Mark]:
    """A colour and a shape for up to eight classes, in table order; those in `first` are served first."""
    served = set([*dict.fromkeys([*first, *lesson.table.classes])][: len(_SHAPES)])
    labels = [label for label in lesson.table.classes if label in served]
    named_colours = all(fold(label) in _COLOUR_WORDS for label in labels)
    marks = {}
    for place, label in enumerate(labels):
        colour = _COLOUR_WORDS[fold(label)] if named_colours else _COLOURS[place]
        if lesson.subject is Subject.HAT:
            place, colour = HOUSES.index(house_of(label)), f"#{house_of(label).colour:06X}"
        marks[label] = Mark(shown(class_name(lesson, label, words), 15), colour, _SHAPES[place])
    return marks


def new_figure(height: float) -> Figure:
    figure = Figure(figsize=(7.2, height), dpi=100)
    FigureCanvasAgg(figure)
    return figure


def add_axes(figure: Figure, left: float, top: float, width: float, height: float) -> Axes:
    """Placed in inches from the top left corner: a fixed layout draws much faster than a fitted one."""
    full_width, full_height = figure.get_size_inches()
    return figure.add_axes(
        (left / full_width, 1 - (top + height) / full_height, width / full_width, height / full_height)
    )


def add_title(figure: Figure, top: float, text: str, size: int = 18, weight: str = "bold") -> None:
    figure.text(0.03, 1 - top / figure.get_figheight(), text, fontsize=size, fontweight=weight, va="top", color=INK)


def add_legend(figure: Figure, top: float, marks: Sequence[Mark], extra: Sequence[tuple[Line2D, str]] = ()) -> None:
    entries = [*((mark.sample(), mark.name) for mark in marks), *extra]
    figure.legend(
        [handle for handle, _ in entries],
        [name for _, name in entries],
        loc="upper center",
        bbox_to_anchor=(0.5, 1 - top / figure.get_figheight()),
        ncols=3,
        frameon=False,
        fontsize=15,
        handlelength=1.1,
        handletextpad=0.4,
        columnspacing=0.9,
    )


def number_ticks(axis: Axis, words: Words, whole: bool = False) -> None:
    axis.set_major_locator(MaxNLocator(7, integer=whole, steps=[1, 2, 5, 10]))
    axis.set_major_formatter(FuncFormatter(lambda value, _: words.number(value, 8)))


def finish(figure: Figure, alt_text: str) -> Picture:
    file = io.BytesIO()
    canvas = FigureCanvasAgg(figure)
    canvas.print_png(file, metadata={"Description": alt_text}, pil_kwargs={"compress_level": 2})  # type: ignore[no-untyped-call]
    return Picture(file.getvalue(), alt_text)
