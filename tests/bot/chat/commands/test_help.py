import re


async def test_every_command_can_be_tapped_at_the_first_start_and_after(discord):
    for _ in range(2):
        assert await discord.until(lambda: any(path.endswith("0/commands") for _, path, _ in discord.requests))
        await discord.slash("quiz")
        links = re.findall(r"</(\w+)( \w+)?:(\d+)>", (await discord.slash("help", locale="fr")).text)
        commands = {name: command["id"] for name, command in discord.commands[None].items() if name != "help"}
        assert {name: ident for name, _, ident in links} == commands
        await discord.restart()
