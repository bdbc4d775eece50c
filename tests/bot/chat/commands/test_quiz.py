async def test_the_quiz_stays_in_one_private_message_through_a_restart(discord):
    step = first = await discord.slash("quiz")
    for number, letter in enumerate("ACBDBCAD"):
        if number == 4:
            await discord.restart()
        step = await discord.press(step, letter)
    assert step.ephemeral and step.messages.keys() == first.messages.keys()
    assert "Gryffindor!" in step.text and "Courage: 10" in step.text
    assert "Why Gryffindor?" in (await discord.press(step, "Why?")).text
