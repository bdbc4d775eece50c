"""Choosing the few points that test a program well.

Random points will not do: one neighbour too many shows on under 1% of them. So many are tried, and the best are kept.
For example, take a point whose 7 neighbours vote 4-3, and whose 8th row makes that 4-4. A right program can only give
the first class. One that takes 8 neighbours may give the second, and is caught.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import permutations

import numpy as np

from bot.features.checking.seating import NO_CLASS
from bot.features.checking.slips import Slip, Slips
from bot.tables.measures import decimal_places
from bot.tables.method import Method
from bot.wording.errors import Refusal
from bot.wording.words import Words
from knn_core import Classifier, Table, minkowski
from knn_core.points import Array

MOST_POINTS = 100
_TRIED = 40_000  # points that the core classifies
_STUDIED = (200, 1500)  # points on which every slip is worked out: the fewest and the most, by the table's size
_WORK = 10**8  # points × values of the table, for a few seconds of study
_ROUNDS = 8  # each goal is met this many times if there is room, since real programs vary more than our models
_CLOSE_MARGIN = 2  # one neighbour more or less can change a vote that is so close
_CLASSES_PAIRED = 5  # with more, a point for each pair of classes would fill the kit

Answers = tuple[str, Array]  # a kind of slip, and the set of classes that it could give for each point


def accepted_classes(method: Method, points: Array) -> Array:
    """For each point, the set of the right answers: the verdict and its contenders."""
    code_of = method.dataset.table.code_of
    outcomes = method.classifier().outcomes(points)
    return np.array([sum(2 << code_of[label] for label in (each.label, *each.contenders)) for each in outcomes], object)


def choose_points(method: Method, words: Words) -> Array:
    """The kit's points, the most telling first. Every right program is right on them, whatever its tie rules."""
    table, points = method.dataset.table, _promising(method)
    slips, right = Slips.on_table(method, points, words), accepted_classes(method, points)
    seating = slips.queue.seat(method.k)
    all_tied_vote = seating._replace(seats=(seating.sure | seating.tied).sum(axis=1))
    # A pupil's floats may see a tie where exact arithmetic sees none. Several answers are right only on a plain draw.
    is_fair = (seating.winners(table.codes) == right) & (all_tied_vote.winners(table.codes) == right)
    is_fair &= seating.has_no_choice | is_single(right)
    if not (is_fair & is_single(right)).any():
        raise Refusal("no_points", k=method.k)
    answers = answers_of(slips.with_k(method.k))
    each_class = [right == 2 << code for code in range(min(len(table.classes), _CLASSES_PAIRED))]
    goals = [[*catching(answers, right), *_drawn_pairs(slips, right), *each_class], telling_apart(answers)]
    return np.asarray(points[cover(goals, is_fair, _ROUNDS)])


def answers_of(slips: Iterable[Slip]) -> list[Answers]:
    return [(slip.cause.kind, slip.classes) for slip in slips if slip.classes is not None]


def some_rows(table: Table, rows: slice) -> Table:
    return replace(table, values=table.values[rows], labels=table.labels[rows], names=table.names[rows])


def is_single(sets: Array) -> Array:
    return np.asarray(sets & (sets - 1) == 0)


def catching(slips: Sequence[Answers], right: Array) -> list[Array]:
    """Goals: points where a slip is sure to be wrong, then points where its own tie rule may make it so."""
    return [given & right == 0 for _, given in slips] + [given & ~(right | NO_CLASS) != 0 for _, given in slips]


def telling_apart(slips: Sequence[Answers]) -> list[Array]:
    """Goals: points where two kinds of slip are sure to answer differently or, failing that, where they may."""
    kinds, answers = np.array([kind for kind, _ in slips]), np.array([given for _, given in slips])
    goals: list[Array] = []
    for kind, given in slips:
        others = answers[kinds != kind]
        are_apart = given & others == 0
        goals += list(np.where(are_apart.any(axis=1, keepdims=True), are_apart, given & ~others != 0))
    return goals


def cover(goals_by_rank: Sequence[Sequence[Array]], allowed: Array, rounds: int) -> list[int]:
    """Again and again, the point that meets the most goals that are still open. A goal says which points meet it."""
    chosen: list[int] = []
    ranks = [np.array(goals, bool) & allowed for goals in goals_by_rank]  # each of shape (goals, points)
    for _ in range(rounds):
        start = len(chosen)
        for goals in ranks:
            meets = goals[~goals[:, chosen[start:]].any(axis=1)]
            meets[:, chosen] = False
            while meets.any() and len(chosen) < MOST_POINTS:
                chosen.append(best := int(meets.sum(axis=0).argmax()))
                meets = meets[~meets[:, best]]
    return chosen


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


def _promising(method: Method) -> Array:
    """Points worth studying: drawn votes, votes that hang on the first or the last row, close calls, and any others."""
    table = method.dataset.table
    studied = int(np.clip(_WORK // table.values.size, *_STUDIED))
    points = _tries(method, _TRIED * studied // _STUDIED[1])
    outcomes = method.classifier().outcomes(points)
    sure = [at for at, outcome in enumerate(outcomes) if not outcome.contenders]
    chosen = [at for at, outcome in enumerate(outcomes) if outcome.margin == 0][: studied // 5]
    for rows in (slice(1, None), slice(None, -1)) if len(table) > method.k else ():
        others = Classifier(some_rows(table, rows), method.k, minkowski(method.p), method.scale).outcomes(points)
        changed = [at for at in sure if others[at].contenders or others[at].label != outcomes[at].label]
        changed.sort(key=lambda at: outcomes[at].label in [others[at].label, *others[at].contenders])
        chosen += changed[: studied // 15]
    chosen += [at for at in sure if outcomes[at].margin <= _CLOSE_MARGIN][: studied * 3 // 5]
    return np.asarray(points[list(dict.fromkeys([*chosen, *sure, 0]))[:studied]])


def _drawn_pairs(slips: Slips, right: Array) -> Iterator[Array]:
    """Goals that catch one neighbour too few or too many, whatever fixed order of the classes settles the draws."""
    k, classes = slips.method.k, range(len(slips.method.dataset.table.classes))
    for seating in (slips.queue.seat(k - 1), slips.queue.seat(k + 1)) if len(classes) <= _CLASSES_PAIRED else ():
        leaders = seating.winners(slips.codes)
        for first, second in permutations(classes, 2):
            yield seating.has_no_choice & (leaders == 2 << first | 2 << second) & (right == 2 << first)
