"""Many marks at once, each with its own shape, colour and size."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from matplotlib.collections import PathCollection
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure
from matplotlib.markers import MarkerStyle
from matplotlib.path import Path
from matplotlib.transforms import Affine2D, IdentityTransform
from numpy.typing import ArrayLike

from bot.presenting.canvas import INK
from bot.presenting.frame import in_inches
from bot.presenting.lettering import POINTS_PER_INCH
from bot.presenting.marks import Mark
from knn_core.table import Array

STAR = Mark("", INK, "*")
_EVENING_OUT = {"s": 0.88, "D": 0.8, "P": 1.08, "X": 1.08, "p": 1.1, "h": 1.05}  # so that all look the same size


@cache
def _outline(shape: str) -> Path:
    style = MarkerStyle(shape)
    return style.get_path().transformed(style.get_transform() + Affine2D().scale(_EVENING_OUT.get(shape, 1)))


@cache
def blend(colour: str, other: str, share: float) -> tuple[float, ...]:
    """The colour, with this share of another."""
    return tuple(own + share * (added - own) for own, added in zip(to_rgb(colour), to_rgb(other), strict=True))


def add_dots(
    figure: Figure, middles: ArrayLike, marks: Sequence[Mark], widths: ArrayLike, paleness: float = 0, **style: Any
) -> None:
    """`middles` are (left, top), and `widths` are in inches. Later marks cover earlier ones."""
    if not marks:
        return
    sizes: Array = (np.atleast_1d(widths) * POINTS_PER_INCH) ** 2
    style = dict[str, Any](edgecolors="white", linewidths=0.6, zorder=3) | style
    figure.add_artist(
        PathCollection(
            [_outline(mark.shape) for mark in marks],
            sizes=sizes,
            offsets=np.asarray(middles, float).reshape(-1, 2),
            offset_transform=in_inches(figure),
            transform=IdentityTransform(),
            facecolors=np.array([blend(mark.colour, "white", paleness) for mark in marks]),
            **style,
        )
    )
