"""The teacher's key: a few lines for each sheet."""

from collections.abc import Iterator, Sequence

from bot.features.exercise.generator import Exercise
from bot.features.exercise.reply import settings_line
from bot.features.worksheets.arithmetic import results
from bot.features.worksheets.paper import BOTTOM, LEFT, RIGHT, TOP, Page, size_for, wrapped
from bot.presenting.naming import coordinates, table_title
from bot.tables.dataset import Dataset
from bot.wording.words import Words

_TITLE, _TEXT, _LINE = 18, 12, 17  # 9 points of text
_INDENT = 18


def key_pages(sheets: Sequence[Exercise], seed: str, source: Dataset | None, words: Words) -> Iterator[Page]:
    """A sheet's lines stay on one page. Each page says how to make the same sheets again."""
    origin = table_title(source, words) if source else words("exercise.plane")
    about = " · ".join([words("worksheet.key.seed", seed=seed), settings_line(sheets[0], words), origin])
    page, middle = _new_page(about, words)
    for number, exercise in enumerate(sheets, 1):
        lines = _lines(exercise, words)
        if middle + _LINE * len(lines) > BOTTOM:
            yield page
            page, middle = _new_page(about, words)
        page.rule(middle - 0.8 * _LINE)
        label = exercise.voice.name(exercise.verdict.label, words)
        title = words("pair", name=words("worksheet.number", number=number), value=label)
        page.text(LEFT, middle, title, _TEXT, bold=True)
        page.text(RIGHT, middle, f"★ {coordinates(exercise.point, words)}", _TEXT, align="right")
        for at, line in enumerate(lines, 1):
            page.text(LEFT + _INDENT, middle + _LINE * at, line, size_for(RIGHT - LEFT - _INDENT, [line], _TEXT))
        middle += _LINE * (len(lines) + 1.6)
    yield page


def _new_page(about: str, words: Words) -> tuple[Page, float]:
    """With the middle of its first free line."""
    page = Page()
    page.text(LEFT, TOP, words("worksheet.key.title"), _TITLE, bold=True)
    page.text(LEFT, TOP + 1.5 * _LINE, about, size_for(RIGHT - LEFT, [about], _TEXT))
    return page, TOP + 3.5 * _LINE


def _lines(exercise: Exercise, words: Words) -> list[str]:
    """The answers, numbered as the questions are."""
    dataset, verdict, k = exercise.dataset, exercise.verdict, exercise.method.k

    def class_of(label: str) -> str:
        return dataset.voice.name(label, words)

    distances = zip(dataset.table.names, results(exercise, words), strict=True)
    nearest = verdict.neighbours[0]
    votes = [words("pair", name=class_of(label), value=count) for label, count in verdict.votes.items()]
    answers = [
        [words("pair", name=name, value=result) for name, result in distances],
        [str(neighbour.name) for neighbour in verdict.neighbours],
        [*votes, words("pair", name=words("worksheet.class"), value=class_of(verdict.label))],
        *([[f"{nearest.name} → {class_of(nearest.label)}"]] if k > 1 else []),
    ]
    lines = []
    for number, parts in enumerate(answers, 1):
        first, *rest = wrapped(parts, RIGHT - LEFT - 2 * _INDENT, _TEXT, between="  ·  ")
        lines += [f"{number}. {first}", *(f"    {line}" for line in rest)]
    return lines
