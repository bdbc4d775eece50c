"""What can be wrong on Discord's side. `run` reports it at start, and `doctor` on demand."""

import asyncio
from collections.abc import AsyncIterator, Callable

import discord

from bot.chat.connection import Connection, invite_link
from bot.chat.registration import differences, registered
from bot.chat.roles import givable_role
from bot.chat.tree import Tree
from bot.settings.config import Config
from bot.tables.houses import HOUSES
from bot.tables.store import Server, Store
from bot.wording.errors import Failure, Problem, Refusal

_VISIT_SECONDS = 90  # a login takes two or three, and a dead network shows after thirty


async def problems(client: Connection, store: Store | None) -> AsyncIterator[Problem]:
    link = invite_link(client.application_id)
    if client.application and client.application.interactions_endpoint_url:
        yield Failure("endpoint_set")
    if not client.guilds:
        yield Failure("no_server", link=link)
    for guild in client.guilds:
        if guild.unavailable:
            continue
        found = _role_problems(guild, store.server(guild.id) if store else Server())
        if await client.lacks_commands_scope(guild):
            found.append(Refusal("no_scope", link=link))
        for problem in found:
            yield Failure("on_server", server=guild.name, cause=problem)


def _role_problems(guild: discord.Guild, stored: Server) -> list[Refusal]:
    """Answering a command needs no permission. Only house roles do."""
    found: list[Refusal] = []
    for house in HOUSES if stored.roles_enabled else ():
        try:
            givable_role(guild, stored.roles, house)
        except Refusal as problem:
            if not any((problem.key, problem.facts) == (other.key, other.facts) for other in found):
                found.append(problem)
    return found


def check_discord(
    token: str, config: Config, store: Store | None, good: Callable[..., None], bad: Callable[[Exception], None]
) -> set[int]:
    """Connect as the bot would, look, and return the servers that it is in. `good` takes a key and its facts."""

    async def look(client: Connection) -> None:
        good("doctor.connected", name=client.user.name if client.user else "")
        good("run.invite", link=invite_link(client.application_id))
        tree = Tree(client)
        await tree.declare(config)
        if outdated := await differences(tree, await registered(client)):
            bad(Failure("commands_outdated", commands=outdated))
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

    async def visit() -> set[int]:
        async with Connection() as client:
            running = asyncio.create_task(client.run_with(token))
            ready = asyncio.create_task(client.wait_until_ready())
            await asyncio.wait([running, ready], timeout=_VISIT_SECONDS, return_when=asyncio.FIRST_COMPLETED)
            try:
                if not ready.done():
                    raise (running.done() and running.exception()) or Failure("login_slow")
                with client.worded():
                    await look(client)
                return {guild.id for guild in client.guilds}
            finally:
                running.cancel()

    return asyncio.run(visit())
