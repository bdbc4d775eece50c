"""A verdict, in the voice of its subject."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

import numpy as np

from bot.classroom import Answer, Method, far_out, in_wrong_order
from bot.i18n import Words, shown
from bot.lessons import Lesson
from bot.replies.cautions import cautions_of, in_full, in_one_line
from bot.replies.naming import footer, measure_names
from bot.replies.reply import Reply, Section, bar
from knn_core import Vote
from knn_core.reading.tables import Points

VALUE_SEPARATOR = " ; "
_NAMED_VALUES = 16  # with more measures, the values stand in rows without their names
_VALUES_A_LINE = 8
Worded = TypeVar("Worded")


def verdict_reply(answer: Answer, words: Words) -> Reply:
    """Its first section holds the values in full: buttons read them back from it, with `values_in`."""
    method, lesson, verdict = answer.method, answer.method.lesson, answer.verdict
    sections = [
        _values(answer, words),
        Section(words("verdict.votes"), vote_lines(method, verdict, words)),
        Section(words("verdict.hesitation"), [margin_line(method, verdict, words)]),
    ]
    if doubts := _far_out(lesson, answer.point, words):
        sections.append(Section(words("verdict.check"), doubts))
    spoken = announcement(answer, words)
    reply, cautions = replace(spoken, sections=sections), cautions_of(lesson, method.scale)
    if words.interface == "discord":  # a pupil's phone has no room for more
        return replace(reply, footer=[*in_one_line(cautions, lesson, words), *footer(method, words)])
    return replace(reply, cautions=in_full(cautions, lesson, words), footer=footer(method, words))


def announcement(answer: Answer, words: Words) -> Reply:
    """The class and the spoken line, with no score."""
    voice, verdict = answer.method.lesson.voice, answer.verdict
    winner, *others = [voice.phrase(label, words) for label in [*verdict.votes][:2]]
    line = words(f"{voice.lines(verdict.label)}.{verdict.hesitation}", label=winner, other=others[0] if others else "")
    return Reply(voice.title(verdict.label, words), line, colour=voice.colour(verdict.label))


def _values(answer: Answer, words: Words) -> Section:
    lesson, values = answer.method.lesson, [words.number(value) for value in answer.point]
    if len(values) <= _NAMED_VALUES:
        names = [name.replace(";", ",") for name in measure_names(lesson, words)]
        lines = [words("pair", name=name, value=value) for name, value in zip(names, values, strict=True)]
    else:
        lines = [VALUE_SEPARATOR.join(values[at : at + _VALUES_A_LINE]) for at in range(0, len(values), _VALUES_A_LINE)]
    return Section(words("verdict.scores" if lesson.voice.has_houses else "verdict.measures"), lines)


def values_in(text: str) -> list[str]:
    """The values in the text of a verdict's first section."""
    return [part.split()[-1] for line in text.splitlines() for part in line.split(VALUE_SEPARATOR) if part.strip()]


def vote_lines(method: Method, result: Vote, words: Words) -> list[str]:
    return [
        f"{bar(count, method.k)} {count} · {method.lesson.voice.name(label, words)}"
        for label, count in result.votes.items()
    ]


def margin_line(method: Method, result: Vote, words: Words) -> str:
    level = method.lesson.voice.hesitation(result.hesitation, words)
    return words("verdict.margin", level=level, margin=result.margin, k=method.k)


def _far_out(lesson: Lesson, point: Sequence[float], words: Words) -> list[str]:
    (low, high), names = lesson.table.bounds, measure_names(lesson, words)
    if in_wrong_order(lesson, point):
        return [words("verdict.wrong_order", measures=words.list(names, _NAMED_VALUES))]
    return [
        words("verdict.far_out", measure=names[at], value=point[at], low=low[at], high=high[at])
        for at in np.flatnonzero(far_out(lesson, np.array(point))).tolist()
    ]


def each_worded(results: Iterable[Vote], word: Callable[[Vote], Worded]) -> Iterator[Worded]:
    """`word` of each vote. A long file has few distinct votes, and each is worded once."""
    known: dict[tuple[object, ...], Worded] = {}
    for result in results:
        if (key := tuple(result.votes.items())) not in known:
            known[key] = word(result)
        yield known[key]


def newcomers_reply(method: Method, points: Points, results: Iterable[Vote], words: Words) -> Reply:
    lesson, lines, doubts = method.lesson, [], in_full(points.cautions, method.lesson, words)

    def outcome(result: Vote) -> str:
        label, votes = lesson.voice.name(result.label, words), "-".join(map(str, result.votes.values()))
        return words("newcomers.outcome", label=label, votes=votes, hesitation=margin_line(method, result, words))

    far = set(far_out(lesson, points.values).nonzero()[0].tolist())
    pair, unnamed = words.catalogue["pair"].format, words.catalogue["row.line"].format
    for at, text in enumerate(each_worded(results, outcome)):
        name = shown(points.names[at]) if points.names[at] else unnamed(line=points.lines[at])
        lines.append(pair(name=name, value=text))
        if at in far:
            doubts += [f"{name} · {doubt}" for doubt in _far_out(lesson, points.values[at].tolist(), words)]
    sections = [Section(words("newcomers.title", count=len(lines)), lines)]
    if doubts:
        sections.append(Section(words("verdict.check"), doubts))
    return Reply(
        "", "", sections, footer(method, words), cautions=in_full(cautions_of(lesson, method.scale), lesson, words)
    )
