"""`check`."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path

from bot.features.checking.pupil import ANSWERS_FILE
from bot.features.checking.reports import Marker, Report, class_reply, reports_csv, reports_json
from bot.settings.home import expand_home
from bot.tables.newcomers import read_answers
from bot.terminal.choices import Choices, with_choices
from bot.terminal.files import destination_option, reserve, save
from bot.terminal.grammar import arguments, command, json_option
from bot.terminal.invocation import Invocation
from bot.terminal.screen import progress_bar, show
from bot.wording.errors import Refusal, explain
from bot.wording.words import LANGUAGES, shown, words_for
from knn_core import KnnError
from knn_core.reading.sheet import read_sheet


@command("check")
@arguments("given", "TABLE FILE...")
@with_choices("k", "distance", "scale", "label", "features")
@destination_option("output", ".csv")
@json_option
def check(call: Invocation, given: Sequence[str], choices: Choices, output: Path | None, as_json: bool) -> int:
    dataset, names = choices.named_first(call, given)
    marker, files = (
        Marker(choices.method(dataset), call.words),
        [file for name in names for file in _files_in(name, output)],
    )
    if not files:
        raise Refusal("which_answers")
    call.sources += files
    reserve(call, output)
    reports = []
    with progress_bar(call.words("check.progress"), len(files), is_long=len(files) > 1) as advance:
        for file in files:
            reports.append(_report(marker, file))
            advance(1)
    if as_json:
        print(json.dumps(reports_json(reports)))
        for report in (each for each in reports if each.doubt):
            print(call.words("pair", name=shown(report.file, 80), value=report.doubt), file=sys.stderr)
    else:
        show(call, class_reply(marker.method, reports, call.words))
    if output:
        save(call, output, reports_csv(reports, call.words))
    return 0 if any(report.total for report in reports) else Refusal.status


def _files_in(name: str, output: Path | None) -> list[Path]:
    """A folder stands for its CSV files. A pupil's own subfolder counts for its answers alone, not for its kit."""
    path = expand_home(name)
    if not path.is_dir():
        return [path]
    own = [file for file in path.glob("*") if file.suffix.lower() == ".csv" and file.is_file()]
    found = sorted({*own, *path.rglob(ANSWERS_FILE)})
    return [file for file in found if not (output and file.resolve() == output.resolve() and _is_a_report(file))]


def _is_a_report(file: Path) -> bool:
    """Whether an earlier run wrote it. Any other file of that name is a pupil's, and must not be replaced."""
    starts = tuple(reports_csv([], words_for(language)) for language in LANGUAGES)
    return file.read_bytes().startswith(starts)


def _report(marker: Marker, file: Path) -> Report:
    try:
        return marker.report(read_answers(marker.method.dataset, read_sheet(file), str(file)))
    except (KnnError, Refusal) as error:
        return Report(str(file), doubt=explain(error, marker.words))
