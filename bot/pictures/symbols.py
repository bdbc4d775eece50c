"""The colour and the shape of each class. They depend on the table alone, so all its pictures agree."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from bot.tables.dataset import Dataset
from bot.tables.houses import HOUSES, house_of
from bot.wording.words import Words
from knn_core.text import fold

# As SVG paths around (0, 0). Each looks about 2 wide.
OUTLINES = {
    "circle": "M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0z",
    "square": "M-.88-.88H.88V.88H-.88z",
    "triangle": "M0-1.2L1.15.85H-1.15z",
    "diamond": "M0-1.2L1.2 0 0 1.2-1.2 0z",
    "down": "M0 1.2L1.15-.85H-1.15z",
    "plus": "M-.4-1.1H.4V-.4H1.1V.4H.4V1.1H-.4V.4H-1.1V-.4H-.4z",
    "cross": "M-.5-1L0-.5.5-1 1-.5.5 0 1 .5.5 1 0 .5-.5 1-1 .5-.5 0-1-.5z",
    "pentagon": "M0-1.1L1.05-.34.65.9H-.65L-1.05-.34z",
    "left": "M-1.2 0L.85-1.15V1.15z",
    "right": "M1.2 0L-.85-1.15V1.15z",
    "lozenge": "M0-1.25L.75 0 0 1.25-.75 0z",
    "hexagon": "M0-1.1L.95-.55V.55L0 1.1-.95.55V-.55z",
    "star": "M0-1.2L.29-.4 1.14-.37.47.15.71.97 0 .5-.71.97-.47.15-1.14-.37-.29-.4z",
}
_SHAPES = [shape for shape in OUTLINES if shape != "star"]  # which is kept for the newcomer

# The first six are Okabe and Ito's, which colour-blind readers can tell apart.
_BLUE, _ORANGE, _GREEN, _PINK, _RED, _SKY = "#0072B2", "#E69F00", "#009E73", "#CC79A7", "#D55E00", "#56B4E9"
_PURPLE, _BROWN, _LIME, _SLATE, _WINE, _NAVY = "#7B3294", "#8C6D31", "#8DB600", "#66727F", "#A50F3C", "#23286B"
_COLOURS = (_BLUE, _ORANGE, _GREEN, _PINK, _RED, _SKY, _PURPLE, _BROWN, _LIME, _SLATE, _WINE, _NAVY)
_COLOUR_WORDS = (  # the words, their colour, and the colour above that would be mistaken for it
    ("red rouge rouges", "#D62728", _RED),
    ("blue bleu bleue bleus bleues", _BLUE, _BLUE),
    ("green vert verte verts vertes", _GREEN, _GREEN),
    ("yellow jaune jaunes", "#D9B800", _ORANGE),
    ("orange oranges", "#F07F13", _ORANGE),
    ("purple violet violette violets violettes", _PURPLE, _PURPLE),
    ("pink rose roses", _PINK, _PINK),
    ("brown marron brun brune bruns brunes", _BROWN, _BROWN),
    ("grey gray gris grise grises", _SLATE, _SLATE),
    ("black noir noire noirs noires", "#333333", _NAVY),
)
_NAMED = {word: (colour, alike) for names, colour, alike in _COLOUR_WORDS for word in names.split()}


class Symbol(NamedTuple):
    name: str  # of its class
    colour: str  # "#RRGGBB"
    shape: str  # a key of OUTLINES


def symbols_of(dataset: Dataset, words: Words, labels: Sequence[str] = ()) -> dict[str, Symbol]:
    """For every class, in the order of `labels` or else of the table. Twelve classes share no colour and no shape."""
    labels = labels or dataset.table.classes
    named = {label: _NAMED[fold(label)] for label in labels if fold(label) in _NAMED}
    taken = {alike for _, alike in named.values()}
    free = [colour for colour in _COLOURS if colour not in taken]
    unnamed = [label for label in labels if label not in named]
    colours = dict(zip(unnamed, cycle(free))) | {label: colour for label, (colour, _) in named.items()}
    symbols: dict[str, Symbol] = {}
    used: set[tuple[str, str]] = set()
    for place, label in enumerate(labels):
        colour = colours[label]
        if dataset.voice.has_houses:
            place, colour = HOUSES.index(house_of(label)), f"#{house_of(label).colour:06X}"
        shapes = _SHAPES[place % len(_SHAPES) :] + _SHAPES  # its own, or else the next that this colour has not had
        shape = next((each for each in shapes if (colour, each) not in used), shapes[0])
        used.add((colour, shape))
        symbols[label] = Symbol(dataset.voice.name(label, words), colour, shape)
    return symbols


def in_black_and_white(symbols: dict[str, Symbol]) -> dict[str, Symbol]:
    """For paper: the shapes tell the classes apart, and two shades help."""
    shades = cycle(("#000000", "#8C8C8C"))
    return {label: symbol._replace(colour=next(shades)) for label, symbol in symbols.items()}
