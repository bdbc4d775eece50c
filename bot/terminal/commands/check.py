"""`check`."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from bot.features.checking.hand_ins import File, files_in
from bot.features.checking.marking import Marker
from bot.features.checking.record import Record
from bot.features.checking.reports import class_csv, class_json, class_reply, holds_our_marks, mark_class
from bot.handouts.kit.folder import TABLE, table_of_kit
from bot.settings.home import expand_home
from bot.tables.dataset import Dataset, narrowed
from bot.tables.subjects import BUILT_IN
from bot.terminal.choices import Choices, with_choices
from bot.terminal.files import destination_option, reserve, save
from bot.terminal.grammar import arguments, command, json_option
from bot.terminal.invocation import Invocation
from bot.terminal.screen import show
from bot.wording.errors import Refusal
from bot.wording.words import shown
from knn_core import KnnError
from knn_core.errors import NoLabel, WhichLabel


@command("check")
@arguments("given", "TABLE HAND_IN...")
@with_choices("k", "distance", "scale", "label", "features")
@destination_option("output", ".csv")
@json_option
def check(call: Invocation, given: Sequence[str], choices: Choices, output: Path | None, as_json: bool) -> int:
    marker = _marker(call, given[:1], choices)
    files = files_in([expand_home(name) for name in given[1:]])
    pupils = mark_class(_noted_as_sources(call, files), marker)
    if not pupils:
        raise Refusal("which_answers")
    reserve(call, output)
    if as_json:
        print(json.dumps(class_json(pupils)))
        for pupil in pupils:
            if remark := pupil.report.problem or pupil.report.doubt:
                print(call.words("pair", name=shown(pupil.name, 80), value=remark), file=sys.stderr)
    else:
        show(call, class_reply(pupils, call.words))
    if output:
        save(call, output, class_csv(pupils, call.words))
    return 0 if any(pupil.report.method for pupil in pupils) else Refusal.status


def _noted_as_sources(call: Invocation, files: Iterable[File]) -> Iterator[File]:
    """The marks must not replace a pupil's file. They may replace those of an earlier run, which are no pupil's."""
    for file in files:
        if not (isinstance(file.content, bytes) and holds_our_marks(file.content)):
            call.sources += [Path(file.path)] if Path(file.path).suffix.lower() == ".csv" else []
            yield file


def _marker(call: Invocation, table: Sequence[str], choices: Choices) -> Marker:
    open_table = _kit_opener(call, table) or (lambda chosen: chosen.named_alone(call, table))

    def tables_for(record: Record) -> Iterator[Dataset]:
        for chosen in (choices, replace(choices, label=record.label, features=[*record.measures])):
            with suppress(KnnError, Refusal):
                yield open_table(chosen)

    marker = Marker(lambda: choices.method(open_table(choices)), tables_for, call.words)
    try:
        marker.usual()  # a table or an option that is wrong is told once, and not on each pupil's line
    except Refusal as error:
        if not isinstance(error.__cause__, WhichLabel | NoLabel):  # a kit's record names the label
            raise
    return marker


def _kit_opener(call: Invocation, table: Sequence[str]) -> Callable[[Choices], Dataset] | None:
    """What opens the table, if it is a kit's folder or the `table.csv` in one."""
    path = expand_home(table[0] if table else "poudlard")
    folder = path.parent if path.name == TABLE else path
    if dataset := table_of_kit(folder):
        call.sources.append(folder / TABLE)
        return lambda chosen: narrowed(dataset, dataset.places_of(chosen.features or ()))
    if path.is_dir() and str(path).lower() not in BUILT_IN:
        raise Refusal("not_a_kit", path=path)
    return None
