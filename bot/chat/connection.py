"""Reaching Discord: the system's certificates, the school's proxy, and what each failure means."""

import ssl
import sys
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

import aiohttp
import discord
import truststore
from discord.gateway import ReconnectWebSocket

from bot.chat import reconnecting
from bot.wording.errors import Failure, Refusal

# Only Manage Roles is needed, for the house roles. The others are what any member of a class may do.
_INVITED_WITH = discord.Permissions(
    view_channel=True, send_messages=True, embed_links=True, attach_files=True, manage_roles=True
)


def invite_link(application: int | None) -> str:
    scopes = ("bot", "applications.commands")
    return discord.utils.oauth_url(application or 0, permissions=_INVITED_WITH, scopes=scopes)


def _proxy() -> str | None:
    address = urllib.request.getproxies().get("https")
    if not address or urllib.request.proxy_bypass("discord.com"):
        return None
    return address if "://" in address else f"http://{address}"


def system_trust() -> ssl.SSLContext:
    """TLS settings that trust what the system trusts.

    On Linux, truststore reads the file of certificates again for each connection, on the event loop: a second for a
    class that types at once. Python reads the same file once. Windows and macOS keep their store elsewhere.
    """
    if sys.platform not in ("win32", "darwin") and ssl.get_default_verify_paths().cafile:
        return ssl.create_default_context()
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


class Connection(discord.Client):
    """A client with no privileged intent, that pings nobody and keeps no message."""

    def __init__(self) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            guild_ready_timeout=0.5,
            heartbeat_timeout=reconnecting.SILENCE_SECONDS,
            proxy=_proxy(),
            connector=aiohttp.TCPConnector(limit=0, ssl=system_trust()),
        )

    async def run_with(self, token: str) -> None:
        """Log in and stay connected, until closed. A rate limit is waited out; aiohttp gives up on a dead network."""
        with self.worded():
            await self.login(token)
            await reconnecting.Link(self).keep_up()

    async def lacks_commands_scope(self, guild: discord.Guild) -> bool:
        try:
            await self.http.get_guild_commands(self.application_id or 0, guild.id)
        except discord.Forbidden:
            return True
        return False

    @contextmanager
    def worded(self) -> Iterator[None]:
        """Turn the failures of a request into what the host should do."""
        try:
            yield
        except discord.LoginFailure as error:
            raise Refusal("wrong_token") from error
        except discord.ConnectionClosed as error:
            raise Refusal("wrong_token") if error.code == 4004 else Failure("unreachable") from error
        except aiohttp.ClientSSLError as error:
            raise Failure("certificate") from error
        except (aiohttp.ClientProxyConnectionError, aiohttp.ClientHttpProxyError, aiohttp.InvalidURL) as error:
            raise Failure("proxy") from error
        except discord.HTTPException as error:
            if error.code == 50001:
                raise Failure("no_scope_anywhere", link=invite_link(self.application_id)) from error
            if error.status == HTTPStatus.TOO_MANY_REQUESTS:
                raise Failure("rate_limited") from error
            raise Failure("discord_refused", code=error.code or error.status) from error
        except (aiohttp.ClientError, OSError, ReconnectWebSocket) as error:
            raise Failure("proxy" if self.http.proxy else "unreachable") from error
