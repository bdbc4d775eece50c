"""Reading what a function returned: a distance, some neighbours, or a class.

A result can often be read in several ways. Each way is a `Reading`, and the function is right if one of them is.
"""

from __future__ import annotations

import math
from collections import Counter
from functools import partial
from typing import Any, Callable, NamedTuple, Sequence

from bot.features.checking.causes import class_code, meaning
from bot.handouts.kit.checker.calls import Attempt, Caller, Case
from bot.handouts.kit.checker.shapes import leaves

CLOSE = 0.0005  # a distance may have been rounded to three decimals
NUMBERS_BEFORE = 3  # a neighbour's measures may follow its distance, its place or its class


class Reading(NamedTuple):
    read: Callable[[Attempt, Case], Any]  # gives None for a result that is not of the right sort
    fits: Callable[[Any, Any], bool]  # whether what was read agrees with an expected answer
    remark: str = ""  # the key of what to say of a function that is right when read in this way
    part: int | None = None  # the place of the answer, in a result that holds more
    keys: Sequence[Any] = ()  # for neighbours: what each row of the kit is read as


def distance_readings(caller: Caller, attempts: Sequence[Attempt], cases: Sequence[Case]) -> list[Reading]:
    def read(attempt: Attempt, case: Case, root: float = 1) -> float | None:
        if not hasattr(attempt.result, "__float__") or isinstance(attempt.result, complex):
            return None
        return float(attempt.result) if root == 1 else math.pow(max(0, attempt.result), 1 / root)

    def fits(distance: float | None, expected: float) -> bool:
        return distance is not None and math.isclose(distance, expected, rel_tol=1e-6, abs_tol=CLOSE)

    p = caller.kit["p"]
    without_root = [Reading(partial(read, root=p), fits, "no_root")] if 1 < p < math.inf else []
    return [Reading(read, fits), *without_root]


def code_of(value: Any, caller: Caller) -> int:
    """A class as the pupil's own table has it, or else as the kit's has it."""
    own = class_code(value, [str(each) for each in caller.shape.classes.values()])
    return own if own >= 0 else class_code(value, caller.kit["classes"])


def class_readings(caller: Caller, attempts: Sequence[Attempt], cases: Sequence[Case]) -> list[Reading]:
    def read(attempt: Attempt, case: Case, part: int | None = None) -> int | None:
        is_cut = part is not None and isinstance(attempt.result, (tuple, list)) and part < len(attempt.result)
        code = code_of(attempt.result[part] if is_cut else attempt.result, caller)
        return None if code < 0 else code

    def fits(code: int | None, expected: list[int] | None) -> bool:
        return expected is None or (-1 if code is None else code) in expected

    first = attempts[0].result
    if isinstance(first, tuple) and len(first) == 2:  # such as (class, neighbours)
        parts = [part for part in (0, 1) if code_of(first[part], caller) >= 0]
        if len(parts) == 1:
            return [Reading(partial(read, part=parts[0]), fits, part=parts[0])]
    return [Reading(read, fits)]


def neighbour_readings(caller: Caller, attempts: Sequence[Attempt], cases: Sequence[Case]) -> list[Reading]:
    """A neighbour is known by its measures or, failing that, by its place in the table or by its class."""
    measures = [caller.shape.in_own_order(row) for row in caller.kit["rows"]]
    codes, width, known = caller.kit["codes"], len(measures[0]), set(measures)

    def numbers(item: Any) -> list[Any]:
        return [value for value in (meaning(leaf) for _, leaf in leaves(item)) if isinstance(value, float)]

    def by_measures(start: int, item: Any, case: Case) -> Any:
        found = tuple(numbers(item)[start : start + width])
        return found if found in known else None

    def by_place(at: int, item: Any, case: Case) -> Any:
        place = [leaf for _, leaf in leaves(item)][at]
        return measures[range(*case["table"])[place]] if isinstance(place, int) else None

    def by_class(at: int, item: Any, case: Case) -> int | None:
        code = code_of([leaf for _, leaf in leaves(item)][at], caller)
        return None if code < 0 else code

    def readable(readings: list[Reading]) -> list[Reading]:
        lists = [(attempt, case) for attempt, case in zip(attempts, cases) if isinstance(attempt.result, (list, tuple))]
        return [each for each in readings if all(each.read(*pair) is not None for pair in lists)]

    with_measures = [rows_reading(partial(by_measures, start), measures) for start in range(NUMBERS_BEFORE)]
    others = [rows_reading(partial(by_class, at), codes) for at in (-1, 0)]
    others += [rows_reading(partial(by_place, at), measures) for at in (-1, 0)]
    return readable(with_measures) or readable(others) or with_measures[:1]


def rows_reading(key_of_item: Callable[[Any, Case], Any], key_of_row: Sequence[Any]) -> Reading:
    def read(attempt: Attempt, case: Case) -> list[Any] | None:
        if not isinstance(attempt.result, (list, tuple)):
            return None
        try:
            keys = [key_of_item(item, case) for item in attempt.result]
        except IndexError:
            return None
        return None if None in keys else keys

    def fits(keys: list[Any] | None, expected: list[Any]) -> bool:
        count, sure, tied, may_fail = expected
        if keys is None or len(keys) != count:
            return keys is None and bool(may_fail)
        given, due = Counter(keys), Counter(key_of_row[row] for row in sure)
        return not due - given and (tied is None or not given - due - Counter(key_of_row[row] for row in tied))

    return Reading(read, fits, keys=key_of_row)
