from tests.bot.conftest import FRUIT


async def test_evaluate_gives_the_scores_and_a_picture(discord):
    reply = await discord.slash("evaluate", {"table": "iris"})
    assert "145 of 150" in reply.text and "Best: 147 of 150, at k = " in reply.text
    assert "█" not in reply.text and "Confusion" not in reply.text
    assert await discord.picture(reply)


async def test_another_table_of_the_server_can_be_the_test(discord):
    await discord.upload("fruit", FRUIT)
    await discord.upload(
        "exam", "width,mass,name,kind\n7.4,150,Gala,Apple\n5.5,82,Api,Apple\n5.4,81,Key,lime\n5,70,Wee,lime\n"
    )
    reply = await discord.slash("evaluate", {"table": "fruit", "test": "exam", "k": 1})
    assert "3 of 4" in reply.text and "Api (apple) was classed as: lime" in reply.text
    assert "“mass” is not a measure" in (await discord.slash("evaluate", {"table": "fruit", "test": "iris"})).text
