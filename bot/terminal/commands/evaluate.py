"""`evaluate`."""

import json
from collections.abc import Sequence
from pathlib import Path

from bot.features.evaluation import scoring
from bot.features.evaluation.reply import evaluation_json, evaluation_reply
from bot.pictures.evaluation import evaluation_sketch
from bot.pictures.typesetting import file_of
from bot.tables.newcomers import read_test
from bot.terminal.choices import Choices, with_choices
from bot.terminal.files import destination_option, reserve, save, source_option
from bot.terminal.grammar import arguments, command, json_option
from bot.terminal.invocation import Invocation
from bot.terminal.screen import progress_bar, show, show_aside

_LONG_RUN = 2 * 10**8  # points × rows × measures: about a second, from which a progress bar is worth showing


@command("evaluate")
@arguments("given", "TABLE")
@source_option("test")
@with_choices()
@destination_option("picture", ".png", ".svg", ".pdf", about="evaluation_picture")
@json_option
def evaluate(
    call: Invocation, given: Sequence[str], test: Path | None, choices: Choices, picture: Path | None, as_json: bool
) -> None:
    dataset = choices.named_alone(call, given)
    test_points = read_test(dataset, test) if test else None
    method = choices.method(dataset, held_out=0 if test else 1)
    reserve(call, picture)
    count = len(test_points.values if test_points else dataset.table) * len(scoring.scalings_to_try(method))
    with progress_bar(
        call.words("evaluation.progress"), count, count * dataset.table.values.size >= _LONG_RUN
    ) as advance:
        evaluation = scoring.evaluate(method, test_points, advance)
    if as_json:
        show_aside(call, dataset, test_points)
        print(json.dumps(evaluation_json(evaluation, call.words)))
    else:
        show(call, evaluation_reply(evaluation, call.words))
    if picture:
        save(call, picture, file_of(evaluation_sketch(evaluation, call.words), picture.suffix.lower()))
