import asyncio
import re

import pytest

from bot.tables.houses import house_of
from tests.bot.conftest import HERMIONE
from tests.loopback.model import PRIVILEGED_INTENTS, TOKEN, user_id

FLOWER = {"sepal_length": "5,7 cm", "sepal_width": "3.0", "petal_length": "4,2", "petal_width": "1.2"}


async def test_a_pupil_gets_a_private_verdict_in_their_language(discord):
    english, french = [await discord.slash("sorting_hat", HERMIONE, locale=locale) for locale in ("en-GB", "fr")]
    assert english.ephemeral
    assert english.components[0]["accent_color"] == house_of("Gryffondor").colour
    for text in ("Gryffindor!", "Courage: 8", "█████░░ 5", "Slight hesitation: margin 4 of 7"):
        assert text in english.text
    assert english.text.startswith("## 🦁 Gryffindor!\nYour courage") and "Ginny Weasley. Huffle" in english.text
    assert re.findall("(?m)^-# .*", english.text) == ["-# k = 7 · Manhattan distance · poudlard.csv"]
    assert "Gryffondor" in french.text
    assert [button.label for button in french.buttons] == ["Pourquoi ?", "Partager"]
    assert (await discord.slash("sorting_hat", HERMIONE, user=2, guild=None)).text == english.text
    assert "k = 3 · Euclidean" in (await discord.slash("sorting_hat", HERMIONE | {"k": 3, "distance": "2"})).text
    assert "Privacy" in (await discord.slash("help")).text

    assert not discord.identify["intents"] & PRIVILEGED_INTENTS
    assert discord.commands[None]["sorting_hat"]["options"][1]["name_localizations"] == {"fr": "loyauté"}
    status, output = await discord.stop_bot()
    assert status == 0
    assert "permissions=268487680" in output
    assert TOKEN not in output and str(user_id(1)) not in output


async def test_the_botanist_reads_measures_as_typed(discord):
    assert "5 · versicolor" in (await discord.slash("iris", FLOWER)).text
    assert "57 is far outside" in (await discord.slash("iris", FLOWER | {"sepal_length": "57"})).text
    for typed, cause in [("0", "above zero"), ("-1", "above zero"), ("big", "not a number"), ("57 mm", "not in mm")]:
        reply = await discord.slash("iris", FLOWER | {"sepal_length": typed, "public": True})
        assert reply.ephemeral and cause in reply.text


async def test_bad_options_get_a_private_message_that_names_the_cause(discord):
    for name, options, cause in [
        ("sorting_hat", HERMIONE | {"courage": 11}, "from 0 to 10"),
        ("sorting_hat", HERMIONE | {"k": 26}, "1 to 25"),
        ("sorting_hat", HERMIONE | {"distance": "0,5"}, "at least 1"),
        ("classify", {"table": "points", "values": "1"}, "2 values"),
        ("classify", {"table": "points", "values": "1 1", "k": 7}, "1 to 6"),
        ("classify", {"table": "cats", "values": "1"}, "no table “cats”"),
        ("evaluate", {"table": "points", "k": 6}, "1 to 5"),
    ]:
        reply = await discord.slash(name, options | {"public": True}, force=True)
        assert reply.ephemeral and cause in reply.text
    gone = await discord.interact(2, {"id": "1", "name": "gone", "type": 1})
    assert gone.ephemeral and "Restart Discord" in gone.text


async def test_anyone_may_ask_why_even_after_a_restart(discord):
    verdict = await discord.slash("sorting_hat", HERMIONE | {"public": True})
    point = await discord.slash("classify", {"table": "Points", "values": "-1,5;2", "scale": True}, locale="fr")
    assert not verdict.ephemeral
    await discord.restart()
    why = await discord.press(verdict, "Why?", user=2)
    assert why.ephemeral
    assert "|8−9| + |6−7| + |6−6| + |6−6| = 2" in why.text
    assert (await discord.picture(why)).startswith(b"\x89PNG")
    assert "ranked by distance" in why.payloads[-1]["attachments"][0]["description"]
    assert "(−1,5−1) / (7−1)" in (await discord.press(await discord.press(point, "Pourquoi ?"), "Échelle")).text


async def test_a_whole_class_is_answered(discord):
    asked = [discord.slash("sorting_hat", HERMIONE | {"courage": pupil % 11}, user=pupil) for pupil in range(1, 71)]
    for pupil, reply in enumerate(await asyncio.gather(*asked), 1):
        assert f"Courage: {pupil % 11}\n" in reply.text


async def test_the_config_sets_language_audience_and_range(school, write):
    write("home/config.yaml", "language: fr\nreplies: public\nhat: {k: 3, scores: {max: 20}}")
    assert await school.start()
    reply = await school.slash("sorting_hat", HERMIONE | {"courage": 20})
    assert not reply.ephemeral and "k = 3 · distance de Manhattan" in reply.text
    assert (await school.slash("sorting_hat", HERMIONE | {"public": False})).ephemeral


@pytest.mark.parametrize("locale", ["fr", "en-US"])
async def test_a_suggestion_sent_back_as_its_label_means_the_same(discord, locale):
    data = {"id": "1", "name": "sorting_hat", "type": 1}
    data["options"] = [{"name": "distance", "type": 3, "value": "", "focused": True}]
    choices = (await discord.interact(4, data, locale=locale)).payloads[0]["data"]["choices"]
    assert len(choices) == 3
    for choice in choices:
        reply = await discord.slash("sorting_hat", HERMIONE | {"distance": choice["name"]}, locale=locale)
        assert f"k = 7 · {choice['name']}" in reply.text


async def test_the_petals_alone_need_no_upload(discord):
    petals = {"table": "iris", "features": "largeur du pétale, longueur du pétale", "k": 3}
    verdict = await discord.slash("classify", petals | {"values": "0,75 2,5"}, locale="fr")
    assert "setosa" in verdict.text and "Largeur du pétale\xa0: 0,75" in verdict.text
    await discord.restart()
    assert "(0,75−0,4)² + (2,5−1,9)²" in (await discord.press(verdict, "Pourquoi ?")).text
    assert "Measures: Petal width, Petal length" in (await discord.slash("evaluate", petals)).text
    assert "not a measure" in (await discord.slash("evaluate", petals | {"features": "Species"})).text
