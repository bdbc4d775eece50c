"""What the marking says: a line for each pupil, in the terminal, on Discord, in JSON or in a spreadsheet."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import PurePath
from typing import Any, NamedTuple

from bot.features.checking.causes import STEPS
from bot.features.checking.hand_ins import File, Place
from bot.features.checking.marking import Marker, Report
from bot.features.checking.pupils import by_pupil
from bot.presenting.naming import distance_name, footer
from bot.presenting.reply import Reply, Section
from bot.presenting.spreadsheet import spreadsheet, text_cells
from bot.tables.method import Method
from bot.wording.errors import Refusal, explain
from bot.wording.words import LANGUAGES, Words, shown, words_for
from knn_core import KnnError
from knn_core.reading.sheet import MAX_ROWS, read_sheet

_PROGRAMS = {".py", ".ipynb", ".pyw", ".c", ".cpp", ".java", ".js", ".ml", ".r", ".rs"}
_SIGNS = {True: "✓", False: "✗", None: "–"}
_OTHERS_LISTED = 3  # of a pupil's other files of answers
_NAME_LENGTH = 80


class Pupil(NamedTuple):
    name: str
    file: str  # the one that counts
    report: Report
    others: Sequence[tuple[str, Report]] = ()  # files with other answers


def mark_class(files: Iterable[File], marker: Marker, max_rows: int = MAX_ROWS) -> list[Pupil]:
    """One entry a pupil, whatever they sent. Of several files of answers, the best counts."""
    by_content: dict[bytes, Report] = {}  # a class hands in many copies of the kit's own files
    marked: dict[Place, tuple[str, Report]] = {}
    for file in files:
        if not isinstance(file.content, bytes):
            report = _not_read(file.content, marker.words)
        else:
            digest = hashlib.sha256(file.content).digest()
            report = by_content[digest] = by_content.get(digest) or _report_on(file.content, marker, max_rows)
            if not report.holds_answers and PurePath(file.path).suffix.lower() in _PROGRAMS:
                report = Report(problem=marker.words("check.only_program"), is_program=True)
        marked[file.place] = file.path, report

    pupils = []
    for name, places in by_pupil({place: report.holds_answers for place, (_, report) in marked.items()}):
        (path, best), *rest = sorted((marked[place] for place in places), key=_worth, reverse=True)
        pupils.append(Pupil(name, path, best, [each for each in rest if each[1].total and each[1] != best]))
    return pupils


def _report_on(content: bytes, marker: Marker, max_rows: int) -> Report:
    try:
        return marker.report(read_sheet(content, max_rows))
    except (KnnError, Refusal) as error:
        return _not_read(error, marker.words)


def _not_read(error: Exception | None, words: Words) -> Report:
    return Report(problem=words("check.unread", cause=explain(error, words)) if error else words("check.nothing"))


def _worth(file: tuple[str, Report]) -> tuple[Any, ...]:
    """A kit's record comes first: beside it, the table of another kit would read as wrong answers."""
    _, report = file
    share = report.right / (report.total or 1)
    return (
        report.is_from_a_kit,
        report.total > 0,
        sum(report.steps.values()),
        not report.doubt,
        share,
        report.is_program,
    )


# In words


def _steps_line(report: Report, words: Words) -> str:
    return ", ".join(f"{words(f'check.step.{step}')} {_SIGNS[report.steps.get(step)]}" for step in STEPS)


def _likely(report: Report, words: Words) -> str:
    return words("kit.says.or").join(words(f"check.slip.{kind}") for kind in report.slips)


def _score(report: Report, words: Words) -> str:
    if not report.total:
        return report.problem or words("check.no_predictions")
    key = "check.right" if report.is_right else "check.wrong"
    cause = f" ({_likely(report, words)})" if report.slips else ""
    return f"{words(key, right=report.right, total=report.total)}{cause}."


def _remarks(pupil: Pupil, usual: Method | None, words: Words) -> list[str]:
    report, remarks = pupil.report, [pupil.report.doubt, *pupil.report.cautions]
    if report.method and usual and _settings(report.method) != _settings(usual):
        facts = {"k": report.method.k, "distance": distance_name(report.method.p, words)}
        remarks.append(words("check.own_kit", measures=words.list(report.method.dataset.table.features), **facts))
    for path, other in pupil.others[:_OTHERS_LISTED]:
        remarks.append(words("check.also", file=shown(PurePath(path).name), right=other.right, total=other.total))
    return [remark for remark in remarks if remark]


def _settings(method: Method) -> tuple[Any, ...]:
    return method.k, method.p, method.dataset.table.features


def _usual_method(pupils: Iterable[Pupil]) -> Method | None:
    methods = Counter(pupil.report.method for pupil in pupils if pupil.report.method)
    return max(methods, key=methods.__getitem__, default=None)


def class_reply(pupils: Sequence[Pupil], words: Words) -> Reply:
    """For the teacher: a line for each pupil, then the commonest slips."""
    usual, lines = _usual_method(pupils), []
    for pupil in pupils:
        steps = [_steps_line(pupil.report, words) + "."] if pupil.report.is_from_a_kit and pupil.report.method else []
        finding = " ".join([_score(pupil.report, words), *steps, *_remarks(pupil, usual, words)])
        lines.append(words("pair", name=shown(pupil.name, _NAME_LENGTH), value=finding))
    proved = sum(each.report.is_right and not each.report.doubt for each in pupils)
    sections = [Section(words("check.pupils", count=len(pupils), right=proved), lines)]
    if kinds := Counter(each.report.slip for each in pupils if each.report.slip):
        counted = [f"{count} × {words(f'check.slip.{kind}')}" for kind, count in kinds.most_common()]
        sections.append(Section(words("check.commonest"), counted))
    return Reply("", "", sections, footer(usual, words) if usual else [])


def pupil_reply(report: Report, words: Words) -> Reply:
    if not report.method:
        return Reply("", report.problem[:1].upper() + report.problem[1:])
    lines = [_steps_line(report, words)] if report.is_from_a_kit else []
    if report.is_right:
        lines.append(report.doubt or words("check.well_done"))
    elif report.is_from_a_kit and not report.hints:
        lines += [words("check.likely", slip=_likely(report, words))] if report.slips else []
        lines += [report.example, words("check.run_again")]
    else:
        lines += [report.example, *(report.hints or [words("check.unknown")])]
    title = words("check.score", right=report.right, total=report.total) if report.total else ""
    return Reply(title, "\n".join(filter(None, lines)), [], footer(report.method, words), cautions=[*report.cautions])


# For programs and spreadsheets


def class_json(pupils: Iterable[Pupil]) -> list[dict[str, Any]]:
    return [
        {
            "pupil": name,
            "file": file,
            "right": report.right,
            "total": report.total,
            "slip": report.slip,
            "steps": {step: report.steps.get(step) for step in STEPS},
        }
        for name, file, report, _ in pupils
    ]


def class_csv(pupils: Sequence[Pupil], words: Words) -> bytes:
    """A step is 1 or 0, so that a teacher can weigh and add them. It is empty if it was not checked."""
    usual, reports = _usual_method(pupils), [pupil.report for pupil in pupils]
    remarks = [[each.report.problem, each.report.example, *_remarks(each, usual, words)] for each in pupils]
    columns: Mapping[str, Sequence[str]] = {
        words("check.csv.pupil"): text_cells([pupil.name for pupil in pupils]),
        **{
            words(f"check.step.{step}").capitalize(): [_digit(each.steps.get(step)) for each in reports]
            for step in STEPS
        },
        words("check.csv.right"): [str(each.right) if each.total else "" for each in reports],
        words("check.csv.total"): [str(each.total or "") for each in reports],
        words("check.csv.slip"): [_likely(each, words) for each in reports],
        words("check.csv.remark"): text_cells([" ".join(each) for each in remarks]),
        words("check.csv.file"): text_cells([pupil.file for pupil in pupils]),
    }
    return spreadsheet(columns.keys(), columns.values())


def _digit(result: bool | None) -> str:
    return "" if result is None else str(int(result))


def holds_our_marks(content: bytes) -> bool:
    """Whether an earlier marking wrote this file. It is no pupil's, and may be replaced."""
    return content.startswith(tuple(class_csv([], words_for(language)) for language in LANGUAGES))
