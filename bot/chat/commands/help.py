"""`/help`."""

from discord import Interaction, app_commands

from bot.chat.exchange import exchange_of
from bot.chat.rendering import Extras
from bot.features.help import help_reply


@app_commands.command(name="help")
async def show_help(interaction: Interaction) -> None:
    exchange = exchange_of(interaction)
    await exchange.send(
        help_reply(exchange.services.config.hat.scores, exchange.words), Extras(links=exchange.services.command_ids)
    )
