"""The sheet that goes further: its questions, their answers, and the program that finds them."""

from dataclasses import replace
from pathlib import Path
from string import Template
from typing import Any

import numpy as np

from bot.features.verdict.asking import Answer
from bot.handouts.chapter import bias
from bot.handouts.chapter.lesson import Lesson
from bot.handouts.chapter.pages import page_pdf, votes_text
from bot.handouts.chapter.scores import ScoreRange, score_ranges
from bot.handouts.kit.cases import plain
from bot.handouts.kit.folder import header_of
from bot.handouts.kit.starter import scored_rows
from bot.presenting.naming import coordinates, measure_names
from bot.tables.measures import worst_measure
from bot.wording.words import Words, shown

_KS = (1, 3, 5, 7, 9, 15)
_ENLARGED = 100  # times: metres become centimetres


def further_pdf(lesson: Lesson, words: Words) -> bytes:
    """It is given the questions alone, so that it cannot show an answer."""
    return page_pdf("further", lesson, words, _questions(lesson, words))


def _ks(lesson: Lesson) -> list[int]:
    """Each row is classified by the others, so there is one neighbour fewer than rows."""
    table, _ = scored_rows(lesson.programmed.dataset.table)
    return sorted({min(k, len(table) - 1) for k in (*_KS, lesson.method.k)})


def _k_for_scaling(lesson: Lesson) -> int:
    return min(lesson.method.k, _ks(lesson)[-1])


def _questions(lesson: Lesson, words: Words) -> dict[str, Any]:
    dataset = lesson.programmed.dataset
    names, (scored, code) = measure_names(dataset, words), scored_rows(dataset.table)
    salaries = bias.bias_data(lesson.method.p, words)
    return {
        "facts": {
            **{key: salaries["facts"][key] for key in ("woman", "man", "years")},
            "scored": code,
            "total": str(len(scored)),
            "enlarged": shown(_headings(lesson)[worst_measure(dataset.table)]),
            "times": str(_ENLARGED),
            "scaling_k": str(_k_for_scaling(lesson)),
            "disputed": coordinates(lesson.disputed.point, words) if lesson.disputed else "",
            "kept": repr(_headings(lesson)),
        },
        "is_narrowed": len(names) < len(lesson.method.dataset.table.features),
        "measures": names,
        "newcomers": [[name, *map(words.number, answer.point)] for name, answer in lesson.newcomers.items()],
        "ks": [*map(str, _ks(lesson))],
        "staff": salaries["staff"],
    }


def _headings(lesson: Lesson) -> list[str]:
    return header_of(lesson.programmed.dataset.table)[:-1]


def further_answers(lesson: Lesson, words: Words) -> dict[str, Any]:
    table, p, k = lesson.programmed.dataset.table, lesson.method.p, _k_for_scaling(lesson)
    scored, _ = scored_rows(table)
    scores = score_ranges(scored, _ks(lesson), p)
    factors = np.where(np.arange(len(table.features)) == worst_measure(table), _ENLARGED, 1)
    best = max(score.usual for score in scores.values())
    facts = {
        "best": words.list(each for each in scores if scores[each].usual == best),
        "plain_score": _score_text(scores[k], words),
        "enlarged_score": _score_text(score_ranges(replace(scored, values=scored.values * factors), [k], p)[k], words),
        "scaled_score": _score_text(score_ranges(scored, [k], p, scale=True)[k], words),
        "disputed_classes": _right_classes(lesson.disputed, words) if lesson.disputed else "",
    }
    questions = _questions(lesson, words)
    return questions | {
        "facts": questions["facts"] | bias.bias_data(p, words)["facts"] | facts,
        "verdicts": [_verdict(name, answer, words) for name, answer in lesson.newcomers.items()],
        "scores": [_score_text(score, words) for score in scores.values()],
    }


def _score_text(score: ScoreRange, words: Words) -> str:
    return str(score.usual) if score.lowest == score.highest else words("chapter.score_range", **score._asdict())


def _right_classes(answer: Answer, words: Words) -> str:
    return words.list(answer.voice.name(label, words) for label in [answer.verdict.label, *answer.verdict.contenders])


def _verdict(name: str, answer: Answer, words: Words) -> list[str]:
    verdict, voice = answer.verdict, answer.voice
    others = words.list(voice.name(label, words) for label in verdict.contenders)
    return [
        name,
        voice.name(verdict.label, words),
        votes_text(answer, words),
        str(verdict.margin),
        others or "–",
    ]


def further_program(lesson: Lesson, words: Words) -> str:
    """It goes at the end of the kit's model program."""
    table = lesson.programmed.dataset.table
    newcomers = plain(np.array([answer.point for answer in lesson.newcomers.values()]))
    template = Template(Path(__file__).with_name(f"further_{words.language}.txt").read_text("utf-8"))
    return template.substitute(
        measures=repr(_headings(lesson)),
        newcomers="".join(
            f"\n    {name!r}: {values}," for name, values in zip(lesson.newcomers, newcomers, strict=True)
        ),
        disputed=plain(np.array([lesson.disputed.point])) if lesson.disputed else [],
        scored=scored_rows(table)[1],
        ks=_ks(lesson),
        k=_k_for_scaling(lesson),
        enlarged=repr(_headings(lesson)[worst_measure(table)]),
        times=_ENLARGED,
        staff="".join(f"\n    {row}," for row in bias.STAFF.values()),
        years=bias.YEARS,
        sexes=(bias.WOMAN, bias.MAN),
        neighbours=bias.NEIGHBOURS,
    )
