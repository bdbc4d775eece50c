"""A verdict, in the voice of its subject."""

import re
from dataclasses import replace
from typing import Any

from bot.features.verdict.asking import Answer
from bot.features.verdict.doubts import doubts_on
from bot.features.verdict.speech import speech, spoken_line
from bot.presenting.cautions import cautions_of, in_full, in_one_line
from bot.presenting.naming import footer, measure_names
from bot.presenting.reply import Reply, Section, bar
from bot.tables.method import Method
from bot.wording.words import Words
from knn_core import Verdict, Vote

VALUE_SEPARATOR = " ; "
_NAMED_VALUES = 16  # with more measures, the values stand in rows without their names
_VALUES_A_LINE = 8
_VOTES_LISTED = 4  # on a phone; the working has them all


def verdict_reply(answer: Answer, words: Words) -> Reply:
    """Its first section holds the values in full: buttons read them back from it, with `values_in`."""
    method, dataset, verdict = answer.method, answer.dataset, answer.verdict
    sections, cautions = [values_section(answer, words)], cautions_of(dataset, method.scale)
    doubts = [Section(words("verdict.check"), lines)] if (lines := doubts_on(dataset, answer.point, words)) else []
    spoken = _announced(answer, speech(answer, words), words)
    if words.interface == "terminal":  # the working follows, with the vote and the footer
        return replace(spoken, sections=sections + doubts, cautions=in_full(cautions, dataset, words))
    votes = vote_lines(method, verdict, words)
    if len(votes) > _VOTES_LISTED:
        votes[_VOTES_LISTED - 1 :] = [words("verdict.other_classes", count=len(votes) - _VOTES_LISTED + 1)]
    sections += [Section("", [*votes, margin_line(method, verdict, words)]), *doubts]
    sections += [Section("", [line]) for line in in_one_line(cautions, dataset, words)]
    return replace(spoken, sections=sections, footer=footer(method, words))


def announcement(answer: Answer, words: Words) -> Reply:
    """The class and the spoken line, with nothing of the scores."""
    return _announced(answer, spoken_line(answer, words), words)


def _announced(answer: Answer, text: str, words: Words) -> Reply:
    voice, label = answer.voice, answer.verdict.label
    return Reply(voice.title(label, words), text, colour=voice.colour(label))


def values_section(answer: Answer, words: Words) -> Section:
    dataset, values = answer.dataset, [words.number(value) for value in answer.point]
    if len(values) <= _NAMED_VALUES:
        names = [re.sub("[;·]", ",", name) for name in measure_names(dataset, words)]
        lines = [words("pair", name=name, value=value) for name, value in zip(names, values, strict=True)]
    else:
        lines = [VALUE_SEPARATOR.join(values[at : at + _VALUES_A_LINE]) for at in range(0, len(values), _VALUES_A_LINE)]
    return Section(words("verdict.scores" if dataset.voice.has_houses else "verdict.measures"), lines, "values")


def values_in(text: str) -> list[str]:
    """The values in the text of a verdict's first section, named or not."""
    return [part.split()[-1] for part in re.split(" [;·] |\n", text)]


def vote_lines(method: Method, result: Vote, words: Words) -> list[str]:
    return [
        f"{bar(count, method.k)} {count} · {method.dataset.voice.name(label, words)}"
        for label, count in result.votes.items()
    ]


def margin_line(method: Method, result: Vote, words: Words) -> str:
    return words(f"verdict.hesitation.{result.hesitation}", margin=result.margin, k=method.k)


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
