import asyncio
import sys

import pytest

from tests.bot.conftest import DRACO, HERMIONE
from tests.loopback.buckets import Buckets
from tests.loopback.model import ADMINISTRATOR, EVERYONE, GUILD

HOUSES = ["Gryffindor", "Hufflepuff", "Ravenclaw", "Slytherin"]


def made(discord):
    return {role["name"]: ident for ident, role in discord.roles[GUILD].items() if "colors" in role}


async def switch(discord, enabled=True):
    return await discord.slash("setup roles", {"enabled": enabled}, admin=True)


async def press_join(discord, verdict, **who):
    reply = await discord.press(verdict, "Join", **who)
    assert await discord.until(lambda: "under way" not in reply.text)
    return reply


async def join(discord, scores, **who):
    return await press_join(discord, await discord.slash("sorting_hat", scores, **who))


@pytest.fixture
async def houses(discord):
    discord.buckets = Buckets([("(PUT|DELETE) /guilds/", 10, 1)])  # the live limit, in a shorter window
    await switch(discord)
    return discord


async def test_roles_are_off_until_turned_on_and_made_once(discord):
    assert "Join" not in [button.label for button in (await discord.slash("sorting_hat", HERMIONE)).buttons]
    assert "/setup roles" in (await discord.slash("houses")).text
    lookalike = await discord.add_role("Gryffindor", permissions=str(ADMINISTRATOR))
    await asyncio.gather(switch(discord), switch(discord))
    verdict = await discord.slash("sorting_hat", HERMIONE)
    await switch(discord, False)
    assert "are off" in (await discord.press(verdict, "Join")).text
    await switch(discord)
    assert list(made(discord)) == HOUSES and len(discord.roles[GUILD]) == 7
    assert {int(discord.roles[GUILD][role]["permissions"]) for role in made(discord).values()} == {0}
    await press_join(discord, verdict)
    assert discord.role_names(1) == {"Gryffindor"}
    assert not any(lookalike in held for held in discord.member_roles.values())
    await discord.press(await discord.slash("setup forget", admin=True), "Erase everything", admin=True)
    assert not made(discord) and lookalike in discord.roles[GUILD]


async def test_join_leaves_exactly_one_house_and_only_for_the_author(houses):
    verdicts = [await houses.slash("sorting_hat", scores | {"public": True}) for scores in (HERMIONE, DRACO)]
    await houses.press(verdicts[0], "Join", user=2)
    assert houses.role_names(1) == houses.role_names(2) == set()
    await asyncio.gather(*(press_join(houses, verdict) for verdict in verdicts * 3))
    assert len(houses.role_names(1)) == 1
    await houses.restart()
    await press_join(houses, verdicts[0])
    await join(houses, HERMIONE, user=2)
    await join(houses, DRACO, user=3)
    counts = (await houses.slash("houses")).text
    assert all(text in counts for text in ("2 · 🦁", "0 · 🦡", "1 · 🐍"))


async def test_a_renamed_role_works_and_a_deleted_one_is_mended(houses):
    houses.roles[GUILD][made(houses)["Gryffindor"]]["name"] = "Lions"
    await houses.add_role("Lions")
    await join(houses, HERMIONE)
    assert houses.role_names(1) == {"Lions"}
    await houses.delete_role(made(houses)["Slytherin"])
    assert "/setup roles" in (await join(houses, DRACO)).text
    assert "Slytherin was deleted" in (await houses.slash("houses")).text
    await switch(houses)
    await join(houses, DRACO)
    assert houses.role_names(1) == {"Slytherin"}


async def test_the_teacher_is_told_what_to_change(houses):
    await join(houses, HERMIONE)
    await houses.add_role("Gryffindor", position=9)
    assert "drag my role above" in (await join(houses, DRACO)).text
    await houses.add_role("Slytherin", permissions=str(ADMINISTRATOR))
    assert "moderation rights" in (await join(houses, DRACO)).text
    houses.bot_permissions = EVERYONE
    await houses.restart()
    assert "Manage Roles" in (await join(houses, DRACO)).text
    assert houses.role_names(1) == {"Gryffindor"}
    await houses.stop_bot()
    status, output = await houses.finish("doctor")
    assert status == 1 and output.count("Manage Roles") == 1


async def test_a_role_already_held_costs_no_call(houses):
    await join(houses, HERMIONE)
    houses.requests.clear()
    assert "Welcome to Gryffindor" in (await join(houses, HERMIONE)).text
    assert not [path for _, path, _ in houses.requests if "/guilds/" in path]


async def test_a_class_that_joins_at_once_is_told_that_it_is_under_way(houses):
    replies = await houses.whole_class(lambda pupil: join(houses, HERMIONE, user=pupil))
    assert all("under way" in str(reply.payloads[0]) and "Welcome" in reply.text for reply in replies)
    assert all(houses.role_names(pupil) == {"Gryffindor"} for pupil in range(1, 36))


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
async def test_whoever_still_waits_is_told_when_the_bot_stops(houses):
    houses.buckets = Buckets([("PUT /guilds/", 0, 600)])
    waiting = await houses.press(await houses.slash("sorting_hat", HERMIONE), "Join")
    assert (await houses.stop_bot())[0] == 0
    assert "shutting down" in waiting.text and "under way" not in waiting.text


async def test_a_move_that_fails_halfway_leaves_the_old_house_alone(houses):
    await join(houses, HERMIONE)
    houses.fail_once(403, f"/roles/{made(houses)['Gryffindor']}", 50013)
    assert "Discord refused the role change" in (await join(houses, DRACO)).text
    assert houses.role_names(1) == {"Gryffindor"}
