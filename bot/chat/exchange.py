"""One interaction, from its arrival to its answer, whatever goes wrong in between."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import replace
from typing import Any

import aiohttp
import discord

from bot.chat.lanes import Result
from bot.chat.rendering import Extras, plain_view, size_of, to_view
from bot.chat.services import Services
from bot.pictures.sketch import Sketch
from bot.presenting.phone import CONTROL, GAP, fitted, picture_height
from bot.presenting.reply import Reply
from bot.tables.dataset import Dataset
from bot.wording.errors import Failure, Problem, Refusal, explain
from bot.wording.words import words_for

log = logging.getLogger(__name__)
NETWORK_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
_PATIENCE = 0.4  # seconds before "thinking…"; Discord allows three
_EXPIRED = (10062, 10015, 50027)


_NO_EXTRAS = Extras()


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

    @property
    def typed(self) -> str:
        """The text in the one field of a form."""
        data: dict[str, Any] = dict(self.interaction.data or {})
        return str(data["components"][0]["component"]["value"])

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

    async def take_over(self) -> None:
        """Make the answer replace the message whose button was pressed. A picture still due for it is dropped."""
        self.in_place = True
        self.services.note_press(self.message.id, self.interaction.id)
        if (editing := self.services.lock(self.message.id)).locked():  # it is on its way, and must land first
            await self.patiently(editing.acquire())
            editing.release()

    async def send(self, reply: Reply, extras: Extras = _NO_EXTRAS, whole: Callable[[], Reply] | None = None) -> int:
        """Answer, and return the message's id. A reply that is cut short also comes `whole`, as a text file."""
        taken = CONTROL * len(extras.rows) + (picture_height(extras.picture, reply) + GAP if extras.picture else 0)
        if (short := fitted(reply, taken, size_of)) != reply:
            short = fitted(reply, taken + CONTROL, size_of)
            text = await self.services.quick.run(lambda: (whole() if whole else reply).as_text())
            extras = replace(extras, files={**extras.files, "details.txt": text.encode("utf-8-sig")})
        view, uploads, response = to_view(short, extras), extras.uploads(), self.interaction.response
        if response.is_done():
            message = (await self.interaction.edit_original_response(view=view, attachments=uploads)).id
        elif self.in_place:
            await response.edit_message(view=view, attachments=uploads)
            message = self.message.id
        else:
            message = (await response.send_message(view=view, files=uploads, ephemeral=not self.public)).message_id or 0
        self._thinking = False
        return message

    async def send_illustrated(
        self,
        reply: Reply,
        draw: Callable[[], Sketch],
        extras: Extras = _NO_EXTRAS,
        whole: Callable[[], Reply] | None = None,
        key: Hashable = None,
    ) -> None:
        """Send the text at once, and add the picture when it is drawn, unless the message has moved on by then.

        A picture with a `key` is kept for a while, and then comes with its text.
        """
        services = self.services
        if kept := services.kept_pictures.get(key):
            await self.send(reply, replace(extras, picture=kept), whole)
            return
        drawing = asyncio.ensure_future(services.draw(draw, self.user, key))  # meanwhile, the text travels
        message = 0
        try:
            message = await self.send(reply, extras, whole)
            await self._update(message, reply, replace(extras, picture=await drawing), whole)
        except Exception as error:
            if not message:
                raise
            if not isinstance(error, Problem):
                log.warning("a picture was not drawn or not sent", exc_info=error)
            await self._update(
                message, replace(reply, footer=[self.words("picture.missing"), *reply.footer]), extras, whole
            )
        finally:
            drawing.cancel()

    async def _update(self, message: int, reply: Reply, extras: Extras, whole: Callable[[], Reply] | None) -> None:
        async with self.services.lock(message):
            if not self.services.pressed_since(message, self.interaction.id):
                await self.send(reply, extras, whole)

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
        interaction, view = self.interaction, plain_view(explain(error, self.words))
        try:
            if not interaction.response.is_done():
                await interaction.response.send_message(view=view, ephemeral=True)
            elif self._thinking and not self.public:
                await interaction.edit_original_response(view=view)
            elif self._thinking:  # a follow-up would fill the public placeholder, and may fail once it is deleted
                await interaction.edit_original_response(view=plain_view("…"))
                await interaction.followup.send(view=view, ephemeral=True)
                await interaction.delete_original_response()
            else:
                await interaction.followup.send(view=view, ephemeral=True)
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
