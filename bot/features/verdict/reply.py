"""A verdict, in the voice of its subject."""

from dataclasses import replace
from typing import Any

from bot.features.verdict.asking import Answer
from bot.features.verdict.doubts import doubts_on
from bot.presenting.cautions import cautions_of, in_full, in_one_line
from bot.presenting.naming import footer, measure_names
from bot.presenting.reply import Reply, Section, bar
from bot.tables.method import Method
from bot.wording.words import Words
from knn_core import Verdict, Vote

VALUE_SEPARATOR = " ; "
_NAMED_VALUES = 16  # with more measures, the values stand in rows without their names
_VALUES_A_LINE = 8


def verdict_reply(answer: Answer, words: Words) -> Reply:
    """Its first section holds the values in full: buttons read them back from it, with `values_in`."""
    method, dataset, verdict = answer.method, answer.method.dataset, answer.verdict
    sections = [
        _values(answer, words),
        Section(words("verdict.votes"), vote_lines(method, verdict, words)),
        Section(words("verdict.hesitation"), [margin_line(method, verdict, words)]),
    ]
    if doubts := doubts_on(dataset, answer.point, words):
        sections.append(Section(words("verdict.check"), doubts))
    spoken = announcement(answer, words)
    reply, cautions = replace(spoken, sections=sections), cautions_of(dataset, method.scale)
    if words.interface == "discord":  # a pupil's phone has no room for more
        return replace(reply, footer=[*in_one_line(cautions, dataset, words), *footer(method, words)])
    return replace(reply, cautions=in_full(cautions, dataset, words), footer=footer(method, words))


def announcement(answer: Answer, words: Words) -> Reply:
    """The class and the spoken line, with no score."""
    voice, verdict = answer.method.dataset.voice, answer.verdict
    winner, *others = [voice.phrase(label, words) for label in [*verdict.votes][:2]]
    line = words(f"{voice.lines(verdict.label)}.{verdict.hesitation}", label=winner, other=others[0] if others else "")
    return Reply(voice.title(verdict.label, words), line, colour=voice.colour(verdict.label))


def _values(answer: Answer, words: Words) -> Section:
    dataset, values = answer.method.dataset, [words.number(value) for value in answer.point]
    if len(values) <= _NAMED_VALUES:
        names = [name.replace(";", ",") for name in measure_names(dataset, words)]
        lines = [words("pair", name=name, value=value) for name, value in zip(names, values, strict=True)]
    else:
        lines = [VALUE_SEPARATOR.join(values[at : at + _VALUES_A_LINE]) for at in range(0, len(values), _VALUES_A_LINE)]
    return Section(words("verdict.scores" if dataset.voice.has_houses else "verdict.measures"), lines)


def values_in(text: str) -> list[str]:
    """The values in the text of a verdict's first section."""
    return [part.split()[-1] for line in text.splitlines() for part in line.split(VALUE_SEPARATOR) if part.strip()]


def vote_lines(method: Method, result: Vote, words: Words) -> list[str]:
    return [
        f"{bar(count, method.k)} {count} · {method.dataset.voice.name(label, words)}"
        for label, count in result.votes.items()
    ]


def margin_line(method: Method, result: Vote, words: Words) -> str:
    level = method.dataset.voice.hesitation(result.hesitation, words)
    return words("verdict.margin", level=level, margin=result.margin, k=method.k)


def verdict_json(verdict: Verdict, table: dict[str, Any]) -> dict[str, Any]:
    """`table` is what `table_json` gives, which is the same for every point of a file."""
    return {
        "label": verdict.label,
        "votes": verdict.votes,
        "margin": verdict.margin,
        "hesitation": verdict.hesitation,
        "neighbours": [row._asdict() for row in verdict.neighbours],
        "tied_out": [row._asdict() for row in verdict.tied_out],
        "contenders": verdict.contenders,
        "table": table,
    }
