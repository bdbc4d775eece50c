"""How much room a text takes, known before it is drawn, and how to make it fit."""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

from PIL import ImageFont

from bot.wording.words import shortened

FONTS = Path(__file__).with_name("fonts")  # DejaVu Sans covers Latin, Greek and Cyrillic
LEGIBLE = 26  # the size of letters that can still be read when a phone shows 720 pixels in 270
_MEASURED_AT = 2048  # the font's own unit, at which widths are exact
_SHORTEST = 3  # letters: any less tells nothing


@cache
def _font(bold: bool) -> ImageFont.FreeTypeFont:
    file = FONTS / ("DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf")
    return ImageFont.truetype(file, _MEASURED_AT, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(4096)
def _letter_width(letter: str, bold: bool) -> float:
    return float(_font(bold).getlength(letter)) / _MEASURED_AT


def width_of(text: str, size: float = LEGIBLE, bold: bool = False) -> float:
    return size * sum(_letter_width(letter, bold) for letter in text)


def cut_each(room: float, texts: Sequence[str], size: float = LEGIBLE, bold: bool = False) -> list[str]:
    """Each text, shortened if it is wider than `room`. Texts that differ still do."""
    fitted = list(texts)
    for length in range(max(map(len, texts), default=0) - 1, _SHORTEST - 1, -1):
        too_wide = [at for at, text in enumerate(fitted) if width_of(text, size, bold) > room]
        if not too_wide:
            break
        shorter = shortened(texts, length)
        for at in too_wide:
            fitted[at] = shorter[at]
    return fitted


def cut(room: float, text: str, size: float = LEGIBLE, bold: bool = False) -> str:
    return cut_each(room, [text], size, bold)[0]


def size_to(room: float, texts: Sequence[str], size: float = LEGIBLE, bold: bool = False) -> float:
    """The size, lowered if need be so that each text fits in `room`. For numbers, which cannot be cut."""
    return size * room / max(room, *(width_of(text, size, bold) for text in texts))
