"""What `/setup` does. Administrators can open a command to anyone, so each step checks the permission itself."""

import asyncio

import discord

from bot.chat import roles
from bot.chat.exchange import NETWORK_ERRORS, Exchange, button
from bot.chat.ids import ForgetId
from bot.errors import Failure, Refusal
from bot.replies.pages import table_reply
from bot.replies.reply import Reply
from bot.subjects import BUILT_IN
from bot.typed import split_columns, table_name
from knn_core.errors import FileTooLarge
from knn_core.reading.source import MAX_BYTES, MAX_MEGABYTES

_DOWNLOAD_SECONDS = 60


def managed_server(exchange: Exchange) -> int:
    """The server's id, if this user may manage it."""
    server, permissions = exchange.guild().id, exchange.interaction.permissions
    if not (permissions.manage_guild or permissions.administrator):
        raise Refusal("manage_server")
    return server


async def upload(
    exchange: Exchange, file: discord.Attachment, name: str, label: str | None, features: str | None
) -> None:
    server, name, services = managed_server(exchange), table_name(name), exchange.services
    if file.size > MAX_BYTES:
        raise FileTooLarge(limit=MAX_MEGABYTES)
    erasures = services.store.erasures(server)
    with services.uploads.turn(exchange.user):
        await exchange.defer()
        await _check_uploader(exchange)
        try:
            data = await asyncio.wait_for(file.read(), _DOWNLOAD_SECONDS)
        except NETWORK_ERRORS as error:
            raise Failure("download") from error
        lesson = await services.uploads.run(
            lambda: services.library.read_upload(name, data, file.filename, label, split_columns(features))
        )
        replaced = await services.storage.run(lambda: services.store.save_table(server, name, lesson.table, erasures))
    notes = [
        "setup.replaced" if replaced else "setup.uploaded",
        *(["setup.replaces"] if name in BUILT_IN else []),
        "setup.visible",
    ]
    await exchange.send(table_reply(lesson, exchange.words, "\n".join(exchange.words(key, name=name) for key in notes)))


async def _check_uploader(exchange: Exchange) -> None:
    """Anyone can invite a public bot to a server of their own, and would then fill the host's disk."""
    application = await exchange.interaction.client.application_info()  # the switch can change while the bot runs
    owners = {application.owner.id, *(member.id for member in (application.team.members if application.team else ()))}
    if application.bot_public and exchange.user not in owners:
        raise Refusal("public_upload")


async def remove(exchange: Exchange, name: str) -> None:
    server, name, services = managed_server(exchange), table_name(name), exchange.services
    await exchange.patiently(services.storage.run(lambda: services.library.remove(server, name)))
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
    return await exchange.tell("setup.forgotten_but" if kept else "setup.forgotten", roles=exchange.words.list(kept))
