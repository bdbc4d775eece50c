"""The running bot: it starts, routes each interaction, and stops cleanly."""

import asyncio
import signal
import sys
import time
from contextlib import suppress
from itertools import starmap
from typing import Any

import discord

from bot.chat.chores import Chores, Console
from bot.chat.connection import Connection, invite_link
from bot.chat.exchange import Exchange
from bot.chat.routing import follow
from bot.chat.services import Services
from bot.chat.tree import Tree
from bot.settings import tuning
from bot.settings.config import Config
from bot.tables.dataset import Dataset
from bot.tables.store import Store
from bot.wording.errors import Failure, explain
from bot.wording.words import Words

_GOODBYE_SECONDS = 3  # twice over, it is within the ten seconds that Docker gives
_SLOW_LOGIN_SECONDS = 15  # a login takes two or three


class SortingHat(Connection):
    def __init__(self, services: Services, words: Words) -> None:
        super().__init__()
        self.services, self.tree, self._console = services, Tree(self), Console(words)
        self._exchanges: dict[asyncio.Task[Any], Exchange] = {}
        self._chores = Chores(self, self.tree, services, self._console)
        self._cut_off = False

    async def login(self, token: str) -> None:
        cause = explain(Failure("login_slow"), self._console.words)
        notice = self.loop.call_later(_SLOW_LOGIN_SECONDS, lambda: self._console.say("run.still_trying", cause=cause))
        try:
            await super().login(token)
        finally:
            notice.cancel()

    async def setup_hook(self) -> None:
        self._console.say("run.invite", link=invite_link(self.application_id))
        if self.services.store.damaged:
            self._console.warn(Failure("in_file", path=self.services.store.path, cause=Failure("store_damaged")))
        self.services.store.application = self.application_id
        await self.tree.declare(self.services.config)
        self._chores.start()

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
            self._console.say("run.lost", time=time.strftime("%H:%M:%S"))

    async def on_long_pause(self, seconds: float) -> None:
        self._console.say("run.long_pause", time=time.strftime("%H:%M:%S", time.localtime(time.time() + seconds)))

    async def on_resumed(self) -> None:
        if self._cut_off:
            self._cut_off = False
            self._console.say("run.back", time=time.strftime("%H:%M:%S"))

    on_ready = on_resumed  # after a long outage, Discord starts a new session

    async def on_guild_join(self, _guild: discord.Guild) -> None:
        await self._chores.take_attendance()

    on_guild_remove = on_guild_join

    async def say_goodbye(self) -> None:
        """End the waiting work, and give each open interaction the time to be told so."""
        self.services.close()
        self._chores.stop()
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

    tuning.for_threads()
    asyncio.run(run())
