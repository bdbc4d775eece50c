"""From a sketch, or a Typst template and its data, to a file's content.

Users' text reaches a template as data, and never as markup. No template imports a package, which would download it.
"""

import io
import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import typst
from PIL import Image

from bot.pictures.lettering import FONTS
from bot.pictures.sketch import Sketch
from bot.presenting.reply import Picture

_ROOT = Path(__file__).parents[1]  # a template may import any other below it
_PICTURE = Path(__file__).with_name("picture.typ")
_PIXELS_PER_INCH = 100
_FRAME_MS, _LAST_FRAME_MS = 1200, 4000


@cache
def _fonts() -> typst.Fonts:
    """Ours and Typst's own, and none of the system's: every host then draws the same."""
    return typst.Fonts(include_system_fonts=False, font_paths=[FONTS])


def _compile(template: Path, data: Any, **options: Any) -> Any:
    inputs = {"data": json.dumps(data)}
    return typst.compile(template, root=_ROOT, font_paths=_fonts(), sys_inputs=inputs, **options)


def pdf_of(template: Path, data: Any) -> bytes:
    return bytes(_compile(template, data, format="pdf"))


def pngs_of(template: Path, data: Any) -> list[bytes]:
    """One for each page."""
    pages = _compile(template, data, format="png", ppi=_PIXELS_PER_INCH)
    return pages if isinstance(pages, list) else [pages]


def as_data(sketch: Sketch) -> dict[str, Any]:
    """What `figure` takes, in style.typ."""
    return {"svg": sketch.svg(), "width": sketch.width, "height": sketch.height, "alt": sketch.alt_text}


def picture_of(sketch: Sketch) -> Picture:
    return Picture(pngs_of(_PICTURE, as_data(sketch))[0], sketch.alt_text)


def file_of(sketch: Sketch, suffix: str) -> bytes:
    """As .svg, .png or .pdf."""
    if suffix == ".svg":
        return sketch.svg().encode()
    return picture_of(sketch).png if suffix == ".png" else pdf_of(_PICTURE, as_data(sketch))


def gif_of(pngs: Sequence[bytes]) -> bytes:
    frames = (Image.open(io.BytesIO(png)).convert("RGB") for png in pngs)
    first, *rest = (frame.quantize(method=Image.Quantize.MAXCOVERAGE) for frame in frames)
    durations = [_FRAME_MS] * len(rest) + [_LAST_FRAME_MS]
    first.save(file := io.BytesIO(), "gif", save_all=True, append_images=rest, duration=durations, loop=0)
    return file.getvalue()
