"""The commands of a dataset: sort, iris, classify, evaluate and quiz."""

import json
import sys
from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from pathlib import Path

import click
import numpy as np

from bot.features.description import table_json, table_reply
from bot.features.evaluation import scoring
from bot.features.evaluation.reply import evaluation_json, evaluation_reply
from bot.features.evaluation.scoring import Evaluation, scalings_to_try
from bot.features.newcomers import newcomers_reply, results_csv
from bot.features.quiz import GAINS, LETTERS, question_reply, scores_of
from bot.features.verdict.asking import ask, read_point
from bot.features.verdict.reply import verdict_json, verdict_reply
from bot.features.working.reply import working_reply
from bot.features.working.steps import Working, show_working
from bot.presenting.cautions import in_full
from bot.settings.home import expand_home
from bot.settings.writing import write_whole
from bot.tables.dataset import Dataset
from bot.tables.method import Method, choose_method
from bot.tables.newcomers import Newcomers, read_newcomers, read_test
from bot.tables.opening import open_dataset
from bot.tables.subjects import BUILT_IN, subject_of
from bot.terminal.interrupts import held_back
from bot.terminal.invocation import Invocation
from bot.wording.errors import Failure, Refusal
from bot.wording.parsing import parse_distance, parse_k, split_columns

_LONG_RUN = 2 * 10**8  # rows × rows × measures


def sort(call: Invocation) -> None:
    _answer(call, _dataset(call, "poudlard", call.path("table"), in_character=True), call.arguments)


def iris(call: Invocation) -> None:
    _answer(call, _dataset(call, "iris", call.path("table"), in_character=True), call.arguments)


def classify(call: Invocation) -> None:
    _answer(call, *_any_table(call))


def table(call: Invocation) -> None:
    dataset = _table_alone(call, "table")
    if "json" in call.options:
        print(json.dumps(table_json(dataset, False, call.words)))
    else:
        print(table_reply(dataset, call.words).as_text())


def evaluate(call: Invocation) -> None:
    dataset = _table_alone(call, "evaluate")
    test = read_test(dataset, file) if (file := call.path("test")) else None
    method = _method(call, dataset, held_out=0 if test else 1)
    rows = len(test.values if test else dataset.table) * len(scalings_to_try(method))
    hidden = rows * dataset.table.values.size < _LONG_RUN or not sys.stderr.isatty()
    label = call.words("evaluation.progress")
    with click.progressbar(length=rows, label=label, file=sys.stderr, hidden=hidden) as progress:
        evaluation = scoring.evaluate(method, test, progress.update)
    if "json" in call.options:
        _tell_aside(call, dataset, test)
        print(json.dumps(evaluation_json(evaluation, call.words)))
    else:
        print(evaluation_reply(evaluation, call.words).as_text())
    _save_picture(call, lambda: evaluation)


def quiz(call: Invocation) -> None:
    dataset = _dataset(call, "poudlard", call.path("table"), in_character=True)
    _method(call, dataset)  # a bad option is told before the questions, not after
    sheet, choices = "", dict(zip([*LETTERS, *"1234"], LETTERS * 2, strict=True))
    while len(sheet) < len(GAINS):
        screen = sys.stderr if "json" in call.options else sys.stdout
        print(f"\n{question_reply(sheet, call.words).as_text()}", file=screen, flush=True)
        while (typed := call.prompt(call.words("quiz.prompt")).upper()) not in choices:
            print(call.words("quiz.again"), file=sys.stderr)
        sheet += choices[typed]
    print(file=sys.stderr)
    _answer(call, dataset, [str(score) for score in scores_of(sheet, call.config.hat.scores)])


def _table_alone(call: Invocation, command: str) -> Dataset:
    dataset, extra = _any_table(call)
    if extra:
        raise Refusal("unknown_option", value=extra[0], command=command)
    return dataset


def _any_table(call: Invocation) -> tuple[Dataset, list[str]]:
    """The dataset that the first argument names, and the other arguments."""
    arguments = [call.options["table"], *call.arguments] if "table" in call.options else call.arguments
    table, *rest = arguments or [""]
    if table.lower() in BUILT_IN:
        return _dataset(call, table.lower(), None), rest
    if not table or not expand_home(table).exists():
        raise Refusal("no_such_table" if table else "which_table", path=table, tables=BUILT_IN)
    return _dataset(call, "", expand_home(table)), rest


def _dataset(call: Invocation, name: str, file: Path | None, in_character: bool = False) -> Dataset:
    label, features = call.options.get("label"), split_columns(call.options.get("features"))
    subject = subject_of(call.config, name)
    _check_destinations(call, [file or subject.file, call.path("newcomers")])
    fits = in_character and (not features or len(features) == len(subject.measures))
    return open_dataset(call.config, name, file, label=label, features=features, in_character=fits)


def _check_destinations(call: Invocation, sources: list[Path | None]) -> None:
    for option, suffix in (("picture", ".png"), ("output", ".csv")):
        if (path := call.path(option)) is None:
            continue
        if path.suffix.lower() != suffix:
            raise Refusal("wrong_suffix", option=option, suffix=suffix)
        if not path.parent.is_dir():
            raise Refusal("no_folder", path=path.parent)
        if path.exists() and any(source and source.exists() and path.samefile(source) for source in sources):
            raise Refusal("would_overwrite", path=path)
        if path.exists() and call.has_a_person and not call.agrees("terminal.replace", path=path):
            raise Refusal("not_replaced", path=path)


def _method(call: Invocation, dataset: Dataset, held_out: int = 0) -> Method:
    k = parse_k(call.options["k"]) if "k" in call.options else None
    return choose_method(
        dataset,
        k,
        parse_distance(call.options["distance"]) if "distance" in call.options else None,
        "scale" in call.options,
        held_out,
    )


def _answer(call: Invocation, dataset: Dataset, typed: Sequence[str]) -> None:
    method = _method(call, dataset)
    if newcomers := call.path("newcomers"):
        if typed or "picture" in call.options:
            raise Refusal("newcomers_alone")
        return _answer_many(call, method, newcomers)
    answer = ask(method, read_point(dataset, _as_one_text(typed, len(dataset.table.features))))
    working = cache(lambda: show_working(answer))  # JSON alone needs none
    if "json" in call.options:
        print(json.dumps(verdict_json(answer.verdict, table_json(dataset, method.scale, call.words))))
    else:
        verdict, why = verdict_reply(answer, call.words), working_reply(working(), call.words)
        verdict.footer.clear()  # the working ends with the same
        print(verdict.as_text(), why.as_text(), sep="\n\n")
    if output := call.path("output"):
        alone = Newcomers("", np.array([answer.point]), names=[None], lines=[1], truths=[None], cautions=())
        _write(call, output, results_csv(dataset, alone, [answer.verdict], call.words))
    return _save_picture(call, working)


def _as_one_text(arguments: Sequence[str], expected: int) -> str:
    """One argument for each measure is already cut, even if one holds a space."""
    return (";" if len(arguments) == expected else " ").join(arguments)


def _answer_many(call: Invocation, method: Method, file: Path) -> None:
    dataset, classifier, output = method.dataset, method.classifier(), call.path("output")
    newcomers = read_newcomers(dataset, file)
    results = list(classifier.verdicts(newcomers.values)) if output or "json" not in call.options else []
    if output:
        _write(call, output, results_csv(dataset, newcomers, results, call.words))
    if "json" not in call.options:
        print(newcomers_reply(method, newcomers, results, call.words).as_text())
        return
    _tell_aside(call, dataset, newcomers)
    described, is_scored = table_json(dataset, method.scale, call.words), newcomers.can_be_scored
    for at, verdict in enumerate(classifier.verdicts(newcomers.values)):  # one at a time, so that memory stays level
        entry = {"name": newcomers.names[at], **verdict_json(verdict, described)}
        entry |= {"true": newcomers.truths[at]} if is_scored else {}
        sys.stdout.write((",\n" if at else "[") + json.dumps(entry))
    print("]")


def _tell_aside(call: Invocation, dataset: Dataset, second: Newcomers | None) -> None:
    """The cautions on a second file, which have no place in the JSON."""
    for line in in_full(second.cautions, dataset, call.words, second.title) if second else ():
        print(line, file=sys.stderr)


def _save_picture(call: Invocation, result: Callable[[], Working | Evaluation]) -> None:
    if path := call.path("picture"):
        with held_back():
            import_module("bot.presenting.canvas")

        _write(call, path, result().picture(call.words).png)


def _write(call: Invocation, path: Path, content: bytes) -> None:
    try:
        write_whole(path, content)
    except OSError as error:
        raise Failure("cannot_write", path=path) from error
    print(call.words("terminal.written", path=path), file=sys.stderr)
