"""Choosing points on which every correct program agrees, and on which each slip shows and differs from the others.

Random points will not do: one neighbour too many shows on under 1% of them. So many are tried, and the best are kept.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress, permutations
from random import Random

import numpy as np

from bot.features.checking.marking import Slip
from bot.features.checking.rankings import Ranking, set_of
from bot.features.checking.slips import other_counts, slips_on, true_rankings
from bot.tables.method import Method
from bot.tables.precision import decimal_places
from bot.wording.errors import Refusal
from bot.wording.words import Words
from knn_core import Classifier, minkowski
from knn_core.points import Array

MOST_POINTS = 100
_TRIED = 40_000  # points that the core classifies
_STUDIED = (200, 1500)  # points on which every slip is worked out: the fewest and the most, by the table's size
_WORK = 10**8  # points × values of the table, for a few seconds of study
_ROUNDS = 8  # each goal is met this many times if there is room, since real programs vary more than our models
_CLOSE_MARGIN = 2
_CLASSES_PAIRED = 5  # with more, a point for each pair of classes would fill the kit

_Draw = tuple[list[int], list[int]]  # the classes that draw, in the order met; and the class of each seat


@dataclass(frozen=True)
class Probes:
    points: Array  # one a row
    right: list[int]  # for each, the set that holds its one right class
    slips: list[Slip]


def choose_probes(method: Method, words: Words) -> Probes:
    points, codes = _promising(method)
    true = true_rankings(method, points)
    right = [set_of([code]) for code in codes]
    # A pupil's floats may see a tie where exact arithmetic sees none.
    are_sure = [ranking.winners(method.k) == answer for ranking, answer in zip(true, right, strict=True)]
    if not any(are_sure):
        raise Refusal("no_probes", k=method.k)
    points, true, right = points[are_sure], list(compress(true, are_sure)), list(compress(right, are_sure))
    slips = slips_on(method, points, true, words)
    chosen = _cover(_goals(method, true, right, slips), len(points))
    Random(0).shuffle(chosen)
    kept = [slip._replace(answers=[slip.answers[at] for at in chosen]) for slip in slips]
    return Probes(points[chosen], [right[at] for at in chosen], kept)


def _tries(method: Method, count: int) -> Array:
    """Points written like the table's: anywhere in its range, between two rows, and around its first and last row."""
    table, scores, chance = method.dataset.table, method.dataset.subject.scores, np.random.default_rng(0)
    low, high = (scores.min, scores.max) if scores else table.bounds
    anywhere = low + chance.random((count, len(table.features))) * np.subtract(high, low)
    rows = table.values[chance.integers(len(table), size=(2, count))]
    ends = table.values[chance.choice([0, -1], count)]
    share = chance.random((count, 1))
    between = rows[0] + share * (rows[1] - rows[0])
    mixes = np.stack(
        [
            anywhere,
            between + (anywhere - between) / 10,
            ends + share * (anywhere - ends),
            ends + share * (rows[0] - ends),
        ]
    )
    points = mixes[np.arange(count) % len(mixes), np.arange(count)]
    for column, values in zip(points.T, table.columns[:, :100].tolist(), strict=True):
        places = 0 if scores else decimal_places(values)
        column[:] = [round(value, places) + 0.0 for value in column.tolist()]
    return np.asarray(chance.permutation(np.unique(points, axis=0)))


def _promising(method: Method) -> tuple[Array, list[int]]:
    """Points with no contender, and the code of their class. Most are close calls, or hang on the first or last row."""
    table = method.dataset.table
    studied = int(np.clip(_WORK // table.values.size, *_STUDIED))
    points = _tries(method, _TRIED * studied // _STUDIED[1])
    outcomes = method.classifier().outcomes(points)
    sure = [at for at, outcome in enumerate(outcomes) if not outcome.contenders]
    chosen: list[int] = []
    for rows in (slice(1, None), slice(None, -1)) if len(table) > method.k else ():
        shorter = replace(table, values=table.values[rows], labels=table.labels[rows], names=table.names[rows])
        others = Classifier(shorter, method.k, minkowski(method.p), method.scale).outcomes(points)
        changed = [at for at in sure if others[at].contenders or others[at].label != outcomes[at].label]
        chosen += sorted(changed, key=lambda at: outcomes[at].label in [others[at].label, *others[at].contenders])[
            : studied // 15
        ]
    chosen += [at for at in sure if outcomes[at].margin <= _CLOSE_MARGIN][: studied * 3 // 4]
    chosen = list(dict.fromkeys([*chosen, *sure]))[:studied]
    return points[chosen], [table.code_of[outcomes[at].label] for at in chosen]


def _goals(method: Method, true: Sequence[Ranking], right: Sequence[int], slips: Sequence[Slip]) -> list[list[Array]]:
    """What the points must achieve, most important first. A goal is an array: whether each point would meet it."""
    programs = [(slip.kind, np.array(slip.answers, object)) for slip in slips]
    explanations, answers = list(programs), np.array(right, object)
    classes = method.dataset.table.classes
    draws = []
    for kind, count in other_counts(method):
        leaders = [_drawn(ranking, count) for ranking in true]
        if (could_give := dict(explanations).get(kind)) is None:
            continue
        settled = {at: _settlements(draw, classes) for at, draw in enumerate(leaders) if draw}
        for way in zip(*settled.values(), strict=True):
            given = could_give.copy()
            given[list(settled)] = [set_of([code]) for code in way]
            programs.append((kind, given))
        # Whatever fixed order settles a draw between two classes, it is wrong on one of these two points.
        pairs = np.array([set_of(each[0]) if each else 0 for each in leaders], object)
        for first, second in permutations(range(len(classes)), 2) if len(classes) <= _CLASSES_PAIRED else ():
            draws.append((pairs == set_of([first, second])) & (answers == set_of([first])))
    caught = [(given & answers) == 0 for _, given in programs]
    # Where nothing is sure to catch a slip, a point may still catch it under the program's own tie rule.
    caught += [given != answers for _, given in programs]
    told_apart = [
        (given & other) == 0 for kind, given in programs for other_kind, other in explanations if other_kind != kind
    ]
    return [caught + draws + [answers == each for each in sorted(set(right))[:_CLASSES_PAIRED]], told_apart]


def _drawn(ranking: Ranking, count: int) -> _Draw | None:
    """The draw among so many neighbours, if there is one and it does not rest on the order of equal distances."""
    rows = ranking.rows
    if len(rows) > count and rows[count].level == rows[count - 1].level:
        return None
    seats = [each.code for each in rows[:count]]
    votes = Counter(seats)
    leaders = [code for code in votes if votes[code] == max(votes.values())]
    levels_met = {rows[seats.index(code)].level for code in leaders}
    return (leaders, seats) if len(levels_met) == len(leaders) > 1 else None


def _settlements(draw: _Draw, classes: Sequence[str]) -> list[int]:
    """The class that each usual way of settling a drawn vote gives: the first and the last, in each of four orders."""
    leaders, seats = draw
    orders = [
        leaders,  # as met among the neighbours
        sorted(leaders, key=classes.__getitem__),  # by the alphabet
        sorted(leaders),  # as met in the table
        sorted(leaders, key=seats[::-1].index),  # by when they got their last vote
    ]
    return [order[end] for order in orders for end in (0, -1)]


def _cover(goals_by_rank: Sequence[Sequence[Array]], count: int) -> list[int]:
    """Again and again, the point that meets the most goals that are still open."""
    chosen: list[int] = []
    for _ in range(_ROUNDS):
        start = len(chosen)
        for goals in goals_by_rank:
            meets = np.array(goals, bool).reshape(-1, count)  # (goals, points)
            meets = meets[~meets[:, chosen[start:]].any(axis=1)]
            meets[:, chosen] = False
            while meets.any() and len(chosen) < MOST_POINTS:
                chosen.append(best := int(meets.sum(axis=0).argmax()))
                meets = meets[~meets[:, best]]
    return chosen
