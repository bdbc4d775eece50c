"""The usual slips of a k-NN program, and what a program would answer with each of them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial, reduce
from operator import or_
from typing import NamedTuple

import numpy as np

from bot.features.checking.causes import Cause
from bot.features.checking.seating import (
    NO_CLASS,
    Measure,
    Queue,
    Seating,
    ballot_boxes,
    queue_by,
    queue_of,
    set_among,
    set_of_each,
    usual,
    votes_for,
)
from bot.presenting.naming import distance_name
from bot.tables.method import Method
from bot.wording.words import Words, shown
from knn_core.points import Array

_SPARE_ROWS = 12  # past the k-th, to see the end of a tie
_ROWS_A_DISTANCE = 8  # a program that loses equal distances reaches this many times deeper
_MEASURES_TRIED = 12  # in a wider table, only the first and the last are likely to be missed
_TYPED_KS = (3, 5)  # what pupils write in place of k, beside the k of the statement


class Slip(NamedTuple):
    cause: Cause
    seating: Seating | None  # None if only its predictions tell. A seating of one line holds for every point
    classes: Array | None  # the set of its possible predictions for each point; None if only its neighbours tell


def cause_of(kind: str, step: str, words: Words, hint: str = "", **facts: object) -> Cause:
    """`hint` names another sentence than the kind's own."""
    return Cause(kind, step, words(f"slip.{hint or kind}", **facts))


def distance_slips(method: Method, words: Words) -> Iterator[tuple[Cause, Measure]]:
    p, names = method.p, [shown(name) for name in method.dataset.table.features]  # as the pupil's file has them
    cause = partial(cause_of, step="distance", words=words)
    for other in (1, 2, math.inf):
        if other != p:
            yield cause("other_distance", used=distance_name(other, words), asked=distance_name(p, words)), usual(other)
    if p in (1, math.inf):  # a square needs no absolute value
        total = np.sum if p == 1 else np.max
        yield cause("no_absolute"), lambda gaps: total(gaps, axis=0)
        yield cause("no_absolute"), lambda gaps: total(-gaps, axis=0)
        yield cause("no_absolute", hint="late_absolute"), lambda gaps: np.abs(total(gaps, axis=0))

    def only(kept: slice | Array) -> Measure:
        return lambda gaps: usual(p)(gaps[kept])

    width = len(names)
    if width > 1:
        for place in range(width) if width <= _MEASURES_TRIED else (0, width - 1):
            yield cause("measure_missed", name=names[place]), only(np.arange(width) != place)
    # In a narrower table, each of these is the same as one measure missed.
    if width > 2:
        yield cause("return_in_loop", hint="first_measure"), only(slice(1))
        yield cause("total_overwritten"), only(slice(-1, None))
    if width > 3:
        yield cause("two_measures"), only(slice(2))


def vote_slips(ballots: Array, method: Method, words: Words) -> list[Slip]:
    """A line of `ballots` holds the codes of the neighbours' classes, nearest first."""
    votes, lines = votes_for(ballots), np.arange(len(ballots))
    most = votes.max(axis=1)
    leading = votes == most[:, None]
    leaders, is_draw = set_among(ballots, leading), leading.sum(axis=1) > most
    each = set_of_each(ballots)
    by_name = alphabet_ranks(method)[ballots]
    answers = [
        ("names_compared", "", each[lines, by_name.argmax(axis=1)]),
        ("names_compared", "", each[lines, by_name.argmin(axis=1)]),
        ("last_wins", "", each[lines, _first_places(ballots).argmax(axis=1)]),
        ("last_wins", "", each[:, -1]),
        ("fewest_votes", "", set_among(ballots, votes == votes.min(axis=1, keepdims=True))),
        ("no_winner", "", np.where(is_draw, NO_CLASS, leaders)),
        ("no_winner", "no_majority", np.where(2 * most > ballots.shape[1], leaders, NO_CLASS)),
        ("draw_to_nearest", "", np.where(is_draw, each[:, 0], leaders)),
    ]
    return [Slip(cause_of(kind, "vote", words, hint), None, classes) for kind, hint, classes in answers]


def alphabet_ranks(method: Method) -> Array:
    """For each class, its place in the order in which Python sorts their names."""
    return np.array(method.dataset.table.classes, object).argsort().argsort()


@dataclass(frozen=True)
class Slips:
    """The slips on some points and rows: the method's own table, or a small one with the same columns."""

    method: Method
    words: Words
    values: Array
    codes: Array
    points: Array

    @classmethod
    def on_table(cls, method: Method, points: Array, words: Words) -> "Slips":
        table = method.dataset.table
        values, sought = (table.scaled(table.values), table.scaled(points)) if method.scale else (table.values, points)
        return cls(method, words, values, table.codes, sought)

    @cached_property
    def queue(self) -> Queue:
        """The rows as a right program sorts them."""
        depth = _ROWS_A_DISTANCE * self.method.k + _SPARE_ROWS
        return queue_by(usual(self.method.p), self.values, self.points, depth)

    def with_k(self, k: int) -> list[Slip]:
        """Always the same slips in the same order, whatever the rows, the points and k."""
        cause = partial(cause_of, step="", words=self.words)  # with no step, since `predict` could do it too
        seatings = [(each, queue.seat(k)) for each, queue in self._other_queues]
        seatings += [(each._replace(is_loose=True), self.queue.seat(count)) for each, count in self._other_counts(k)]
        seatings.append((cause("no_vote", step="vote", hint="first_wins"), self.queue.seat(1)))
        seatings.append((cause("no_vote"), self.queue.seat(1)))
        slips = [self._voted(*each) for each in seatings]
        slips += [slip for each, count in self._other_counts(k) for slip in self._by_draw_rule(each, count)]

        first_rows = queue_of(np.arange(len(self.values))[None, :])
        slips.append(self._voted(cause("not_sorted", step="neighbours"), first_rows.seat(k)))
        slips.append(self._voted(cause("return_in_loop", step="neighbours", hint="one_row"), first_rows.seat(1)))
        everyone = first_rows.seat(len(self.values))
        slips += [Slip(cause("whole_table"), everyone, classes) for classes in self._votes_of_the_whole_table()]

        # As predictions, these two are the same as `no_vote`.
        slips.append(Slip(cause("return_in_loop", step="neighbours", hint="one_row"), self.queue.seat(1), None))
        nearest = replace(self.queue, rows=self.queue.rows[:, :1].repeat(self.queue.rows.shape[1], axis=1))
        slips.append(Slip(cause("nearest_repeated", step="neighbours"), nearest.seat(k), None))
        return slips + self._wrong_votes(k)

    def _voted(self, cause: Cause, seating: Seating) -> Slip:
        return Slip(cause, seating, np.broadcast_to(seating.winners(self.codes), len(self.points)))

    @cached_property
    def _other_queues(self) -> list[tuple[Cause, Queue]]:
        method, queue = self.method, self.queue
        cause = partial(cause_of, step="neighbours", words=self.words)
        measures = [*distance_slips(method, self.words), (cause("farthest"), lambda gaps: -usual(method.p)(gaps))]
        depth = method.k + _SPARE_ROWS
        queues = [(each, queue_by(measure, self.values, self.points, depth)) for each, measure in measures]
        for row, hint in ((0, "first_row_missed"), (len(self.values) - 1, "last_row_missed")):
            queues.append((cause("row_missed", hint=hint), queue.without(queue.rows == row)))
        # Of several rows that are all the nearest, the one that is skipped is the first or the last.
        for place in (0, (queue.levels == 0).sum(axis=1, keepdims=True) - 1):
            is_skipped = np.broadcast_to(np.arange(queue.rows.shape[1]) == place, queue.rows.shape)
            queues.append((cause("nearest_skipped"), queue.without(is_skipped)))
        return queues + [(cause("equal_distances_lost"), each) for each in _with_equal_distances_lost(queue)]

    def _other_counts(self, k: int) -> Iterator[tuple[Cause, int]]:
        asked = self.method.k
        yield cause_of("fewer_neighbours", "", self.words, "count", count=asked - 1, k=asked), k - 1
        yield cause_of("more_neighbours", "", self.words, "count", count=asked + 1, k=asked), k + 1
        for typed in dict.fromkeys((asked, *_TYPED_KS)):
            if abs(typed - asked) != 1:  # that would be one of the two above
                yield cause_of("k_ignored", "", self.words, count=typed), typed

    def _votes_of_the_whole_table(self) -> Iterator[Array]:
        """Where several classes are the commonest, a program keeps the first, the last, or the nearest row's."""
        counts = np.bincount(self.codes)
        leaders = [code for code in dict.fromkeys(self.codes.tolist()) if counts[code] == counts.max()]
        for code in (leaders[0], leaders[-1]):
            yield set_of_each(np.full(len(self.points), code))
        codes = self.codes[self.queue.rows]
        leading = np.isin(codes, leaders)
        yield set_among(codes, leading & (self.queue.levels <= _first_where(leading, self.queue.levels)))

    def _ballots(self, k: int) -> list[Array]:
        """The neighbours' classes, with tied rows in the table's order, in its reverse, and in that of the classes."""
        queue = self.queue
        codes = self.codes[queue.rows]
        keys = (queue.rows, -queue.rows, alphabet_ranks(self.method)[codes])
        return [np.take_along_axis(codes, np.lexsort((key, queue.levels))[:, :k], 1) for key in keys]

    def _wrong_votes(self, k: int) -> list[Slip]:
        by_order = [vote_slips(ballots, self.method, self.words) for ballots in self._ballots(k)]
        return [
            same[0]._replace(classes=reduce(or_, (slip.classes for slip in same)))
            for same in zip(*by_order, strict=True)
        ]

    def _by_draw_rule(self, cause: Cause, count: int) -> Iterator[Slip]:
        """One neighbour too few or too many only shows in a drawn vote, and so hangs on how draws are settled."""
        seating = self.queue.seat(count)
        leaders, is_known = seating.winners(self.codes), seating.has_no_choice & ~seating.is_short & (count > 0)
        for same in zip(*(_draw_winners(each, self.method) for each in self._ballots(max(1, count))), strict=True):
            yield Slip(cause, None, np.where(is_known, reduce(or_, same), leaders))


def _draw_winners(ballots: Array, method: Method) -> Iterator[Array]:
    """The winner under each usual rule for a draw: the first leader, or the last, in each of four orders."""
    votes = votes_for(ballots)
    leading = votes == votes.max(axis=1, keepdims=True)
    places = np.broadcast_to(np.arange(ballots.shape[1]), ballots.shape)
    orders = [
        _first_places(ballots),  # as met among the neighbours
        _first_places(ballots[:, ::-1])[:, ::-1],  # by when they got their last vote
        alphabet_ranks(method)[ballots],
        ballots.astype(int),  # as met in the table
    ]
    for ranks in (sign * order for order in orders for sign in (1, -1)):
        yield set_among(ballots, places == np.where(leading, ranks, np.inf).argmin(axis=1, keepdims=True))


def _first_places(ballots: Array) -> Array:
    """At each place of a line, the place where its class is first met."""
    _, firsts, owners = np.unique(ballot_boxes(ballots), return_index=True, return_inverse=True)
    return np.asarray(firsts[owners].reshape(ballots.shape) % ballots.shape[1])


def _first_where(wanted: Array, values: Array) -> Array:
    return np.take_along_axis(values, wanted.argmax(axis=1, keepdims=True), 1)


def _with_equal_distances_lost(queue: Queue) -> Iterator[Queue]:
    """Two distances that are equal on paper are not always so in floats: a program can lose either sort."""
    places = np.arange(queue.rows.shape[1])
    for distances in (queue.levels, queue.distances):
        rows = np.take_along_axis(queue.rows, np.lexsort((queue.rows, distances)), 1)
        in_order = replace(queue, rows=rows)
        with np.errstate(invalid="ignore"):
            is_first = np.diff(distances, prepend=np.nan) != 0
        yield in_order.without(~np.roll(is_first, -1, axis=1))  # a dict keyed by the distance keeps the last row
        yield in_order.without(~is_first)  # a search for the next larger distance keeps the first
        firsts = np.maximum.accumulate(np.where(is_first, places, 0), axis=1)
        yield replace(queue, rows=np.take_along_axis(rows, firsts, 1))  # `index` finds the first again and again
