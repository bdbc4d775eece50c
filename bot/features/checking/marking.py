"""Marking one file: the answers that a kit saved, or those of a program in any language."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache

import numpy as np

from bot.features.checking.causes import MOST_SUSPECTS, Cause, class_code, hints_for, suspects
from bot.features.checking.points import accepted_classes, choose_points, is_single
from bot.features.checking.record import Record, record_in, seal_of
from bot.features.checking.seating import ANY_CLASS, NO_CLASS, codes_in
from bot.features.checking.slips import Slips
from bot.presenting.cautions import in_full
from bot.presenting.naming import coordinates
from bot.tables.dataset import Dataset
from bot.tables.method import Method, choose_method
from bot.tables.newcomers import Newcomers, as_spelt, read_answers
from bot.wording.errors import Refusal
from bot.wording.words import Words, shown, words_for
from knn_core import KnnError
from knn_core.points import Array
from knn_core.reading.sheet import Sheet

_FEWEST_POINTS = 20  # different ones, with a single right answer
_MOST_STUDIED = 1000  # answers of one file on which slips are looked for: ten times those of a kit
_MOST_WORK = 3 * 10**8  # points × values of the table; past it, answers are still marked, but no slip is looked for

Answers = list[tuple[Cause, Array]]  # for each slip, the set of classes that it could give for each point


@dataclass(frozen=True)
class Report:
    """`problem` says why a file has no score. `doubt` says why its full score proves little."""

    right: int = 0
    total: int = 0
    steps: Mapping[str, bool] = field(default_factory=dict)  # those that were checked
    slips: Sequence[str] = ()  # the kinds that give these very answers
    hints: Sequence[str] = ()
    example: str = ""  # of a wrong answer
    doubt: str = ""
    problem: str = ""
    cautions: Sequence[str] = ()
    method: Method | None = None
    is_from_a_kit: bool = False
    is_program: bool = False

    @property
    def holds_answers(self) -> bool:
        return self.is_from_a_kit or self.total > 0

    @property
    def slip(self) -> str | None:
        """A slip is named only if no other gives the same answers."""
        return self.slips[0] if len(self.slips) == 1 else None

    @property
    def is_right(self) -> bool:
        return self.right == self.total > 0 and all(self.steps.values()) and not self.slips


class Marker:
    """Marks a class's files. They mostly hold the same points, which are then studied once.

    `usual` gives the method for a file with no record. `tables` gives the tables that a record may stand for.
    `allow` may refuse to classify some points, if that would take too long.
    """

    def __init__(
        self,
        usual: Callable[[], Method],
        tables: Callable[[Record], Iterable[Dataset]],
        words: Words,
        allow: Callable[[Method, Array], None] = lambda method, points: None,
    ) -> None:
        self.usual, self.words, self._tables, self._allow = cache(usual), words, tables, allow
        self._method_of = cache(self._find_method)

    def report(self, sheet: Sheet) -> Report:
        if record := record_in(sheet):
            return self._by_record(sheet, record)
        method = self.usual()
        answers, table = read_answers(method.dataset, sheet), method.dataset.table
        if np.array_equal(answers.values, table.values) and tuple(answers.truths) == table.labels:
            return Report(problem=self.words("check.own_table"))
        if all(class_code(label, table.classes) < 0 for label in set(answers.truths)):
            raise Refusal("no_answers")
        report = self._marked(method, answers.values, answers.truths, passed=[])
        if report.right == report.total:
            report = replace(report, doubt=self._doubt_on(method, answers))
        cautions = in_full(answers.cautions, method.dataset, self.words)
        return replace(report, steps={"prediction": report.right == report.total}, cautions=cautions)

    def _find_method(self, record: Record) -> Method | None:
        dataset = next((each for each in self._tables(record) if seal_of(each.table) == record.seal), None)
        return choose_method(dataset, record.k, record.p) if dataset else None

    def _by_record(self, sheet: Sheet, record: Record) -> Report:
        """The kit saw each function at work, so its results and its cause stand. The predictions are marked again."""
        if (method := self._method_of(record)) is None:
            return Report(problem=self.words("check.other_table", table=shown(record.table, 60)), is_from_a_kit=True)
        report, steps = Report(method=method), dict(record.steps)
        if "prediction" in steps:
            passed = [step for step, is_right in steps.items() if is_right and step != "prediction"]
            report = self._marked(method, *_kit_answers(method.dataset, sheet), passed)
            report = replace(report, total=max(report.total, record.points))  # a row that was deleted is not right
            steps["prediction"] &= report.right == report.total
        slips = [kind for kind in record.slips[:MOST_SUSPECTS] if kind in self.words.section("check.slip")]
        hints = report.hints if report.slips == slips else ()
        return replace(report, steps=steps, slips=slips, hints=hints, is_from_a_kit=True)

    def _marked(self, method: Method, points: Array, labels: Sequence[str | None], passed: Sequence[str]) -> Report:
        self._allow(method, points)
        words, classes, voice = self.words, method.dataset.table.classes, method.dataset.voice
        sets = {label: 1 << (class_code(label, classes) + 1) for label in set(labels)}
        given, accepted = np.array([sets[label] for label in labels], object), accepted_classes(method, points)
        is_wrong = (given & accepted) == 0
        report = Report(int((~is_wrong).sum()), len(points), method=method)
        if not is_wrong.any():
            return report

        studied = np.sort(
            np.concatenate([np.flatnonzero(each)[: _MOST_STUDIED // 2] for each in (is_wrong, ~is_wrong)])
        )
        slips = _slips_on(method, points[studied].tobytes(), words.language)
        causes = suspects((cause for cause, answers in slips if (answers & given[studied]).all()), passed)
        at = int(is_wrong.argmax())
        example = words(
            "check.example",
            point=coordinates(points[at].tolist(), words),
            got=voice.name(labels[at] or "?", words),
            expected=words("kit.says.or").join(voice.name(classes[code], words) for code in codes_in(accepted[at])),
        )
        hints = hints_for(causes, words("kit.says.several"))
        return replace(report, slips=[cause.kind for cause in causes], hints=hints, example=example)

    def _doubt_on(self, method: Method, answers: Newcomers) -> str:
        """A sentence if these points would let through a slip that the kit's points catch."""
        language, points = self.words.language, np.unique(answers.values, axis=0)
        if len(points) > _MOST_STUDIED:
            return ""
        if (own := _kit_points(method, language)) is None:  # no point tells anything on this table
            return self.words("check.too_easy")
        telling, due = (is_single(accepted_classes(method, each)).sum() for each in (points, own))
        if telling < min(_FEWEST_POINTS, due):
            return self.words("check.too_few")
        exposed = _exposed(method, points, language)
        is_easy = _slips_on(method, points.tobytes(), language) and _exposed(method, own, language) - exposed
        return self.words("check.too_easy") if is_easy else ""


def _kit_answers(dataset: Dataset, sheet: Sheet) -> tuple[Array, list[str | None]]:
    """The points and classes in a kit's own file, whose columns are always in the table's order."""
    width = len(dataset.table.features)
    if len(sheet.columns) < width + 2:
        raise Refusal("record_damaged")
    points = np.column_stack([column.numbers.values for column in sheet.columns[:width]])
    _, firsts = np.unique(points, axis=0, return_index=True)  # a right row that was copied counts once
    kept = [row for row in sorted(firsts.tolist()) if not np.isnan(points[row]).any()]
    if not kept:
        raise Refusal("record_damaged")
    return points[kept], as_spelt(dataset, [sheet.columns[width].cells[row] or None for row in kept])


@lru_cache(8)  # a class's files hold the same points
def _slips_on(method: Method, point_bytes: bytes, language: str) -> Answers:
    points = np.frombuffer(point_bytes).reshape(-1, len(method.dataset.table.features))
    if len(points) * method.dataset.table.values.size > _MOST_WORK:
        return []
    slips = Slips.on_table(method, points, words_for(language)).with_k(method.k)
    answers = [(slip.cause, slip.classes.astype(object)) for slip in slips if slip.classes is not None]
    # A slip whose answers are mostly unknown would explain anything.
    return [(cause, classes) for cause, classes in answers if 2 * (classes == ANY_CLASS).sum() <= len(points)]


@lru_cache(4)  # a whole class checks against the same table
def _kit_points(method: Method, language: str) -> Array | None:
    with suppress(Refusal, KnnError):
        return choose_points(method, words_for(language))
    return None


def _exposed(method: Method, points: Array, language: str) -> set[str]:
    """The kinds of slip in the distance or the neighbours that could give a wrong answer on one of these points."""
    right = accepted_classes(method, points) | NO_CLASS
    slips = _slips_on(method, points.tobytes(), language)
    return {cause.kind for cause, classes in slips if cause.step != "vote" and (classes & ~right).any()}
