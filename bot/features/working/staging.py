"""From a table and a verdict to what their pictures show: which measures, and which part of the plane."""

from dataclasses import dataclass, replace

import numpy as np

from bot.features.verdict.asking import Answer
from bot.presenting.frame import View
from bot.presenting.marks import marks_of
from bot.presenting.naming import measure_names
from bot.presenting.plane import Scene
from bot.presenting.reach import Reach
from bot.tables.dataset import Dataset
from bot.tables.measures import best_measures
from bot.wording.words import Words, shortened
from knn_core.table import Array

SMALL_TABLE = 24  # rows; up to there they are named, on squared paper
_FAR = 2  # times the table's size: a newcomer further off than that stays out of view
_OVERHANG = 0.3  # of the table's size: how far a view follows the circle beyond the rows
_AROUND = 1.12  # the zoom's size, in neighbourhoods
_COMPANY, _WIDEST = 12, 2.5  # a zoom grows to hold so many places, by so many times at most
_TOWARDS = 0.3  # of a view: the room for the arrow to a newcomer that is far off
_WORTH_A_ZOOM, _WORTH_A_ZOOM_IF_SMALL = 0.6, 0.22  # the largest share of the whole that is enlarged


@dataclass(frozen=True)
class Stage:
    dataset: Dataset
    scene: Scene
    units: Array  # of each measure drawn: lengths that count the same in a distance
    whole: View
    zoom: View | None = None

    @property
    def is_small(self) -> bool:
        return len(self.dataset.table) <= SMALL_TABLE

    @property
    def is_projection(self) -> bool:
        return len(self.dataset.table.features) > len(self.scene.measures)


def stage_table(dataset: Dataset, is_scaled: bool, words: Words, pair: list[int] | None = None) -> Stage:
    table, measures = dataset.table, measure_names(dataset, words)
    pair = pair or best_measures(table)
    is_named = len(table) <= SMALL_TABLE and any(table.names)
    names = shortened([name or "" for name in table.names]) if is_named else []
    marks = list(marks_of(dataset, words).values())
    scene = Scene(table.values[:, pair], table.codes, marks, [measures[at] for at in pair], names)
    whole = scene.whole()
    return Stage(dataset, scene, np.where(is_scaled & (whole.spans > 0), whole.spans, 1), whole)


def stage_answer(answer: Answer, words: Words) -> Stage:
    method, neighbours = answer.method, answer.verdict.neighbours
    pair = best_measures(method.dataset.table)
    stage = stage_table(method.dataset, method.scale, words, pair)
    rows, newcomer = stage.whole, np.array(answer.point)[pair]
    has_reach = not stage.is_projection and (not method.scale or rows.spans.all())  # scaling drops a constant measure
    with np.errstate(over="ignore"):
        radii = np.minimum(neighbours[-1].distance * stage.units, 1e302)
    seated = [neighbour.row - 1 for neighbour in neighbours]
    reach = Reach(radii, method.p) if has_reach else None
    scene = replace(stage.scene, newcomer=newcomer, neighbours=seated, reach=reach)

    size = _length(rows.spans, stage.units)
    is_far = size > 0 and _length(newcomer - newcomer.clip(*rows), stage.units) > _FAR * size
    whole = _towards(rows, newcomer) if is_far else View.around(*rows, newcomer)
    near = _neighbourhood(scene, stage.units, rows if is_far else whole, is_far)
    share = _WORTH_A_ZOOM_IF_SMALL if stage.is_small else _WORTH_A_ZOOM
    if 0 < _length(near.spans, stage.units) < share * _length(whole.spans, stage.units):
        return replace(stage, scene=scene, whole=whole, zoom=near)
    return replace(stage, scene=scene, whole=View.around(*whole, *near))


def _length(gaps: Array, units: Array) -> float:
    with np.errstate(over="ignore"):
        return float(np.abs(gaps / units).max())


def _neighbourhood(scene: Scene, units: Array, whole: View, is_far: bool) -> View:
    """A square around the neighbours, the newcomer and its circle, less what lies well beyond the data."""
    assert scene.newcomer is not None
    seated = scene.places[list(scene.neighbours)]
    near = needed = View.around(seated) if is_far else View.around(seated, scene.newcomer)
    if scene.reach and not is_far:
        near = View.around(scene.newcomer - scene.reach.radii, scene.newcomer + scene.reach.radii)
    middle, half = near.low + near.spans / 2, _AROUND * _length(near.spans, units) / 2
    if not half or not scene.reach or is_far:  # no circle gives the zoom its size, so the rows around do
        with np.errstate(over="ignore"):
            gaps = np.unique(np.abs((scene.places - middle) / units).max(axis=1))
        company = gaps[:_COMPANY][-1]
        half = np.clip(company, half, _WIDEST * half) if half else min(company, _AROUND * gaps[:2][-1])
    with np.errstate(over="ignore"):
        low, high, overhang = middle - half * units, middle + half * units, _OVERHANG * whole.spans * (not is_far)
    low = np.where(low < whole.low - overhang, whole.low, low)
    high = np.where(high > whole.high + overhang, whole.high, high)
    near = View.around(low, high, *needed)
    return _towards(near, scene.newcomer) if is_far else near


def _towards(view: View, newcomer: Array) -> View:
    room = _TOWARDS * view.spans
    return View.around(*view, newcomer.clip(view.low - room, view.high + room))
