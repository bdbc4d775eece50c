"""Marking files of answers, from `hat_check` or from a program in any language."""

import threading
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from bot.features.checking.marking import Slip, mark
from bot.features.checking.probes import Probes, choose_probes
from bot.features.checking.rankings import set_of
from bot.features.checking.slips import slips_on, true_rankings
from bot.presenting.cautions import in_full
from bot.presenting.naming import coordinates, footer
from bot.presenting.reply import Reply, Section
from bot.presenting.spreadsheet import spreadsheet, text_cells
from bot.tables.method import Method
from bot.tables.newcomers import Newcomers
from bot.wording.errors import Refusal
from bot.wording.words import Words, shown, words_for
from knn_core.points import Array

_FEWEST_POINTS = 20  # different ones, with a single right answer
_MOST_WORK = 3 * 10**8  # points × values of the table; past it, answers are still marked, but no slip is looked for


_choosing = threading.Lock()  # so that threads share the first result, and do not each work it out


@dataclass(frozen=True)
class Report:
    file: str
    right: int = 0
    total: int = 0
    slip: Slip | None = None
    example: str = ""  # of a wrong answer
    hints: Sequence[str] = ()
    doubt: str = ""  # why a full score proves little, or why the file was not read
    cautions: Sequence[str] = ()


class Marker:
    """Marks a class's files. They mostly hold the same points, which are then studied once."""

    def __init__(self, method: Method, words: Words) -> None:
        self.method, self.words = method, words
        self._last: tuple[bytes, list[Slip]] = (b"", [])

    def report(self, answers: Newcomers) -> Report:
        words, outcomes = self.words, self.method.classifier().outcomes(answers.values)
        accepted = [self._set_of([each.label, *each.contenders]) for each in outcomes]
        given = [self._set_of([label]) for label in answers.truths]
        slips = self._slips_on(answers.values)
        wrong, slip, _ = result = mark(given, accepted, slips)
        cautions = in_full(answers.cautions, self.method.dataset, words)
        report = Report(answers.title, len(given) - len(wrong), len(given), slip, cautions=cautions)
        if not wrong:
            return replace(report, doubt=self._doubt_on(answers.values, accepted, slips))
        voice, at = self.method.dataset.voice, wrong[0]
        facts = {
            "point": coordinates(answers.values[at].tolist(), words),
            "expected": voice.name(outcomes[at].label, words),
        }
        label = answers.truths[at]
        hints = result.hints(words("kit.says.otherwise")) or [words("kit.says.unknown")]
        return replace(
            report, hints=hints, example=words("check.example", got=voice.name(label, words) if label else "?", **facts)
        )

    def _set_of(self, labels: Iterable[str | None]) -> int:
        code_of = self.method.dataset.table.code_of
        return set_of(code_of[label] for label in labels if label in code_of)

    def _slips_on(self, points: Array) -> list[Slip]:
        if len(points) * self.method.dataset.table.values.size > _MOST_WORK:
            return []
        key, slips = self._last
        if key != points.tobytes():
            slips = slips_on(self.method, points, true_rankings(self.method, points), self.words)
            self._last = points.tobytes(), slips
        return slips

    def _doubt_on(self, points: Array, accepted: Sequence[int], slips: Sequence[Slip]) -> str:
        """A sentence if these points would let through a slip that the kit's points catch."""
        try:
            with _choosing:
                probes = _probes_for(self.method, self.words.language)
        except Refusal:  # no point tells anything on this table
            return self.words("check.too_easy")
        telling = {
            tuple(point) for point, classes in zip(points.tolist(), accepted, strict=True) if classes.bit_count() == 1
        }
        if len(telling) < min(_FEWEST_POINTS, len(probes.points)):
            return self.words("check.too_few")
        unseen = _exposed(probes.slips, probes.right) - _exposed(slips, accepted) if slips else set()
        return self.words("check.too_easy") if unseen else ""


@lru_cache(4)  # a whole class checks against the same table
def _probes_for(method: Method, language: str) -> Probes:
    return choose_probes(method, words_for(language))


def _exposed(slips: Iterable[Slip], accepted: Sequence[int]) -> set[str]:
    """The kinds of slip that could give a wrong answer on some point."""
    return {
        slip.kind for slip in slips if any(given & ~right for given, right in zip(slip.answers, accepted, strict=True))
    }


def _finding(report: Report, words: Words) -> str:
    if not report.total:
        return words("check.unread", cause=report.doubt)
    if report.right == report.total:
        return words("check.right", total=report.total, right=report.right) + (
            f" {report.doubt}" if report.doubt else ""
        )
    cause = words(f"check.slip.{report.slip.kind}") if report.slip else words("check.no_slip")
    return words("check.wrong", count=report.total - report.right, total=report.total, cause=cause)


def class_reply(method: Method, reports: Sequence[Report], words: Words) -> Reply:
    """For the teacher: a line for each file, then the commonest slips."""
    lines = [
        " ".join([words("pair", name=shown(each.file, 80), value=_finding(each, words)), *each.cautions])
        for each in reports
    ]
    proved = sum(each.right == each.total and not each.doubt for each in reports)
    sections = [Section(words("check.files", count=len(reports), right=proved), lines)]
    if kinds := Counter(each.slip.kind for each in reports if each.slip):
        counted = [f"{count} × {words(f'check.slip.{kind}')}" for kind, count in kinds.most_common()]
        sections.append(Section(words("check.commonest"), counted))
    return Reply("", "", sections, footer(method, words))


def pupil_reply(method: Method, report: Report, words: Words) -> Reply:
    is_right = report.right == report.total
    lines = [report.doubt or words("check.well_done")] if is_right else [report.example, *report.hints]
    title = words("check.score", right=report.right, total=report.total)
    return Reply(title, "\n".join(lines), [], footer(method, words), cautions=list(report.cautions))


def reports_json(reports: Iterable[Report]) -> list[dict[str, Any]]:
    return [
        {"file": each.file, "right": each.right, "total": each.total, "slip": each.slip and each.slip.kind}
        for each in reports
    ]


def reports_csv(reports: Sequence[Report], words: Words) -> bytes:
    header = [words(f"check.csv.{key}") for key in ("file", "right", "total", "slip", "remark")]
    columns = [
        text_cells([each.file for each in reports]),
        [str(each.right) if each.total else "" for each in reports],
        [str(each.total or "") for each in reports],
        [words(f"check.slip.{each.slip.kind}") if each.slip else "" for each in reports],
        text_cells([each.doubt or each.example for each in reports]),
    ]
    return spreadsheet(header, columns)
