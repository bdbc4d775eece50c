"""The teacher's first document, and the statement of the kit."""

from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath

from bot.handouts.chapter.further import further_answers
from bot.handouts.chapter.lesson import Lesson
from bot.handouts.chapter.pages import example_facts, functions_in, page_pdf
from bot.handouts.kit.starter import Cell
from bot.presenting.naming import measure_names, name_of
from bot.wording.words import Words

_CHECKED = 4  # functions: those after them go further
_USUAL_SLIPS = (
    "total_overwritten",
    "first_measure",
    "nearest_repeated",
    "not_sorted",
    "farthest",
    "equal_distances_lost",
    "names_compared",
    "no_majority",
)


def statement_pdf(lesson: Lesson, starter: Sequence[Cell], words: Words) -> bytes:
    """The starter's own text: a step is a cell of prose, and the function that follows it."""
    introduction, _, *cells = starter
    steps = [
        {"title": prose.title, "text": prose.text, "code": code.text}
        for prose, code in zip(cells[::2], cells[1::2], strict=True)
    ]
    facts = {"program": f"{words('kit.program')}.py", "guided": f"{words('kit.guided')}.py"}
    return page_pdf(
        "statement", lesson, words, {"facts": facts, "introduction": introduction.text, "steps": steps[:_CHECKED]}
    )


def guide_pdf(
    lesson: Lesson, model: list[Cell], paths: Mapping[str, str], facts: Mapping[str, str], words: Words
) -> bytes:
    """`paths` holds the place of each file in the folder, by its part in the chapter."""
    example, further = lesson.example, further_answers(lesson, words)
    names = [name_of(row.name, row.row, words) for row in example.verdict.neighbours]
    own_facts = {
        "kept_by_hand": words.list(measure_names(example.dataset, words)),
        **example_facts(lesson, words),
        "neighbours": words.list(names),
        "others": words.list(example.voice.name(label, words) for label in example.verdict.contenders),
        "guided": f"{words('kit.guided')}.py",
    }
    data = further | {
        "facts": further["facts"] | own_facts | dict(facts),
        "paths": dict(paths),
        "files": {part: PurePosixPath(path).name for part, path in paths.items()},
        "program": "\n\n".join(functions_in(model)[:_CHECKED]),
        "slips": [words(f"slip.{kind}") for kind in _USUAL_SLIPS],
    }
    return page_pdf("guide", lesson, words, data)
