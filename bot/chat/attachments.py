"""Fetching a file that a user attached."""

import asyncio

import discord

from bot.chat.exchange import NETWORK_ERRORS
from bot.features.upload import RemoteFile
from bot.wording.errors import Failure
from knn_core.errors import FileTooLarge
from knn_core.reading.source import MAX_BYTES, MAX_MEGABYTES

_DOWNLOAD_SECONDS = 60


def check_size(file: discord.Attachment) -> None:
    """Before the download: users may attach far more than the bot reads."""
    if file.size > MAX_BYTES:
        raise FileTooLarge(limit=MAX_MEGABYTES)


async def download(file: RemoteFile) -> bytes:
    try:
        return await asyncio.wait_for(file.read(), _DOWNLOAD_SECONDS)
    except NETWORK_ERRORS as error:
        raise Failure("download") from error
