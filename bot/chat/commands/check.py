"""`/check`: one attached file, marked in private. It is read in memory, and nothing is kept."""

import time
from collections.abc import Iterator
from contextlib import suppress

import discord
from discord import Interaction, app_commands

from bot.chat.attachments import check_size, download
from bot.chat.evaluations import LONGEST_SECONDS
from bot.chat.exchange import exchange_of
from bot.chat.options import Distance, K, TableName
from bot.features.checking.hand_ins import File, Limits, files_attached
from bot.features.checking.marking import Marker
from bot.features.checking.record import Record
from bot.features.checking.reports import class_reply, mark_class, pupil_reply
from bot.presenting.reply import Reply
from bot.tables.dataset import Dataset, narrowed
from bot.tables.method import Method, choose_method
from bot.tables.pace import seconds_to_classify
from bot.tables.servers import MAX_ROWS
from bot.wording.errors import Refusal
from knn_core import KnnError
from knn_core.points import Array

_LIMITS = Limits(megabytes=40, files=500)  # a class's zip, on a host that has other pupils to answer


@app_commands.command()
async def check(
    interaction: Interaction,
    file: discord.Attachment,
    table: TableName | None = None,
    k: K | None = None,
    distance: Distance | None = None,
    scale: bool = False,
) -> None:
    exchange = exchange_of(interaction)
    services, words = exchange.services, exchange.words
    check_size(file)

    def tables_for(record: Record) -> Iterator[Dataset]:
        """Any of the server's tables may be the kit's: the pupil need not know its name."""
        for name in services.tables.names(exchange.server):
            yield (dataset := services.tables.dataset(exchange.server, name))
            with suppress(Refusal, KnnError):
                yield narrowed(dataset, dataset.places_of(record.measures))

    def marked(method: Method, data: bytes) -> Reply:
        marker = Marker(lambda: method, tables_for, words, _allow)
        pupils = mark_class(_in_time(files_attached(file.filename, data, _LIMITS)), marker, MAX_ROWS)
        return pupil_reply(pupils[0].report, words) if len(pupils) == 1 else class_reply(pupils, words)

    with services.checks.turn(exchange.user):
        await exchange.defer()
        method = await exchange.with_dataset(
            table or "poudlard", lambda dataset: choose_method(dataset, k, distance, scale)
        )
        async with services.files_in_memory:
            data = await download(file)
            reply = await services.checks.run(lambda: marked(method, data))
    await exchange.send(reply)


def _allow(method: Method, points: Array) -> None:
    if seconds_to_classify(method.classifier(), points, LONGEST_SECONDS) > LONGEST_SECONDS:
        raise Refusal("check_too_slow", limit=LONGEST_SECONDS)


def _in_time(files: Iterator[File]) -> Iterator[File]:
    deadline = time.monotonic() + LONGEST_SECONDS
    for file in files:
        if time.monotonic() > deadline:
            raise Refusal("check_too_slow", limit=LONGEST_SECONDS)
        yield file
