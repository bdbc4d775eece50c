"""What the chapter's pages share: their sentences, the facts that fill them, and a few ways to write a result.

A template lays a page out once for both languages. Its sentences are in `chapter.yaml`, in Typst's light markup.
"""

from pathlib import Path
from typing import Any

from bot.features.verdict.asking import Answer
from bot.handouts.chapter.lesson import Lesson
from bot.handouts.kit.starter import Cell
from bot.pictures.typesetting import pdf_of
from bot.presenting.naming import coordinates, distance_name, measure_names, table_title
from bot.wording.words import Words, shown

_NAMES_LISTED = 6  # of measures or classes, in a sentence


def page_pdf(name: str, lesson: Lesson, words: Words, data: dict[str, Any]) -> bytes:
    """`data["facts"]`, if any, fills the sentences too."""
    dataset = lesson.method.dataset
    facts = {
        "k": str(lesson.method.k),
        "distance": distance_name(lesson.method.p, words),
        "rows": str(len(dataset.table)),
        "table": table_title(dataset, words),
        "label": shown(dataset.table.label),
        "measures": words.list(measure_names(dataset, words), _NAMES_LISTED),
        "classes": words.list((dataset.voice.name(label, words) for label in dataset.table.classes), _NAMES_LISTED),
        **data.get("facts", {}),
    }
    texts = words.section("chapter")
    shared = {"language": words.language, "texts": texts, "facts": facts, "is_hat": dataset.voice.has_houses}
    return pdf_of(Path(__file__).with_name(f"{name}.typ"), data | shared)


def example_facts(lesson: Lesson, words: Words) -> dict[str, str]:
    example = lesson.example
    return {
        "point": coordinates(example.point, words),
        "votes": votes_text(example, words),
        "winner": example.voice.name(example.verdict.label, words),
    }


def votes_text(answer: Answer, words: Words) -> str:
    votes = answer.verdict.votes.items()
    pairs = (words("pair", name=answer.voice.name(label, words), value=count) for label, count in votes)
    return words("argument_separator").join(pairs)


def functions_in(cells: list[Cell]) -> list[str]:
    """The code of each function of the kit, in order, less the examples in its comments."""
    codes = (cell.text for cell in cells if not cell.title and cell.text.startswith("def "))
    return ["\n".join(line for line in code.splitlines() if not line.startswith("    #")) for code in codes]
