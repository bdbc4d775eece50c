"""The test: a point to classify, code to complete and to correct, and three questions on the ideas.

Every pupil gets one task of each kind, drawn among tasks of the same size, so the papers differ and are equally hard.
"""

import re
from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from bot.features.exercise.generator import Exercise
from bot.handouts.chapter.lesson import Lesson
from bot.handouts.chapter.pages import page_pdf
from bot.handouts.worksheets.pages import key_data, sheet_data
from bot.wording.words import Words

# Out of 20. With k = 1, the point has no last question, whose mark goes to the one before.
_POINT_MARKS, _POINT_MARKS_IF_K_IS_1 = (4, 1, 1, 1), (4, 1, 2)
_GAPS, _GAP_MARK, _BUG_MARK, _IDEA_MARK = 3, 1, 2, 2
_THEMES, _QUESTIONS_A_THEME = ("learning", "choice", "numbers"), "abc"

# Each makes one line of a right function wrong, in either language: a pattern, and what replaces it.
_RETURN_IN_LOOP = (r"^    return", "        return")
DISTANCE_BUGS = ((r"\] - b", "] + b"), (r"- b\[", "- a["), (r"= total \+ ", "= "), (r"max\(", "min("), _RETURN_IN_LOOP)
VOTE_BUGS = ((" > ", " < "), (r"\] \+ 1", "] - 1"), (r"\] \+ 1", "]"), _RETURN_IN_LOOP)


class Listing(NamedTuple):
    lines: list[str]  # as printed
    answers: list[tuple[int, str]]  # for each line to mend: its number, from 1, and what it should be


class Paper(NamedTuple):
    exercise: Exercise
    to_complete: Listing
    to_correct: list[Listing]
    questions: list[str]  # keys of the catalogue
    numbers: dict[str, str]  # that fill them, and their answers


def make_papers(
    lesson: Lesson, exercises: Sequence[Exercise], model: Sequence[str], guided: Sequence[str], seed: str, words: Words
) -> list[Paper]:
    """`model` and `guided` are the kit's functions, whole and with their gaps."""
    (distance, neighbours, vote, *_), papers = model, []
    for number, exercise in enumerate(exercises):
        chance = Random(f"{seed}/test/{number}")
        to_correct = [with_bug(distance, DISTANCE_BUGS, chance), with_bug(vote, VOTE_BUGS, chance)]
        questions = [f"{theme}.{chance.choice(_QUESTIONS_A_THEME)}" for theme in _THEMES]
        numbers = _numbers(len(lesson.method.dataset.table), chance, words)
        papers.append(Paper(exercise, _with_gaps(neighbours, guided[1], chance), to_correct, questions, numbers))
    return papers


def _with_gaps(model: str, guided: str, chance: Random) -> Listing:
    whole, gapped = model.splitlines(), guided.splitlines()
    places = sorted(chance.sample([at for at in range(len(whole)) if whole[at] != gapped[at]], _GAPS))
    lines = [gapped[at] if at in places else line for at, line in enumerate(whole)]
    return Listing(lines, [(at + 1, whole[at]) for at in places])


def with_bug(model: str, bugs: Sequence[tuple[str, str]], chance: Random) -> Listing:
    """Without its docstring, which is too wide for half a page."""
    right = [line for line in model.splitlines() if '"""' not in line]
    possible = [
        (at, re.sub(old, new, line)) for old, new in bugs for at, line in enumerate(right) if re.search(old, line)
    ]
    at, wrong = chance.choice(possible)
    return Listing([*right[:at], wrong, *right[at + 1 :]], [(at + 1, right[at])])


def _numbers(rows: int, chance: Random, words: Words) -> dict[str, str]:
    """Round enough to be worked without a calculator."""
    low, span, quarters = 10 * chance.randint(1, 9), 20 * chance.randint(1, 5), chance.choice((1, 3))
    points = 10 * chance.randint(2, 5)
    numbers = {"low": low, "high": low + span, "value": low + span * quarters / 4, "share": quarters / 4}
    numbers |= {"points": points, "distances": points * rows, "doubled": 2 * points * rows}
    return {name: words.number(number) for name, number in numbers.items()}


def _marks(papers: Sequence[Paper]) -> dict[str, Any]:
    point = _POINT_MARKS if papers[0].exercise.method.k > 1 else _POINT_MARKS_IF_K_IS_1
    return {"point": point, "gap": _GAP_MARK, "bug": _BUG_MARK, "idea": _IDEA_MARK}


def exam_pdf(lesson: Lesson, papers: Sequence[Paper], words: Words) -> bytes:
    data = [
        {
            "sheet": sheet_data(paper.exercise, words, has_figure=False),
            "to_complete": paper.to_complete.lines,
            "to_correct": [listing.lines for listing in paper.to_correct],
            "questions": paper.questions,
            "numbers": paper.numbers,
        }
        for paper in papers
    ]
    return page_pdf("exam", lesson, words, {"papers": data, "marks": _marks(papers), "gaps": _GAPS})


def exam_key_pdf(lesson: Lesson, papers: Sequence[Paper], seed: str, words: Words) -> bytes:
    data = [
        {
            "sheet": key_data(paper.exercise, words("chapter.exam.paper", number=number), words),
            "to_complete": paper.to_complete.answers,
            "to_correct": [listing.answers[0] for listing in paper.to_correct],
            "questions": paper.questions,
            "numbers": paper.numbers,
        }
        for number, paper in enumerate(papers, 1)
    ]
    return page_pdf("exam_key", lesson, words, {"papers": data, "marks": _marks(papers), "facts": {"seed": seed}})
