from tests.bot.conftest import HERMIONE


async def test_an_id_that_no_route_takes_is_answered_and_does_nothing(discord):
    (message,) = (await discord.slash("sorting_hat", HERMIONE)).messages.values()
    for custom_id in ("", "vote:1", "quiz", "quiz:Z", "quiz:" + "A" * 9, "forget:maybe", "why:", "join:0:7", "Quiz:A"):
        pressed = await discord.interact(3, {"custom_id": custom_id, "component_type": 2}, on=message)
        submitted = await discord.interact(5, {"custom_id": custom_id, "components": []}, on=message)
        assert all(each.ephemeral and "do not know this button" in each.text for each in (pressed, submitted))
