"""After each fault, the next command works and nothing stored is lost."""

import asyncio
import signal
import sqlite3
import sys
from contextlib import closing

import pytest

from bot.tables.store import FILE_NAME
from tests.bot.conftest import FRUIT, HERMIONE
from tests.loopback.model import user_id

LONG = "x,y,c\n" + "".join(f"{at}.5,{at % 97},c{at % 3}\n" for at in range(5000))
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
ENDLESS_EVALUATION = """
import time, bot.features.evaluation.scoring
def endless(*arguments):
    while True:
        time.sleep(0.01)
        arguments[-1](0)
bot.features.evaluation.scoring.leave_one_out = endless
"""
SMALL_DISK = """
import sqlite3
connect = sqlite3.connect
def small(*arguments, **options):
    db = connect(*arguments, **options)
    db.execute("PRAGMA max_page_count = 12")
    return db
sqlite3.connect = small
"""


@pytest.fixture
async def stocked(school, request):
    assert await school.start(prelude=getattr(request, "param", ""))
    await school.upload("fruit", FRUIT)
    yield school
    assert "Gryffindor!" in (await school.slash("sorting_hat", HERMIONE)).text
    assert "apple: 2 rows" in (await school.slash("table", {"table": "fruit"})).text
    assert str(user_id(1)) not in school.output


async def test_a_dropped_gateway_resumes(stocked):
    await stocked.drop_gateway()
    assert await stocked.until(lambda: stocked.resumes)


@pytest.mark.parametrize("status", [429, 500])
async def test_a_refused_reply_is_sent_again(stocked, status):
    stocked.fail_once(status, "/callback")
    assert "Gryffindor!" in (await stocked.slash("sorting_hat", HERMIONE)).text


async def test_an_expired_interaction_is_let_go(stocked):
    stocked.fail_once(404, "/callback", 10062)
    assert not (await stocked.slash("sorting_hat", HERMIONE)).messages
    assert stocked.violations.pop() == "sorting_hat: not acknowledged within 3 s"
    assert "expired" in stocked.output


async def test_a_failed_download_changes_nothing(stocked):
    stocked.fail_once(404, "/cdn/")
    assert "could not download" in (await stocked.upload("fruit", LONG)).text


async def test_a_failed_share_can_be_tried_again(stocked):
    verdict = await stocked.slash("sorting_hat", HERMIONE)
    stocked.fail_once(403, "/webhooks/", 50013)
    refused = await stocked.press(verdict, "Share")
    assert await stocked.until(lambda: "lack of a permission" in refused.text) and refused.ephemeral
    shared = await stocked.press(verdict, "Share")
    assert await stocked.until(lambda: "has spoken" in shared.text)


@pytest.mark.parametrize("stocked", ["import typst; typst.compile = None"], indirect=True)
async def test_the_text_arrives_without_its_picture(stocked):
    why = await stocked.press(await stocked.slash("sorting_hat", HERMIONE), "Why?")
    assert await stocked.until(lambda: "could not be made" in why.text) and "|8−9|" in why.text and not why.files


@pytest.mark.parametrize(
    "stocked",
    ["import bot.features.evaluation.scoring; bot.features.evaluation.scoring.leave_one_out = None"],
    indirect=True,
)
async def test_a_late_failure_is_private_even_for_a_public_command(stocked):
    reply = await stocked.slash("evaluate", {"table": "iris", "public": True})
    assert await stocked.until(lambda: "TypeError" in reply.text and reply.ephemeral)


@pytest.mark.parametrize("stocked", [SMALL_DISK], indirect=True)
async def test_a_full_disk_keeps_the_old_table(stocked):
    assert "disk is full" in (await stocked.upload("fruit", LONG)).text


async def test_a_locked_database_keeps_the_old_table_and_holds_nobody_up(stocked, home):
    with closing(sqlite3.connect(home / FILE_NAME)) as db:
        db.execute("BEGIN EXCLUSIVE")
        upload, verdict = await asyncio.gather(stocked.upload("fruit", LONG), stocked.slash("sorting_hat", HERMIONE))
    assert "locked" in upload.text and "Gryffindor!" in verdict.text


async def test_a_corrupt_database_is_left_as_it_is(school, write):
    path = write(f"home/{FILE_NAME}", "not a database " * 500)
    assert await school.start()
    assert "Gryffindor!" in (await school.slash("sorting_hat", HERMIONE)).text
    assert "damaged" in (await school.upload("fruit", FRUIT)).text
    assert "damaged" in school.output and path.read_text() == "not a database " * 500


@posix_only
@pytest.mark.parametrize("stocked", [ENDLESS_EVALUATION], indirect=True)
async def test_heavy_work_holds_nobody_up_and_a_signal_ends_it_with_an_answer(stocked):
    await stocked.upload("long", LONG)
    asked = len(stocked.requests)
    endless = asyncio.create_task(stocked.slash("evaluate", {"table": "long"}))
    await stocked.until(lambda: len(stocked.requests) > asked)
    assert "still working" in (await stocked.slash("evaluate", {"table": "long"})).text
    assert await stocked.picture(await stocked.press(await stocked.slash("sorting_hat", HERMIONE, user=2), "Why?"))
    assert (await stocked.stop_bot())[0] == 0
    assert "shutting down" in (await endless).text
    assert await stocked.start()


@posix_only
async def test_ctrl_c_stops_it_cleanly(discord):
    discord.process.send_signal(signal.SIGINT)
    status, output = await discord.wait_for_exit()
    assert status == 0 and "has stopped" in output
