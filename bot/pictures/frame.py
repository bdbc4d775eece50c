"""A frame: which values a rectangle of a sketch shows."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from bot.pictures.sketch import Box
from knn_core.points import Array

_FAR = 1e4  # frames: a place further off is brought back there, so that its pixels stay finite
_THINNEST = 1 / 5  # of its box: a view that would be thinner at true scale is stretched
_NARROWEST = 0.6  # of its box: a frame takes that much, even where there are no data
_RESOLUTION = 1e-13  # of a value: floats cannot tell apart the places of a narrower view


class View(NamedTuple):
    """The lowest and the highest value of each measure: one, or two."""

    low: Array
    high: Array

    @classmethod
    def around(cls, *places: ArrayLike) -> "View":
        together = np.vstack(places).astype(float)
        return cls(together.min(axis=0), together.max(axis=0))

    @property
    def spans(self) -> Array:
        return np.asarray(self.high - self.low)

    def holds(self, places: Array) -> Array:
        return np.asarray(((places >= self.low) & (places <= self.high)).all(axis=-1))


@dataclass(frozen=True)
class Frame:
    box: Box
    view: View
    is_true_scale: bool = True

    def pixels(self, places: ArrayLike) -> Array:
        """Where values fall on the sketch. With one measure, all fall on the middle line."""
        with np.errstate(over="ignore"):
            shares = ((np.asarray(places, float) - self.view.low) / self.view.spans).clip(-_FAR, _FAR)
        ups = shares[..., 1] if shares.shape[-1] == 2 else np.full(shares.shape[:-1], 0.5)
        return np.stack([self.box.left + self.box.width * shares[..., 0], self.box.bottom - self.box.height * ups], -1)


def fit_frame(box: Box, view: View, margin: float, units: Array | None = None, data: View | None = None) -> Frame:
    """A frame in `box` that shows `view`, with `margin` pixels around it.

    Without `units`, each measure fills its side. With them, one unit is as long on both axes: that is true scale.
    For example, a view 4 wide and 2 high, in a square box of 400 pixels, gets 100 pixels a unit and leaves half of the
    height free. The view grows into that room as far as there are `data`. Where they end, the frame ends too.
    """
    count, ends = len(view.low), View.around(*view, *(data or view))
    sides = np.array([box.width, box.height][:count]) - 2 * margin
    middle, is_flat = view.low + view.spans / 2, view.spans == 0
    spans = np.where(is_flat, np.maximum(np.abs(middle), 1), np.maximum(view.spans, _RESOLUTION * np.abs(middle)))
    per_pixel, is_true_scale = np.maximum(spans / sides, np.finfo(float).tiny), count == 1
    if units is not None and count == 2 and not is_flat.all():
        with np.errstate(over="ignore"):
            true = (per_pixel / units)[~is_flat].max() * units
            can_be_seen = np.where(is_flat, true * sides >= _RESOLUTION * np.abs(middle), per_pixel >= _THINNEST * true)
            if is_true_scale := bool(can_be_seen.all() and np.isfinite(true).all()):
                sides, per_pixel = (ends.spans / true).clip(sides * _NARROWEST, sides), true

    spans = per_pixel * sides
    slid = np.minimum(np.maximum(middle - spans / 2, ends.low), ends.high - spans)  # so as to show no empty side
    low = np.where(ends.spans >= spans, slid, ends.low + (ends.spans - spans) / 2)
    width, height = [*(sides + 2 * margin), box.height][:2]
    inner = Box(box.left + (box.width - width) / 2, box.top + (box.height - height) / 2, width, height)
    return Frame(inner, View(low - margin * per_pixel, low + spans + margin * per_pixel), is_true_scale)
