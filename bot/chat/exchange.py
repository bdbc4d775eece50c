"""One interaction, from its arrival to its answer, whatever goes wrong in between."""

import asyncio
import io
import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import aiohttp
import discord

from bot.chat.controls import view_of
from bot.chat.lanes import Result
from bot.chat.rendering import escape, to_embed
from bot.chat.services import Services
from bot.presenting.reply import Picture, Reply
from bot.tables.dataset import Dataset
from bot.wording.errors import Failure, Problem, Refusal, explain
from bot.wording.words import words_for

log = logging.getLogger(__name__)
NETWORK_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
_PATIENCE = 0.4  # seconds before "thinking…"; Discord allows three
_EXPIRED = (10062, 10015, 50027)


class Attachment(NamedTuple):
    name: str
    content: bytes
    alt_text: str | None = None

    def as_file(self) -> discord.File:
        return discord.File(io.BytesIO(self.content), self.name, description=self.alt_text and self.alt_text[:1024])


class Exchange:
    def __init__(self, interaction: discord.Interaction, services: Services) -> None:
        self.interaction, self.services = interaction, services
        language = services.config.language
        self.words = words_for(interaction.locale.value if language == "auto" else language, "discord")
        self.server, self.user = interaction.guild_id, interaction.user.id
        self.public = False
        self.in_place = False  # the answer replaces the message whose button was pressed
        self._thinking = False  # a placeholder waits for the answer

    @property
    def message(self) -> discord.Message:
        """The message whose button or menu was used."""
        if self.interaction.message is None:
            raise Refusal("unknown_button")
        return self.interaction.message

    @property
    def is_author(self) -> bool:
        """Whether this user ran the command behind that message, as Discord records it."""
        origin = self.message.interaction_metadata
        return origin is not None and origin.user.id == self.user

    @property
    def picked(self) -> list[int]:
        """The places of the options chosen in a menu."""
        data: dict[str, Any] = dict(self.interaction.data or {})
        return [int(value) for value in data.get("values", ())]

    def guild(self) -> discord.Guild:
        if self.server is None:
            raise Refusal("server_only")
        guild = self.interaction.client.get_guild(self.server)
        if guild is None or guild.unavailable:
            raise Refusal("not_a_member")
        return guild

    def managed_server(self) -> int:
        """The server's id, if this user may manage it. Administrators can open any command to anyone."""
        server, permissions = self.guild().id, self.interaction.permissions
        if not (permissions.manage_guild or permissions.administrator):
            raise Refusal("manage_server")
        return server

    async def with_dataset(self, name: str, work: Callable[[Dataset], Result]) -> Result:
        """Short work on one of this server's tables."""
        return await self.patiently(self.services.with_dataset(self.server, name, work))

    async def defer(self) -> None:
        if not self.interaction.response.is_done():
            await self.interaction.response.defer(ephemeral=not self.public, thinking=not self.in_place)
            self._thinking = not self.in_place

    async def patiently(self, work: Awaitable[Result]) -> Result:
        """Wait for some work, and tell Discord that the bot is thinking if it takes a while."""
        task = asyncio.ensure_future(work)
        if not (await asyncio.wait([task], timeout=_PATIENCE))[0]:
            try:
                await self.defer()
            except NETWORK_ERRORS:
                task.cancel()
                raise
        return await task

    async def send(
        self, reply: Reply, buttons: Sequence[Any] = (), files: Sequence[Attachment] = (), keep_first: bool = False
    ) -> None:
        """Answer. A reply that Discord's limits cut short also comes whole, as a text file."""
        embed, shortened = to_embed(reply, keep_first)
        if shortened:
            files = [*files, Attachment("details.txt", reply.as_text().encode("utf-8-sig"))]
        if pictures := [file.name for file in files if file.alt_text]:
            embed.set_image(url=f"attachment://{pictures[0]}")
        view, uploads, response = view_of(buttons), [file.as_file() for file in files], self.interaction.response
        if response.is_done():
            await self.interaction.edit_original_response(embed=embed, view=view, attachments=uploads)
        elif self.in_place:
            await response.edit_message(embed=embed, view=view, attachments=uploads)
        else:
            await response.send_message(embed=embed, view=view, files=uploads, ephemeral=not self.public)
        self._thinking = False

    async def send_illustrated(self, reply: Reply, draw: Callable[[], Picture]) -> None:
        """A reply with its picture, or without it if it cannot be drawn or sent."""
        try:
            picture = await self.services.draw(draw)
            await self.send(reply, files=[Attachment("picture.png", *picture)])
        except Exception as error:
            if not isinstance(error, Problem):
                log.warning("a picture was not drawn or not sent", exc_info=error)
            await self.send(replace(reply, text=f"{reply.text}\n{self.words('picture.missing')}".strip()))

    async def tell(self, key: str, **facts: Any) -> None:
        await self.send(Reply("", self.words(key, **facts)))

    async def promise(self, key: str, **facts: Any) -> None:
        """Say at once that something slow is under way. The answer, or the error, then takes the place of this."""
        await self.tell(key, **facts)
        self._thinking = True

    async def fail(self, error: Exception) -> None:
        """Tell the user, in private, why there is no answer."""
        if isinstance(error, discord.HTTPException) and error.code in _EXPIRED:
            log.warning("an interaction expired before its answer")
            return
        if isinstance(error, NETWORK_ERRORS):
            log.warning("a request to Discord failed", exc_info=error)
            error = _discords_refusal(error)
        text, interaction = escape(explain(error, self.words))[:2000], self.interaction
        try:
            if not interaction.response.is_done():
                await interaction.response.send_message(text, ephemeral=True)
            elif self._thinking and not self.public:
                await interaction.edit_original_response(content=text, embed=None)
            elif self._thinking:  # a follow-up would fill the public placeholder, and may fail once it is deleted
                await interaction.edit_original_response(content="…")
                await interaction.followup.send(text, ephemeral=True)
                await interaction.delete_original_response()
            else:
                await interaction.followup.send(text, ephemeral=True)
        except NETWORK_ERRORS as lost:
            log.warning("an error message could not be delivered", exc_info=lost)


def _discords_refusal(error: Exception) -> Failure:
    match code := getattr(error, "code", 0) or getattr(error, "status", "?"):
        case 50001 | 50013:
            return Failure("discord_permission", code=code)
        case 40005:
            return Failure("discord_too_large", code=code)
    return Failure("discord_failed", code=code)


def exchange_of(interaction: discord.Interaction) -> Exchange:
    """The exchange that the client opened for this interaction."""
    exchange: Exchange = interaction.extras["exchange"]
    return exchange


def answering(interaction: discord.Interaction, public: bool | None) -> Exchange:
    """The exchange of a command whose answer can be public. Unless the user says, the config does."""
    exchange = exchange_of(interaction)
    exchange.public = exchange.services.config.replies == "public" if public is None else public
    return exchange
