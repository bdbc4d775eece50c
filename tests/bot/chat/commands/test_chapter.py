import asyncio
import io
import os
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from bot.chat.chapters import MOST_PUPILS
from tests.bot.conftest import FRUIT, HERMIONE
from tests.loopback.model import NotOffered

DEFERRED = 5  # the type of a callback
SMALL = {"count": 2}
OURS = "courage,loyalty,wisdom,cunning,team\n" + "".join(
    f"{at % 11},{at * 5 % 7},{at * 3 % 10},{at % 9},{'Gryffindor' if at % 11 > 5 else 'Slytherin'}\n"
    for at in range(60)
)
ALIKE = "x,y,kind\n" + "1,1,a\n1,1,b\n" * 10
STUCK = "import os, time; print('stuck', os.getpid(), file=__import__('sys').stderr, flush=True); time.sleep(60)"


def maker(code):
    return f"import sys, bot.chat.chapters as c; c._MAKER = (sys.executable, '-c', {code!r})\n"


def files_in(folder, *halves):
    files = (file for half in halves for file in (folder / half).rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def unzipped(content):
    archive = ZipFile(io.BytesIO(content))
    return {name: archive.read(name) for name in archive.namelist()}


@pytest.mark.parametrize(
    ("language", "name", "pupils", "teacher"),
    [("en", "chapter", "pupils", "teacher"), ("fr", "chapitre", "eleves", "professeur")],
)
async def test_the_zip_holds_what_the_terminal_writes(school, terminal, language, name, pupils, teacher):
    assert await school.start(prelude="import bot.chat.commands.chapter as c; c.drawn_seed = lambda: '7'")
    reply = await school.slash("chapter", SMALL, admin=True, locale=language)
    assert reply.payloads[0]["type"] == DEFERRED and reply.ephemeral and list(reply.files) == [f"{name}.zip"]
    files = unzipped(reply.files[f"{name}.zip"])
    assert terminal("chapter", "--count", 2, "--seed", 7, "--lang", language).status == 0
    written = files_in(Path(name), pupils, teacher)
    assert set(files) == set(written)
    assert all(files[path] == written[path] for path in files if not path.endswith(".pdf"))  # a PDF may hold its date
    assert min(path for path in files if path.startswith(teacher)) in reply.text


async def test_the_servers_own_table_stands_for_the_hats_and_the_reply_is_never_public(school, write):
    write("home/config.yaml", "replies: public")
    assert await school.start()
    await school.upload("poudlard", OURS)
    reply = await school.slash("chapter", SMALL, admin=True)
    assert reply.ephemeral and "courage, loyalty, wisdom, cunning, team." in reply.text
    files = unzipped(reply.files["chapter.zip"])
    assert any(path.endswith(".csv") and b"team" in content for path, content in files.items())


async def test_a_pupil_gets_no_keys_even_if_the_server_shows_them_the_command(discord):
    with pytest.raises(NotOffered):
        await discord.slash("chapter")
    refusal = await discord.slash("chapter", force=True)
    assert "Manage Server" in refusal.text and not refusal.files
    assert "only works on a server" in (await discord.slash("chapter", guild=None, force=True)).text


async def test_refusals_advise_only_what_the_command_can_do(discord):
    for name, text in (("fruit", FRUIT), ("alike", ALIKE)):
        await discord.upload(name, text)
    for options, locale, cause in (
        ({"table": "fruit"}, "en-US", "This one has 4."),
        ({"table": "alike"}, "fr", "se confondent"),
        ({"table": "nowhere"}, "en-US", "nowhere"),
        ({"count": 0}, "fr", "L’option effectif"),
        ({"count": MOST_PUPILS + 1}, "en-US", f"1 to {MOST_PUPILS}"),
    ):
        refusal = await discord.slash("chapter", options, admin=True, locale=locale, force=True)
        assert cause in refusal.text and refusal.ephemeral and not refusal.files
        assert not any(advice in refusal.text for advice in ("--", "another k", "autre k"))


async def test_a_zip_above_the_interactions_limit_is_refused(discord, monkeypatch):
    monkeypatch.setattr("tests.loopback.users.FILE_BYTES", 2**17)
    refusal = await discord.slash("chapter", SMALL, admin=True)
    assert "accepts 0.125 MB" in refusal.text and "sorting-hat chapter" in refusal.text and not refusal.files


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
async def test_a_slow_chapter_holds_up_nobody_and_ends_with_the_bot(school):
    assert await school.start(prelude=maker(STUCK))
    asked = [asyncio.create_task(school.slash("chapter", admin=True, user=user)) for user in range(1, 6)]
    refused, waiting = await asyncio.wait(asked, return_when=asyncio.FIRST_COMPLETED)
    assert ["too much work" in task.result().text for task in refused] == [True]
    user = 1 + asked.index(next(iter(waiting)))
    assert "still working" in (await school.slash("chapter", admin=True, user=user)).text
    assert await school.picture(await school.press(await school.slash("sorting_hat", HERMIONE, user=9), "Why?"))
    assert await school.until(lambda: "stuck" in school.output)
    status, output = await school.stop_bot()
    assert status == 0 and output.count("stuck") == 1
    assert all("shutting down" in reply.text for reply in await asyncio.gather(*waiting))
    with pytest.raises(ProcessLookupError):
        os.kill(int(output.partition("stuck")[2].split()[0]), 0)


@pytest.mark.parametrize(
    ("prelude", "cause"),
    [(maker(STUCK) + "c.LONGEST_SECONDS = 0", "gave this chapter up"), (maker("raise SystemExit(9)"), "(code 9)")],
    ids=["too slow", "dead"],
)
async def test_a_maker_that_never_answers_is_explained(school, prelude, cause):
    assert await school.start(prelude=prelude)
    for _ in range(2):
        assert cause in (await school.slash("chapter", admin=True)).text
