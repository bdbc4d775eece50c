"""The chapter's files, under their names. Each is made on a thread, since Typst lets go of the interpreter."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from bot.features.checking.points import choose_points
from bot.features.exercise.generator import LARGEST_K, Exercise
from bot.features.working.steps import show_working
from bot.handouts.board.measures import has_sliders
from bot.handouts.board.page import make_board
from bot.handouts.chapter.course import course_pdf
from bot.handouts.chapter.exam import exam_key_pdf, exam_pdf, make_papers
from bot.handouts.chapter.further import further_pdf, further_program
from bot.handouts.chapter.guide import guide_pdf, statement_pdf
from bot.handouts.chapter.lesson import Lesson, lesson_on
from bot.handouts.chapter.pages import functions_in
from bot.handouts.kit.checker.steps import ANSWERS_FILE
from bot.handouts.kit.folder import CHECKER, TABLE, header_of, kit_files
from bot.handouts.kit.starter import VERSIONS, program_cells, script
from bot.handouts.slides import verdict_file
from bot.handouts.worksheets.pages import key_pdf, worksheets_pdf
from bot.handouts.worksheets.sheets import make_sheets
from bot.tables.dataset import narrowed
from bot.tables.measures import best_measures
from bot.tables.method import Method
from bot.wording.errors import Refusal
from bot.wording.words import Words

STEPS = 11  # that `advance` hears of: the exercises, the kit, and each PDF
_CLOSE_MARGIN = 2  # votes: one neighbour mistaken for another would draw or turn it
_TRIES_A_TEST = 10  # most votes are close, unless the classes lie far apart
_THREADS = 3  # more would only take more memory


class Chapter(NamedTuple):
    files: dict[str, bytes]  # by their paths in the folder
    paths: dict[str, str]  # of each part: "guide", "kit", "pupils"…
    columns: list[str]  # of the table, which the pupils' half gives away

    @property
    def by_products(self) -> list[str]:
        """What running its programs leaves behind."""
        return [f"{self.paths[part]}/{ANSWERS_FILE}" for part in ("kit", "programs")]


def make_chapter(
    method: Method, count: int, seed: str, words: Words, advance: Callable[[int], None] = lambda _: None
) -> Chapter:
    """For `count` pupils. The seed only chooses the worksheets and the tests."""
    paths = words.section("chapter_path")
    lesson = lesson_on(method)
    board = make_board(lesson.method, words)
    files = {paths["board"]: board.page}
    if has_sliders(dataset := lesson.method.dataset):
        pair = narrowed(dataset, tuple(best_measures(dataset.table)))
        files[paths["plane"]] = make_board(replace(method, dataset=pair), words).page
    else:
        paths["plane"] = paths["board"]
    sheets, tested = _exercises(lesson, count, seed)
    advance(1)

    with ThreadPoolExecutor(_THREADS) as threads:
        pdfs = {
            "worksheets": threads.submit(worksheets_pdf, sheets, words, lambda _: None),
            "worksheets_key": threads.submit(key_pdf, sheets, seed, method.dataset, words),
            "course": threads.submit(course_pdf, lesson, words),
            "further": threads.submit(further_pdf, lesson, words),
            "slides": threads.submit(verdict_file, show_working(lesson.example), words, ".pdf"),
        }
        points, header = choose_points(method, words), header_of(method.dataset.table)
        starter, guided, model = (program_cells(method, header, points, each, words) for each in VERSIONS)
        papers = make_papers(lesson, tested, functions_in(model), functions_in(guided), seed, words)
        facts = {
            "seed": seed,
            "count": str(count),
            "sheet_k": str(sheets[0].method.k),
            "columns": words.list(board.columns, 12),
        }
        pdfs |= {
            "exam": threads.submit(exam_pdf, lesson, papers, words),
            "exam_key": threads.submit(exam_key_pdf, lesson, papers, seed, words),
            "guide": threads.submit(guide_pdf, lesson, model, paths, facts, words),
            "statement": threads.submit(statement_pdf, lesson, starter, words),
        }
        kit = kit_files(method, words, points)
        advance(1)
        for part, pdf in pdfs.items():
            files[paths[part]] = pdf.result()
            advance(1)

    files |= {f"{paths['kit']}/{name}": content for name, content in kit.items()}
    files |= {f"{paths['programs']}/{name}": kit[name] for name in (CHECKER, TABLE)}  # so that the models run there
    files[paths["seed_file"]] = f"{seed}\n".encode()
    files[paths["model"]] = script(model).encode()
    files[paths["further_model"]] = (script(model) + further_program(lesson, words)).encode()
    return Chapter(dict(sorted(files.items())), paths, board.columns)


def _exercises(lesson: Lesson, count: int, seed: str) -> tuple[list[Exercise], list[Exercise]]:
    """A worksheet and a test for each pupil. Ten rows cannot make a vote of every k: the usual one then stands in."""
    if lesson.method.k <= LARGEST_K:
        with suppress(Refusal):
            return _exercises_with(lesson.method.k, lesson, count, seed)
    return _exercises_with(None, lesson, count, seed)


def _exercises_with(k: int | None, lesson: Lesson, count: int, seed: str) -> tuple[list[Exercise], list[Exercise]]:
    """Every test has a close vote, which cannot be guessed, and one more pupil changes nobody's.

    If the table has too few, other votes stand in, and then other pupils' worksheets.
    """
    sheets = list(islice(make_sheets(lesson.rows, seed, k, lesson.method.p), count))
    candidates = make_sheets(lesson.rows, f"{seed}/test", k, lesson.method.p, unlike=sheets)
    close: list[Exercise] = []
    others: list[Exercise] = []
    with suppress(Refusal):
        while len(close) < count and len(others) < _TRIES_A_TEST * count:
            exercise = next(candidates)
            (close if exercise.verdict.margin <= _CLOSE_MARGIN else others).append(exercise)
    return sheets, [*close, *others, *sheets[1:], sheets[0]][:count]
