"""The options that say how to read a table and how to use it, and the table that they open."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import Any

import click

from bot.settings.home import user_path
from bot.tables.dataset import Dataset
from bot.tables.method import Method, choose_method
from bot.tables.opening import open_dataset
from bot.tables.subjects import BUILT_IN, subject_of
from bot.terminal.files import source_option
from bot.terminal.grammar import Decorator, option
from bot.terminal.invocation import Invocation
from bot.wording.errors import Refusal
from bot.wording.parsing import parse_distance, parse_k, split_columns

_OPTIONS = {
    "table": source_option("table"),
    "k": option("k", "N", parse_k),
    "distance": option("distance", "NAME|P", parse_distance),
    "scale": click.option("--scale", is_flag=True),
    "label": option("label", "COLUMN"),
    "features": option("features", "A,B", split_columns),
}


@dataclass(frozen=True)
class Choices:
    table: Path | None = None
    k: int | None = None
    distance: float | None = None
    scale: bool = False
    label: str | None = None
    features: list[str] | None = None

    def method(self, dataset: Dataset, held_out: int = 0) -> Method:
        return choose_method(dataset, self.k, self.distance, self.scale, held_out)

    def subjects_own(self, call: Invocation, name: str) -> Dataset:
        """The Hat's table or the botanist's. As many columns as it has measures play their parts."""
        fits = not self.features or len(self.features) == len(subject_of(call.config, name).measures)
        return self._open(call, name, self.table, in_character=fits)

    def named_first(self, call: Invocation, given: Sequence[str]) -> tuple[Dataset, list[str]]:
        """The table that the first argument names, and the other arguments."""
        table, *rest = [str(self.table), *given] if self.table else given or [""]
        if table.lower() in BUILT_IN:
            return self._open(call, table.lower(), None), rest
        if not table or not user_path(table).exists():
            raise Refusal("no_such_table" if table else "which_table", path=table, tables=BUILT_IN)
        return self._open(call, "", user_path(table)), rest

    def named_alone(self, call: Invocation, given: Sequence[str]) -> Dataset:
        dataset, rest = self.named_first(call, given)
        if rest:
            raise Refusal("unknown_option", value=rest[0], command=click.get_current_context().command.name)
        return dataset

    def _open(self, call: Invocation, name: str, file: Path | None, in_character: bool = False) -> Dataset:
        dataset = open_dataset(
            call.config, name, file, label=self.label, features=self.features, in_character=in_character
        )
        call.sources += filter(None, [file or dataset.subject.file])
        return dataset


def with_choices(*names: str) -> Decorator:
    """Give a command these options, or else all of them. Its function gets them as one `choices`."""
    names = names or tuple(_OPTIONS)

    def decorate(function: Callable[..., Any]) -> Any:
        @wraps(function)
        def gathered(call: Invocation, **given: Any) -> Any:
            choices = Choices(**{name: given.pop(name) for name in names})
            return function(call, choices=choices, **given)

        decorated: Any = gathered
        for name in reversed(names):
            decorated = _OPTIONS[name](decorated)
        return decorated

    return decorate
