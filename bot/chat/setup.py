"""What `/setup` does. Administrators can open a command to anyone, so each step checks the permission itself."""

import discord

from bot.chat import roles
from bot.chat.exchange import Exchange, button
from bot.chat.ids import ForgetId
from bot.presenting.reply import Reply
from bot.tables.subjects import BUILT_IN
from bot.wording.errors import Refusal
from bot.wording.parsing import table_name


def managed_server(exchange: Exchange) -> int:
    """The server's id, if this user may manage it."""
    server, permissions = exchange.guild().id, exchange.interaction.permissions
    if not (permissions.manage_guild or permissions.administrator):
        raise Refusal("manage_server")
    return server


async def remove(exchange: Exchange, name: str) -> None:
    server, name, services = managed_server(exchange), table_name(name), exchange.services
    await exchange.patiently(services.storage.run(lambda: services.tables.remove(server, name)))
    services.drafts.drop(server, name)
    await exchange.tell("setup.restored" if name in BUILT_IN else "setup.removed", name=name)


async def switch_roles(exchange: Exchange, enabled: bool) -> None:
    managed_server(exchange)
    await roles.switch(exchange, enabled)


async def offer_to_forget(exchange: Exchange) -> None:
    words, stored = exchange.words, exchange.services.store.server(managed_server(exchange))
    buttons = [
        button(words("button.erase"), ForgetId(True), discord.ButtonStyle.danger),
        button(words("button.cancel"), ForgetId(False)),
    ]
    await exchange.send(Reply("", words("setup.confirm", tables=len(stored.tables), roles=len(stored.roles))), buttons)


async def forget(exchange: Exchange, confirmed: bool) -> None:
    server, services = managed_server(exchange), exchange.services
    if not confirmed:
        return await exchange.tell("setup.cancelled")
    await exchange.defer()
    async with services.lock(server):
        kept = await roles.delete_all(exchange)
        await services.storage.run(lambda: services.store.forget(server))
        services.drafts.drop(server)
    return await exchange.tell("setup.forgotten_but" if kept else "setup.forgotten", roles=exchange.words.list(kept))
