from dataclasses import replace

from tests.bot.conftest import HERMIONE
from tests.loopback.model import EPHEMERAL


async def test_an_id_that_no_route_takes_is_answered_and_does_nothing(discord):
    (message,) = (await discord.slash("sorting_hat", HERMIONE)).messages.values()
    for custom_id in ("", "vote:1", "quiz", "quiz:Z", "quiz:" + "A" * 9, "forget:maybe", "why:", "join:0:7", "Quiz:A"):
        pressed = await discord.interact(3, {"custom_id": custom_id, "component_type": 2}, on=message)
        submitted = await discord.interact(5, {"custom_id": custom_id, "components": []}, on=message)
        assert all(each.ephemeral and "do not know this button" in each.text for each in (pressed, submitted))


async def test_a_button_on_an_embed_of_the_old_version_says_to_run_the_command_again(discord):
    verdict = await discord.slash("sorting_hat", HERMIONE)
    (message,) = verdict.messages.values()
    old = replace(message, data=message.data | {"flags": EPHEMERAL, "components": [], "embeds": [{"title": "Old"}]})
    for custom_id in ("quiz:A", verdict.buttons[0].custom_id):
        reply = await discord.interact(3, {"custom_id": custom_id, "component_type": 2}, on=old)
        assert reply.ephemeral and "Run the command again" in reply.text
