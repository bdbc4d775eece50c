import asyncio
import re

import pytest

from bot.features import challenge as feature
from bot.wording.errors import Refusal
from tests.bot.chat.commands.test_exercise import solved
from tests.loopback.model import TOKEN_SECONDS, NotOffered, user_id


async def shows(discord, post, text):
    return await discord.until(lambda: text in discord.now_showing(post).text)


async def test_a_class_votes_in_private_and_only_the_author_reveals(discord):
    post = await discord.slash("challenge", admin=True, user=99)
    *classes, _ = [each.label for each in post.buttons]
    question, (_, nearest, label) = (
        await discord.picture(post),
        solved(re.sub(r"its (\d) nearest", r"k = \1", post.text)),
    )
    assert not post.ephemeral and "0 answers" in post.text
    post.started -= 4 * TOKEN_SECONDS  # an hour later
    wrong = next(each for each in classes if each != label)
    votes = await discord.whole_class(lambda pupil: discord.press(post, wrong, user=pupil, locale="fr"))
    assert all(vote.ephemeral and f"C’est noté\xa0: {wrong}" in vote.text for vote in votes)
    changes = await asyncio.gather(*(discord.press(post, label, user=pupil) for pupil in range(1, 21)))
    assert all("is now" in change.text for change in changes)
    assert await shows(discord, post, "35 answers")
    counted = discord.now_showing(post)
    assert counted.files["picture.png"] == question and "█" not in counted.text
    assert 429 not in [status for _, _, status in discord.requests]

    assert "whoever ran the command" in (await discord.press(post, "Reveal", user=1, admin=True)).text
    revealed = await discord.press(post, "Reveal")
    assert (
        f"20 · {label} ✓" in revealed.text and f"15 · {wrong}" in revealed.text and f"1) {nearest[0]}" in revealed.text
    )
    assert await discord.picture(revealed) != question and not revealed.buttons and "lost" not in revealed.text
    again = await discord.press(counted, "Reveal", force=True)  # a second press was on its way
    assert f"20 · {label} ✓" in again.text and f"15 · {wrong}" in again.text
    assert "vote is over" in (await discord.press(counted, label, user=40, force=True)).text
    assert not await discord.until(lambda: "✓" not in discord.now_showing(post).text, 2.5)


async def test_after_a_restart_the_answer_is_still_revealed_and_the_loss_is_said(discord):
    post = await discord.slash("challenge", {"table": "poudlard"}, admin=True)
    await discord.press(post, post.buttons[0].label, user=2)
    await discord.restart()
    revealed = await discord.press(post, "Reveal")
    assert "votes were lost" in revealed.text and "The vote gives" in revealed.text and await discord.picture(revealed)


async def test_the_count_shows_in_a_channel_that_the_bot_cannot_see(discord):
    discord.channel_hidden = True
    post = await discord.slash("challenge", admin=True)
    assert (await discord.press(post, post.buttons[0].label, user=2)).ephemeral
    assert await shows(discord, post, "1 answer")
    assert any(method == "PATCH" and post.request["token"] in path for method, path, _ in discord.requests)


async def test_in_a_hidden_channel_one_press_takes_over_from_the_commands_token(school):
    school.channel_hidden = True
    assert await school.start()
    post = await school.slash("challenge", admin=True)
    await school.restart()
    post.started -= TOKEN_SECONDS
    votes = await school.whole_class(lambda pupil: school.press(post, post.buttons[0].label, user=pupil))
    assert all("Your answer is in" in vote.text for vote in votes)
    assert await shows(school, post, "35 answers") and "Your answer is in" not in school.now_showing(post).text
    assert sum(vote.payloads[0]["type"] == 6 for vote in votes) == 1
    assert "35 · " in (await school.press(post, "Reveal")).text


async def test_a_token_is_not_used_once_it_is_old(school):
    school.channel_hidden = True
    assert await school.start(prelude="import bot.chat.commands.challenge as command; command._TOKEN_SECONDS = 0")
    post = await school.slash("challenge", admin=True)
    post.started -= TOKEN_SECONDS
    await school.press(post, post.buttons[0].label, user=2)
    assert await shows(school, post, "1 answer")


def fruit(shift=0):
    rows = (f"{shift + 3 * n + n % 2},{n * 17 % 41},{'apple' if n < 12 else 'lime'}\n" for n in range(24))
    return "mass,width,kind\n" + "".join(rows)


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize("fate", ["changed", "removed"])
async def test_the_class_gets_its_answer_and_its_tally_whatever_becomes_of_the_table(discord, fate, restarts):
    await discord.upload("fruit", fruit())
    post = await discord.slash("challenge", {"table": "fruit", "k": 3, "distance": "euclidean"}, admin=True)
    _, nearest, label = solved(f"{post.text} k = 3")
    if fate == "changed":
        await discord.upload("fruit", fruit(shift=100))
    else:
        await discord.slash("setup remove", {"name": "fruit"}, admin=True)
    if restarts:
        await discord.restart()
    await discord.press(post, label, user=2)
    assert restarts or await shows(discord, post, "1 answer")
    revealed = await discord.press(post, "Reveal")
    assert f"1 · {label} ✓" in revealed.text and not revealed.buttons
    if restarts:
        assert f"The answer: {label}" in revealed.text and "cannot show the working" in revealed.text
        assert solved(f"{revealed.text} k = 3")[1] == nearest  # the rows are still there
    else:
        assert f"1) {nearest[0]}" in revealed.text and await discord.picture(revealed)
    assert "vote is over" in (await discord.press(post, label, user=3, force=True)).text


async def test_it_is_for_teachers_unless_the_server_says_otherwise_and_errors_stay_private(discord):
    with pytest.raises(NotOffered):
        await discord.slash("challenge")
    assert "A challenge" in (await discord.slash("challenge", force=True)).text
    assert (await discord.slash("challenge", {"table": "points"}, admin=True)).ephemeral


async def test_votes_hold_no_id_and_are_bounded_in_number_and_time(monkeypatch):
    monkeypatch.setattr(feature, "LIFETIME_SECONDS", 0.01)
    polls = feature.Polls()
    poll, other = polls.of("a", is_new=True), polls.of("b", is_new=True)
    for user in range(1000):
        poll.cast(user_id(user), 0)
    other.cast(user_id(0), 0)
    assert str(user_id(0)) not in repr(vars(poll)) and not other._votes.keys() & poll._votes.keys()
    with pytest.raises(Refusal, match="challenge_full"):
        poll.cast(user_id(1000), 0)
    await asyncio.sleep(0.05)
    assert not len(polls.of("a")) and not polls.of("a").is_whole
    assert poll.close() == {0: 1000} and not poll._votes
    for question in range(300):
        polls.of(str(question))
    assert len(polls._polls) == 200
