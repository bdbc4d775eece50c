"""`sort`, `iris` and `classify`: one point, or a file of newcomers."""

import json
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from bot.features.description import table_json, table_reply
from bot.features.newcomers import newcomers_json, newcomers_reply, results_csv, results_for
from bot.features.verdict.asking import Answer, ask, read_point
from bot.features.verdict.reply import verdict_json, verdict_reply
from bot.features.working.reply import working_reply
from bot.features.working.steps import show_working
from bot.tables.dataset import Dataset
from bot.tables.method import Method
from bot.tables.newcomers import Newcomers, read_newcomers
from bot.terminal.choices import Choices, with_choices
from bot.terminal.files import destination_option, reserve, save, source_option
from bot.terminal.grammar import Decorator, arguments, command, json_option
from bot.terminal.interrupts import held_back
from bot.terminal.invocation import Invocation
from bot.terminal.screen import show, show_aside
from bot.wording.errors import Refusal


@dataclass(frozen=True)
class Wanted:
    """What to classify in place of typed values, and what to make of the results."""

    newcomers: Path | None = None
    output: Path | None = None
    picture: Path | None = None
    as_json: bool = False


picture_option = destination_option("picture", ".png", ".svg", ".pdf", ".gif")


def _verdict_command(name: str, metavar: str) -> Decorator:
    """The three commands differ only in how they find their table: the function gives it, and the values left."""

    def declare(find: Callable[[Invocation, Choices, Sequence[str]], tuple[Dataset, Sequence[str]]]) -> Any:
        @command(name)
        @arguments("given", metavar)
        @with_choices()
        @source_option("newcomers")
        @destination_option("output", ".csv")
        @picture_option
        @json_option
        def run(call: Invocation, given: Sequence[str], choices: Choices, **options: Any) -> None:
            dataset, typed = find(call, choices, given)
            _classify(call, choices.method(dataset), typed, Wanted(**options))

        return run

    return declare


@_verdict_command("sort", "COURAGE LOYALTY WISDOM CUNNING")
def sort(call: Invocation, choices: Choices, given: Sequence[str]) -> tuple[Dataset, Sequence[str]]:
    return choices.subjects_own(call, "poudlard"), given


@_verdict_command("iris", "SEPAL_LENGTH SEPAL_WIDTH PETAL_LENGTH PETAL_WIDTH")
def iris(call: Invocation, choices: Choices, given: Sequence[str]) -> tuple[Dataset, Sequence[str]]:
    return choices.subjects_own(call, "iris"), given


@_verdict_command("classify", "TABLE VALUE...")
def classify(call: Invocation, choices: Choices, given: Sequence[str]) -> tuple[Dataset, Sequence[str]]:
    return choices.named_first(call, given)


def _classify(call: Invocation, method: Method, typed: Sequence[str], wanted: Wanted) -> None:
    if wanted.newcomers and (typed or wanted.picture):
        raise Refusal("newcomers_alone")
    reserve(call, wanted.output, wanted.picture)
    if wanted.newcomers:
        _show_many(call, method, read_newcomers(method.dataset, wanted.newcomers), wanted)
    elif wanted.picture and not typed and not wanted.output:
        _show_table(call, method, wanted.picture, wanted.as_json)
    else:
        is_cut = len(typed) == len(method.dataset.table.features)  # even if one holds a space, as "87 000" does
        show_one(call, ask(method, read_point(method.dataset, (";" if is_cut else " ").join(typed))), wanted)


def show_one(call: Invocation, answer: Answer, wanted: Wanted) -> None:
    dataset, words = answer.dataset, call.words
    working = cache(lambda: show_working(answer))  # JSON alone needs none
    if wanted.as_json:
        print(json.dumps(verdict_json(answer.verdict, table_json(dataset, answer.method.scale, words))))
    else:
        show(call, verdict_reply(answer, words), working_reply(working(), words))
    if wanted.output:
        alone = Newcomers("", np.array([answer.point]), names=[None], lines=[1], truths=[None], cautions=())
        save(call, wanted.output, results_csv(dataset, alone, [answer.verdict], words))

    if wanted.picture:
        with held_back():  # loaded here, so that a verdict with no picture comes sooner
            from bot.handouts.slides import verdict_file
        save(call, wanted.picture, verdict_file(working(), words, wanted.picture.suffix.lower()))


def _show_table(call: Invocation, method: Method, picture: Path, as_json: bool) -> None:
    if as_json:
        print(json.dumps(table_json(method.dataset, method.scale, call.words)))
    else:
        show(call, table_reply(method.dataset, call.words))
    with held_back():
        from bot.handouts.slides import table_file
    save(call, picture, table_file(method, call.words, picture.suffix.lower()))


def _show_many(call: Invocation, method: Method, newcomers: Newcomers, wanted: Wanted) -> None:
    results = results_for(method, newcomers) if wanted.output or not wanted.as_json else []
    if wanted.output:
        save(call, wanted.output, results_csv(method.dataset, newcomers, results, call.words))
    if wanted.as_json:
        show_aside(call, method.dataset, newcomers)
        sys.stdout.writelines(newcomers_json(method, newcomers, call.words))
    else:
        show(call, newcomers_reply(method, newcomers, results, call.words))
