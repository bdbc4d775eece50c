"""Sending results: a verdict with its buttons, a quiz question, a result with its picture."""

import gc
import logging
from collections.abc import Sequence
from dataclasses import replace

import discord

from bot.chat.exchange import Attachment, Exchange, button
from bot.chat.ids import MAX_CHOSEN, QuizId, VerdictId
from bot.features.evaluation.scoring import Evaluation
from bot.features.quiz import GAINS, LETTERS, question_reply, scores_of
from bot.features.verdict.asking import Answer, ask, read_point
from bot.features.verdict.reply import verdict_reply
from bot.features.working.steps import Working
from bot.presenting.reply import Reply
from bot.tables.dataset import Dataset, narrowed
from bot.tables.method import choose_method
from bot.tables.servers import MAX_K
from bot.wording.errors import Problem, Refusal
from bot.wording.parsing import parse_distance, split_columns
from bot.wording.words import Words

log = logging.getLogger(__name__)
_REGIONS_SECONDS = 0.4  # every other picture waits meanwhile


def check_k(k: int | None) -> None:
    if k is not None and k > MAX_K:
        raise Refusal("BadK", k=k, limit=MAX_K)


def with_features(dataset: Dataset, features: str | None) -> Dataset:
    names = split_columns(features) or []
    if len(names) > MAX_CHOSEN:
        raise Refusal("too_many_features", limit=MAX_CHOSEN)
    return narrowed(dataset, dataset.places_of(names))


async def send_verdict(
    exchange: Exchange,
    table: str,
    values: str | Sequence[str],
    k: int | None = None,
    distance: str | None = None,
    scale: bool = False,
    features: str | None = None,
) -> None:
    check_k(k)

    def work(dataset: Dataset) -> Answer:
        dataset = with_features(dataset, features)
        p = parse_distance(distance) if distance else None
        return ask(choose_method(dataset, k, p, scale), read_point(dataset, values))

    answer = await exchange.patiently(exchange.services.with_dataset(exchange.server, table, work))
    await show_verdict(exchange, answer)


async def show_verdict(exchange: Exchange, answer: Answer, note: str = "", shared: bool = False) -> None:
    """Always the whole message: an edit that sends only the buttons can erase the text of a private one."""
    words, why = exchange.words, VerdictId.of("why", answer)
    buttons = [button(words("button.why"), why, discord.ButtonStyle.primary)]
    if answer.method.dataset.voice.has_houses:
        buttons.append(button(words("button.share"), replace(why, action="share"), disabled=shared))
        if exchange.services.store.server(exchange.server).roles_enabled:
            buttons.append(button(words("button.join"), replace(why, action="join")))
    reply = verdict_reply(answer, words)
    await exchange.send(replace(reply, text=f"{reply.text}\n\n{note}".strip()), buttons, keep_first=True)


async def send_quiz(exchange: Exchange, sheet: str) -> None:
    """The next question, or the verdict once the sheet is full."""
    if len(sheet) == len(GAINS):
        scores = scores_of(sheet, exchange.services.config.hat.scores)
        await send_verdict(exchange, "poudlard", [str(score) for score in scores])
    else:
        buttons = [button(letter, QuizId(sheet + letter)) for letter in LETTERS]
        await exchange.send(question_reply(sheet, exchange.words), buttons)


def drawn(result: Working | Evaluation, words: Words) -> Attachment:
    picture = result.picture(words, _REGIONS_SECONDS) if isinstance(result, Working) else result.picture(words)
    gc.collect()  # a figure is full of cycles, and would keep its megabytes of pixels for long
    return Attachment("picture.png", *picture)


async def send_illustrated(exchange: Exchange, reply: Reply, result: Working | Evaluation) -> None:
    """A reply with the picture of its result, or without it if it cannot be drawn or sent."""
    try:
        picture = await exchange.services.pictures.run(lambda: drawn(result, exchange.words))
        await exchange.send(reply, files=[picture])
    except Exception as error:
        if not isinstance(error, Problem):
            log.warning("a picture was not drawn or not sent", exc_info=error)
        await exchange.send(replace(reply, text=f"{reply.text}\n{exchange.words('picture.missing')}".strip()))
