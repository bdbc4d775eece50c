"""What is said aloud of a verdict: the Hat's remark on the pupil, then the line that announces the class.

The values alone choose among the lines of `speech.yaml`. The board does the same in `speech.js`.
"""

import math
import re
from collections.abc import Sequence

import numpy as np

from bot.features.verdict.asking import Answer
from bot.presenting.naming import measure_names
from bot.tables.dataset import Dataset
from bot.tables.subjects import TRAITS, measure_called
from bot.wording.words import Phrase, Words, shown

EVEN_SHARE = 1 / 6  # of the table's range: scores out of 10 are even within 1 point, and scores out of 20 within 3
_MULTIPLIER, _MODULUS = 48_271, 2**31 - 1  # Lehmer's random generator, whose products JavaScript holds exactly
_LINE, _PROFILE, _LIKENESS = 1, 100, 10_000  # each choice reads other digits of the lot, so that they vary apart


def speech(answer: Answer, words: Words) -> str:
    remarks = [_on_the_profile(answer, words), _on_the_likeness(answer, words)] if answer.voice.has_houses else []
    return " ".join(filter(None, [*remarks, spoken_line(answer, words)]))


def spoken_line(answer: Answer, words: Words) -> str:
    """It tells nothing of the values, so it may be shared."""
    voice, verdict = answer.voice, answer.verdict
    winner, runner_up, *_ = [*(voice.phrase(label, words) for label in verdict.votes), ""]
    key = f"{voice.lines(verdict.label)}.{verdict.hesitation}"
    return words.one_of(key, _lot(answer.point) // _LINE, label=winner, other=runner_up)


def _lot(point: Sequence[float]) -> int:
    """A number that looks random, and that these values always draw."""
    lot = 1
    for value in point:
        thousandths = math.floor(abs(value) * 1000 % _MODULUS)
        lot = (lot + thousandths) * _MULTIPLIER % _MODULUS
    return lot


def trait_keys(dataset: Dataset) -> list[str]:
    """What the catalogues call each measure. Nothing, unless they are scores that can be compared with each other."""
    table, (lows, highs) = dataset.table, dataset.table.bounds
    share_a_scale = max(lows) <= min(highs) and not any(table.units) and not dataset.unequal_ranges
    if len(table.features) < 2 or not (dataset.subject.scores or share_a_scale):
        return []
    keys = dataset.subject.measures or map(measure_called, table.features)
    return [key if key and key in TRAITS else "other" for key in keys]


def even_spread(dataset: Dataset) -> float:
    return float(np.ptp(dataset.table.bounds)) * EVEN_SHARE


def _on_the_profile(answer: Answer, words: Words) -> str:
    keys, scores = trait_keys(answer.dataset), sorted(answer.point)
    if not keys:
        return ""
    lead, lag, spread = scores[-1] - scores[-2], scores[1] - scores[0], scores[-1] - scores[0]
    place = answer.point.index(scores[-1] if lead >= lag else scores[0])  # of the trait that stands furthest apart
    if spread == 0:
        fact = "same"
    elif spread <= even_spread(answer.dataset):
        fact = "even"
    elif lead == lag == 0:
        fact = "contrast"
    else:
        fact = f"{'highest' if lead >= lag else 'lowest'}.{keys[place]}"
    trait = measure_names(answer.dataset, words)[place]
    return words.one_of(f"remark.{fact}", _lot(answer.point) // _PROFILE, trait=trait)


def _on_the_likeness(answer: Answer, words: Words) -> str:
    nearest = answer.verdict.neighbours[0]
    if tuple(answer.table.values[nearest.row - 1]) == answer.point:
        fact = "twin"
    else:
        fact = "like" if nearest.label == answer.verdict.label else "like_elsewhere"
    is_named = nearest.name and re.search(r"[^\W\d_]", nearest.name)  # a number is no name
    name = shown(nearest.name) if is_named else Phrase(words("remark.unnamed", row=nearest.row))
    house = answer.voice.name(nearest.label, words)
    return words.one_of(f"remark.{fact}", _lot(answer.point) // _LIKENESS, name=name, house=house)
