"""How much room a text takes in a picture, in inches, known before it is drawn."""

from collections.abc import Callable
from functools import lru_cache

from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path

POINTS_PER_INCH = 72


@lru_cache(4096)
def _letter_width(letter: str, is_bold: bool) -> float:
    """At a size of one point. It is measured between two bars, since a letter's own ink leaves out its spacing."""
    font = FontProperties(size=1, weight="bold" if is_bold else "normal")
    framed, bars = (text_to_path.get_text_width_height_descent(text, font, False)[0] for text in (f"|{letter}|", "||"))
    return (framed - bars) / POINTS_PER_INCH


def text_width(text: str, size: float, is_bold: bool = False) -> float:
    return size * sum(_letter_width(letter, is_bold) for letter in text)


def cut_to(width: float, text: str, size: float, is_bold: bool = False) -> str:
    return cut_by(lambda each: text_width(each, size, is_bold), width, text)


def cut_by(measure: Callable[[str], float], room: float, text: str, ending: int = 0) -> str:
    """The text, or as much of its start as fits with an ellipsis and its last `ending` letters."""
    ending = len(text.partition("…")[2]) or ending  # what follows an earlier cut tells the text from others
    kept, cut = len(text) - ending, text
    while kept > 1 and (width := measure(cut)) > room:
        kept = max(1, min(kept - 1, int(kept * room / width)))
        cut = text[:kept].rstrip() + "…" + text[len(text) - ending :]
    return cut
