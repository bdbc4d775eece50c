"""Finding room for labels beside their points. Each takes the cheapest of some spots around its point."""

from collections.abc import Sequence
from copy import copy
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from bot.pictures.sketch import Box
from knn_core.table import Array

_ANGLES = np.radians([0, 180, 90, 270, 45, 135, 315, 225, 22, 158, 338, 202, 68, 112, 292, 248])  # the best first
_WAYS = np.column_stack([np.cos(_ANGLES), -np.sin(_ANGLES)])
_OUTWARDS = _WAYS / np.abs(_WAYS).max(axis=1, keepdims=True)  # on a square, like a label's edge
_GAPS = np.array([2, 16, 35, 60, 90, 130])  # between a point and its label
_CLEARLY = 9  # a label this much nearer to its own point than to any other needs no line to it
_ALONG_A_LINE = np.linspace(0.1, 0.9, 5)[:, None, None]  # where a line is checked for what it crosses
# What a spot costs, as so many pixels of gap: for each thing covered, each square pixel covered, each thing that its
# line crosses, and for needing a line at all.
_COVERING, _COVERED_AREA, _CROSSING, _LINE = 300, 1, 40, 15
_TRIES_BY_LABELS = 60  # few labels are tried in several orders; many take too long for that


class Label(NamedTuple):
    point: Array
    radius: float  # of the symbol at that point
    sides: tuple[float, float]
    is_needed: bool  # otherwise it is left out, unless it has a clear spot next to its point


class Spot(NamedTuple):
    box: Box
    has_line: bool  # whether a line must join it to its point
    line_end: Array  # a little way inside it, since a badge is round
    cost: float


class Room:
    """What is free in a box."""

    def __init__(self, box: Box, points: Array) -> None:
        """`points` are all that a label could be taken to belong to."""
        self._low, self._high = np.array([box.left, box.top]), np.array([box.right, box.bottom])
        self._points = points
        self._middles, self._halves, self._weights = np.empty((0, 2)), np.empty((0, 2)), np.empty(0)

    def take(self, middles: ArrayLike, halves: ArrayLike, weight: float = 1) -> None:
        """Rectangles, by their middles and half their sides. `weight` is how bad it is to cover them."""
        middles = np.asarray(middles, float).reshape(-1, 2)
        self._middles = np.vstack([self._middles, middles])
        self._halves = np.vstack([self._halves, np.broadcast_to(halves, middles.shape)])
        self._weights = np.append(self._weights, np.full(len(middles), weight))

    def arrange(self, labels: Sequence[Label]) -> list[Spot | None]:
        """A spot for each label. They choose in turn; then the worst served goes first, and they try again."""
        order = [at for at, label in enumerate(labels) if label.is_needed]
        tries = []
        for _ in range(max(1, _TRIES_BY_LABELS // max(1, len(order)))):
            room = copy(self)
            spots = {at: room._settle(labels[at], room._best_spot(labels[at])) for at in order}
            tries.append((sum(spot.cost for spot in spots.values()), room, spots))
            worst = max(order, key=lambda at: spots[at].cost, default=None)
            if worst is None or worst == order[0] or spots[worst].cost < 2 * _LINE:
                break
            order = [worst, *(at for at in order if at != worst)]
        _, room, spots = min(tries, key=lambda each: each[0])
        for at, label in enumerate(labels):
            if not label.is_needed and (spot := room._best_spot(label)).cost < _LINE:
                spots[at] = room._settle(label, spot)
        return [spots.get(at) for at in range(len(labels))]

    def _settle(self, label: Label, spot: Spot) -> Spot:
        half = np.array(label.sides) / 2
        self.take(half + spot.box[:2], half)
        if spot.has_line:
            self.take(label.point + _ALONG_A_LINE * (spot.line_end - label.point), 3, weight=0.1)
        return spot

    def _best_spot(self, label: Label) -> Spot:
        point, half = label.point, np.array(label.sides) / 2
        tried = _GAPS if label.is_needed else _GAPS[:1]
        middles = (point + _OUTWARDS * (half + label.radius) + _WAYS * tried[:, None, None]).reshape(-1, 2)
        middles = middles.clip(self._low + half, self._high - half)
        ends = point.clip(middles - half, middles + half)
        gaps = np.hypot(*(ends - point).T)
        reach = 2 * half + label.radius + tried[-1]

        rivals = self._points[(np.abs(self._points - point) < reach + _CLEARLY).all(axis=1)]
        rivals = rivals[(rivals != point).any(axis=1)]
        rival_gaps = np.hypot(*(np.abs(middles[:, None] - rivals) - half).clip(0).T).min(axis=0, initial=np.inf)
        has_line = (gaps > label.radius * np.sqrt(2) + _CLEARLY) | (rival_gaps < gaps + _CLEARLY)

        near = (np.abs(self._middles - point) < self._halves + reach).all(axis=1)
        others, halves, weights = self._middles[near], self._halves[near], self._weights[near]
        depths = (halves + half - np.abs(middles[:, None] - others)).clip(0)
        areas = depths[..., 0] * depths[..., 1]
        covering = (_COVERING * (areas > 0) + _COVERED_AREA * areas) @ weights
        along = point + _ALONG_A_LINE * (ends - point)
        across, down = (np.abs(along[..., at, None] - others[:, at]) < halves[:, at] for at in (0, 1))
        is_apart = (np.abs(others - point) > halves).any(axis=1)  # a line cannot help leaving its own symbol
        crossing = (across & down).any(axis=0) @ (weights * is_apart)

        costs = (gaps - label.radius - 2 * _GAPS[0]).clip(0) + covering + has_line * (_LINE + _CROSSING * crossing)
        best = int(costs.argmin())
        inwards = (middles[best] - ends[best]).clip(-half.min() / 2, half.min() / 2)
        left, top = (middles[best] - half).tolist()
        box = Box(left, top, *label.sides)
        return Spot(box, bool(has_line[best]), ends[best] + inwards, float(costs[best]))
