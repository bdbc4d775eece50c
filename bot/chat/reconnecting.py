"""Getting back within 30 seconds of the network, without hammering Discord.

discord.py takes a minute to notice a dead link, and never gives up a dead address. Between two attempts it waits up to
17 minutes, or not at all. It has no setting for these, so its loop and its heartbeat are replaced here.

A connection either resumes the last session, which is free, or identifies to start a new one. At 1,000 identifies in a
day, Discord resets the token.
"""

import asyncio
import time
from typing import Any

import aiohttp
import discord
from discord.gateway import DiscordWebSocket, KeepAliveHandler, ReconnectWebSocket

HEARTBEAT_SECONDS = 6  # Discord answers each one, and allows 120 packets a minute
SILENCE_SECONDS = 15  # two heartbeats without an answer: the link is dead
ATTEMPT_SECONDS = 8  # an attempt takes one or two, and a stalled one must leave time for the next
PAUSE_SECONDS = 5  # between the starts of two attempts; Discord allows one identify in that time
QUICK_IDENTIFIES = 10  # in a row, which is enough for a lesson on a bad network
IDENTIFY_SECONDS = 300  # between those that follow, which makes 288 a day

_NORMAL_CLOSURE = 1000  # discord.py raises `ConnectionClosed` for this code, and for those that no attempt can mend
_SESSION_OVER = (4007, 4009)  # the close codes after which Discord wants a new session
_DROPS = (ReconnectWebSocket, discord.ConnectionClosed, aiohttp.ClientError, OSError)  # a timeout is an OSError


class _FrequentHeartbeat(KeepAliveHandler):
    def __init__(self, *, interval: float, **others: Any) -> None:
        super().__init__(interval=min(interval, HEARTBEAT_SECONDS), **others)


class Identifies:
    """An allowance: each identify spends one, and one comes back every `IDENTIFY_SECONDS`."""

    def __init__(self) -> None:
        self._full_at = 0.0  # when all those that were spent will have come back

    def spend(self, now: float) -> None:
        self._full_at = max(self._full_at, now) + IDENTIFY_SECONDS

    def seconds_to_wait(self, now: float) -> float:
        one_is_back_at = self._full_at - (QUICK_IDENTIFIES - 1) * IDENTIFY_SECONDS
        return max(0, one_is_back_at - now)


class Link:
    """The connection to the gateway, for a client that was made with `heartbeat_timeout=SILENCE_SECONDS`."""

    def __init__(self, client: discord.Client) -> None:
        vars(discord.gateway)["KeepAliveHandler"] = _FrequentHeartbeat
        self._client = client
        self._socket: DiscordWebSocket | None = None  # the latest that opened, which knows the session
        self._last_attempt_worked = False
        self._identifies = Identifies()

    async def keep_up(self) -> None:
        """Connect again and again, until the client is closed. A first attempt that reaches nothing is an error."""
        while not self._client.is_closed():
            next_attempt = time.monotonic() + PAUSE_SECONDS
            try:
                socket = await self._attempt()
                while True:
                    await socket.poll_event()
            except _DROPS as error:
                if self._client.is_closed():
                    return
                if self._socket is None or _is_final(error):
                    raise
                self._client.dispatch("disconnect")
                await self._socket.close()  # with a code that leaves the session open
            await self._pause(next_attempt)

    async def _attempt(self) -> DiscordWebSocket:
        """Open a socket, and wait until Discord has accepted the session."""
        session = self._session_to_resume()
        self._last_attempt_worked = False
        async with asyncio.timeout(ATTEMPT_SECONDS):
            # `initial` skips discord.py's own pause before an identify.
            socket = await DiscordWebSocket.from_client(self._client, initial=True, **session)
            self._socket = self._client.ws = socket
            if not session:
                self._identifies.spend(time.monotonic())
            accepted = socket.wait_for("RESUMED" if session else "READY", lambda _: True)
            while not accepted.done():
                await socket.poll_event()
        self._last_attempt_worked = True
        return socket

    def _session_to_resume(self) -> dict[str, Any]:
        """Empty if there is none. A session has an address of its own, but it may be dead: it gets one try."""
        last = self._socket
        if last is None or last.session_id is None or last.socket.close_code in _SESSION_OVER:
            return {}
        address = last.gateway if self._last_attempt_worked else DiscordWebSocket.DEFAULT_GATEWAY
        return {"resume": True, "session": last.session_id, "sequence": last.sequence, "gateway": address}

    async def _pause(self, next_attempt: float) -> None:
        now = time.monotonic()
        seconds = next_attempt - now
        if not self._session_to_resume():
            seconds = max(seconds, self._identifies.seconds_to_wait(now))
        if seconds > PAUSE_SECONDS:
            self._client.dispatch("long_pause", seconds)
        await asyncio.sleep(seconds)


def _is_final(error: Exception) -> bool:
    """Such as a token that was reset."""
    return isinstance(error, discord.ConnectionClosed) and error.code != _NORMAL_CLOSURE
