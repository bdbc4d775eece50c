"""The running bot: it starts, routes each interaction, and stops cleanly."""

import asyncio
import signal
import sys
import time
from contextlib import suppress
from itertools import chain, repeat, starmap
from typing import Any, TextIO

import discord

from bot.chat import tuning
from bot.chat.checkup import problems
from bot.chat.connection import Connection, invite_link
from bot.chat.exchange import NETWORK_ERRORS, Exchange
from bot.chat.registration import differences
from bot.chat.routing import follow
from bot.chat.services import Services
from bot.chat.tree import Tree
from bot.features.verdict.asking import ask
from bot.features.working.steps import show_working
from bot.settings.config import Config
from bot.tables.absences import absences
from bot.tables.dataset import Dataset
from bot.tables.method import choose_method
from bot.tables.store import Store
from bot.wording.errors import Failure, Problem, explain
from bot.wording.words import Words

_ATTENDANCE_SECONDS = 6 * 3600
_GOODBYE_SECONDS = 3  # twice over, it is within the ten seconds that Docker gives
_SLOW_LOGIN_SECONDS = 15  # a login takes two or three
_REGISTER_AGAIN_SECONDS = (5, 30, 300)  # soon after a hiccup; then rarely, since refusals count against the address


def _print(line: str, stream: TextIO) -> None:
    """A line for the host. The bot carries on if it cannot be written."""
    with suppress(OSError):
        print(line, file=stream, flush=True)


class SortingHat(Connection):
    def __init__(self, services: Services, words: Words) -> None:
        super().__init__()
        self.services, self.words, self.tree = services, words, Tree(self)
        self._exchanges: dict[asyncio.Task[Any], Exchange] = {}
        self._chores: list[asyncio.Task[None]] = []
        self._cut_off = False
        self._absences_named: list[str] = []

    def say(self, key: str, **facts: Any) -> None:
        _print(self.words(key, **facts), sys.stdout)

    def warn(self, problem: Problem) -> None:
        _print(explain(problem, self.words), sys.stderr)

    async def login(self, token: str) -> None:
        cause = explain(Failure("login_slow"), self.words)
        notice = self.loop.call_later(_SLOW_LOGIN_SECONDS, lambda: self.say("run.still_trying", cause=cause))
        try:
            await super().login(token)
        finally:
            notice.cancel()

    async def setup_hook(self) -> None:
        self.say("run.invite", link=invite_link(self.application_id))
        if self.services.store.damaged:
            self.warn(Failure("in_file", path=self.services.store.path, cause=Failure("store_damaged")))
        self.services.store.application = self.application_id
        await self.tree.declare(self.services.config)
        self._chores = [asyncio.create_task(chore()) for chore in (self._register, self._warm_up, self._keep_house)]

    async def _register(self) -> None:
        """Bring Discord's commands up to date. This runs beside the start, which it can neither delay nor stop."""
        for pause in chain(_REGISTER_AGAIN_SECONDS, repeat(_REGISTER_AGAIN_SECONDS[-1])):
            try:
                with self.worded():
                    if await differences(self.tree):
                        self.say("run.registering")
                        await self.tree.sync()
                return
            except Problem as problem:
                self.warn(Failure("not_registered", cause=problem))
            await asyncio.sleep(pause)

    def open_exchange(self, interaction: discord.Interaction) -> Exchange:
        exchange = interaction.extras["exchange"] = Exchange(interaction, self.services)
        if task := asyncio.current_task():
            self._exchanges[task] = exchange
            task.add_done_callback(self._exchanges.pop)
        return exchange

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            exchange = self.open_exchange(interaction)
            try:
                await follow(exchange, str(dict(interaction.data or {}).get("custom_id")))
            except Exception as error:
                await exchange.fail(error)

    async def on_disconnect(self) -> None:
        if self.is_ready() and not self._cut_off and not self.is_closed():
            self._cut_off = True
            self.say("run.lost", time=time.strftime("%H:%M:%S"))

    async def on_resumed(self) -> None:
        if self._cut_off:
            self._cut_off = False
            self.say("run.back", time=time.strftime("%H:%M:%S"))

    on_ready = on_resumed  # after a long outage, Discord starts a new session

    async def on_guild_join(self, _guild: discord.Guild) -> None:
        await self._take_attendance()

    on_guild_remove = on_guild_join

    async def _take_attendance(self) -> None:
        if self.is_ready() and not self.services.store.damaged:
            present = {guild.id for guild in self.guilds}  # with those that an outage makes unavailable
            try:
                await self.services.storage.run(lambda: self.services.store.take_attendance(present, time.time()))
            except Problem as error:
                self.warn(error)
            self._name_absences(present)

    def _name_absences(self, present: set[int]) -> None:
        lines = list(absences(self.services.store, present, self.words))
        for line in lines:
            if line not in self._absences_named:
                _print(line, sys.stderr)
        self._absences_named = lines

    async def _warm_up(self) -> None:
        """Draw one picture, so that the first pupil does not wait for matplotlib to load."""
        dataset = self.services.tables.dataset(None, "poudlard")
        working = show_working(
            ask(choose_method(dataset), [self.services.config.hat.scores.min] * len(dataset.table.features))
        )
        with suppress(Exception):  # a real picture will report it
            await self.services.draw(lambda: working.picture(self.words))
        tuning.once_loaded()

    async def _keep_house(self) -> None:
        await self.wait_until_ready()
        self.say("run.ready", count=len(self.guilds))
        with suppress(*NETWORK_ERRORS):
            async for problem in problems(self, self.services.store):
                self.warn(problem)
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
        with suppress(TimeoutError):  # those that are left wait on a rate limit
            async with asyncio.timeout(_GOODBYE_SECONDS):
                await asyncio.gather(*starmap(_cut_short, self._exchanges.items()))


async def _cut_short(task: asyncio.Task[Any], exchange: Exchange) -> None:
    task.cancel()
    await asyncio.wait([task])
    await exchange.fail(Failure("stopping"))


def serve(token: str, config: Config, built_in: dict[str, Dataset], store: Store, words: Words) -> None:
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

    tuning.at_start()
    asyncio.run(run())
