"""Getting back within 30 seconds of the network.

discord.py suits a data centre: it takes a minute to notice a dead link, a minute to give up an attempt, and up to 17
minutes to make the next. A lesson cannot wait for that. It has no setting for most of these, so they are replaced here.
"""

import asyncio
import logging
from typing import Any

import aiohttp
import discord
from discord.backoff import ExponentialBackoff
from discord.gateway import KeepAliveHandler

HEARTBEAT_SECONDS = 8  # Discord answers each one, and allows 120 packets a minute
SILENCE_SECONDS = 20  # two heartbeats without an answer: the link is dead
ATTEMPT_SECONDS = 15  # with the pause that follows, a stalled attempt costs 20 seconds at most
LONGEST_PAUSE_SECONDS = 5  # a resumed session is no new login, so it does not count towards the 1,000 a day


class ShortBackoff(ExponentialBackoff[Any]):
    def delay(self) -> Any:
        return min(super().delay(), LONGEST_PAUSE_SECONDS)


class _FrequentHeartbeat(KeepAliveHandler):
    def __init__(self, *, interval: float, **others: Any) -> None:
        super().__init__(interval=min(interval, HEARTBEAT_SECONDS), **others)


def _is_no_attempt(record: logging.LogRecord) -> bool:
    """The bot says once that the connection is lost, where discord.py would log every attempt."""
    return not str(record.msg).startswith("Attempting a reconnect")


def shorten_waits(client: discord.Client) -> None:
    """For a client that was made with `heartbeat_timeout=SILENCE_SECONDS`."""
    open_socket = client.http.ws_connect

    async def open_socket_or_give_up(url: str, *, compress: int = 0) -> aiohttp.ClientWebSocketResponse:
        return await asyncio.wait_for(open_socket(url, compress=compress), ATTEMPT_SECONDS)

    vars(client.http)["ws_connect"] = open_socket_or_give_up
    vars(discord.client)["ExponentialBackoff"] = ShortBackoff
    vars(discord.gateway)["KeepAliveHandler"] = _FrequentHeartbeat
    logging.getLogger("discord.client").addFilter(_is_no_attempt)
