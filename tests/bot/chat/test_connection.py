"""Reaching Discord, and getting back to it."""

import ssl
import sys
import time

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


PAUSE = 0.1
QUICK_WAITS = f"""
import bot.chat.reconnecting as waits
waits.HEARTBEAT_SECONDS, waits.SILENCE_SECONDS, waits.ATTEMPT_SECONDS, waits.PAUSE_SECONDS = 0.2, 2, 1, {PAUSE}
"""


async def is_back(school):
    has_said_so = await school.until(lambda: "is back" in school.output)
    return has_said_so and "Gryffindor!" in (await school.slash("sorting_hat", HERMIONE)).text


def test_a_dead_link_then_a_stalled_address_then_a_lost_session_take_less_than_thirty_seconds():
    assert reconnecting.SILENCE_SECONDS + reconnecting.ATTEMPT_SECONDS + reconnecting.PAUSE_SECONDS < 30


def test_a_day_of_identifying_whenever_it_is_allowed_stays_far_below_discords_limit():
    identifies, now, times = reconnecting.Identifies(), 10.0**6, []
    while now < 10**6 + 24 * 3600:
        identifies.spend(now)
        times.append(now)
        now += identifies.seconds_to_wait(now)
    assert len(times) < 300 and times.count(times[0]) == reconnecting.QUICK_IDENTIFIES


@pytest.mark.parametrize(("fault", "attempts"), [("refusing", 8), ("silent", 2), ("closes", 8), ("invalid", 5)])
async def test_attempts_are_spaced_and_the_bot_says_once_that_it_is_cut_off(school, fault, attempts):
    assert await school.start(prelude=QUICK_WAITS)
    school.gateway_fault, school.connections, start = fault, [], time.monotonic()
    if fault != "silent":
        await school.drop_gateway()
    assert await school.until(lambda: len(school.connections) >= attempts)
    school.gateway_fault = None
    assert len(school.connections) <= 2 + (time.monotonic() - start) / PAUSE  # a slow machine only makes fewer
    assert school.output.count("is lost") == 1 and "is back" not in school.output and "ERROR" not in school.output
    assert await is_back(school)
    assert school.connections[0] == "/resume" and set(school.connections[1:]) == {"/gateway"}
    assert (school.identifies > 1) == (fault == "invalid")


@pytest.mark.parametrize("fault", ["resume_down", "resume_silent"])
async def test_a_dead_resume_address_is_left_for_the_default_one(school, fault):
    assert await school.start(prelude=QUICK_WAITS)
    school.gateway_fault, school.connections = fault, []
    await school.drop_gateway()
    assert await is_back(school)
    assert school.connections == ["/resume", "/gateway"] and school.identifies == 1


async def test_repeated_invalid_sessions_bring_a_long_pause_that_can_be_interrupted(school):
    assert await school.start(prelude=QUICK_WAITS)
    school.gateway_fault = "invalid"
    await school.drop_gateway()
    assert await school.until(lambda: "My next try is at" in school.output)
    assert not await school.until(lambda: school.identifies != reconnecting.QUICK_IDENTIFIES, 5 * PAUSE)
    assert (await school.stop_bot())[0] == 0


async def test_a_session_that_timed_out_is_not_resumed(school):
    assert await school.start(prelude=QUICK_WAITS)
    await school.drop_gateway(4009)
    assert await is_back(school)
    assert school.identifies == 2 and "/resume" not in school.connections


async def test_a_token_that_is_reset_meanwhile_stops_the_bot(school):
    assert await school.start(prelude=QUICK_WAITS)
    school.wrong_token = True
    await school.drop_gateway()
    status, output = await school.wait_for_exit()
    assert status == 2 and "token is not valid" in output


async def test_a_quiet_link_is_kept(school):
    assert await school.start(prelude=QUICK_WAITS)
    assert not await school.until(lambda: "is lost" in school.output, 3)
