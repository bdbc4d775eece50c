"""Naming the cause of wrong answers. The kit and the teacher's marking share these rules.

This file goes into each kit's checker, so it keeps to the standard library of Python 3.8.
"""

from __future__ import annotations

from typing import Any, Iterable, NamedTuple, Sequence

STEPS = ("distance", "neighbours", "vote", "prediction")
MOST_SUSPECTS = 3  # a longer list helps nobody
YES, NO = ("true", "vrai", "yes", "oui", "y", "o"), ("false", "faux", "no", "non", "n")


class Cause(NamedTuple):
    kind: str
    step: str  # the only step that can have it, or "" for several
    hint: str  # in a pupil's words
    is_loose: bool = False  # it allows any answer to a drawn vote, and so fits too easily


def suspects(fitting: Iterable[Cause], passed: Sequence[str]) -> list[Cause]:
    """One cause of each kind, among those that give all the pupil's answers. A step that has passed is never blamed."""
    possible = [cause for cause in fitting if cause.step not in passed]
    kinds: dict[str, Cause] = {}
    for cause in [cause for cause in possible if not cause.is_loose] or possible:
        kinds.setdefault(cause.kind, cause)
    if "no_vote" in kinds:  # the nearest row's class always wins, which is true however that comes about
        return [kinds["no_vote"]]
    return list(kinds.values()) if len(kinds) <= MOST_SUSPECTS else []


def hints_for(causes: Sequence[Cause], several: str) -> list[str]:
    """`several` is the sentence that brings in a list of suspects."""
    return [several, *(f"- {cause.hint}" for cause in causes)] if len(causes) > 1 else [each.hint for each in causes]


def class_code(answer: Any, classes: Sequence[str]) -> int:
    """The place of the class that an answer stands for, or -1.

    >>> [class_code(answer, ["FALSE", "TRUE"]) for answer in ("TRUE", " true", False, 1.0, None)]
    [1, 1, 0, 1, -1]
    """
    if answer is None:
        return -1
    if str(answer) in classes:
        return classes.index(str(answer))
    alike = [code for code, name in enumerate(classes) if meaning(name) == meaning(answer)]
    return alike[0] if len(alike) == 1 else -1


def meaning(value: Any) -> float | str:
    """What is left of a value once its letter case and its type are forgotten."""
    text = str(value).strip().casefold()
    try:
        return float(text in YES) if text in YES + NO else float(text)
    except ValueError:
        return text
