"""Reaching Discord, and getting back to it."""

import ssl
import sys

import pytest
import truststore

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
