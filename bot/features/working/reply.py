"""The working, in words."""

from itertools import groupby

import numpy as np

from bot.features.verdict.asking import Answer
from bot.features.verdict.reply import vote_lines
from bot.features.working.formulas import SCALED_DIGITS, difference, equals, formula
from bot.features.working.steps import Working
from bot.presenting.naming import footer, measure_names, row_name
from bot.presenting.reply import Reply, Section
from bot.wording.words import Words

_TIED_LISTED = 5


def working_reply(working: Working, words: Words) -> Reply:
    answer, method = working.answer, working.answer.method
    sections = [_scaling(answer, words)] if method.scale else []
    sections += [_neighbours(answer, words), _count(answer, words), _ties(answer, words), _other_ks(working, words)]
    if method.dataset.subject.scores:
        sections.append(_change(working, words))
    title = words("why.title", label=method.dataset.voice.phrase(answer.verdict.label, words))
    return Reply(title, "", sections, footer(method, words), method.dataset.voice.colour(answer.verdict.label))


def _scaling(answer: Answer, words: Words) -> Section:
    dataset = answer.method.dataset
    lines, scaled = [words("why.scaling_rule")], dataset.table.scaled(np.array(answer.point))
    for name, value, low, high, result in zip(
        measure_names(dataset, words), answer.point, *dataset.table.bounds, scaled, strict=True
    ):
        steps = f"({difference(value, low, words)}) / ({difference(high, low, words)})"
        steps += f" ≈ {words.number(result, SCALED_DIGITS)}"
        lines.append(words("pair", name=name, value=steps if high > low else words("why.constant")))
    return Section(words("why.scaling"), lines)


def _neighbours(answer: Answer, words: Words) -> Section:
    method, table, neighbours = answer.method, answer.method.dataset.table, answer.verdict.neighbours
    values = np.vstack([answer.point, table.values[[neighbour.row - 1 for neighbour in neighbours]]])
    point, *rows = (table.scaled(values) if method.scale else values).tolist()
    lines = [
        f"{rank}) {row_name(neighbour, words)} · {method.dataset.voice.name(neighbour.label, words)}\n"
        + formula(point, row, method.p, neighbour.distance, method.scale, words)
        for rank, (neighbour, row) in enumerate(zip(neighbours, rows, strict=True), 1)
    ]
    return Section(words("why.neighbours", count=method.k), lines)


def _count(answer: Answer, words: Words) -> Section:
    method, verdict = answer.method, answer.verdict
    most, share = verdict.votes[verdict.label], verdict.margin / method.k
    lines = vote_lines(method, verdict, words)
    lines.append(words("why.margin", first=most, second=most - verdict.margin, margin=verdict.margin))
    ratio = f"{verdict.margin}/{method.k} {'=' if round(share, 3) == share else '≈'} {words.number(round(share, 3))}"
    level = method.dataset.voice.hesitation(verdict.hesitation, words)
    lines.append(words(f"why.level.{verdict.hesitation}", ratio=ratio, level=level))
    if verdict.margin == 0:
        lines.append(words("why.draw", label=method.dataset.voice.phrase(verdict.label, words)))
    return Section(words("why.vote"), lines)


def _ties(answer: Answer, words: Words) -> Section:
    dataset, verdict = answer.method.dataset, answer.verdict
    lines = [words("why.no_tie")]
    if tied := verdict.tied_out:
        lines = [words("why.tied", count=len(tied), distance=equals(tied[0].distance, words))]
        lines += [f"• {row_name(row, words)} · {dataset.voice.name(row.label, words)}" for row in tied[:_TIED_LISTED]]
        if len(tied) > _TIED_LISTED:
            lines.append(words("why.more_tied", count=len(tied) - _TIED_LISTED))
        lines.append(words("why.tie_rule"))
    if verdict.contenders:
        names = [dataset.voice.phrase(label, words) for label in verdict.contenders]
        lines.append(words("why.contenders", labels=words.list(names, 8)))
    elif tied:
        lines.append(words("why.no_contender"))
    return Section(words("why.ties"), lines)


def _other_ks(working: Working, words: Words) -> Section:
    lines = []
    for label, run in groupby(enumerate(working.by_k, 1), key=lambda each: each[1].label):
        first, *rest = [k for k, _ in run]
        name = working.answer.method.dataset.voice.name(label, words)
        lines.append(words("why.ks", count=1 + len(rest), first=first, last=first + len(rest), label=name))
    return Section(words("why.other_ks"), lines)


def _change(working: Working, words: Words) -> Section:
    dataset, line = working.answer.method.dataset, words("why.no_change")
    if change := working.change:
        line = words(
            "why.change",
            trait=measure_names(dataset, words)[change.column],
            old=working.answer.point[change.column],
            new=change.value,
            label=dataset.voice.name(change.label, words),
        )
    return Section(words("why.what_if"), [line])
