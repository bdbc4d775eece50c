"""The servers and their roles, and the gateway that tells the bot about them."""

from __future__ import annotations

import asyncio
import itertools
import time
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from aiohttp import WSMsgType, web

from tests.loopback.buckets import Buckets
from tests.loopback.model import (
    APP,
    BOT_ROLE_POSITION,
    EVERYONE,
    GUILD,
    MANAGE_ROLES,
    OTHER_GUILD,
    PRIVILEGED_INTENTS,
    STAMP,
    TOKEN,
    Json,
    Message,
    Reply,
    channel_json,
    user_id,
    user_json,
)

GATEWAY_FAULTS = {
    "refusing": "both addresses turn connections down",
    "silent": "both addresses say nothing, even on a socket that is open",
    "resume_down": "the resume address turns connections down",
    "resume_silent": "the resume address says nothing, even on a socket that is open",
    "closes": "an identify or a resume is answered by close code 4000",
    "invalid": "an identify or a resume is answered by an invalid session",
}


class Gateway:
    def __init__(
        self,
        *,
        quiet: float = 0.3,
        timeout: float = 20.0,
        tls: bool = False,
        latency: float = 0.0,
        limits: Sequence[tuple[str, int, float]] = (),
    ) -> None:
        self.quiet, self.timeout, self.tls, self.latency = quiet, timeout, tls, latency
        self.buckets = Buckets(limits)
        self.gateway_fault: str | None = None  # one of GATEWAY_FAULTS
        self.connections: list[str] = []  # the path of each attempt to connect: "/gateway" or "/resume"
        self.identifies = 0
        self.channel_hidden = False  # True: the bot cannot see the channel, as in a class's private one
        self.keeps_private = False  # True: follow-ups come out private, as under slow mode or AutoMod
        self.downloads_open = asyncio.Event()  # clear it to hold the downloads of attachments
        self.downloads_open.set()
        self.commands: dict[int | None, dict[str, Json]] = {}  # guild id, or None for global -> name -> command
        self.identify: Json = {}  # the latest IDENTIFY; see ["intents"]
        self.violations: list[str] = []
        self.requests: list[tuple[str, str, int]] = []  # method, path, status
        self.resumes = 0
        self.bot_public = False  # the portal's Public Bot switch; the application's owner is user 0
        self.absent: set[int] = set()  # guilds that the bot is not in; set before start_bot
        self.no_scope: set[int] = set()  # guilds that invited it without applications.commands
        self.application: Json = {}  # laid over the application object
        self.wrong_token = False  # True: 401 on REST, close code 4004 on the gateway
        self.roles: dict[int, dict[int, Json]] = {GUILD: {}, OTHER_GUILD: {}}
        self.member_roles: dict[tuple[int, int], set[int]] = defaultdict(set)  # by (guild, user_id(user))
        self.bot_permissions = EVERYONE | MANAGE_ROLES  # set before start_bot
        self.process: asyncio.subprocess.Process | None = None
        self._ids = itertools.count()
        self._faults: list[tuple[int, str, int]] = []
        self._replies: dict[str, Reply] = {}
        self._messages: dict[str, Message] = {}
        self._uploads: dict[str, bytes] = {}
        self._events: list[Json] = []
        self._socket: web.WebSocketResponse | None = None
        for guild in self.roles:
            self._put_role(guild, guild, "@everyone", 0, permissions=str(EVERYONE))
            self._put_role(guild, guild + 2, "bot", BOT_ROLE_POSITION, managed=True, tags={"bot_id": str(APP)})
            self.member_roles[guild, APP].add(guild + 2)

    async def add_role(self, name: str, *, guild: int = GUILD, position: int = 1, **fields: Any) -> int:
        """Create a role, or move the one of that name. Above BOT_ROLE_POSITION the bot cannot grant it."""
        ident = next((i for i, role in self.roles[guild].items() if role["name"] == name), int(self._id()))
        event = "GUILD_ROLE_UPDATE" if ident in self.roles[guild] else "GUILD_ROLE_CREATE"
        await self._dispatch(
            event, {"guild_id": str(guild), "role": self._put_role(guild, ident, name, position, **fields)}
        )
        return ident

    async def delete_role(self, role: int, *, guild: int = GUILD) -> None:
        del self.roles[guild][role]
        for held in self.member_roles.values():
            held.discard(role)
        await self._dispatch("GUILD_ROLE_DELETE", {"guild_id": str(guild), "role_id": str(role)})

    def role_names(self, user: int, guild: int = GUILD) -> set[str]:
        return {self.roles[guild][role]["name"] for role in self.member_roles[guild, user_id(user)]}

    async def kick_bot(self, guild: int = GUILD) -> None:
        self.absent.add(guild)
        await self._dispatch("GUILD_DELETE", {"id": str(guild)})

    async def drop_gateway(self, code: int = 4000) -> None:
        """Close the websocket. Events sent meanwhile are replayed on resume; see `resumes`."""
        socket, self._socket = self._socket, None
        if socket is not None:
            await socket.close(code=code)

    async def _dispatch(self, event: str, data: Json) -> None:
        if event.startswith("GUILD_") and not self.identify.get("intents", 0) & 1:
            return
        self._events.append({"op": 0, "t": event, "s": len(self._events) + 1, "d": data})
        if self._socket is not None and not self._socket.closed:
            await self._socket.send_json(self._events[-1])

    def _is_silent(self, request: web.Request) -> bool:
        is_resume_address = request.path == "/resume"
        return self.gateway_fault == "silent" or (self.gateway_fault == "resume_silent" and is_resume_address)

    async def _gateway(self, request: web.Request) -> web.StreamResponse:
        assert self.gateway_fault in (None, *GATEWAY_FAULTS)
        self.connections.append(request.path)
        if self._is_silent(request):
            while self._is_silent(request) and request.transport:
                await asyncio.sleep(0.05)
            return web.Response(status=503)
        if self.gateway_fault == "refusing" or (self.gateway_fault == "resume_down" and request.path == "/resume"):
            return web.Response(status=503)
        socket = web.WebSocketResponse(timeout=1)
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            packet = frame.json() if frame.type is WSMsgType.TEXT else {}
            op, data = packet.get("op"), packet.get("d", {})
            if self._is_silent(request):
                continue
            self.identifies += op == 2
            if op == 1:
                await socket.send_json({"op": 11})
            elif op in (2, 6) and self.gateway_fault == "closes":
                await socket.close(code=4000)
            elif op in (2, 6) and self.gateway_fault == "invalid":
                await socket.send_json({"op": 9, "d": False})
            elif op in (2, 6) and (self.wrong_token or data["token"] != TOKEN):
                await socket.close(code=4004)
            elif op == 2:
                self.identify, self._events = data, []
                if data["intents"] & PRIVILEGED_INTENTS:
                    await socket.close(code=4014)
                    break
                self._socket, guilds = socket, [guild for guild in self.roles if guild not in self.absent]
                ready: Json = {"v": 10, "user": user_json(APP), "session_id": self._id(), "shard": [0, 1]}
                ready |= {
                    "resume_gateway_url": f"ws://{self.host}/resume",
                    "application": {"id": str(APP), "flags": 0},
                }
                await self._dispatch("READY", ready | {"guilds": [{"id": str(g), "unavailable": True} for g in guilds]})
                for guild in guilds:
                    self.roles[guild][guild]["permissions"] = str(self.bot_permissions & EVERYONE)
                    self.roles[guild][guild + 2]["permissions"] = str(self.bot_permissions)
                    body: Json = {"id": str(guild), "name": "School", "owner_id": str(user_id(0)), "unavailable": False}
                    body |= {"roles": list(self.roles[guild].values()), "members": [self._member(guild, APP)]}
                    await self._dispatch("GUILD_CREATE", body | {"channels": [channel_json(guild)], "member_count": 31})
            elif op == 6:
                for event in itertools.islice(self._events, data["seq"] or 0, None):
                    await socket.send_json(event)
                self._socket, self.resumes = socket, self.resumes + 1
                await self._dispatch("RESUMED", {})
        return socket

    def _put_role(self, guild: int, ident: int, name: str, position: int, **fields: Any) -> Json:
        self.roles[guild][ident] = {"id": str(ident), "name": name, "position": position, "permissions": "0", **fields}
        return self.roles[guild][ident]

    def _member(self, guild: int, user: int) -> Json:
        roles = [str(role) for role in self.member_roles[guild, user_id(user)]]
        return {"user": user_json(user), "roles": roles, "joined_at": STAMP, "flags": 0}

    def _id(self) -> str:
        """A snowflake for the present moment: discord.py derives created_at and is_expired() from it."""
        return str(int(time.time() * 1000 - 1_420_070_400_000) << 22 | next(self._ids) % 2**22)
