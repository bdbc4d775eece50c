"""`check` itself: it tests the pupil's functions one after the other, says what it finds, and saves the answers."""

from __future__ import annotations

import csv
import sys
from itertools import permutations
from pathlib import Path
from typing import Any, Callable, Iterator

from bot.features.checking.causes import STEPS
from bot.handouts.kit.checker.calls import Caller, written
from bot.handouts.kit.checker.faults import Fault, Trial, likelihood, own_cause
from bot.handouts.kit.checker.memory import Memory, namespace_of
from bot.handouts.kit.checker.shapes import Shape, pairs_shape, shape_of, sure_codes

Function = Callable[..., Any]

HERE = Path(__file__).resolve().parent
TABLE_FILE = HERE / "table.csv"  # so that a program finds it from any folder
ANSWERS_FILE = "answers.csv"
RECORD_HEADING = "sorting-hat"
SEARCH_ROLES = ("table", "point", "k")
OTHER_ROLES: dict[str, list[tuple[str, ...]]] = {
    "distance": [(a, b) for a in ("point", "point as a row") for b in ("other", "other as a row")],
    "vote": [("neighbours",), ("rows",), ("classes",), ("distances and rows",), ("distances and classes",)],
}


class Checker:
    def __init__(self, kit: dict[str, Any], functions: dict[str, Function | None], table: Any) -> None:
        self.kit, self.table = kit, table
        self.functions = {step: function for step, function in functions.items() if function is not None}
        self.memory = Memory(self.functions.values())
        self.shape = pairs_shape(kit) if table is None else shape_of(table, kit)
        self.results: dict[str, bool] = {}
        self.first_fault: Fault | None = None
        self.neighbours: dict[int, list[Any]] = {}  # what the pupil's own function gave, by class
        self.predictions: list[int | None] = [None] * len(kit["points"])
        self.can_save = True

    def check(self) -> bool:
        if self.shape is None:
            example = dict(zip(self.kit["header"], [*self.kit["rows"][0], self.kit["classes"][self.kit["codes"][0]]]))
            self.report("unknown_table", table=written(self.table), example=example)
            return False
        if self.table is not None:
            self.shape.name = next((name for name, value in self.variables() if value is self.table), "table")
        for step in (step for step in STEPS if step in self.functions):
            self.save()  # now, in case this step never ends
            self.check_step(step)
        if self.table is not None and len(self.table) != self.kit["size"] and not self.first_fault:
            cause = own_cause(self.kit, "table_incomplete", count=len(self.table), size=self.kit["size"])
            self.first_fault = Fault([], [cause])
            show(cause.hint)
        self.save()
        return not self.first_fault

    def report(self, key: str, **facts: Any) -> None:
        show(self.kit["texts"][key].format(**facts))

    def variables(self) -> list[tuple[str, Any]]:
        return [pair for function in self.functions.values() for pair in namespace_of(function).items()]

    # One step

    def check_step(self, step: str) -> None:
        trial = self.best_trial(step)
        if trial is None:
            name = self.caller(step, pairs_shape(self.kit), ()).name
            line = self.check_line(step, f"{name}(table, point, {self.kit['k'] if self.table is None else 'k'})")
            fault: Fault | None = Fault([], [own_cause(self.kit, "misfit", name=name, line=line)])
        else:
            fault = trial.fault
            self.keep_answers(step, trial)
            self.offer_line(step, trial)

        if step == "neighbours" and fault and self.first_fault:  # they rest on the distance, which is wrong
            if not fault.causes:
                self.report("neighbours_wait")
                return
            if fault.causes == self.first_fault.causes and fault.causes[0].step == "distance":
                self.results[step] = True
                self.report("neighbours_will_do")
                return
        self.results[step] = fault is None
        if fault is None:
            self.report((trial and trial.reading.remark) or f"right.{step}", total=len(self.predictions))
        else:
            self.report(f"wrong.{step}", right=self.right_predictions(), total=len(self.predictions))
        if fault and not self.first_fault:  # one counter-example at a time
            self.first_fault = fault
            show(fault.text(self.kit) + "\n")

    def best_trial(self, step: str) -> Trial | None:
        """None if the function's parameters fit no way of calling it."""
        passed, trials = [each for each, is_right in self.results.items() if is_right], []
        for caller in self.callers(step):
            takes_any = step in OTHER_ROLES or {*SEARCH_ROLES} <= {*caller.roles}
            trials.append(Trial(step, caller, takes_any and self.table is not None, self.memory, passed))
            if step not in OTHER_ROLES or not trials[-1].fault:
                break
        if step == "distance" and len(trials) > 1 and self.is_borne_out(trials[0].fault):
            return trials[0]
        return min(trials, key=lambda trial: likelihood(trial.fault), default=None)

    def is_borne_out(self, fault: Fault | None) -> bool:
        """`range(len(a) - 1)` is right on a whole row, and wrong on a point. The next step shows which it gets."""
        step = next((step for step in ("neighbours", "prediction") if step in self.functions), None)
        trial = self.best_trial(step) if step and fault and fault.causes else None
        return bool(fault and trial and trial.fault and trial.fault.causes == fault.causes)

    # Ways to call a function

    def callers(self, step: str) -> Iterator[Caller]:
        """The ways that raise no error on a first case, the usual one first. Failing that, the first that fits."""
        case = next(case for case in self.kit[step]["cases"] if not case.get("is_small"))
        failing: list[Caller] = []
        has_worked = False
        ways = ((shape, roles) for shape in self.shapes() for roles in self.roles(step, shape))
        for caller in (self.caller(step, *way) for way in ways):
            if caller.fits_signature():
                error = caller.attempt(case).error
                caller.tables.clear()
                self.memory.put_back()
                if error:
                    failing.append(caller)
                else:
                    has_worked = True
                    yield caller
        if not has_worked:
            yield from failing[:1]

    def caller(self, step: str, shape: Shape, roles: tuple[str, ...]) -> Caller:
        caller = Caller(self.kit, self.functions[step], self.kit["texts"][f"name.{step}"], shape, roles)
        caller.distance, caller.neighbours = self.functions.get("distance"), self.neighbours
        return caller

    def shapes(self) -> Iterator[Shape]:
        """That of the table given. With no table given, tuples, then the shape of a table in the program."""
        if self.shape:
            yield self.shape
        for name, value in self.variables() if self.table is None else ():
            is_whole = isinstance(value, list) and len(value) == self.kit["size"] and not name.startswith("_")
            shape = shape_of(value, self.kit) if is_whole else None
            if shape:
                shape.name = name
                yield shape
                return

    def roles(self, step: str, shape: Shape) -> list[tuple[str, ...]]:
        if step in OTHER_ROLES:
            return OTHER_ROLES[step]
        has_table = self.table is not None or shape is not self.shape
        known = [role for role in SEARCH_ROLES if has_table or role != "table"]
        orders = [each for size in (3, 2, 1) for each in permutations(known, size) if "point" in each]
        orders += permutations([*known, "distance"]) if "distance" in self.functions else []
        return orders if self.table is not None else [("point",), *orders]

    def offer_line(self, step: str, trial: Trial) -> None:
        """Say how a function was called, if that is not how `check` usually does."""
        caller, part = trial.caller, trial.reading.part
        if step in OTHER_ROLES:
            return
        if self.table is None:
            is_usual = caller.roles == ("point",) and caller.shape is self.shape
            fixed = {"table": caller.shape.name, "k": str(self.kit["k"])}
        else:
            is_usual, fixed = caller.roles == SEARCH_ROLES or len(caller.roles) < len(SEARCH_ROLES), {}
        if is_usual and part is None:
            return
        call = f"{caller.name}({', '.join(fixed.get(role, role) for role in caller.roles)})"
        line = self.check_line(step, call if part is None else f"{call}[{part}]")
        if self.table is None and isinstance(caller.shape.models[0], dict):  # a tuple would not do for its point
            line = f"check({parameter_of(step)}={caller.name}, table={caller.shape.name})"
        self.report("adapted", name=caller.name, line=line)

    def check_line(self, step: str, call: str) -> str:
        if self.table is None or not self.shape:
            return f"check({parameter_of(step)}=lambda point: {call})"
        return f"check({parameter_of(step)}=lambda table, point, k: {call}, table={self.shape.name})"

    # The answers

    def keep_answers(self, step: str, trial: Trial) -> None:
        answers = trial.answers(trial.reading)
        on_table = [at for at, case in enumerate(trial.cases) if not case.get("is_small")]
        if step == "prediction":
            self.predictions = [answers[at] for at in on_table]
        if step == "neighbours" and not trial.fault:
            code_of = sure_codes(trial.reading.keys, self.kit)
            for item, key in (pair for at in on_table for pair in zip(trial.attempts[at].result, answers[at])):
                self.neighbours.setdefault(code_of.get(key, -1), []).append(item)

    def right_predictions(self) -> int:
        cases = [case for case in self.kit["prediction"]["cases"] if not case["is_small"]]
        return sum(code in case["right"] for code, case in zip(self.predictions, cases))

    def save(self) -> None:
        """The points with the class found for each. The first of them also carries the record of this check."""
        record = self.kit["record"] + "".join(f"&{step}={result:d}" for step, result in self.results.items())
        record += "".join(f"&slip={cause.kind}" for cause in (self.first_fault.causes if self.first_fault else ()))
        rows = [
            [*point, "" if code is None else self.kit["classes"][code], ""]
            for point, code in zip(self.kit["points"], self.predictions)
        ]
        rows[0][-1] = record
        program = Path(getattr(sys.modules["__main__"], "__file__", "")).resolve()
        path = (HERE if program.parent == HERE else Path()) / ANSWERS_FILE
        try:
            with path.open("w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerows([[*self.kit["header"], RECORD_HEADING], *rows])
        except OSError:
            if self.can_save:
                self.report("not_saved", file=ANSWERS_FILE)
            self.can_save = False


def parameter_of(step: str) -> str:
    return "predict" if step == "prediction" else step


def show(text: str) -> None:
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"  # an old console may lack some letters
    print(text.encode(encoding, "replace").decode(encoding), flush=True)
