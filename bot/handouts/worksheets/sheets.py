"""A set of exercises that are all different, and equally long. Sheet n does not depend on how many follow it."""

import math
import secrets
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from itertools import count
from random import Random
from typing import Any

from bot.features.exercise.generator import LARGEST_K, USUAL_KS, Exercise, make_exercise
from bot.features.exercise.sources import RowSource
from bot.wording.errors import Refusal
from knn_core.classifier import checked_k

USUAL_COUNT, MOST_SHEETS = 35, 500  # a class, and a school year
_DRAWN_SEEDS = range(10**7, 10**8)  # eight digits: short enough to copy from the key
_SIZES_TRIED = 50  # draws of classes, to learn how many rows an exercise usually has
_MOST_UNFIT = 100  # exercises in a row that were already seen, or have another number of rows
_MOST_FAILURES = 10  # in a row; fewer, since the generator searches for a tenth of a second before it gives up


def drawn_seed() -> str:
    return str(secrets.choice(_DRAWN_SEEDS))


def make_sheets(
    source: RowSource, seed: str, k: int | None = None, p: float | None = None, unlike: Iterable[Exercise] = ()
) -> Iterator[Exercise]:
    """One sheet after another, until the table has no more to give, which is refused."""
    k = USUAL_KS[0] if k is None else checked_k(k, LARGEST_K)
    rows, seen = _usual_rows(source, k), set(map(_content, unlike))
    unfit = failures = 0
    for attempt in count():
        try:
            exercise = make_exercise(source, f"{seed}/{attempt}", k, p)
        except Refusal:
            failures += 1
            if failures == _MOST_FAILURES and not seen:
                raise
        else:
            failures, unfit = 0, unfit + 1
            if len(exercise.table) == rows and _content(exercise) not in seen:
                seen.add(_content(exercise))
                unfit = 0
                yield exercise
        if unfit == _MOST_UNFIT or failures == _MOST_FAILURES:
            raise Refusal("too_few_sheets", found=len(seen), k=k, seed=seed)


def _usual_rows(source: RowSource, k: int) -> int:
    """A table's small classes make shorter exercises than its large ones."""
    chance = Random(0)
    return Counter(sum(source.classes(k, chance).values()) for _ in range(_SIZES_TRIED)).most_common(1)[0][0]


def _content(exercise: Exercise) -> Hashable:
    """The same places in another order, or under other names, give the same distances to copy."""
    return frozenset(map(tuple, exercise.table.values.tolist())), exercise.point


def sheet_json(number: int, exercise: Exercise) -> dict[str, Any]:
    table, p = exercise.table, exercise.method.p
    rows = zip(table.names, table.values.tolist(), table.labels, strict=True)
    return {
        "sheet": number,
        "rows": [{"name": name, "values": values, "label": label} for name, values, label in rows],
        "newcomer": list(exercise.point),
        "k": exercise.method.k,
        "p": "inf" if p == math.inf else p,  # JSON has no infinity; `--distance` and `float` both read this
        "neighbours": [neighbour.name for neighbour in exercise.verdict.neighbours],
        "label": exercise.verdict.label,
    }
