"""The running bot: it starts, routes each interaction, and stops cleanly."""

import asyncio
import ctypes
import gc
import signal
import sys
import time
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands

from bot.chat.answers import drawn
from bot.chat.buttons import press
from bot.chat.checkup import problems
from bot.chat.commands import French, all_commands
from bot.chat.connection import Connection, invite_link
from bot.chat.exchange import NETWORK_ERRORS, Exchange, exchange_of
from bot.chat.services import Services
from bot.classroom import ask, choose_method, show_working
from bot.config import Config
from bot.errors import Refusal, explain
from bot.i18n import Words
from bot.lessons import Lesson
from bot.store import Store

_ATTENDANCE_SECONDS = 6 * 3600
_GOODBYE_SECONDS = 5
_M_ARENA_MAX = -8


class Tree(app_commands.CommandTree["SortingHat"]):
    async def interaction_check(self, interaction: discord.Interaction["SortingHat"]) -> bool:
        self.client.open_exchange(interaction)
        return True

    async def on_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        cause = error.original if isinstance(error, app_commands.CommandInvokeError) else Refusal("stale_command")
        if interaction.type is not discord.InteractionType.autocomplete:
            await exchange_of(interaction).fail(cause)


class SortingHat(Connection):
    def __init__(self, services: Services, words: Words) -> None:
        super().__init__()
        self.services, self.words, self.tree = services, words, Tree(self)
        self._exchanges: set[asyncio.Task[Any]] = set()
        self._chores: list[asyncio.Task[None]] = []

    async def setup_hook(self) -> None:
        print(self.words("run.invite", link=invite_link(self.application_id)), flush=True)
        for command in all_commands(self.services.config):
            self.tree.add_command(command)
        if self.services.config.language != "en":
            await self.tree.set_translator(French())
        await self.tree.sync()
        self._chores = [asyncio.create_task(self._warm_up()), asyncio.create_task(self._keep_house())]

    def open_exchange(self, interaction: discord.Interaction) -> Exchange:
        if task := asyncio.current_task():
            self._exchanges.add(task)
            task.add_done_callback(self._exchanges.discard)
        interaction.extras["exchange"] = Exchange(interaction, self.services)
        return exchange_of(interaction)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component and interaction.message:
            exchange = self.open_exchange(interaction)
            try:
                await press(exchange, str(dict(interaction.data or {}).get("custom_id")), interaction.message)
            except Exception as error:
                await exchange.fail(error)

    async def on_guild_join(self, _guild: discord.Guild) -> None:
        await self._take_attendance()

    on_guild_remove = on_guild_join

    async def _take_attendance(self) -> None:
        if self.is_ready() and not self.services.store.damaged:
            present = {guild.id for guild in self.guilds}  # with those that an outage makes unavailable
            try:
                await self.services.storage.run(lambda: self.services.store.take_attendance(present, time.time()))
            except Refusal as error:
                print(explain(error, self.words), file=sys.stderr)

    async def _warm_up(self) -> None:
        """Draw one picture, so that the first pupil does not wait for matplotlib to load."""
        lesson = self.services.library.lesson(None, "poudlard")
        working = show_working(ask(choose_method(lesson), [str(lesson.scores.min)] * len(lesson.table.features)))
        with suppress(Exception):  # a real picture will report it
            await self.services.pictures.run(lambda: drawn(working, self.words))
        gc.freeze()  # the libraries stay loaded, so later collections need not go through them

    async def _keep_house(self) -> None:
        await self.wait_until_ready()
        print(self.words("run.ready", count=len(self.guilds)), flush=True)
        with suppress(*NETWORK_ERRORS):
            async for problem in problems(self, self.services.store):
                print(explain(problem, self.words), file=sys.stderr)
        while True:
            await self._take_attendance()
            await asyncio.sleep(_ATTENDANCE_SECONDS)

    async def say_goodbye(self) -> None:
        """End the waiting work, and give each open interaction the time to be told so."""
        self.services.close()
        for chore in self._chores:
            chore.cancel()
        if self._exchanges:
            await asyncio.wait(self._exchanges, timeout=_GOODBYE_SECONDS)


def serve(token: str, config: Config, built_in: dict[str, Lesson], store: Store, words: Words) -> None:
    """Run the bot until SIGTERM or Ctrl-C."""

    async def run() -> None:
        loop, stop = asyncio.get_running_loop(), asyncio.Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            if sys.platform == "win32":
                signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
            else:
                loop.add_signal_handler(number, stop.set)
        async with SortingHat(Services(config, built_in, store), words) as client:
            running = asyncio.create_task(client.run_with(token))
            running.add_done_callback(lambda _: stop.set())
            await stop.wait()
            await client.say_goodbye()
            running.cancel()
            with suppress(asyncio.CancelledError):
                await running

    _tune_for_threads()
    asyncio.run(run())


def _tune_for_threads() -> None:
    sys.setswitchinterval(0.0002)  # the event loop gets the interpreter back quickly from a thread that draws
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "mallopt"):
        libc.mallopt(_M_ARENA_MAX, 1)  # or glibc keeps each thread's peak for good: over 100 MB in all
