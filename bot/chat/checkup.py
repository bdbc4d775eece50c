"""What can be wrong on Discord's side. `run` reports it at start, and `doctor` on demand."""

import asyncio
from collections.abc import AsyncIterator, Callable

import discord

from bot.chat.commands import all_commands
from bot.chat.connection import CONNECT_SECONDS, MESSAGE_PERMISSIONS, Connection, invite_link
from bot.chat.roles import givable_role
from bot.config import load_config
from bot.errors import Failure, Refusal, Term
from bot.houses import HOUSES
from bot.store import Server, Store


async def problems(client: Connection, store: Store | None) -> AsyncIterator[Refusal]:
    link = invite_link(client.application_id)
    if client.application and client.application.interactions_endpoint_url:
        yield Failure("endpoint_set")
    if not client.guilds:
        yield Failure("no_server", link=link)
    for guild in client.guilds:
        if guild.unavailable:
            continue
        found = _permission_problems(guild, store.server(guild.id) if store else Server())
        if await client.lacks_commands_scope(guild):
            found.append(Refusal("no_scope", link=link))
        for problem in found:
            yield Failure("on_server", server=guild.name, cause=problem)


def _permission_problems(guild: discord.Guild, stored: Server) -> list[Refusal]:
    found = [
        Refusal("lacks_permission", permission=Term(f"permission.{name}"))
        for name, needed in MESSAGE_PERMISSIONS
        if needed and not getattr(guild.me.guild_permissions, name)
    ]
    for house in HOUSES if stored.roles_enabled else ():
        try:
            givable_role(guild, stored.roles, house)
        except Refusal as problem:
            if not any((problem.key, problem.facts) == (other.key, other.facts) for other in found):
                found.append(problem)
    return found


def check_discord(token: str, store: Store | None, good: Callable[..., None], bad: Callable[[Exception], None]) -> None:
    """Connect as the bot would, look, and leave. `good` takes a catalogue key and its facts."""

    async def look(client: Connection) -> None:
        good("doctor.connected", name=client.user.name if client.user else "")
        good("run.invite", link=invite_link(client.application_id))
        registered = {command["name"] for command in await client.http.get_global_commands(client.application_id or 0)}
        if missing := [command.name for command in all_commands(load_config(None)) if command.name not in registered]:
            bad(Failure("commands_missing", commands=missing))
        else:
            good("doctor.commands")
        if client.application and client.application.bot_public:
            bad(Failure("public_bot"))
        else:
            good("doctor.private")
        found = [problem async for problem in problems(client, store)]
        for problem in found:
            bad(problem)
        if not found:
            good("doctor.servers", count=len(client.guilds))

    async def visit() -> None:
        async with Connection() as client:
            running = asyncio.create_task(client.run_with(token))
            ready = asyncio.create_task(client.wait_until_ready())
            await asyncio.wait([running, ready], timeout=2 * CONNECT_SECONDS, return_when=asyncio.FIRST_COMPLETED)
            try:
                if not ready.done():
                    raise (running.done() and running.exception()) or Failure("unreachable")
                await look(client)
            finally:
                running.cancel()

    asyncio.run(visit())
