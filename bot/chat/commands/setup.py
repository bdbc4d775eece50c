"""`/setup`: removing a table, house roles, and erasing everything. Uploads have a file of their own."""

import discord
from discord import Interaction, app_commands

from bot.chat.exchange import Exchange, exchange_of
from bot.chat.options import UploadName
from bot.chat.rendering import Extras, button
from bot.chat.roles import delete_roles, switch_roles
from bot.chat.routing import route
from bot.presenting.reply import Reply
from bot.tables.subjects import BUILT_IN

setup = app_commands.Group(
    name="setup",
    description="…",  # from the catalogues, like every description
    default_permissions=discord.Permissions(manage_guild=True),
    guild_only=True,
    allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False),
)


@setup.command()
async def remove(interaction: Interaction, name: UploadName) -> None:
    exchange = exchange_of(interaction)
    server, services = exchange.managed_server(), exchange.services
    await exchange.patiently(services.storage.run(lambda: services.tables.remove(server, name)))
    services.drafts.drop(server, name)
    await exchange.tell("setup.restored" if name in BUILT_IN else "setup.removed", name=name)


@setup.command()
async def roles(interaction: Interaction, enabled: bool) -> None:
    exchange = exchange_of(interaction)
    exchange.managed_server()
    await switch_roles(exchange, enabled)


@setup.command()
async def forget(interaction: Interaction) -> None:
    exchange = exchange_of(interaction)
    words, stored = exchange.words, exchange.services.store.server(exchange.managed_server())
    erase = button(words("button.erase"), "forget:yes", discord.ButtonStyle.danger)
    cancel = button(words("button.cancel"), "forget:no")
    question = words("setup.confirm", tables=len(stored.tables), roles=len(stored.roles))
    await exchange.send(Reply("", question), Extras([erase, cancel]))


@route("forget", "(yes|no)", in_place=True)
async def confirm(exchange: Exchange, answer: str) -> None:
    server, services = exchange.managed_server(), exchange.services
    if answer == "no":
        return await exchange.tell("setup.cancelled")
    await exchange.defer()
    async with services.lock(server):
        kept = await delete_roles(exchange)
        await services.storage.run(lambda: services.store.forget(server))
        services.drafts.drop(server)
    return await exchange.tell("setup.forgotten_but" if kept else "setup.forgotten", roles=exchange.words.list(kept))
