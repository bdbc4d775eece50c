"""Decision regions: behind the rows, each place takes the tint of the class that it would be given."""

import math

import numpy as np
from matplotlib.figure import Figure
from matplotlib.image import BboxImage

from bot.presenting.dots import blend
from bot.presenting.frame import Frame, area_of
from bot.presenting.plane import Scene
from bot.tables.method import Method
from bot.tables.pace import seconds_to_classify
from knn_core.table import LARGEST, Array

MOST_SECONDS = 0.4  # even when nobody else waits
_CELLS_PER_INCH = 26
_FEWEST_CELLS = 20  # a side; a coarser map would mislead
_PALENESS = 0.86


def draw_regions(figure: Figure, frame: Frame, method: Method, scene: Scene, seconds: float) -> bool:
    """Whether there was time. The cells are as fine as `seconds` allows."""
    dimensions, classifier = len(scene.measures), method.classifier()
    side = int(_CELLS_PER_INCH * math.sqrt(frame.box.width * frame.box.height)) * (4 if dimensions == 1 else 1)
    needed = seconds_to_classify(classifier, _cells(frame, side), seconds)
    if needed > seconds:
        side = int(side * (seconds / needed) ** (1 / dimensions))
    if side < _FEWEST_CELLS:
        return False
    code_of = method.dataset.table.code_of
    codes = np.array([code_of[label] for label in classifier.predict(_cells(frame, side))])
    tints = np.array([(*blend(mark.colour, "white", _PALENESS), 1) for mark in scene.marks])
    image = BboxImage(area_of(figure, frame.box), origin="lower", interpolation="bilinear", zorder=0)
    image.set_data((255 * tints).astype(np.uint8)[codes].reshape(-1, side, 4))
    figure.add_artist(image)
    return True


def _cells(frame: Frame, side: int) -> Array:
    steps = (np.arange(side) + 0.5) / side
    lines = [low + steps * span for low, span in zip(frame.view.low, frame.view.spans, strict=True)]
    return np.stack(np.meshgrid(*lines), axis=-1).reshape(-1, len(lines)).clip(-LARGEST, LARGEST)
