"""What runs on the pupil's computer: it calls their functions, and says what it finds.

This file is copied into each kit's `hat_check.py`, after `marking.py`. It keeps to the standard library of Python 3.8.
"""

from __future__ import annotations

import csv
import math
import sys
import traceback
from typing import Any, Callable

from bot.features.checking.marking import Slip, mark

Function = Callable[..., Any]

ANSWERS_FILE = "answers.csv"
_CLOSE = 0.001  # a distance may have been rounded
_SHOWN = 60  # characters of a value, in a message


class Finding(Exception):
    """What is wrong, in a pupil's words."""


class Checker:
    def __init__(self, kit: dict[str, Any]) -> None:
        self.kit = kit

    def text(self, key: str, **facts: Any) -> str:
        return str(self.kit["texts"][key].format(**facts))

    def say(self, line: str) -> None:
        encoding = getattr(sys.stdout, "encoding", None) or "utf-8"  # an old console may lack some letters
        print(line.encode(encoding, "replace").decode(encoding))

    def check(self, predict: Function | None, distance: Function | None, neighbours: Function | None) -> bool:
        """Go through the steps in the order in which they are written, and stop at the first that goes wrong."""
        given = self.answers_of(predict) if predict else None
        try:
            if distance:
                self.check_distance(distance)
            if neighbours:
                self.check_neighbours(neighbours)
            if isinstance(given, Finding):
                raise given
            if given is not None:
                self.check_classes(given)
        except Finding as finding:
            self.say(str(finding))
            return False
        return True

    def call(self, function: Function, *points: Any) -> tuple[str, Any]:
        """The call as the pupil could type it, and its result."""
        arguments = [tuple(point) for point in points]
        call = f"{getattr(function, '__name__', 'f')}({', '.join(map(repr, arguments))})"
        try:
            result = function(*arguments)
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)[1:]  # from the pupil's own function
            own = [frame for frame in frames if frame.filename == frames[0].filename]
            place = self.text("at_line", line=own[-1].lineno) if own else ""
            raise Finding(
                self.text("raises", call=call, error=f"{type(error).__name__}: {error}", place=place)
            ) from None
        if result is None:
            raise Finding(self.text("none", call=call))
        return call, result

    def check_distance(self, distance: Function) -> None:
        cases = self.kit["distances"]
        calls = [self.call(distance, *case["between"]) for case in cases]
        for call, result in calls:
            if not hasattr(result, "__float__"):
                raise Finding(self.text("not_a_number", call=call, result=_short(result)))

        def misfits(expected: list[float]) -> list[int]:
            return [
                at
                for at, value in enumerate(expected)
                if not math.isclose(calls[at][1], value, rel_tol=_CLOSE, abs_tol=1e-12)
            ]

        right = [case["right"] for case in cases]
        if not misfits(right):
            return self.say(self.text("distance_right"))
        if self.kit["is_euclidean"] and not misfits([value * value for value in right]):
            return self.say(self.text("distance_squared"))
        at = misfits(right)[0]
        hints = [slip["hint"] for slip in self.kit["distance_slips"] if not misfits(slip["values"])]
        example = self.text("differs", call=calls[at][0], result=_short(calls[at][1]), expected=f"{right[at]:.6g}")
        raise Finding("\n".join([example, *hints[:1]]))

    def check_neighbours(self, neighbours: Function) -> None:
        k = self.kit["k"]
        for case in self.kit["neighbours"]:
            call, result = self.call(neighbours, case["point"])
            width = len(case["point"])
            found = [_measures_in(row, width) for row in result] if isinstance(result, (list, tuple)) else [[]]
            if [] in found:
                raise Finding(self.text("not_rows", call=call, result=_short(result)))
            if len(found) != k:
                raise Finding(self.text("count", call=call, count=len(found), k=k))
            missing = [row for row in case["right"] if found.count(row) < case["right"].count(row)]
            if missing:
                hints = [slip["hint"] for slip in case["slips"] if all(row in slip["rows"] for row in found)]
                raise Finding("\n".join([self.text("row_missing", call=call, row=tuple(missing[0])), *hints[:1]]))
        self.say(self.text("neighbours_right"))

    def answers_of(self, predict: Function) -> list[tuple[str, int]] | Finding:
        """Each call with its class, or the first thing that went wrong. The teacher gets a file either way."""
        answers, findings = [], []
        for point in self.kit["points"]:
            try:
                call, result = self.call(predict, point)
                answers.append((call, self.class_in(call, result)))
            except Finding as finding:
                answers.append(("", -1))
                findings.append(finding)
        self.save([code for _, code in answers])
        return findings[0] if findings else answers

    def class_in(self, call: str, result: Any) -> int:
        classes = self.kit["classes"]
        if isinstance(result, (dict, list, tuple, set)):
            raise Finding(self.text("vote", call=call, result=_short(result), example=repr(classes[0])))
        spellings = [str(result).strip(), f"{result:g}" if isinstance(result, float) else None]  # 1.0 for the class 1
        known = [classes.index(spelling) for spelling in spellings if spelling in classes]
        if not known:
            raise Finding(self.text("no_class", call=call, result=_short(result), classes=_short(classes)))
        return int(known[0])

    def check_classes(self, given: list[tuple[str, int]]) -> None:
        classes, right = self.kit["classes"], self.kit["right"]
        result = mark([1 << code for _, code in given], right, [Slip(*slip) for slip in self.kit["slips"]])
        if not result.wrong:
            return self.say(self.text("all_right", total=len(given)))
        call, code = given[result.wrong[0]]
        expected = classes[right[result.wrong[0]].bit_length() - 1]
        lines = [
            self.text("score", right=len(given) - len(result.wrong), total=len(given)),
            self.text("differs", call=call, result=repr(classes[code]), expected=repr(expected)),
            *(result.hints(self.text("otherwise")) or [self.text("unknown")]),
        ]
        raise Finding("\n".join(lines))

    def save(self, codes: list[int]) -> None:
        rows = [
            [*self.kit["points"][at], self.kit["classes"][code] if code >= 0 else ""] for at, code in enumerate(codes)
        ]
        try:
            with open(ANSWERS_FILE, "w", encoding="utf-8", newline="") as file:  # noqa: PTH123
                csv.writer(file).writerows([self.kit["header"], *rows])
        except OSError:
            self.say(self.text("not_saved", file=ANSWERS_FILE))


def _short(value: Any) -> str:
    text = repr(value)
    return text if len(text) <= _SHOWN else text[:_SHOWN] + "..."


def _measures_in(row: Any, width: int) -> list[float]:
    """A row's measures, wherever they stand in it: it may come with its class, or behind its distance."""
    if not isinstance(row, (list, tuple)):
        return []
    if len(row) == width and all(isinstance(value, (int, float)) for value in row):
        return list(row)
    return next(filter(None, (_measures_in(part, width) for part in row)), [])
