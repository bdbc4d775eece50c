"""The replies that are no result: a table's description, a quiz question, the help."""

from collections import Counter

from bot import quiz
from bot.presenting.cautions import cautions_of, in_full
from bot.presenting.naming import column_lines, distance_name, measure_names, table_title
from bot.presenting.reply import Reply, Section
from bot.settings.config import Scores
from bot.tables.dataset import Dataset
from bot.wording.words import Words

_CLASSES_LISTED = 25
_RANGES_LISTED = 16


def table_reply(dataset: Dataset, words: Words, text: str = "") -> Reply:
    table = dataset.table
    classes = [
        words("table.class", label=dataset.voice.name(label, words), count=count)
        for label, count in Counter(table.labels).most_common(_CLASSES_LISTED)
    ]
    if len(table.classes) > _CLASSES_LISTED:
        classes.append(words("and_more", items="…", count=len(table.classes) - _CLASSES_LISTED))
    sections = [
        Section(words("table.columns"), column_lines(table, words)),
        Section(words("table.classes", count=len(table.classes)), classes),
    ]
    if len(table.features) <= _RANGES_LISTED:
        ranges = zip(measure_names(dataset, words), *table.bounds, strict=True)
        lines = [words("table.range", name=name, low=low, high=high) for name, low, high in ranges]
        sections.append(Section(words("table.ranges"), lines))
    defaults = words(
        "table.defaults", k=min(dataset.subject.k, len(table)), distance=distance_name(dataset.subject.p, words)
    )
    cautions = in_full(cautions_of(dataset, scale=False), dataset, words)
    return Reply(table_title(dataset, words), text, sections, [defaults], cautions=cautions)


def question_reply(sheet: str, words: Words) -> Reply:
    """The situation that comes after the answers given so far."""
    number = len(sheet) + 1
    answers = [f"{letter} · {words(f'quiz.q{number}.{letter}')}" for letter in quiz.LETTERS]
    title = words("quiz.title", number=number, total=len(quiz.ANSWERS))
    return Reply(title, words(f"quiz.q{number}.text"), [Section(words("quiz.choose"), answers)])


def help_reply(scores: Scores, words: Words) -> Reply:
    sections = [
        Section(words(f"help.{part}.title"), words(f"help.{part}.lines", min=scores.min, max=scores.max).splitlines())
        for part in ("pupils", "buttons", "teachers", "privacy")
    ]
    return Reply(words("help.title"), words("help.text"), sections, [words("help.unofficial")])
