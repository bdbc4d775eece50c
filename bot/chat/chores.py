"""What the bot does beside answering: registering, taking attendance, and telling its host."""

import asyncio
import sys
import time
from contextlib import suppress
from itertools import chain, repeat
from typing import Any, TextIO

from bot.chat.checkup import problems
from bot.chat.connection import Connection
from bot.chat.exchange import NETWORK_ERRORS
from bot.chat.registration import differences, registered
from bot.chat.services import Services
from bot.chat.tree import Tree
from bot.tables.servers import absences
from bot.wording.errors import Failure, Problem, explain
from bot.wording.words import Words

_ATTENDANCE_SECONDS = 6 * 3600
_REGISTER_AGAIN_SECONDS = (5, 30, 300)  # soon after a hiccup; then rarely, since refusals count against the address


def _write(line: str, stream: TextIO) -> None:
    """A line for the host. The bot carries on if it cannot be written."""
    with suppress(OSError):
        print(line, file=stream, flush=True)


class Console:
    def __init__(self, words: Words) -> None:
        self.words = words

    def say(self, key: str, **facts: Any) -> None:
        _write(self.words(key, **facts), sys.stdout)

    def warn(self, problem: Problem) -> None:
        _write(explain(problem, self.words), sys.stderr)

    def note(self, line: str) -> None:
        _write(line, sys.stderr)


class Chores:
    def __init__(self, client: Connection, tree: Tree, services: Services, console: Console) -> None:
        self._client, self._tree, self._services, self._console = client, tree, services, console
        self._running: list[asyncio.Task[None]] = []
        self._absences_named: list[str] = []

    def start(self) -> None:
        self._running = [asyncio.create_task(chore()) for chore in (self._register, self._keep_house)]

    def stop(self) -> None:
        for chore in self._running:
            chore.cancel()

    async def _register(self) -> None:
        """Bring Discord's commands up to date. This runs beside the start, which it can neither delay nor stop."""
        for pause in chain(_REGISTER_AGAIN_SECONDS, repeat(_REGISTER_AGAIN_SECONDS[-1])):
            try:
                with self._client.worded():
                    on_discord = await registered(self._client)
                    self._services.command_ids = {command["name"]: int(command["id"]) for command in on_discord}
                    if await differences(self._tree, on_discord):
                        self._console.say("run.registering")
                        self._services.command_ids = {command.name: command.id for command in await self._tree.sync()}
                return
            except Problem as problem:
                self._console.warn(Failure("not_registered", cause=problem))
            await asyncio.sleep(pause)

    async def _keep_house(self) -> None:
        await self._client.wait_until_ready()
        self._console.say("run.ready", count=len(self._client.guilds))
        with suppress(*NETWORK_ERRORS):
            async for problem in problems(self._client, self._services.store):
                self._console.warn(problem)
        while True:
            await self.take_attendance()
            await asyncio.sleep(_ATTENDANCE_SECONDS)

    async def take_attendance(self) -> None:
        if self._client.is_ready() and not self._services.store.damaged:
            present = {guild.id for guild in self._client.guilds}  # with those that an outage makes unavailable
            try:
                await self._services.storage.run(lambda: self._services.store.take_attendance(present, time.time()))
            except Problem as error:
                self._console.warn(error)
            self._name_absences(present)

    def _name_absences(self, present: set[int]) -> None:
        lines = list(absences(self._services.store, present, self._console.words))
        for line in lines:
            if line not in self._absences_named:
                self._console.note(line)
        self._absences_named = lines
