import asyncio
import random
import re
import sqlite3
from contextlib import closing
from datetime import datetime

from bot.tables.store import FILE_NAME, Store
from knn_core import read_table
from tests.bot.conftest import FRUIT, HERMIONE, UNSCALED
from tests.loopback.model import GUILD, OTHER_GUILD

PUPILS = "House;Cunning;Wisdom;Loyalty;Courage\nSerpentar;6;6;6;8\nRavenclaw;1;9;1;1\nNA;1;1;1;1\n"
APPLE = {"table": "fruit", "values": "155 7,6", "k": 1}


async def suggestions(discord, typed, **who):
    data = {"id": "1", "name": "table", "type": 1}
    data["options"] = [{"name": "table", "type": 3, "value": typed, "focused": True}]
    return [choice["value"] for choice in (await discord.interact(4, data, **who)).payloads[0]["data"]["choices"]]


async def test_an_upload_belongs_to_its_server_and_outlives_a_restart(discord):
    confirmation = (await discord.upload("Fruit", FRUIT + "E,,5,lime\n")).text
    for text in ("4 rows", "Label: kind", "Measures: mass, width", "apple: 2 rows", "left out: 6", "no real pupil"):
        assert text in confirmation
    assert "Line 2" in (await discord.upload("fruit", FRUIT.replace("150", "15O"))).text
    await discord.restart()
    assert "1 · apple" in (await discord.slash("classify", APPLE)).text
    copy = read_table((await discord.slash("table", {"table": "fruit"})).files["fruit.csv"])
    assert (copy.values.tolist(), copy.names) == (read_table(FRUIT.encode()).values.tolist(), tuple("ABCD"))
    assert await suggestions(discord, "FR") == ["fruit"]
    for elsewhere in (OTHER_GUILD, None):
        assert await suggestions(discord, "", guild=elsewhere) == ["poudlard", "iris", "points"]
        assert "no table" in (await discord.slash("classify", APPLE, guild=elsewhere)).text
        assert not (await discord.slash("table", {"table": "fruit"}, guild=elsewhere)).files


async def test_poudlard_can_be_replaced_and_old_buttons_say_so(discord):
    before = await discord.slash("sorting_hat", HERMIONE)
    await discord.upload("poudlard", PUPILS)
    during = await discord.slash("sorting_hat", HERMIONE)
    assert "Slytherin!" in during.text and "this server's table" in during.text
    assert "Gryffindor!" in (await discord.slash("sorting_hat", HERMIONE, guild=OTHER_GUILD)).text
    for label in ("Why?", "Share"):
        assert "table has changed" in (await discord.press(before, label)).text
    assert "is back" in (await discord.slash("setup remove", {"name": "poudlard"}, admin=True)).text
    assert "table has changed" in (await discord.press(during, "Why?")).text
    assert "Why Gryffindor?" in (await discord.press(before, "Why?")).text


async def test_setup_checks_who_asks(discord):
    for name, options in [("remove", {"name": "x"}), ("roles", {"enabled": True}), ("forget", {})]:
        assert "Manage Server" in (await discord.slash(f"setup {name}", options, force=True)).text
    assert "Manage Server" in (await discord.upload("fruit", FRUIT, admin=False, force=True)).text
    discord.bot_public = True
    assert "This bot is public" in (await discord.upload("fruit", FRUIT)).text
    assert "is saved" in (await discord.upload("fruit", FRUIT, user=0)).text


async def test_uploads_past_a_limit_are_refused(discord):
    assert "10 MB" in (await discord.upload("big", "x" * 10_000_001)).text
    assert not any("/cdn/" in path for _, path, _ in discord.requests)
    assert "10000 rows" in (await discord.upload("long", "1,a\n" * 10_001)).text
    assert "cannot be a table's name" in (await discord.upload("../x", FRUIT)).text
    ambiguous = "a,b,x\nu,v,1.5\nu,v,2.5\n"
    assert "a, b" in (await discord.upload("t", ambiguous)).text
    assert "Label: b" in (await discord.upload("t", ambiguous, {"label": "B", "features": "x"})).text


async def test_forget_asks_first_then_leaves_no_trace(discord, home):
    await discord.upload("fruit", FRUIT)
    await discord.upload("kept", "1,a\n", guild=OTHER_GUILD)
    assert (
        "Nothing" in (await discord.press(await discord.slash("setup forget", admin=True), "Cancel", admin=True)).text
    )
    question = await discord.slash("setup forget", admin=True)
    assert "Manage Server" in (await discord.press(question, "Erase everything")).text
    assert b"apple" in (home / FILE_NAME).read_bytes()
    await discord.press(question, "Erase everything", admin=True)
    assert b"apple" not in (home / FILE_NAME).read_bytes()
    assert "no table" in (await discord.slash("classify", APPLE)).text
    assert "kept" in await suggestions(discord, "", guild=OTHER_GUILD)


async def test_an_upload_says_when_it_replaces_a_table(discord):
    assert "replaces" not in (await discord.upload("fruit", FRUIT)).text
    assert "replaces the earlier upload" in (await discord.upload("Fruit", FRUIT)).text


async def test_an_upload_under_way_brings_nothing_back_after_forget(discord, home):
    discord.downloads_open.clear()
    upload = asyncio.create_task(discord.upload("fruit", FRUIT))
    assert await discord.until(lambda: any("/cdn/" in path for _, path, _ in discord.requests))
    await discord.press(await discord.slash("setup forget", admin=True), "Erase everything", admin=True)
    discord.downloads_open.set()
    assert "was not saved" in (await upload).text
    assert not Store(home, read_only=True).servers
    assert "is saved" in (await discord.upload("fruit", FRUIT)).text


async def test_leaving_a_server_starts_a_countdown_that_coming_back_stops(discord, home):
    def absent_since():
        with closing(sqlite3.connect(home / FILE_NAME)) as db:
            return db.execute("SELECT absent_since FROM servers").fetchone()[0]

    await discord.upload("fruit", FRUIT)
    await discord.kick_bot()
    assert await discord.until(absent_since)
    discord.absent.clear()
    await discord.restart()
    assert await discord.until(lambda: absent_since() is None)
    assert "1 · apple" in (await discord.slash("classify", APPLE)).text


async def test_run_and_doctor_name_a_pending_erase_with_its_date(discord, home):
    await discord.upload("fruit", FRUIT)
    await discord.kick_bot()
    assert await discord.until(lambda: "due to be erased" in discord.output)
    await discord.stop_bot()
    with closing(sqlite3.connect(home / FILE_NAME)) as db, db:
        db.execute("UPDATE servers SET absent_since = ?", (datetime(2999, 3, 1, 12).timestamp(),))
    warning = "(tables: fruit) is due to be erased on 2999-03-31"
    assert warning in (await discord.finish("doctor"))[1]
    assert await discord.start() and await discord.until(lambda: warning in discord.output)


async def test_another_applications_token_starts_no_countdown(discord, home):
    await discord.upload("fruit", FRUIT)
    discord.application, discord.absent = {"id": "42"}, {GUILD}
    await discord.restart()
    assert await discord.until(lambda: "token of another application" in discord.output)
    assert Store(home, read_only=True).server(GUILD).erased_at is None


async def test_cells_show_as_typed_and_ping_nobody(discord):
    cells = ["@everyone", "**x**", "[a](b)", "`x`", "$x^$", "<@12>", "||s||"]
    await discord.upload("odd", "x,c\n" + "".join(f"{at},{cell}\n" for at, cell in enumerate(cells)))
    verdict = await discord.slash("classify", {"table": "odd", "values": "0", "k": 7, "public": True})
    why = await discord.press(verdict, "Why?")
    assert await discord.picture(why)
    for reply, listed in ((verdict, cells[:3]), (why, cells[:4]), (await discord.press(why, "Ties, other k"), cells)):
        assert reply.payloads[-1].get("data", reply.payloads[-1])["allowed_mentions"] == {"parse": []}
        assert not any(re.search(r"(?<!\\)" + re.escape(cell), reply.text) for cell in cells if cell != "$x^$")
        assert all(cell in re.sub(r"\\(.)", r"\1", reply.text).replace("\u200b", "") for cell in listed)


async def test_the_widest_table_fits_discords_limits(discord):
    chance = random.Random(1)
    rows = [["name", *(f"measure_{at}_" * 9 for at in range(98)), "class"]]
    rows += [[f"{at}*" * 90, *(repr(-chance.random()) for _ in range(98)), f"{at % 30}_" * 70] for at in range(60)]
    assert "is saved" in (await discord.upload("w" * 32, "\n".join(map(",".join, rows)))).text
    for options in ({"distance": "2.123456789012345"}, {"scale": True}):
        options |= {"table": "w" * 32, "k": 25}
        verdict = await discord.slash("classify", options | {"values": " ".join(rows[1][1:-1])}, locale="fr")
        why = await discord.press(verdict, "Pourquoi ?")
        assert "1) " in why.text and await discord.picture(why)
        assert why.files["details.txt"].decode().count(" + ") == 25 * 97
        for page in why.buttons:
            assert "Pourquoi" in (await discord.click(why, page.custom_id, force=True)).text
        assert await discord.picture(await discord.slash("evaluate", options))


async def test_cautions_stand_above_a_result_and_in_one_line_under_a_verdict(discord):
    upload = await discord.upload("prices", UNSCALED + "3500,,top\n")
    for reply in (upload, await discord.slash("evaluate", {"table": "prices"})):
        assert "“prix” decides almost alone" in reply.text and "scale option" in reply.text and "--" not in reply.text
    verdict = await discord.slash("classify", {"table": "prices", "values": "2000 9"}, locale="fr")
    (line,) = [line for line in verdict.text.splitlines() if "⚠" in line]
    assert "prix" in line and "échelle" in line and "1 ligne écartée" in line
