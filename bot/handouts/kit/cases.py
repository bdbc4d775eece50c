"""The cases that a kit's checker puts to each function, with the right answers and those of every slip.

Small cases come first, so that a pupil's first counter-example can be worked by hand.
A row is given by its place in `rows`, which holds the table and then a few invented tables of five rows.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from bot.features.checking.points import catching, cover, telling_apart
from bot.features.checking.seating import ANY_CLASS, Seating, codes_in, set_among, set_of_each, usual, votes_for
from bot.features.checking.slips import Slip, Slips, cause_of, distance_slips, vote_slips
from bot.tables.measures import plain_numbers
from bot.tables.method import Method
from bot.wording.words import Words
from knn_core.points import Array

Json = dict[str, Any]

_SMALL_TABLES = ([0, 1, 2, 1, 2], [2, 1, 0, 0, 1], [1, 0, 1, 0, 0])  # the classes of their rows, among three
_SMALL_KS = (3, 1, 2, 4, 5)  # three first: it is the smallest real vote
_SMALL_POINTS = 60  # tried on each small table
_DIGITS = 10  # invented values go from 0 to 9
_DISTANCE_CASES = 6  # of each sort: invented, and from the table
_NEIGHBOUR_CASES = 16  # on the whole table, where each call takes a while
_VOTES_TRIED = 200  # of each size
_MOST_LISTED = 500  # rows of one answer. Of a longer one, only the length is checked


def plain(points: Array) -> list[list[float]]:
    return [plain_numbers(point) for point in points]


@dataclass(frozen=True)
class _Batch:
    """Points with the same rows and the same k."""

    slips: Slips
    first_row: int
    k: int
    whole: Slips  # the same points on the kit's own table

    def all_slips(self) -> list[Slip]:
        ignored = self.whole.queue.seat(self.k)
        shifted = ignored._replace(rows=ignored.rows - self.first_row)  # `_seats` adds it back
        cause = cause_of("table_ignored", "", self.slips.words)
        return [*self.slips.with_k(self.k), Slip(cause, shifted, ignored.winners(self.whole.codes))]


def cases_of(method: Method, points: Array, words: Words) -> Json:
    """`points` are the kit's own, the most telling first."""
    table, chance = method.dataset.table, np.random.default_rng(0)
    # The first and the last row are points too: a program that skips them may never change a vote.
    own = Slips.on_table(method, np.concatenate([points, table.values[[0, -1]]]), words)
    whole = _Batch(own, 0, method.k, own)
    clear = np.flatnonzero(own.queue.seat(method.k).has_no_choice).tolist() or list(range(len(own.points)))
    for_neighbours = list(dict.fromkeys(clear[:_NEIGHBOUR_CASES] + clear[-2:]))
    met = Counter(table.codes[own.queue.rows[for_neighbours, : method.k]].ravel().tolist())
    three = np.resize([code for code, _ in met.most_common(3)], 3)  # classes of which `neighbours` will give rows

    rows, codes, small = plain(table.values), table.codes.tolist(), []
    small_points = chance.integers(_DIGITS, size=(_SMALL_POINTS, len(table.features))).astype(float)
    on_whole = replace(own, points=small_points)
    for classes in _SMALL_TABLES:
        values = chance.integers(_DIGITS, size=(len(classes), len(table.features))).astype(float)
        slips = Slips(method, words, values, three[classes], small_points)
        small += [_Batch(slips, len(rows), k, on_whole) for k in _SMALL_KS]
        rows, codes = rows + plain(values), codes + three[classes].tolist()
    small.sort(key=lambda batch: _SMALL_KS.index(batch.k))

    studied = [(batch, batch.all_slips()) for batch in small]
    chosen = [(*studied[at // _SMALL_POINTS], at % _SMALL_POINTS) for at in _telling_small_cases(studied)]
    whole_slips = whole.all_slips()
    return {
        "rows": rows,
        "codes": codes,
        "size": len(table),
        "distance": _distance_cases(method, points, chance, words),
        "neighbours": _search_cases([*chosen, *((whole, whole_slips, at) for at in for_neighbours)], of_rows=True),
        "vote": _vote_cases(method, three, chance, words),
        "prediction": _search_cases([*chosen, *((whole, whole_slips, at) for at in range(len(points)))], of_rows=False),
    }


def _telling_small_cases(studied: Sequence[tuple[_Batch, list[Slip]]]) -> list[int]:
    """Among those with no tie for the last seat, a few that show the slips and tell them apart."""
    seatings = [batch.slips.queue.seat(batch.k) for batch, _ in studied]
    right = np.concatenate(
        [each.winners(batch.slips.codes) for each, (batch, _) in zip(seatings, studied, strict=True)]
    )
    answers = [
        (same[0].cause.kind, np.concatenate([np.asarray(slip.classes) for slip in same]))
        for same in zip(*(slips for _, slips in studied), strict=True)
        if same[0].classes is not None
    ]
    with_each_k = [np.repeat([batch.k == k for batch, _ in studied], _SMALL_POINTS) for k in _SMALL_KS]
    goals = [catching(answers, right) + with_each_k, telling_apart(answers)]
    return sorted(cover(goals, np.concatenate([each.has_no_choice for each in seatings]), rounds=2))


def _search_cases(chosen: Sequence[tuple[_Batch, list[Slip], int]], of_rows: bool) -> Json:
    """The cases of `neighbours`, whose answers are rows, or those of `predict`, whose answers are classes."""
    cases: list[Json] = []
    answers: list[list[Any]] = []
    for batch, slips, at in chosen:
        queue, first = batch.slips.queue, batch.first_row
        seating = queue.seat(batch.k)
        cases.append(
            {
                "table": [first, first + len(batch.slips.values)],
                "point": plain(batch.slips.points[[at]])[0],
                "k": batch.k,
                "is_small": first > 0,
                "nearest": (queue.rows[at, : batch.k] + first).tolist(),
                "distances": [float(f"{each:.4g}") for each in queue.distances[at, : batch.k]] if of_rows else [],
                "right": _seats(seating, at, first) if of_rows else _codes(seating.winners(batch.slips.codes)[at]),
            }
        )
        if of_rows:
            seated = [(slip.cause, slip.seating) for slip in slips if slip.seating and slip.cause.kind != "no_vote"]
            answers.append([(cause, _seats(each, at, first)) for cause, each in seated])
        else:
            answers.append([(slip.cause, _codes(slip.classes[at])) for slip in slips if slip.classes is not None])
    return {"cases": cases, "slips": [[same[0][0], [each for _, each in same]] for same in zip(*answers, strict=True)]}


def _seats(seating: Seating, at: int, first_row: int) -> list[Any]:
    """How many rows there are, those that are sure, those that may be the others, and whether an error fits too."""
    rows, sure, tied, count, is_short, is_cut = (part[at % len(part)] for part in seating)
    if sure.sum() + tied.sum() > _MOST_LISTED:
        return [int(count), [], None, bool(is_short)]
    others = None if is_cut else (rows[tied] + first_row).tolist()
    return [int(count), (rows[sure] + first_row).tolist(), others, bool(is_short)]


def _codes(classes: int) -> list[int] | None:
    return None if classes == ANY_CLASS else codes_in(int(classes))


def _distance_cases(method: Method, points: Array, chance: np.random.Generator, words: Words) -> Json:
    table, p = method.dataset.table, method.p
    invented = chance.integers(_DIGITS, size=(2, _DISTANCE_CASES, len(table.features)))
    rows = table.values[np.linspace(0, len(table) - 1, _DISTANCE_CASES).astype(int)]
    firsts = np.concatenate([invented[0], np.resize(points, rows.shape)])
    seconds = np.concatenate([invented[1], rows])
    gaps = (firsts - seconds).T
    with np.errstate(all="ignore"):  # huge values overflow in a pupil's program too
        right = usual(p)(gaps)
        slips = [(cause, measure(gaps)) for cause, measure in distance_slips(method, words)]
        slips += [(cause_of("rounded", "distance", words), right.round(places)) for places in (0, 1, 2)]
        slips.append((cause_of("rounded", "distance", words), np.floor(right)))
        if 1 < p < np.inf:
            slips.append((cause_of("half_not_root", "distance", words, p=p), right**p / p))
    cases = zip(plain(firsts), plain(seconds), right.tolist(), strict=True)
    return {
        "cases": [{"point": first, "other": second, "right": value} for first, second, value in cases],
        "slips": [[cause, values.tolist()] for cause, values in slips],
    }


def _vote_cases(method: Method, three: Array, chance: np.random.Generator, words: Words) -> Json:
    cases, answers = [], []
    for size in dict.fromkeys((*_SMALL_KS, method.k)):
        for ballots, right, slips in _telling_votes(
            three[chance.integers(3, size=(_VOTES_TRIED, size))], method, words
        ):
            cases.append({"ballots": ballots, "k": size, "is_small": size != method.k, "right": right})
            answers.append(slips)
    return {"cases": cases, "slips": [[same[0][0], [each for _, each in same]] for same in zip(*answers, strict=True)]}


def _telling_votes(ballots: Array, method: Method, words: Words) -> Iterator[tuple[list[int], Any, list[Any]]]:
    votes = votes_for(ballots)
    right = set_among(ballots, votes == votes.max(axis=1, keepdims=True))
    slips = [(slip.cause, np.asarray(slip.classes)) for slip in vote_slips(ballots, method, words)]
    slips.append((cause_of("no_vote", "vote", words, "first_wins"), set_of_each(ballots)[:, 0]))
    answers = [(cause.kind, classes) for cause, classes in slips]
    each_result = [right == classes for classes in set(right.tolist())]
    goals = [catching(answers, right) + each_result, telling_apart(answers)]
    for at in cover(goals, np.ones(len(ballots), bool), rounds=1):
        yield ballots[at].tolist(), _codes(right[at]), [(cause, _codes(classes[at])) for cause, classes in slips]
