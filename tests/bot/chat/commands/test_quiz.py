async def test_the_quiz_stays_in_one_private_message_through_a_restart(discord):
    step = first = await discord.slash("quiz")
    for number, letter in enumerate("ACBDBCAD"):
        if number == 4:
            await discord.restart()
        step = await discord.press(step, letter)
    assert step.ephemeral and step.messages.keys() == first.messages.keys()
    assert "Gryffindor!" in step.text and "Courage: 10" in step.text
    assert "Why Gryffindor?" in (await discord.press(step, "Why?")).text


async def test_each_answer_stands_apart_with_its_button(discord):
    rows = [each for each in (await discord.slash("quiz")).components if "accessory" in each]
    assert [row["accessory"]["label"] for row in rows] == list("ABCD")
    assert rows[0]["components"][0]["content"].startswith("I run there.")
