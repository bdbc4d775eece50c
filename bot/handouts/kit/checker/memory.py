"""The variables that outlive a call. They are put back after each step, so that each function is tested alone."""

from __future__ import annotations

import copy
import inspect
from typing import Any, Callable, Iterable

WATCHED = (list, dict, set, int, float, str, type(None))


def namespace_of(function: Callable[..., Any]) -> dict[str, Any]:
    """The global variables that a function sees, even through `partial`."""
    return getattr(getattr(function, "func", function), "__globals__", {})


def contents(value: Any) -> Any:
    """What has to stay the same. Sorting a list in place does no harm."""
    return sorted(map(id, value)) if isinstance(value, list) else value


class Memory:
    def __init__(self, functions: Iterable[Callable[..., Any]]) -> None:
        namespaces = list({id(each): each for each in map(namespace_of, functions)}.values())
        defined = [value for each in namespaces for value in each.values() if inspect.isfunction(value)]
        for function in defined:  # as in `def neighbours(table, point, k, found=[])`
            parameters = inspect.signature(function).parameters
            namespaces.append({name: parameter.default for name, parameter in parameters.items()})
        self.variables: list[tuple[dict[str, Any], str, Any, Any]] = [
            (namespace, name, value, copy.copy(value))
            for namespace in namespaces
            for name, value in namespace.items()
            if isinstance(value, WATCHED) and not name.startswith("_")
        ]

    def changed(self) -> dict[str, tuple[Any, Any]]:
        """For each variable that has changed, what it held and what it holds."""
        return {
            name: (before, copy.copy(namespace.get(name)))
            for namespace, name, _, before in self.variables
            if contents(namespace.get(name)) != contents(before)
        }

    def put_back(self) -> None:
        for namespace, name, value, before in self.variables:
            namespace[name] = value
            if contents(value) == contents(before):
                continue
            if isinstance(value, list):
                value[:] = before
            elif isinstance(value, (dict, set)):
                value.clear()
                value.update(before)
