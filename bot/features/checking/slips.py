"""The usual slips of a k-NN program, and the answers that each would give on some points."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial, reduce
from itertools import groupby
from operator import attrgetter, or_
from typing import Any

import numpy as np

from bot.features.checking.marking import Slip
from bot.features.checking.rankings import Measure, Ranked, Ranking, rankings, set_of, usual
from bot.presenting.naming import distance_name
from bot.tables.method import Method
from bot.wording.words import Words, shown
from knn_core.points import Array

_SPARE_ROWS = 12  # past the k-th, to see the end of a tie
_ROWS_A_DISTANCE = 8  # a program that loses equal distances reaches this many times deeper
_MEASURES_TRIED = 12  # in a wider table, only the first and the last are likely to be missed

_Found = tuple[str, str, list[int | None]]  # a kind, its hint, and its answers where they can be told


def true_rankings(method: Method, points: Array) -> list[Ranking]:
    return list(rankings(method, points, usual(method.p), _ROWS_A_DISTANCE * method.k + _SPARE_ROWS))


def slips_on(method: Method, points: Array, true: Sequence[Ranking], words: Words) -> list[Slip]:
    """`true` is what `true_rankings` gives for these points."""
    any_class = set_of(range(len(method.dataset.table.classes)))
    found = [*_wrong_distances(method, points, words), *_wrong_neighbours(method, true, words)]
    found = [each for each in found if 2 * each[2].count(None) <= len(points)]  # or it would explain anything
    slips = (Slip(kind, hint, tuple(each or any_class for each in answers)) for kind, hint, answers in found)
    return list(dict.fromkeys(slips))


def wrong_measures(method: Method, words: Words) -> Iterator[tuple[str, str, Measure]]:
    """Each slip in the distance itself: its kind, its hint, and what it computes."""
    p, names = method.p, [shown(name) for name in method.dataset.table.features]  # as the pupil's file has them
    for other in (1, 2, math.inf):
        if other != p:
            facts = {"used": distance_name(other, words), "asked": distance_name(p, words)}
            yield "other_distance", words("slip.other_distance", **facts), usual(other)
    if p in (1, math.inf):  # a square needs no absolute value
        total = np.sum if p == 1 else np.max
        yield "no_absolute", words("slip.no_absolute"), lambda gaps: total(gaps, axis=0)
        yield "no_absolute", words("slip.no_absolute"), lambda gaps: total(-gaps, axis=0)
        yield "no_absolute", words("slip.late_absolute"), lambda gaps: np.abs(total(gaps, axis=0))
    places = range(len(names)) if len(names) <= _MEASURES_TRIED else (0, len(names) - 1)
    for place in places if len(names) > 1 else ():
        yield "measure_missed", words("slip.measure_missed", name=names[place]), partial(_without_measure, p, place)


def _without_measure(p: float, place: int, differences: Array) -> Array:
    return usual(p)(np.delete(differences, place, axis=0))


def _wrong_distances(method: Method, points: Array, words: Words) -> Iterator[_Found]:
    reversed_order = "farthest", words("slip.farthest"), lambda gaps: -usual(method.p)(gaps)
    for kind, hint, measure in (*wrong_measures(method, words), reversed_order):
        yield kind, hint, [each.winners(method.k) for each in rankings(method, points, measure, method.k + _SPARE_ROWS)]


def _wrong_neighbours(method: Method, true: Sequence[Ranking], words: Words) -> Iterator[_Found]:
    k, rows = method.k, len(method.dataset.table)
    if rows == 1:
        return
    for row, which in ((0, "first"), (rows - 1, "last")):
        yield "row_missed", words(f"slip.{which}_row_missed"), [each.without(row).winners(k) for each in true]
    for kind, count in other_counts(method):
        yield kind, words("slip.count", count=count, k=k), [each.winners(count) for each in true]
    yield "nearest_skipped", words("slip.nearest_skipped"), [_without_the_nearest(each, k) for each in true]
    yield "no_vote", words("slip.no_vote", k=k), [each.winners(1) for each in true]
    # Two distances that are equal on paper are not always so in floats: a program can lose either sort.
    for same in (attrgetter("level"), attrgetter("distance")):
        for keep in (_last_of_each, _first_of_each, _first_for_each):
            yield (
                "equal_distances_lost",
                words("slip.equal_distances_lost"),
                [_by_distance(each, k, same, keep) for each in true],
            )


def other_counts(method: Method) -> list[tuple[str, int]]:
    counts = [("fewer_neighbours", method.k - 1), ("more_neighbours", method.k + 1)]
    return [(kind, count) for kind, count in counts if 1 <= count <= len(method.dataset.table)]


def _without_the_nearest(ranking: Ranking, k: int) -> int | None:
    """Any of the rows that tie for the first seat may be the one skipped."""
    firsts = {each.code: each.row for each in ranking.rows if each.level == 0}
    answers = [ranking.without(row).winners(k) for row in firsts.values()]
    return None if None in answers else reduce(or_, filter(None, answers))


def _last_of_each(equals: list[Ranked]) -> list[Ranked]:
    """A dict keyed by the distance keeps the last row."""
    return [max(equals)]


def _first_of_each(equals: list[Ranked]) -> list[Ranked]:
    """A search for the next larger distance keeps the first."""
    return [min(equals)]


def _first_for_each(equals: list[Ranked]) -> list[Ranked]:
    """`distances.index(d)` finds the first row again and again."""
    return [min(equals)] * len(equals)


def _by_distance(
    ranking: Ranking, k: int, same: Callable[[Ranked], Any], keep: Callable[[list[Ranked]], list[Ranked]]
) -> int | None:
    kept: list[Ranked] = []
    for _, equals in groupby(ranking.rows, same):
        if len(kept) > k and kept[-1].level > kept[k - 1].level:
            break
        kept += keep(list(equals))
    return Ranking(kept, ranking.is_whole).winners(k)
