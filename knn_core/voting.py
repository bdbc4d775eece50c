"""The vote of the neighbours, and how close it was."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from knn_core.errors import EmptyTable
from knn_core.labels import as_labels, is_known
from knn_core.table import Array, Label

HESITATIONS = ("none", "slight", "moderate", "strong", "tie")


def hesitation(margin: int, k: int) -> str:
    """How much a margin of so many votes out of k leaves to doubt.

    >>> [hesitation(margin, 7) for margin in (7, 3, 2, 1, 0)]
    ['none', 'slight', 'moderate', 'strong', 'tie']
    """
    if margin == k:
        return "none"
    if margin / k >= 0.4:
        return "slight"
    if margin / k >= 0.25:
        return "moderate"
    return "strong" if margin > 0 else "tie"


@dataclass(slots=True)
class Vote:
    label: Label  # the winner
    votes: dict[Label, int]  # the winner first, then the runners-up in order
    margin: int
    hesitation: str


def vote(labels: Iterable[Label]) -> Vote:
    """`count_votes` for labels of any origin. None and NaN name no class, and do not vote.

    >>> vote([None, None, "bleu"])
    Vote(label='bleu', votes={'bleu': 1}, margin=1, hesitation='none')
    """
    voters = list(filter(is_known, as_labels(labels)))
    if not voters:
        raise EmptyTable
    return count_votes(voters)


def count_votes(labels: Sequence[Label]) -> Vote:
    """The vote of neighbours given nearest first. Between equal counts, the class met first comes first.

    >>> count_votes(["bleu", "rouge", "vert", "rouge", "bleu"])
    Vote(label='bleu', votes={'bleu': 2, 'rouge': 2, 'vert': 1}, margin=0, hesitation='tie')
    """
    counts = dict.fromkeys(labels, 0)
    for label in labels:
        counts[label] += 1
    ranking = sorted(counts, key=counts.__getitem__, reverse=True)  # equal counts keep their order
    margin = counts[ranking[0]] - (counts[ranking[1]] if len(ranking) > 1 else 0)
    return Vote(ranking[0], {label: counts[label] for label in ranking}, margin, hesitation(margin, len(labels)))


def winners(classes: Array) -> tuple[Array, Array]:
    """`count_votes` for a whole batch: from the class codes of the seats (down), each point's winner and margin."""
    k, count = classes.shape
    votes: Array
    if k <= 64:
        votes = np.zeros(classes.shape, np.uint8)  # for each seat, the votes of its class
        for seat in classes:
            votes += (classes == seat).view(np.uint8)
    else:
        ballots = classes.astype(np.int64) * count + np.arange(count)
        _, where, counts = np.unique(ballots, return_inverse=True, return_counts=True)
        votes = counts[where].reshape(classes.shape)
    most = votes.max(axis=0)
    countdown = np.arange(k, 0, -1, dtype=votes.dtype)[:, None]
    first_seat = k - ((votes == most) * countdown).max(axis=0)
    winner = classes[first_seat, np.arange(count)]
    return winner, most - (votes * (classes != winner)).max(axis=0)


def leaders(nearer: Sequence[Label], tied: Sequence[Label], seats: int) -> list[Label]:
    """The classes that win or draw under some choice of `seats` rows among the `tied` ones.

    >>> leaders(["rouge", "bleu"], ["rouge", "bleu", "vert"], seats=1)
    ['rouge', 'bleu', 'vert']
    >>> leaders(["rouge", "rouge"], ["rouge", "bleu"], seats=1)
    ['rouge']
    """
    sure, pool = dict.fromkeys([*nearer, *tied], 0), dict.fromkeys([*nearer, *tied], 0)
    for label in nearer:
        sure[label] += 1
    for label in tied:
        pool[label] += 1
    # A class does best by taking all the seats it can. The others must then fit without passing it.
    best = {label: count + min(seats, pool[label]) for label, count in sure.items()}
    lead = max(sure.values())
    enough = {
        score
        for score in set(best.values())
        if score >= lead and sum([min(pool[label], score - count) for label, count in sure.items()]) >= seats
    }
    return [label for label, score in best.items() if score in enough]
