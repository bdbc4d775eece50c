"""Calling one of the pupil's functions on a case, and writing that call so that the pupil can make it again."""

from __future__ import annotations

import copy
import inspect
import traceback
from contextlib import suppress
from typing import Any, Callable, Dict, NamedTuple, Sequence

from bot.handouts.kit.checker.shapes import Shape

Case = Dict[str, Any]

ITEMS_SHOWN = 8  # of a list, in a message
CHARACTERS_SHOWN = 160  # of one value: a row of a few measures
SHORT_LINE = 60  # a list that is no longer stays on one line


class Attempt(NamedTuple):
    result: Any
    error: str = ""
    line: int = 0  # of the error, in the pupil's file


def written(value: Any, is_whole: bool = False) -> str:
    """A value as Python code, with a line for each item of a long list. It is cut short unless it `is_whole`."""
    text = repr(value)
    if isinstance(value, list) and len(text) > SHORT_LINE:
        items = [repr(item) if is_whole else repr(item)[:CHARACTERS_SHOWN] for item in value]
        shown = items if is_whole or len(items) <= ITEMS_SHOWN else [*items[:ITEMS_SHOWN], "..."]
        return "[\n" + "".join(f"    {item},\n" for item in shown) + "]"
    return text if is_whole or len(text) <= CHARACTERS_SHOWN else text[:CHARACTERS_SHOWN] + "..."


class Caller:
    """One way to call a function. `roles` says what each of its parameters gets, such as ("table", "point", "k")."""

    def __init__(
        self, kit: dict[str, Any], function: Callable[..., Any], name: str, shape: Shape, roles: Sequence[str]
    ) -> None:
        self.kit, self.function, self.shape, self.roles = kit, function, shape, tuple(roles)
        own_name = getattr(function, "__name__", "")
        self.name = own_name if own_name.isidentifier() else name  # a lambda has no name to call it by
        self.distance: Callable[..., Any] | None = None  # for the role "distance"
        self.neighbours: dict[int, list[Any]] = {}  # for the role "neighbours": what the pupil's own gave, by class
        self.tables: dict[int, list[Any]] = {}  # by first row. They are used again, as a pupil's table is

    def fits_signature(self) -> bool:
        try:
            inspect.signature(self.function).bind(*self.roles)
        except TypeError:
            return False
        except ValueError:  # some built-in functions do not tell
            pass
        return True

    def attempt(self, case: Case) -> Attempt:
        arguments = [self.argument(role, case) for role in self.roles]
        try:
            result = self.function(*arguments)
        except (Exception, SystemExit) as error:
            frames = traceback.extract_tb(error.__traceback__)[1:]  # from the pupil's own function
            lines = [frame.lineno or 0 for frame in frames if frame.filename == frames[0].filename]
            return Attempt(None, f"{type(error).__name__}: {error}", lines[-1] if lines else 0)
        with suppress(Exception):  # the next call may change what this one gave
            result = copy.deepcopy(result)
        return Attempt(result)

    def row(self, place: int) -> Any:
        return self.shape.row(self.kit["rows"][place], self.kit["codes"][place], place)

    def new_table(self, case: Case) -> list[Any]:
        return [self.row(place) for place in range(*case["table"])]

    def argument(self, role: str, case: Case) -> Any:
        if role == "table":
            if case["table"][0] not in self.tables:
                self.tables[case["table"][0]] = self.new_table(case)
            return self.tables[case["table"][0]]
        if role in ("point", "other"):
            return self.shape.point(case[role])
        if role in ("point as a row", "other as a row"):
            return self.shape.row(case[role.split()[0]], 0)
        if role == "k":
            return case["k"]
        if role == "distance":
            return self.distance
        return [self.voter(role, code, seat) for seat, code in enumerate(case["ballots"])]

    def voter(self, role: str, code: int, seat: int) -> Any:
        """A neighbour of that class, for `vote`."""
        if role == "neighbours" and code in self.neighbours:
            return copy.deepcopy(self.neighbours[code][seat % len(self.neighbours[code])])
        places = [place for place, each in enumerate(self.kit["codes"]) if each == code]
        voter = self.shape.classes[code] if role.endswith("classes") else self.row(places[seat % len(places)])
        return (seat + 1, voter) if role.startswith("distances") else voter

    def code(self, cases: Sequence[Case]) -> list[str]:
        """The lines that make these calls again."""
        lines: list[str] = []
        for case in cases:
            arguments = []
            for role in self.roles:
                if role == "table" and case["is_small"]:
                    arguments.append(self.kit["texts"]["small_table"])
                    definition = f"{arguments[-1]} = {written(self.new_table(case), is_whole=True)}"
                    lines += [] if definition in lines[-ITEMS_SHOWN:] else [definition]
                elif role in ("table", "distance"):
                    arguments.append(self.shape.name if role == "table" else role)
                else:
                    arguments.append(written(self.argument(role, case), is_whole=True))
            lines.append(f"print({self.name}({', '.join(arguments)}))")
        return lines
