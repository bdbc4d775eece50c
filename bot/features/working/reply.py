"""The working, in words."""

import math
from decimal import Decimal
from itertools import groupby

from bot.features.verdict.asking import Answer
from bot.features.verdict.reply import vote_lines
from bot.features.working.formulas import formula, result_of, scaled, scaling
from bot.features.working.steps import Working
from bot.presenting.naming import footer, measure_names, row_name
from bot.presenting.reply import Reply, Section
from bot.wording.words import Words
from knn_core import Neighbour
from knn_core.ties import as_written

_TIED_LISTED = 5
_SCALED_PLACES, _MOST_PLACES = 4, 12  # decimal places of a scaled value: as a rule, and when rows are very close


def working_reply(working: Working, words: Words) -> Reply:
    """All of it on one page."""
    answer = working.answer
    sections = [scaling_section(answer, words)] if answer.method.scale else []
    sections += [neighbours_section(answer, words), *further_sections(working, words)]
    return Reply(title_of(answer, words), "", sections, footer(answer.method, words))


def title_of(answer: Answer, words: Words) -> str:
    return words("why.title", label=answer.voice.phrase(answer.verdict.label, words))


def further_sections(working: Working, words: Words) -> list[Section]:
    sections = [_count(working.answer, words), _ties(working.answer, words), _other_ks(working, words)]
    return [*sections, _change(working, words)] if working.answer.dataset.subject.scores else sections


def contenders_line(answer: Answer, words: Words) -> str:
    names = [answer.voice.phrase(label, words) for label in answer.verdict.contenders]
    return words("why.contenders", labels=words.list(names, _TIED_LISTED))


def _scaled_places(answer: Answer) -> int:
    """Enough decimal places for the last neighbour's distance to keep three digits."""
    last = answer.verdict.neighbours[-1].distance or 1
    return min(max(_SCALED_PLACES, 2 - math.floor(math.log10(last))), _MOST_PLACES)


def _bounds(answer: Answer) -> list[tuple[Decimal, Decimal]]:
    return [(as_written(float(low)), as_written(float(high))) for low, high in zip(*answer.table.bounds, strict=True)]


def formula_to(neighbour: Neighbour, answer: Answer, words: Words) -> str:
    method = answer.method
    point, row = (
        [*map(as_written, each)] for each in (answer.point, method.dataset.table.values[neighbour.row - 1].tolist())
    )
    if method.scale:
        places, bounds = _scaled_places(answer), _bounds(answer)
        point, row = (
            [scaled(value, *ends, places) for value, ends in zip(each, bounds, strict=True)] for each in (point, row)
        )
    return formula(point, row, method.p, words)


def scaling_section(answer: Answer, words: Words) -> Section:
    places, names = _scaled_places(answer), measure_names(answer.dataset, words)
    lines = [words("why.scaling_rule", places=places)]
    for name, value, (low, high) in zip(names, answer.point, _bounds(answer), strict=True):
        steps = scaling(as_written(value), low, high, places, words) if high > low else words("why.constant")
        lines.append(words("pair", name=name, value=steps))
    return Section(words("why.scaling"), lines)


def neighbours_section(answer: Answer, words: Words) -> Section:
    voice = answer.voice
    lines = [
        f"{rank}) {row_name(neighbour, words)} · {voice.name(neighbour.label, words)}\n"
        + formula_to(neighbour, answer, words)
        for rank, neighbour in enumerate(answer.verdict.neighbours, 1)
    ]
    return Section(words("why.neighbours", count=answer.method.k), lines)


def _count(answer: Answer, words: Words) -> Section:
    method, verdict = answer.method, answer.verdict
    most, share = verdict.votes[verdict.label], verdict.margin / method.k
    lines = vote_lines(method, verdict, words)
    lines.append(words("why.margin", first=most, second=most - verdict.margin, margin=verdict.margin))
    ratio = f"{verdict.margin}/{method.k} {'=' if round(share, 3) == share else '≈'} {words.number(round(share, 3))}"
    lines.append(words(f"why.level.{verdict.hesitation}", ratio=ratio))
    if verdict.margin == 0:
        lines.append(words("why.draw", label=method.dataset.voice.phrase(verdict.label, words)))
    return Section(words("why.vote"), lines)


def _ties(answer: Answer, words: Words) -> Section:
    dataset, verdict = answer.dataset, answer.verdict
    lines = [words("why.no_tie")]
    if tied := verdict.tied_out:
        lines = [
            words("why.tied", count=len(tied), distance=result_of(formula_to(verdict.neighbours[-1], answer, words)))
        ]
        lines += [f"• {row_name(row, words)} · {dataset.voice.name(row.label, words)}" for row in tied[:_TIED_LISTED]]
        if len(tied) > _TIED_LISTED:
            lines.append(words("why.more_tied", count=len(tied) - _TIED_LISTED))
        lines.append(words("why.tie_rule"))
    if verdict.contenders:
        lines.append(contenders_line(answer, words))
    elif tied:
        lines.append(words("why.no_contender"))
    return Section(words("why.ties"), lines)


def _other_ks(working: Working, words: Words) -> Section:
    runs: dict[str, list[str]] = {}
    for label, run in groupby(enumerate(working.by_k, 1), key=lambda each: each[1].label):
        first, *rest = [k for k, _ in run]
        runs.setdefault(label, []).append(words("why.range", first=first, last=rest[-1]) if rest else str(first))
    voice = working.answer.voice
    lines = [words("why.ks", label=voice.name(label, words), ks=", ".join(ks)) for label, ks in runs.items()]
    return Section(words("why.other_ks"), lines)


def _change(working: Working, words: Words) -> Section:
    dataset, line = working.answer.dataset, words("why.no_change")
    if change := working.change:
        line = words(
            "why.change",
            trait=measure_names(dataset, words)[change.column],
            old=working.answer.point[change.column],
            new=change.value,
            label=dataset.voice.name(change.label, words),
        )
    return Section(words("why.what_if"), [line])
