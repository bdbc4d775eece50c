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
