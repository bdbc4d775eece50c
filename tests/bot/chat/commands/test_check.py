import shutil
from pathlib import Path

from tests.bot.checking.conftest import RIGHT, run


def zipped(folder):
    return Path(shutil.make_archive(folder, "zip", folder)).read_bytes()


async def test_on_discord_one_file_is_marked_in_private_and_nothing_is_stored(discord, answers, home):
    async def check(text, **options):
        return await discord.slash("check", {"file": ("answers.csv", text.encode()), **options}, locale="fr")

    stored = {path: path.read_bytes() for path in home.glob("*.sqlite3*")}
    wrong = await check(answers(6))
    assert wrong.ephemeral and "On dirait que tu prends 6 voisins" in wrong.text and "j’attends" in wrong.text
    assert "Bravo" in (await check(answers())).text
    assert (
        "10 Mo" in (await check("x" * 10_000_001)).text and "10000 lignes" in (await check("1,2,3,4,a\n" * 10_001)).text
    )
    assert stored == {path: path.read_bytes() for path in home.glob("*.sqlite3*")}


async def test_a_kits_answers_find_their_table_on_the_server(discord, terminal, write):
    table = "x,y,z,class\n" + "".join(f"{at * 7 % 11},{at * 3 % 13},{at % 4},{'ab'[at % 2]}\n" for at in range(20))
    terminal("kit", write("t.csv", table), "--k", 3, "--distance", 1, "--features", "x,y")
    run(f"{RIGHT}assert check_all()")
    options = {"file": ("kit.zip", zipped("kit"))}
    assert "No score" in (await discord.slash("check", options)).text
    await discord.upload("mine", table)
    marked = (await discord.slash("check", options)).text
    assert "Well done" in marked and "vote ✓" in marked and "k = 3" in marked
