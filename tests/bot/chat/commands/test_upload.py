"""Choosing the columns of an upload in its menus."""

from tests.bot.conftest import FRUIT, HERMIONE
from tests.knn_core.reading.test_visible import CASES
from tests.loopback.model import user_json

RIVALS = "size,island,sex,mass,year\n" + "".join(
    f"{n}.5,{'north' if n < 6 else 'south'},{'fm'[n % 2]},{n * n % 7}.25,{2000 + n * 5 % 12}\n" for n in range(12)
)


def offered(reply, menu, only_chosen=False):
    return [each["label"] for each in reply.menus[menu]["options"] if each["default"] or not only_chosen]


async def test_a_question_is_answered_in_a_menu_and_the_measures_changed_in_another(discord):
    question = await discord.upload("birds", RIVALS)
    assert sorted(offered(question, 0)) == ["island", "sex"] and "--label" not in question.text
    assert "no table" in (await discord.slash("table", {"table": "birds"})).text
    assert "Manage Server" in (await discord.pick(question, 0, "island")).text
    saved = await discord.pick(question, 0, "island", admin=True)
    assert saved.messages.keys() == question.messages.keys() and "Label: island" in saved.text
    assert offered(saved, 1, only_chosen=True) == ["size", "mass", "year"]
    narrower = await discord.pick(saved, 1, "mass", "size", admin=True)
    assert "replaces" not in narrower.text
    await discord.pick(narrower, 0, "sex", admin=True)
    described = (await discord.slash("table", {"table": "birds"})).text
    assert "Measures: size, mass\n" in described and "Label: sex" in described


async def test_a_faulty_column_can_be_left_out_without_sending_the_file_again(discord):
    fault = await discord.upload("fruit", FRUIT.replace("150", "15O"))
    assert "Line 2" in fault.text and "Nothing was saved" in fault.text
    assert "is saved" in (await discord.pick(fault, 1, "width", admin=True)).text


async def test_old_menus_undo_neither_a_later_upload_nor_an_erase(discord):
    first, second = await discord.upload("birds", RIVALS), await discord.upload("birds", RIVALS)
    assert "no longer work" in (await discord.pick(first, 0, "sex", admin=True)).text
    await discord.press(await discord.slash("setup forget", admin=True), "Erase everything", admin=True)
    assert "no longer work" in (await discord.pick(second, 0, "sex", admin=True)).text


async def test_a_wide_table_has_a_menu_for_each_25_measures(discord):
    rows = [[f"m{at}" for at in range(30)] + ["class"], ["1.5"] * 30 + ["a"], ["2.5"] * 30 + ["b"]]
    reply = await discord.upload("wide", "\n".join(map(",".join, rows)))
    await discord.pick(reply, 1, "m3", admin=True)
    assert "Measures: m3, m25, m26, m27, m28, m29\n" in (await discord.slash("table", {"table": "wide"})).text


async def test_the_traits_keep_their_order_whatever_the_files(discord):
    reply = await discord.upload(
        "poudlard", "House;Cunning;Wisdom;Loyalty;Courage\nSlytherin;6;6;6;8\nRavenclaw;8;6;6;6\n"
    )
    await discord.pick(reply, 1, "Cunning", "Wisdom", "Loyalty", "Courage", admin=True)
    assert "Slytherin!" in (await discord.slash("sorting_hat", HERMIONE | {"k": 1})).text


async def test_a_public_bot_takes_uploads_from_its_team_alone(discord):
    member = {"user": user_json(7), "membership_state": 2, "team_id": "5", "role": "developer"}
    team = {"id": "5", "name": "NSI", "icon": None, "owner_user_id": member["user"]["id"], "members": [member]}
    discord.bot_public, discord.application = True, {"team": team}
    assert "This bot is public" in (await discord.upload("fruit", FRUIT, user=8)).text
    assert "is saved" in (await discord.upload("fruit", FRUIT, user=7)).text


async def test_nothing_hidden_reaches_the_server(discord):
    file = {"file": ("class.xlsx", (CASES / "hidden.xlsx").read_bytes())}
    saved = await discord.upload("class", "", file)
    assert "2 hidden columns left out: A, D" in saved.text and "can download" in saved.text
    described = await discord.slash("table", {"table": "class"})
    verdict = await discord.slash("classify", {"table": "class", "values": "160 60"})
    assert "2 hidden columns left out" in verdict.text
    refused = await discord.upload("other", "", file | {"label": "nothing"})
    seen = repr([saved.text, saved.menus, described.text, described.files, refused.text, refused.menus])
    assert "taille" in repr(described.files) and "secret" not in seen and "moyenne" not in seen


async def test_the_products_own_answers_are_no_test_table(discord):
    await discord.upload("out", "x;y;couleur;Votes;Écart\n1;1;rouge;3-0;3\n7;6;bleu;3-0;3\n", {"label": "couleur"})
    assert "my own answers" in (await discord.slash("evaluate", {"table": "points", "test": "out"})).text
