"""What users do: run commands and press buttons."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import replace

from tests.loopback.limits import fits
from tests.loopback.model import (
    ACK_SECONDS,
    APP,
    EPHEMERAL,
    EVERYONE,
    EVERYTHING,
    FILE_BYTES,
    GUILD,
    LOADING,
    Json,
    Message,
    NotOffered,
    Reply,
    channel_json,
    user_json,
    walk,
)
from tests.loopback.process import Process


class FakeDiscord(Process):
    """Two guilds and their state outlive the bot. A reply is final after `quiet` seconds of silence."""

    async def slash(
        self, name: str, options: Json | None = None, *, user: int = 1, locale: str = "en-US",
        guild: int | None = GUILD, admin: bool = False, force: bool = False,
    ) -> Reply:  # fmt: skip
        """Run "name" or "group sub", by default (unlocalised) names. `guild=None` is a direct message."""
        (root, *path), options = name.split(), options or {}
        command = node = self.commands.get(guild, {}).get(root) or self.commands.get(None, {}).get(root) or {}
        for part in path:
            node = next((o for o in node.get("options", []) if o["name"] == part and o["type"] <= 2), {})
        specs = {o["name"]: o for o in node.get("options", [])}
        if not node or options.keys() - specs.keys() or any(o["type"] <= 2 for o in specs.values()):
            raise NotOffered(f"/{name} was not synced with the options {list(options)}")
        wanted = command.get("default_member_permissions")
        hidden = guild and not admin and wanted is not None and (int(wanted) == 0 or int(wanted) & ~EVERYONE)
        contexts = command.get("contexts") or ([0] if command.get("dm_permission") is False else [0, 1])
        if not force and (hidden or (0 if guild else 1) not in contexts):
            raise NotOffered(f"/{name} is hidden from this user here")
        bad = [k for k, o in specs.items() if (not fits(o, options[k]) if k in options else o.get("required"))]
        if bad and not force:
            raise NotOffered(f"/{name}: missing or invalid options {bad}")
        given, attachments = [], {}
        for key, value in options.items():
            if specs[key]["type"] == 11:
                attachment = self._upload(*value)
                attachments[value := attachment["id"]] = attachment
            given.append({"name": key, "type": specs[key]["type"], "value": value})
        for depth, part in enumerate(reversed(path)):
            given = [{"name": part, "type": 2 if depth else 1, "options": given}]
        data: Json = {key: command[key] for key in ("id", "name", "type", "guild_id") if key in command}
        data |= {"options": given, "resolved": {"attachments": attachments}}
        return await self.interact(2, data, user=user, locale=locale, guild=guild, admin=admin)

    async def click(
        self, reply: Reply, custom_id: str, *, user: int | None = None, values: Sequence[str] | None = None,
        locale: str | None = None, admin: bool = False, force: bool = False,
    ) -> Reply:  # fmt: skip
        """Press a button or pick select `values`, by default as the user of `reply` and in their locale.

        `force=True` clicks the message as `reply` last saw it, even if it has changed since.
        """
        user, locale = reply.user if user is None else user, locale or reply.request["locale"]
        current = (
            reply.messages.values() if force else [self._messages[i] for i in reply.messages if i in self._messages]
        )
        for message, c in (
            (m, c) for m in current for c in walk(m.data["components"]) if c.get("custom_id") == custom_id
        ):
            unseen = message.data["flags"] & EPHEMERAL and user != message.user
            if not force and (
                unseen or c.get("disabled") or set(values or ()) - {o["value"] for o in c.get("options", [])}
            ):
                raise NotOffered(f"{custom_id!r} is invisible to user {user}, disabled, or lacks these values")
            data = {
                "custom_id": custom_id,
                "component_type": c["type"],
                **({} if values is None else {"values": values}),
            }
            return await self.interact(3, data, user=user, locale=locale, guild=reply.guild, admin=admin, on=message)
        raise NotOffered(f"no component {custom_id!r} on this reply any more")

    async def submit(self, reply: Reply, *values: str | Sequence[str], admin: bool = False) -> Reply:
        """Fill the fields of the modal that `reply` opened, in order: a text, or the values picked in a menu."""
        modal, typed = reply.payloads[0]["data"], iter(values)

        def filled(c: Json) -> Json:
            known = {"id": 0} | {key: c[key] for key in ("type", "id", "custom_id") if key in c}
            if "components" in c:
                return known | {"components": [*map(filled, c["components"])]}
            if "component" in c:
                return known | {"component": filled(c["component"])}
            if c["type"] == 10:
                return known
            value = next(typed)
            return known | {"value" if isinstance(value, str) else "values": value}

        data = {"custom_id": modal["custom_id"], "components": [*map(filled, modal["components"])]}
        on = self._messages.get(reply.request.get("message", {}).get("id"))
        who = {"user": reply.user, "locale": reply.request["locale"], "guild": reply.guild, "admin": admin}
        return await self.interact(5, data, on=on, **who)

    def now_showing(self, reply: Reply) -> Reply:
        """The messages of `reply` as they stand now, after other people's clicks."""
        return replace(reply, messages={i: self._messages[i] for i in reply.messages if i in self._messages})

    async def interact(
        self, kind: int, data: Json, *, user: int = 1, locale: str = "en-US", guild: int | None = GUILD,
        admin: bool = False, on: Message | None = None,
    ) -> Reply:  # fmt: skip
        """Send any interaction (4: autocomplete, 5: modal submit) and wait until its reply is final."""
        ident = self._id()
        request: Json = {"id": ident, "application_id": str(APP), "type": kind, "token": f"t{ident}", "version": 1}
        request |= {
            "data": data,
            "locale": locale,
            "channel": channel_json(guild),
            "channel_id": channel_json(guild)["id"],
        }
        request |= {"context": 0 if guild else 1, "app_permissions": str(self.bot_permissions), "entitlements": []}
        request |= {"attachment_size_limit": FILE_BYTES, "authorizing_integration_owners": {"0": str(guild or 0)}}
        if guild:
            request["member"] = self._member(guild, user) | {"permissions": str(EVERYTHING if admin else EVERYONE)}
            request |= {"guild_id": str(guild), "guild_locale": "en-US", "guild": {"id": str(guild), "features": []}}
        request |= ({} if guild else {"user": user_json(user)}) | ({"message": on.data} if on else {})
        reply = self._replies[request["token"]] = Reply(request, user, guild)
        what = data.get("name") or data.get("custom_id")
        await self._dispatch("INTERACTION_CREATE", request)
        if not await self.until(lambda: reply.payloads, ACK_SECONDS):
            self.violations.append(f"{what}: not acknowledged within 3 s")
        elif not await self.until(lambda: not any(m.data["flags"] & LOADING for m in reply.messages.values())):
            self.violations.append(f"{what}: deferred, and still thinking after {self.timeout} s")
        elif reply.payloads[0]["type"] == 6:  # a silent acknowledgement may or may not be followed by an edit
            await self.until(lambda: len(reply.payloads) > 1, ACK_SECONDS)
        await self.until(lambda: time.monotonic() - reply.active >= self.quiet)
        return reply
