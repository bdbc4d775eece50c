"""Marking a program's answers, and naming the slip that explains them.

This file is also copied whole into each kit's `hat_check.py`, so it keeps to the standard library of Python 3.8.
"""

from __future__ import annotations

import math
from typing import NamedTuple, Sequence

CLEAR_LEAD = 3  # in bits: a slip is named only if it makes the answers eight times likelier than any other does


class Slip(NamedTuple):
    """A set of classes is a number here: class n counts for 2 ** n."""

    kind: str
    hint: str  # in a pupil's words
    answers: Sequence[int]  # for each point, the classes that a program with this slip could give


class Mark(NamedTuple):
    wrong: list[int]  # the places of the points
    slip: Slip | None
    rival: Slip | None = None  # of another kind, which explains the answers too

    def hints(self, otherwise: str) -> list[str]:
        """`otherwise` introduces the rival's."""
        return [] if not self.slip else [self.slip.hint, *([f"{otherwise} {self.rival.hint}"] if self.rival else [])]


def mark(given: Sequence[int], accepted: Sequence[int], slips: Sequence[Slip]) -> Mark:
    """`given` is the class answered for each point, or 0 for no class at all."""
    wrong = [place for place, answer in enumerate(given) if not answer & accepted[place]]
    # Among the slips that explain every answer, the likeliest is the one that leaves the least to chance.
    fitting = [slip for slip in slips if all(answer & slip.answers[place] for place, answer in enumerate(given))]
    if not wrong or not fitting:
        return Mark(wrong, None)
    best, *others = sorted(fitting, key=_freedom)
    rival = next((slip for slip in others if slip.kind != best.kind), None)
    if rival and _freedom(rival) - _freedom(best) < CLEAR_LEAD:
        return Mark(wrong, None)
    return Mark(wrong, best, rival)


def _freedom(slip: Slip) -> float:
    return sum(math.log2(bin(classes).count("1")) for classes in slip.answers)
