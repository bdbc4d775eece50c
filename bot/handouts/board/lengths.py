"""The distances that the page writes beside the neighbours, and the outline that it draws through the last."""

import math
from typing import NamedTuple

import numpy as np

from bot.handouts.board.neighbours import Nearest
from knn_core import Table, minkowski
from knn_core.fast.space import Space
from knn_core.points import Array

_DIGITS = range(4, 11)  # significant ones; past the last, a float may hold dust
_CORNERS = 120  # a multiple of 8, so that the diamond and the square keep their corners


class Lengths(NamedTuple):
    written: Array  # (points, depth)
    is_rounded: Array  # (points, depth)


def lengths_of(table: Table, points: Array, nearest: Nearest, p: float) -> Lengths:
    """Each with as few digits as it takes to look different from the one before and the one after, unless they tie."""
    space = Space(table, minkowski(p), scale=False)
    rough = space.distances(table.columns[:, nearest.rows] - points.T[:, :, None])
    rough[rough <= space.noise] = 0  # nothing but dust
    lengths = np.take_along_axis(rough, nearest.nearer, axis=1)  # rows that tie all take the first one's

    depth = lengths.shape[1]
    before, after = nearest.nearer - 1, nearest.as_near
    written, is_settled = np.empty_like(lengths), np.zeros(lengths.shape, bool)
    for digits in _DIGITS:
        rounded = _significant(lengths, digits)
        written[~is_settled] = rounded[~is_settled]
        looks_tied = np.zeros(lengths.shape, bool)
        for other in (before, after):
            exists = (other >= 0) & (other < depth)
            looks_tied |= exists & (rounded == np.take_along_axis(rounded, other.clip(0, depth - 1), axis=1))
        is_settled |= ~looks_tied
        if is_settled.all():
            break
    return Lengths(written, np.abs(written - lengths) > space.noise + 2 * space.slip * lengths)


def _significant(lengths: Array, digits: int) -> Array:
    unit = 10 ** (np.floor(np.log10(np.where(lengths > 0, lengths, 1))) - digits + 1)
    unit = unit.clip(min=np.finfo(float).smallest_subnormal)
    return np.asarray((lengths / unit).round() * unit)


def tidied(written: Array) -> list[float]:
    """Without the dust that rounding in floats leaves: 0.30000000000000004 is 0.3."""
    return [float(f"{length:.{_DIGITS[-1]}g}") for length in written.tolist()]


def outline(p: float) -> list[list[float]]:
    """Points at a distance of 1 from the origin: a circle, a diamond, a square, or something between."""
    angles = (math.tau * corner / _CORNERS for corner in range(_CORNERS))
    ways = [(math.cos(angle), math.sin(angle)) for angle in angles]
    return [[round(part / minkowski(p)((0, 0), way), 4) for part in way] for way in ways]
