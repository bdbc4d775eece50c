"""`/table`."""

import unicodedata

from discord import Interaction, app_commands

from bot.chat.exchange import answering
from bot.chat.options import TableName
from bot.chat.rendering import Extras
from bot.features.description import table_csv, table_reply
from bot.presenting.reply import Reply
from bot.tables.dataset import Dataset


@app_commands.command()
async def table(interaction: Interaction, table: TableName) -> None:
    exchange = answering(interaction, public=None)
    services = exchange.services

    def described(dataset: Dataset) -> tuple[Reply, bytes]:
        return table_reply(dataset, exchange.words), table_csv(dataset.table)

    with services.exports.turn(exchange.user):
        work = services.exports.run(lambda: described(services.tables.dataset(exchange.server, table)))
        reply, file = await exchange.patiently(work)
        await exchange.defer()  # a big file takes a while to go up
        await exchange.send(reply, Extras(files={_file_name(table): file}))


def _file_name(table: str) -> str:
    """A component names its file, and Discord only keeps a name as it is if it is plain ASCII."""
    plain = unicodedata.normalize("NFKD", table).encode("ascii", "ignore").decode()
    return f"{plain.strip().replace(' ', '_') or 'table'}.csv"
