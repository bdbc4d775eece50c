"""A scene is what a plane shows: two measures of a table, perhaps a newcomer and its neighbours, and where to look."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from bot.features.exercise.generator import Exercise
from bot.features.verdict.asking import Answer
from bot.pictures.frame import View
from bot.pictures.symbols import Symbol, symbols_of
from bot.presenting.naming import measure_names
from bot.tables.dataset import Dataset
from bot.tables.measures import best_measures
from bot.wording.words import Words, shortened
from knn_core.points import Array

SMALL_TABLE = 24  # rows; up to there they are named, on squared paper
_FAR = 2  # a newcomer stays out of view if it is further from the rows than this many times their spread
_ARROW_ROOM = 0.3  # the share by which a view then grows on that side, for an arrow
_OVERHANG = 0.3  # a view follows the circle past the last rows by this share of their spread, at most
_AROUND = 1.12  # a close-up is this many times as wide as the neighbourhood
_COMPANY = 12  # where no circle gives a close-up its size, it grows until it holds so many places…
_MOST_GROWTH = 2.5  # …or until it is this many times as wide as the neighbourhood
_WORTH_A_CLOSE_UP, _WORTH_IT_IF_SMALL = 0.6, 0.22  # the largest share of the whole that is enlarged
_MOST_UNITS = 10  # whole coordinates up to here are drawn from 0, as in a maths lesson


class Circle(NamedTuple):
    """The places as far from the newcomer as its last neighbour: a diamond (p = 1), a circle (2) or a square (∞)."""

    radii: Array  # along each measure
    p: float


@dataclass(frozen=True)
class Scene:
    places: Array  # a row for each point, with one measure or two
    classes: Array  # for each row, its place in `symbols`
    symbols: Sequence[Symbol]
    measures: Sequence[str]
    measure_count: int  # of the table, which may have more than those shown
    names: Sequence[str]  # for each row; without them, no name is written
    units: Array  # for each measure shown, lengths that count the same in a distance
    whole: View
    close_up: View | None = None
    newcomer: Array | None = None
    neighbours: Sequence[int] = ()  # rows (from 0), nearest first
    circle: Circle | None = None

    @property
    def is_small(self) -> bool:
        return len(self.places) <= SMALL_TABLE

    @property
    def is_projection(self) -> bool:
        return self.measure_count > len(self.measures)

    def question(self) -> "Scene":
        """The same, without its answer."""
        return replace(self, neighbours=(), circle=None, close_up=None)


def table_scene(dataset: Dataset, is_scaled: bool, words: Words) -> Scene:
    return _scene(dataset, best_measures(dataset.table), is_scaled, symbols_of(dataset, words), words)


def _scene(dataset: Dataset, pair: list[int], is_scaled: bool, symbols: dict[str, Symbol], words: Words) -> Scene:
    table, measures = dataset.table, measure_names(dataset, words)
    names = shortened([name or "" for name in table.names]) if len(table) <= SMALL_TABLE and any(table.names) else []
    place_of = {label: place for place, label in enumerate(symbols)}
    classes = np.array([place_of[label] for label in table.classes])
    whole = View.around(table.values[:, pair])
    units = np.where(is_scaled & (whole.spans > 0), whole.spans, 1)
    shown = [measures[at] for at in pair]
    return Scene(
        table.values[:, pair], classes[table.codes], [*symbols.values()], shown, len(measures), names, units, whole
    )


def _with_answer(scene: Scene, answer: Answer, pair: list[int]) -> Scene:
    method, neighbours = answer.method, answer.verdict.neighbours
    has_circle = not scene.is_projection and (not method.scale or scene.whole.spans.all())  # scaling drops a constant
    with np.errstate(over="ignore"):
        radii = np.minimum(neighbours[-1].distance * scene.units, 1e302)
    circle = Circle(radii, method.p) if has_circle else None
    rows = [neighbour.row - 1 for neighbour in neighbours]
    return replace(scene, newcomer=np.array(answer.point)[pair], neighbours=rows, circle=circle)


def exercise_scene(exercise: Exercise, symbols: dict[str, Symbol], words: Words) -> Scene:
    """Its view depends on the rows and the newcomer alone, so that it says nothing of the answer."""
    pair = [*range(len(exercise.point))]
    scene = _with_answer(_scene(exercise.dataset, pair, False, symbols, words), exercise, pair)
    places = np.vstack([scene.places, exercise.point])
    if len(pair) == 2 and np.isin(places, range(_MOST_UNITS + 1)).all():
        return replace(scene, whole=View(np.zeros(2), np.full(2, places.max())))
    return replace(scene, whole=View.around(places))


def answer_scene(answer: Answer, words: Words) -> Scene:
    """With a close-up on the neighbours, if they take only a small part of the table."""
    pair, symbols = best_measures(answer.table), symbols_of(answer.dataset, words)
    scene = _with_answer(_scene(answer.dataset, pair, answer.method.scale, symbols, words), answer, pair)
    rows, newcomer = scene.whole, np.array(answer.point)[pair]
    spread = _length(rows.spans, scene.units)
    is_far = spread > 0 and _length(newcomer - newcomer.clip(*rows), scene.units) > _FAR * spread
    whole = _towards(rows, newcomer) if is_far else View.around(*rows, newcomer)
    near = _neighbourhood(scene, newcomer, rows if is_far else whole, is_far)
    share = _WORTH_IT_IF_SMALL if scene.is_small else _WORTH_A_CLOSE_UP
    if 0 < _length(near.spans, scene.units) < share * _length(whole.spans, scene.units):
        return replace(scene, whole=whole, close_up=near)
    return replace(scene, whole=View.around(*whole, *near))


def _length(gaps: Array, units: Array) -> float:
    with np.errstate(over="ignore"):
        return float(np.abs(gaps / units).max())


def _neighbourhood(scene: Scene, newcomer: Array, whole: View, is_far: bool) -> View:
    """A square around the neighbours, the newcomer and its circle, less what lies well beyond the data."""
    seated, units = scene.places[list(scene.neighbours)], scene.units
    near = needed = View.around(seated) if is_far else View.around(seated, newcomer)
    if scene.circle and not is_far:
        near = View.around(newcomer - scene.circle.radii, newcomer + scene.circle.radii)
    middle, half = near.low + near.spans / 2, _AROUND * _length(near.spans, units) / 2
    with np.errstate(over="ignore"):
        if not half or not scene.circle or is_far:  # no circle gives it its size, so the rows around do
            gaps = np.unique(np.abs((scene.places - middle) / units).max(axis=1))
            company = gaps[:_COMPANY][-1]
            half = np.clip(company, half, _MOST_GROWTH * half) if half else min(company, _AROUND * gaps[:2][-1])
        low, high, overhang = middle - half * units, middle + half * units, _OVERHANG * whole.spans * (not is_far)
    low = np.where(low < whole.low - overhang, whole.low, low)
    high = np.where(high > whole.high + overhang, whole.high, high)
    near = View.around(low, high, *needed)
    return _towards(near, newcomer) if is_far else near


def _towards(view: View, newcomer: Array) -> View:
    room = _ARROW_ROOM * view.spans
    return View.around(*view, newcomer.clip(view.low - room, view.high + room))
