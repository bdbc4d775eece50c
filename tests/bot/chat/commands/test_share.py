import asyncio

from tests.bot.conftest import HERMIONE
from tests.loopback.buckets import Buckets
from tests.loopback.model import EPHEMERAL, user_id, walk


def public_messages(*replies):
    return [each.data for reply in replies for each in reply.messages.values() if not each.data["flags"] & EPHEMERAL]


def is_spent(discord, verdict):
    return any(each.get("disabled") for each in discord.now_showing(verdict).components)


async def test_share_posts_once_without_scores_and_only_for_the_author(discord):
    shown = await discord.slash("sorting_hat", HERMIONE | {"public": True})
    stranger = await discord.press(shown, "Share", user=2)
    assert stranger.ephemeral and "whoever ran the command" in stranger.text

    verdict = await discord.slash("sorting_hat", HERMIONE)
    presses = await asyncio.gather(*(discord.press(verdict, "Share", force=True) for _ in range(3)))
    await discord.until(lambda: public_messages(*presses))
    (post,) = public_messages(*presses)
    texts = [each["content"] for each in walk(post["components"]) if "content" in each]
    title, line = texts[1].split("\n")
    assert texts == [f"The Hat has spoken for <@{user_id(1)}>.", f"{title}\n{line}"] and "Gryffindor" in title
    assert f"Ginny Weasley. {line}" in verdict.text and "courage" not in line
    assert await discord.until(lambda: is_spent(discord, verdict))
    await discord.restart()
    spent = discord.now_showing(verdict)
    assert "already been shared" in (await discord.press(spent, "Share", force=True)).text


async def test_a_share_that_discord_keeps_private_leaves_the_button_live(discord):
    verdict, discord.keeps_private = await discord.slash("sorting_hat", HERMIONE), True
    kept = await discord.press(verdict, "Share")
    assert await discord.until(lambda: "slow mode" in kept.text and discord.now_showing(verdict).text == verdict.text)
    assert not is_spent(discord, verdict) and "has spoken" not in kept.text
    discord.keeps_private = False
    shared = await discord.press(verdict, "Share")
    assert await discord.until(lambda: public_messages(shared) and is_spent(discord, verdict))
    edits = [payload.get("data", payload) for payload in shared.payloads if "has spoken" not in str(payload)]
    assert len(edits) == 2 and all("Courage: 8" in str(edit) for edit in edits)


async def test_a_class_that_shares_at_once_is_told_that_it_is_under_way(discord):
    discord.buckets = Buckets([("POST /webhooks/", 30, 4)])
    verdicts = await discord.whole_class(lambda pupil: discord.slash("sorting_hat", HERMIONE, user=pupil))
    presses = await discord.whole_class(lambda pupil: discord.press(verdicts[pupil - 1], "Share"))
    assert all("under way" in str(press.payloads[0]) for press in presses)
    assert not any(is_spent(discord, v) and not public_messages(p) for v, p in zip(verdicts, presses, strict=True))
    assert await discord.until(lambda: all(is_spent(discord, verdict) for verdict in verdicts))
    assert len(public_messages(*presses)) == 35
    assert [discord.now_showing(verdict).text for verdict in verdicts] == [verdict.text for verdict in verdicts]
