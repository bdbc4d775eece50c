"""Putting a step's cases to a function, and explaining its first wrong answer."""

from __future__ import annotations

from typing import Any, NamedTuple, Sequence

from bot.features.checking.causes import Cause, hints_for, suspects
from bot.handouts.kit.checker.answers import Reading, class_readings, distance_readings, neighbour_readings
from bot.handouts.kit.checker.calls import Caller, written
from bot.handouts.kit.checker.memory import Memory
from bot.handouts.kit.checker.shapes import shape_of

READINGS = {"distance": distance_readings, "neighbours": neighbour_readings}  # the other steps give a class
TELLING_WORDS = {"'dict' and 'dict'": "rows_compared", "ellipsis": "gap_left"}  # Python's words, and what they show
CALLS_MADE_AGAIN = 10  # to see whether a wrong answer came from the calls before it


class Fault(NamedTuple):
    lines: list[str]  # the counter-example
    causes: list[Cause]

    def text(self, kit: dict[str, Any]) -> str:
        return "\n".join([*self.lines, *hints_for(self.causes, kit["texts"]["several"])])


def own_cause(kit: dict[str, Any], kind: str, **facts: Any) -> Cause:
    """A cause that the checker sees for itself, and that needs no expected answers."""
    return Cause(kind, "", kit["texts"][kind].format(**facts))


class Trial:
    """One function, called in one way on all the cases of its step. `fault` is None if it is right."""

    def __init__(self, step: str, caller: Caller, with_small: bool, memory: Memory, passed: Sequence[str]) -> None:
        self.step, self.caller, self.kit, self.memory, self.passed = step, caller, caller.kit, memory, passed
        every_case = self.kit[step]["cases"]
        self.places = [at for at, case in enumerate(every_case) if with_small or not case.get("is_small")]
        self.cases = [every_case[at] for at in self.places]
        self.attempts = [caller.attempt(case) for case in self.cases]
        self.changed = memory.changed()
        self.tables, caller.tables = caller.tables, {}  # as the function left them
        memory.put_back()

        readings = READINGS.get(step, class_readings)(caller, self.attempts, self.cases)
        faults = [self.fault_by(reading) for reading in readings]
        best = min(range(len(faults)), key=lambda at: likelihood(faults[at]))
        self.reading, self.fault = readings[best], faults[best]

    def answers(self, reading: Reading) -> list[Any]:
        return [reading.read(attempt, case) for attempt, case in zip(self.attempts, self.cases)]

    def text(self, key: str, **facts: Any) -> str:
        return str(self.kit["texts"][key].format(**facts))

    def fault_by(self, reading: Reading) -> Fault | None:
        answers = self.answers(reading)
        wrong = [at for at, case in enumerate(self.cases) if not reading.fits(answers[at], case["right"])]
        if not wrong:
            return None
        if all(attempt.result is None and not attempt.error for attempt in self.attempts):
            return Fault([], [own_cause(self.kit, "no_return", name=self.caller.name)])
        fitting = [
            Cause(*cause)
            for cause, expected in self.kit[self.step]["slips"]
            if all(reading.fits(answer, expected[place]) for answer, place in zip(answers, self.places))
        ]
        first = self.attempts[wrong[0]]
        said = first.error or written(first.result)
        seen = [own_cause(self.kit, kind) for words, kind in TELLING_WORDS.items() if words in said.lower()]
        causes = seen or suspects(fitting, self.passed)
        of_memory = None if causes else self.fault_of_memory(reading, wrong)
        return of_memory or Fault(self.example([wrong[0]], answers[wrong[0]]), causes)

    def fault_of_memory(self, reading: Reading, wrong: Sequence[int]) -> Fault | None:
        """The fault of a function that gives another answer when no call comes before."""
        for at in wrong[:CALLS_MADE_AGAIN]:
            case = self.cases[at]
            alone = self.caller.attempt(case)
            self.caller.tables.clear()
            self.memory.put_back()
            is_right_alone = reading.fits(reading.read(alone, case), case["right"])
            if is_right_alone or (self.changed and repr(alone) != repr(self.attempts[at])):
                cause = self.what_lasts(case)
                # Without a variable that lasts, only the calls on the same table matter.
                before = [each for each in range(at) if self.changed or self.cases[each]["table"] == case["table"]]
                return cause and Fault(self.example([*before, at], reading.read(self.attempts[at], case)), [cause])
        return None

    def what_lasts(self, case: dict[str, Any]) -> Cause | None:
        for name, (before, after) in self.changed.items():
            if isinstance(after, list) and shape_of(before, self.kit) and len(after) < len(before):
                return own_cause(self.kit, "table_changed", name=name)
        if self.changed:
            return own_cause(self.kit, "kept_between_calls", name=", ".join(self.changed))
        table = self.tables.get(case["table"][0]) if "table" in case else None
        if table is not None and sorted(map(repr, table)) != sorted(map(repr, self.caller.new_table(case))):
            return own_cause(self.kit, "table_changed", name="table")
        return None

    def example(self, places: Sequence[int], answer: Any) -> list[str]:
        """Some calls to make again. The last of them is wrong, and `answer` is what was read in its result."""
        case, attempt = self.cases[places[-1]], self.attempts[places[-1]]
        lines = [self.text("try"), "", *self.caller.code([self.cases[at] for at in places]), ""]
        call = self.text("this_call" if len(places) == 1 else "last_call")
        if attempt.error:
            return [*lines, self.text("raises", call=call, line=attempt.line), attempt.error]
        lines.append(self.text("returns", call=call, result=written(attempt.result)))
        if answer is None and attempt.result is not None:
            lines.append(self.text(f"not_{self.step}" if self.step in READINGS else "not_class"))
        return [*lines, self.expected(case)]

    def expected(self, case: dict[str, Any]) -> str:
        if self.step == "distance":
            return self.text("expected", answer=f"{case['right']:.6g}")
        if self.step == "neighbours":
            pairs = zip(case["nearest"], case["distances"])
            rows = [
                self.text("at_distance", row=written(self.caller.row(at)), distance=f"{far:g}") for at, far in pairs
            ]
            return "\n    ".join([self.text("expected_rows"), *rows])
        classes = self.caller.shape.classes
        answer = self.text("or").join(repr(classes[code]) for code in case["right"])
        if self.step == "vote":
            return self.text("expected", answer=answer)
        voters = ", ".join(str(classes[self.kit["codes"][row]]) for row in case["nearest"])
        return self.text("expected_class", answer=answer, voters=voters)


def likelihood(fault: Fault | None) -> int:
    """Of several ways to call or to read a function, the pupil meant one that is right, or else one with a cause."""
    return 0 if fault is None else 1 if fault.causes else 2
