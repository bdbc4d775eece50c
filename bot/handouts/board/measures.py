"""The measures that a board carries, and the range and the step of each one's slider."""

import json
from itertools import takewhile
from typing import Any

import numpy as np

from bot.features.verdict.speech import trait_keys
from bot.pictures.ticks import round_steps
from bot.presenting.naming import measure_names
from bot.tables.dataset import Dataset, narrowed
from bot.tables.measures import best_measures, plain_numbers
from bot.tables.subjects import USUAL_SCORES
from bot.wording.words import LANGUAGES, Words
from knn_core.points import Array

MOST_SLIDERS = 6  # more would push the answer off the screen
_MOST_MEASURES = 40  # in a menu
_MOST_BYTES = 2_000_000  # of values: what a school's platform takes, and a phone loads at once
_ROWS_LOOKED_AT = 500  # enough to tell how many bytes a value takes
_FEWEST_STEPS, _USUAL_STEPS, _MOST_STEPS = 8, 100, 1000  # of a slider


def carried(dataset: Dataset) -> Dataset:
    """All the measures if there is room. Otherwise the best two, and then the first others."""
    table = dataset.table
    sample = table.values[:_ROWS_LOOKED_AT, :_MOST_MEASURES]
    bytes_a_measure = len(json.dumps(plain_numbers(sample.ravel()), separators=(",", ":"))) / sample.size * len(table)
    room = min(_MOST_MEASURES, int(_MOST_BYTES / bytes_a_measure))
    if room >= len(table.features) or has_sliders(dataset):
        return dataset
    places = list(dict.fromkeys([*best_measures(table), *range(room)]))[: max(room, 2)]
    return narrowed(dataset, tuple(sorted(places)))


def has_sliders(dataset: Dataset) -> bool:
    """Whether the board opens on every measure, and not on a plane. The Hat weighs all of a pupil's scores."""
    return dataset.voice.has_houses and 2 < len(dataset.table.features) <= MOST_SLIDERS


def measures_of(dataset: Dataset, words: Words) -> list[dict[str, Any]]:
    """`spellings` are what an address may call a measure, the usual one first."""
    table = dataset.table
    translations = [measure_names(dataset, Words(language)) for language in LANGUAGES if dataset.subject.measures]
    return [
        {
            "name": name,
            "spellings": [table.features[at], name, *(names[at] for names in translations)],
            "values": plain_numbers(table.columns[at]),
            **_slider(dataset, at),
        }
        for at, name in enumerate(measure_names(dataset, words))
    ]


def _slider(dataset: Dataset, place: int) -> dict[str, float]:
    """The Hat's scores share one range, which takes in all of the table's."""
    table = dataset.table
    are_scores = bool(trait_keys(dataset)) and dataset.voice.has_houses
    values = table.values.ravel() if are_scores else table.columns[place]
    low, high = float(values.min()), float(values.max())
    if are_scores:
        scores = dataset.subject.scores or USUAL_SCORES
        low, high = min(low, scores.min), max(high, scores.max)
    step = _step(values, high - low or abs(high) or 1)
    return {"low": low, "high": high, "step": step}


def _step(values: Array, span: float) -> float:
    """The largest round step that reaches every one of the values, if there is one."""
    steps = takewhile(lambda step: step <= span / _FEWEST_STEPS, map(float, round_steps(span / _MOST_STEPS)))
    exact = [step for step in steps if np.allclose(values / step, (values / step).round(), rtol=1e-12, atol=1e-9)]
    return max(exact, default=float(next(round_steps(span / _USUAL_STEPS))))
