"""`/check`: one file of answers, marked in private. It is read in memory, and nothing is kept."""

import discord
from discord import Interaction, app_commands

from bot.chat.attachments import check_size, download
from bot.chat.exchange import exchange_of
from bot.chat.options import Distance, K, TableName
from bot.chat.sweeps import LONGEST_SECONDS
from bot.features.checking.reports import Marker, pupil_reply
from bot.presenting.reply import Reply
from bot.tables.method import Method, choose_method
from bot.tables.newcomers import read_answers
from bot.tables.pace import seconds_to_classify
from bot.tables.servers import MAX_ROWS
from bot.wording.errors import Refusal, in_file
from knn_core.reading.sheet import read_sheet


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

    def marked(method: Method, data: bytes) -> Reply:
        with in_file(file.filename):
            answers = read_answers(method.dataset, read_sheet(data, MAX_ROWS), file.filename)
        if seconds_to_classify(method.classifier(), answers.values, LONGEST_SECONDS) > LONGEST_SECONDS:
            raise Refusal("check_too_slow", limit=LONGEST_SECONDS)
        return pupil_reply(method, Marker(method, words).report(answers), words)

    with services.checks.turn(exchange.user):
        await exchange.defer()
        method = await exchange.with_dataset(
            table or "poudlard", lambda dataset: choose_method(dataset, k, distance, scale)
        )
        async with services.files_in_memory:
            data = await download(file)
            reply = await services.checks.run(lambda: marked(method, data))
    await exchange.send(reply)
