"""Reaching Discord, and getting back to it."""

import ssl
import sys

import pytest
import truststore

from bot.chat import reconnecting
from bot.chat.connection import system_trust
from tests.bot.conftest import HERMIONE

COUNT_CERTIFICATE_LOADS = """
import ssl
load = ssl.SSLContext.set_default_verify_paths
ssl.SSLContext.set_default_verify_paths = lambda context: print("certificates loaded") or load(context)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="other systems keep no file of certificates")
async def test_new_connections_do_not_load_the_certificates_again(school):
    assert await school.start(prelude=COUNT_CERTIFICATE_LOADS)
    at_start = school.output.count("certificates loaded")
    replies = await school.whole_class(lambda pupil: school.slash("sorting_hat", HERMIONE, user=pupil))
    assert all("Gryffindor!" in reply.text for reply in replies)
    assert school.output.count("certificates loaded") == at_start > 0


@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_windows_and_macos_verify_with_their_own_store(platform, monkeypatch):
    monkeypatch.setattr(sys, "platform", platform)
    context = system_trust()
    assert isinstance(context, truststore.SSLContext) and context.verify_mode == ssl.CERT_REQUIRED


QUICK_WAITS = """
import bot.chat.reconnecting as waits
waits.HEARTBEAT_SECONDS, waits.SILENCE_SECONDS, waits.ATTEMPT_SECONDS, waits.LONGEST_PAUSE_SECONDS = 0.2, 2, 1, 0.05
"""


def test_the_waits_add_up_to_less_than_thirty_seconds():
    backoff = reconnecting.ShortBackoff()
    pause = max(backoff.delay() for _ in range(100))
    assert max(reconnecting.SILENCE_SECONDS, reconnecting.ATTEMPT_SECONDS) + pause < 30


@pytest.mark.parametrize(("outage", "attempts"), [("refusing", 15), ("silent", 2)])
async def test_the_bot_says_once_that_it_is_cut_off_and_comes_back(school, outage, attempts):
    assert await school.start(prelude=QUICK_WAITS)
    school.outage, school.attempts = outage, 0
    if outage == "refusing":
        await school.drop_gateway()
    assert await school.until(lambda: school.attempts >= attempts)  # discord.py's own waits would take many minutes
    assert school.output.count("is lost") == 1 and "is back" not in school.output and "ERROR" not in school.output
    school.outage = None
    assert await school.until(lambda: "is back" in school.output)
    assert "Gryffindor!" in (await school.slash("sorting_hat", HERMIONE)).text


async def test_a_quiet_link_is_kept(school):
    assert await school.start(prelude=QUICK_WAITS)
    assert not await school.until(lambda: "is lost" in school.output, 3)
