"""The things that Discord and the bot exchange."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

Json = dict[str, Any]
APP, GUILD, OTHER_GUILD = 1_100_000_000_000_000_000, 1_200_000_000_000_000_000, 1_300_000_000_000_000_000
EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 15
ADMINISTRATOR, MANAGE_ROLES, EVERYTHING = 1 << 3, 1 << 28, (1 << 53) - 1
EVERYONE = 1 << 10 | 1 << 11 | 1 << 14 | 1 << 15 | 1 << 31  # view, send, embed, attach, use commands
PRIVILEGED_INTENTS = 1 << 1 | 1 << 8 | 1 << 15
ACK_SECONDS, TOKEN_SECONDS, FILE_BYTES, BOT_ROLE_POSITION = 3.0, 900.0, 10 * 2**20, 5
TOKEN, STAMP = "fake-token-for-loopback-only", "2025-01-01T00:00:00+00:00"

# A pattern on "METHOD /path", so many requests, in so many seconds. Discord publishes no figures: users report these.
LIVE_LIMITS = (
    (r"PUT /applications/\d+/commands", 2, 60),
    (r"(?:PUT|DELETE) /guilds/\d+/members/", 10, 10),
    (r"POST /webhooks/", 30, 60),
    (r"PATCH /webhooks/\d+/t\d+/", 5, 2),
    (r"(?:POST|PATCH) /channels/\d+/messages", 5, 5),
)


class NotOffered(Exception):
    """The Discord client would not let this user do that (`force=True` skips most such checks)."""


class ApiError(Exception):
    """An error answer. Arguments: HTTP status, Discord's JSON code, message."""


class Button(NamedTuple):
    label: str
    custom_id: str


@dataclass(frozen=True)
class Message:
    data: Json
    files: dict[str, bytes]
    user: int


@dataclass
class Reply:
    """What one interaction produced. Later clicks leave it unchanged; late follow-ups still land here."""

    request: Json
    user: int
    guild: int | None
    started: float = field(default_factory=time.monotonic)
    active: float = 0.0  # when the bot last sent something
    ack_seconds: float | None = None  # None: never acknowledged
    original: str | None = None
    payloads: list[Json] = field(default_factory=list)  # accepted bodies, in order, callback first
    messages: dict[str, Message] = field(default_factory=dict)  # latest state, by message id

    @property
    def ephemeral(self) -> bool:
        """True when there is a message and none of them is public."""
        return bool(self.messages) and all(m.data["flags"] & EPHEMERAL for m in self.messages.values())

    @property
    def text(self) -> str:
        parts = []
        for data in (m.data for m in self.messages.values()):
            parts += [data["content"], *(text for e in data["embeds"] for _, text, _ in embed_texts(e))]
            parts += [c["content"] for c in walk(data["components"]) if c["type"] == 10]
        return "\n".join(filter(None, parts))

    @property
    def components(self) -> list[Json]:
        return [c for m in self.messages.values() for c in walk(m.data["components"])]

    @property
    def buttons(self) -> list[Button]:
        return [
            Button(c.get("label", ""), c["custom_id"]) for c in self.components if c["type"] == 2 and "custom_id" in c
        ]

    @property
    def menus(self) -> list[Json]:
        return [c for c in self.components if c["type"] == 3]

    @property
    def files(self) -> dict[str, bytes]:
        return {name: blob for m in self.messages.values() for name, blob in m.files.items()}


def user_id(user: int) -> int:
    """User 1, 2, ... as a 19-digit id, so that custom_ids reach their real length."""
    return 10**18 + user if user < 10**17 else user


def user_json(user: int) -> Json:
    return {
        "id": str(user_id(user)),
        "username": f"user{user}",
        "discriminator": "0",
        "avatar": None,
        "bot": user == APP,
    }


def channel_json(guild: int | None) -> Json:
    return (
        {"id": str(guild + 1), "type": 0, "name": "class", "position": 0} if guild else {"id": str(APP + 1), "type": 1}
    )


def walk(components: Sequence[Json]) -> Iterator[Json]:
    for c in components:
        yield c
        yield from walk([*c.get("components", []), *(c[key] for key in ("accessory", "component") if key in c)])


def embed_texts(embed: Json) -> Iterator[tuple[str, str, int]]:
    yield "author", embed.get("author", {}).get("name", ""), 256
    yield "title", embed.get("title", ""), 256
    yield "description", embed.get("description", ""), 4096
    for f in embed.get("fields", []):
        yield from (("field name", f["name"], 256), ("field value", f["value"], 1024))
    yield "footer", embed.get("footer", {}).get("text", ""), 2048
