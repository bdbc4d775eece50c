"""The REST API."""

from __future__ import annotations

import asyncio
import json
import mimetypes
import re
import time
from typing import Any

from aiohttp import web

from tests.loopback.gateway import Gateway
from tests.loopback.limits import check_command, check_components, check_message, check_size, need
from tests.loopback.model import (
    ACK_SECONDS,
    ADMINISTRATOR,
    APP,
    BOT_ROLE_POSITION,
    COMPONENTS_V2,
    EPHEMERAL,
    LOADING,
    MANAGE_ROLES,
    STAMP,
    TOKEN,
    TOKEN_SECONDS,
    ApiError,
    Json,
    Message,
    Reply,
    user_json,
)


def _json(data: Any, status: int = 200) -> web.Response:
    # discord.py wants this exact content type, and takes a 429 without Via for a Cloudflare ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 fake"}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


def _as_discord_tells(node: Any, with_localizations: bool) -> Any:
    """A command comes back without its empty values, with its permissions as text, and untranslated unless asked."""
    if isinstance(node, list):
        return [_as_discord_tells(each, with_localizations) for each in node]
    if not isinstance(node, dict):
        return node
    return {
        key: str(value) if key == "default_member_permissions" else _as_discord_tells(value, with_localizations)
        for key, value in node.items()
        if value is not False and value not in (None, [], {}) and (with_localizations or "localizations" not in key)
    }


class Rest(Gateway):
    def fail_once(self, status: int, path: str = "", code: int = 0) -> None:
        """Answer `status` (429, 500, ...) to the next REST request whose path contains `path`."""
        self._faults.append((status, path, code))

    def _take_fault(self, path: str) -> tuple[int, str, int] | None:
        if fault := next((f for f in self._faults if f[1] in path), None):
            self._faults.remove(fault)
        return fault

    async def _rest(self, request: web.Request) -> web.Response:
        path = request.match_info["path"]
        headers, wait = self.buckets.take(f"{request.method} {path}")
        if wait is None:
            response = await self._answer(request)
        else:
            response = _json({"message": "You are being rate limited.", "retry_after": wait, "global": False}, 429)
        self.requests.append((request.method, path, response.status))
        response.headers.update(headers)
        await asyncio.sleep(self.latency)
        return response

    async def _answer(self, request: web.Request) -> web.Response:
        path, files, body = request.match_info["path"], {}, {}
        if request.content_type == "multipart/form-data":
            form = await request.post()
            body = json.loads(str(form["payload_json"]))
            files = {k: (f.filename, f.file.read()) for k, f in form.items() if isinstance(f, web.FileField)}
        elif request.can_read_body:
            body = await request.json()
        try:
            if fault := self._take_fault(path):
                raise ApiError(fault[0], fault[2], "injected fault")
            signed = not self.wrong_token and request.headers.get("Authorization") == f"Bot {TOKEN}"
            if not signed and not path.startswith(("/interactions/", "/webhooks/")):
                raise ApiError(401, 0, "401: Unauthorized")
            result = await self._route(request.method, path, body, files)
            if path.endswith("/commands"):
                result = _as_discord_tells(result, request.method == "PUT" or "with_localizations" in request.query)
            return web.Response(status=204) if result is None else _json(result)
        except ApiError as error:
            status, code, message = error.args
            is_misuse = code in (50035, 50006, 50027, 40060, 40005, 10062, 10015) or message == "not simulated"
            if is_misuse and message != "injected fault":
                self.violations.append(f"{request.method} {path}: {status} {code} {message}")
            retry = {"retry_after": 0.2, "global": False} if status == 429 else {}
            return _json({"code": code, "message": message, **retry}, status)

    async def _route(self, method: str, path: str, body: Any, files: Json) -> Any:
        if self.channel_hidden and path.startswith("/channels/"):
            raise ApiError(403, 50001, "Missing Access")
        match method, path.split("/")[1:]:
            case "GET", ["users", "@me"]:
                return user_json(APP)
            case "GET", ["oauth2", "applications", "@me"] | ["applications", "@me"]:
                app = {
                    "id": str(APP),
                    "name": "bot",
                    "description": "",
                    "icon": None,
                    "owner": user_json(0),
                    "verify_key": "",
                }
                return app | {"bot_public": self.bot_public, "bot_require_code_grant": False} | self.application
            case "GET" | "PUT", ["applications", _, *scope, "commands"]:
                return self._sync(self._guild(scope[1]) if scope else None, body if method == "PUT" else None)
            case "POST", ["interactions", _, token, "callback"]:
                return self._callback(self._replies.get(token), body, files)
            case "POST", ["webhooks", _, token]:
                body |= {"flags": body.get("flags", 0) | EPHEMERAL} if self.keeps_private else {}
                return self._webhook(method, self._replies.get(token), None, body, files)
            case _, ["webhooks", _, token, "messages", ident]:
                return self._webhook(method, self._replies.get(token), ident, body, files)
            case "POST", ["channels", channel, "messages"]:  # it shows in the channel's latest reply
                latest = [reply for reply in self._replies.values() if reply.request["channel_id"] == channel][-1]
                return self._write(latest, None, body, files)
            case "PATCH", ["channels", _, "messages", ident]:
                if ident not in self._messages or self._messages[ident].data["flags"] & EPHEMERAL:
                    raise ApiError(404, 10008, "Unknown Message")
                return self._write(next(r for r in self._replies.values() if ident in r.messages), ident, body, files)
            case "GET", ["guilds", guild, "roles"]:
                return list(self.roles[self._guild(guild)].values())
            case "GET", ["guilds", guild, "roles", "member-counts"]:
                where = self._guild(guild)
                everyone = [held for (place, _), held in self.member_roles.items() if place == where]
                return {
                    str(role): sum(role in held for held in everyone) for role in self.roles[where] if role != where
                }
            case "GET", ["guilds", guild, "members", user] if user.isdigit():
                return self._member(self._guild(guild), int(user))
            case "POST", ["guilds", guild, "roles"]:
                self._may_manage(where := self._guild(guild), grants=int(body.get("permissions", 0)))
                check_size("role name", body.get("name"), 100)
                if len(self.roles[where]) >= 250:
                    raise ApiError(400, 30005, "Maximum number of guild roles reached (250)")
                role = self._put_role(where, int(self._id()), body.pop("name", "new role"), 1, **body)
                await self._dispatch("GUILD_ROLE_CREATE", {"guild_id": guild, "role": role})
                return role
            case "DELETE", ["guilds", guild, "roles", target]:
                self._may_manage(self._guild(guild), int(target))
                return await self.delete_role(int(target), guild=int(guild))
            case "PUT" | "DELETE", ["guilds", guild, "members", user, "roles", target]:
                self._may_manage(self._guild(guild), int(target))
                held = self.member_roles[int(guild), int(user)]
                return held.add(int(target)) if method == "PUT" else held.discard(int(target))
        raise ApiError(404, 0, "not simulated")

    def _sync(self, guild: int | None, commands: list[Json] | None) -> list[Json]:
        if guild in self.no_scope:
            raise ApiError(403, 50001, "Missing Access")
        if commands is not None:
            check_size("commands", commands, 100)
            for c in commands:
                need(c.get("type", 1) != 1 or check_command(c) <= 8000, f"{c['name']} is over 8000 characters")
            extra = {"application_id": str(APP), "version": "1", **({"guild_id": str(guild)} if guild else {})}
            self.commands[guild] = {c["name"]: {"id": self._id(), "description": "", **c, **extra} for c in commands}
        return list(self.commands.get(guild, {}).values())

    def _callback(self, reply: Reply | None, body: Json, files: Json) -> Json:
        if reply and reply.payloads:
            raise ApiError(400, 40060, "Interaction has already been acknowledged")
        if reply is None or (elapsed := time.monotonic() - reply.started) > ACK_SECONDS:
            raise ApiError(404, 10062, "Unknown interaction")
        kind, data, message = body["type"], body.get("data") or {}, None
        if kind in (4, 5):
            message = self._write(reply, None, data if kind == 4 else {"flags": data.get("flags", 0) | LOADING}, files)
            reply.original = message["id"]
        elif kind in (6, 7):
            need("message" in reply.request, "only a component's message can be updated")
            reply.original = reply.request["message"]["id"]
            message = self._write(reply, reply.original, data, files) if kind == 7 else None
        elif kind == 8:
            check_size("autocomplete choices", data["choices"], 25)
        elif kind == 9:
            for key, most in (("title", 45), ("custom_id", 100), ("components", 5)):
                check_size(f"modal {key}", data[key], most, 1)
            check_components(data["components"])
        reply.ack_seconds, reply.active = elapsed, time.monotonic()
        reply.payloads.append(body)
        summary = {"id": reply.request["id"], "type": reply.request["type"], "response_message_loading": kind == 5}
        summary |= {"response_message_id": reply.original, "response_message_ephemeral": reply.ephemeral}
        return {"interaction": summary, "resource": {"type": kind, **({"message": message} if kind in (4, 7) else {})}}

    def _webhook(self, method: str, reply: Reply | None, ident: str | None, body: Json, files: Json) -> Json | None:
        if reply is None or not reply.payloads:
            raise ApiError(404, 10015, "Unknown Webhook")
        if time.monotonic() - reply.started > TOKEN_SECONDS:
            raise ApiError(401, 50027, "Invalid Webhook Token")
        thinking = any(m.data["flags"] & LOADING for m in reply.messages.values())
        if ident == "@original" or (ident is None and thinking):  # the first follow-up fills a deferred reply
            ident = reply.original or "none"
        if ident is not None and ident not in self._messages:
            raise ApiError(404, 10008, "Unknown Message")
        if ident is not None and ident != reply.original and ident not in reply.messages:
            raise ApiError(404, 10008, "Unknown Message")  # a token reaches only its own messages
        reply.active = time.monotonic()
        if ident and method == "GET":
            return self._messages[ident].data
        if ident and method == "DELETE":
            del self._messages[ident]
            reply.messages.pop(ident, None)
            return None
        message = self._write(reply, ident, body, files)
        reply.payloads.append(body)
        return message

    def _write(self, reply: Reply, ident: str | None, body: Json, uploads: Json) -> Json:
        """Create a message, or edit message `ident`, whose visibility then stays what it was."""
        old, flags = self._messages.get(ident or ""), body.get("flags") or 0
        blank: Json = {"content": "", "embeds": [], "components": []}
        data: Json
        if old:
            data = old.data | {"flags": old.data["flags"] & ~LOADING | flags & COMPONENTS_V2, "edited_timestamp": STAMP}
        else:
            data = blank | {
                "id": self._id(),
                "channel_id": reply.request["channel_id"],
                "author": user_json(APP),
                "type": 20,
            }
            data |= {"flags": flags, "timestamp": STAMP, "edited_timestamp": None, "attachments": [], "pinned": False}
            data |= {
                "tts": False,
                "mentions": [],
                "mention_roles": [],
                "mention_everyone": False,
                "webhook_id": str(APP),
            }
            data["interaction_metadata"] = {
                "id": reply.request["id"],
                "type": reply.request["type"],
                "user": user_json(reply.user),
            }
        data |= {key: body[key] or empty for key, empty in blank.items() if key in body}
        kept = {str(a["id"]) for a in body.get("attachments", data["attachments"]) or []}
        added = [self._upload(*upload) for upload in uploads.values()]
        data["attachments"] = [a for a in data["attachments"] if a["id"] in kept] + added
        files = {a["filename"]: self._uploads[a["id"]] for a in data["attachments"]}
        check_message(data, files)
        for name in set(re.findall(r'"url": "attachment://([^"]+)"', json.dumps(data, ensure_ascii=False))) - set(
            files
        ):
            self.violations.append(f"attachment://{name} names no attached file")
        message = Message(data, files, old.user if old else reply.user)
        self._messages[data["id"]] = reply.messages[data["id"]] = message
        return data

    def _upload(self, filename: str, blob: bytes) -> Json:
        self._uploads[ident := self._id()] = blob
        links = dict.fromkeys(("url", "proxy_url"), f"http://{self.host}/cdn/{ident}")
        return {
            "id": ident,
            "filename": filename,
            "size": len(blob),
            "content_type": mimetypes.guess_type(filename)[0],
            **links,
        }

    async def _download(self, request: web.Request) -> web.Response:
        if fault := self._take_fault(request.path):
            return web.Response(status=fault[0])
        self.requests.append(("GET", request.path, 200))
        await self.downloads_open.wait()
        return web.Response(body=self._uploads[request.match_info["id"]])

    def _guild(self, text: str) -> int:
        if int(text) not in self.roles:
            raise ApiError(403, 50001, "Missing Access")
        return int(text)

    def _may_manage(self, guild: int, role: int | None = None, grants: int = 0) -> None:
        if role is not None and role not in self.roles[guild]:
            raise ApiError(404, 10011, "Unknown Role")
        target = self.roles[guild].get(role or 0, {})
        lacking = not self.bot_permissions & ADMINISTRATOR and (MANAGE_ROLES | grants) & ~self.bot_permissions
        if lacking or target.get("managed") or target.get("position", 0) >= BOT_ROLE_POSITION:
            raise ApiError(403, 50013, "Missing Permissions")
