"""The circle through a newcomer's last neighbour, in the shape that its distance gives it."""

from typing import NamedTuple

import numpy as np
from matplotlib.figure import Figure
from matplotlib.patches import Polygon

from bot.presenting.canvas import INK
from bot.presenting.frame import Frame, add_inside, in_inches
from knn_core.table import Array

_SHARPEST = 1e9  # views: floats cannot place a larger circle within a pixel


class Reach(NamedTuple):
    """The places as far from the newcomer as its last neighbour: a diamond (p = 1), a circle (2) or a square (∞)."""

    radii: Array  # along each measure
    p: float


def reach_outline(frame: Frame, centre: Array, reach: Reach) -> Array:
    """Its corners in inches. They are closest together where it crosses the view, which may hold little of it."""
    if len(centre) == 1:
        (left, _), (right, _) = frame.inches([centre - reach.radii, centre + reach.radii])
        above, below = frame.box.top - 1, frame.box.bottom + 1
        return np.array([(left, above), (right, above), (right, below), (left, below)])
    angles = np.linspace(0, 2 * np.pi, 360, endpoint=False)
    if not frame.view.holds(centre):
        sides = [
            np.linspace(low - span, high + span, 9)
            for low, high, span in zip(*frame.view, frame.view.spans, strict=True)
        ]
        xs, ys = ((side - centre[at]) / reach.radii[at] for at, side in enumerate(sides))
        angles = np.union1d(angles, np.arctan2(*np.meshgrid(ys, xs)) % (2 * np.pi))
    ways = np.column_stack([np.cos(angles), np.sin(angles)])
    ways /= np.abs(ways).max(axis=1, keepdims=True)  # on the square, so that no power overflows
    ways /= np.linalg.norm(ways, reach.p, axis=1, keepdims=True)
    return frame.inches(centre + ways * reach.radii)


def draw_reach(figure: Figure, frame: Frame, centre: Array, reach: Reach, size: float) -> None:
    if not reach.radii.all() or (reach.radii / _SHARPEST > frame.view.spans).all():
        return
    style = {"edgecolor": INK, "linewidth": size / 11, "linestyle": (0, (4, 2.5)), "zorder": 1.5}
    outline = Polygon(reach_outline(frame, centre, reach), fill=False, transform=in_inches(figure), **style)  # type: ignore[arg-type]
    add_inside(figure, frame.box, outline)
