"""The colour and the shape of each class. They depend on the table alone, so all its pictures agree."""

from itertools import cycle
from typing import NamedTuple

from bot.tables.dataset import Dataset
from bot.tables.houses import HOUSES, house_of
from bot.wording.words import Words, shortened
from knn_core.text import fold

_NAME_LENGTH = 15  # letters, in a legend
# In matplotlib's letters: disc, square, triangle, diamond, triangle down, plus, cross, pentagon, triangles left and
# right, thin diamond, hexagon. The star is kept for the newcomer.
SHAPES = "os^DvPXp<>dh"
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


class Mark(NamedTuple):
    name: str
    colour: str  # "#RRGGBB"
    shape: str  # one of SHAPES


def marks_of(dataset: Dataset, words: Words) -> dict[str, Mark]:
    """A mark for every class, in table order. Twelve classes share nothing; further ones pair the same anew."""
    labels = dataset.table.classes
    named = {label: _NAMED[fold(label)] for label in labels if fold(label) in _NAMED}
    taken = {alike for _, alike in named.values()}
    free = [colour for colour in _COLOURS if colour not in taken]
    unnamed = [label for label in labels if label not in named]
    colours = dict(zip(unnamed, cycle(free))) | {label: colour for label, (colour, _) in named.items()}
    names = dict(
        zip(labels, shortened([dataset.voice.name(each, words) for each in labels], _NAME_LENGTH), strict=True)
    )
    marks: dict[str, Mark] = {}
    used: set[tuple[str, str]] = set()
    for place, label in enumerate(labels):
        colour = colours[label]
        if dataset.voice.has_houses:
            place, colour = HOUSES.index(house_of(label)), f"#{house_of(label).colour:06X}"
        shapes = SHAPES[place % len(SHAPES) :] + SHAPES  # its own, or else the next that this colour has not had
        shape = next((each for each in shapes if (colour, each) not in used), shapes[0])
        used.add((colour, shape))
        marks[label] = Mark(names[label], colour, shape)
    return marks
