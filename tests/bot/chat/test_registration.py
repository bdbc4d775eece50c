from tests.bot.conftest import HERMIONE
from tests.loopback.buckets import Buckets


def registrations(discord):
    return [status for method, path, status in discord.requests if method == "PUT" and path.endswith("/commands")]


async def test_commands_are_registered_only_when_they_differ(discord, write):
    await discord.restart()
    await discord.slash("help")
    assert registrations(discord) == [200]
    discord.commands[None]["iris"]["description_localizations"]["fr"] = "Une ancienne phrase"
    await discord.restart()
    assert await discord.until(lambda: registrations(discord) == [200, 200])


async def test_each_command_says_where_it_works(discord):
    for name, command in discord.commands[None].items():
        assert command["integration_types"] == [0]
        assert command["contexts"] == ([0] if name in ("setup", "houses", "challenge", "chapter") else [0, 1])


async def test_a_rate_limit_on_registration_holds_nothing_up(discord, write):
    discord.buckets = Buckets([(r"PUT /applications/", 0, 600)])
    write("home/config.yaml", "hat: {scores: {max: 20}}")
    await discord.restart()
    assert await discord.until(lambda: registrations(discord) == [200, 429])
    assert "Gryffindor!" in (await discord.slash("sorting_hat", HERMIONE)).text
    assert "commands have changed" in discord.output and "Cannot reach" not in discord.output
    assert (await discord.stop_bot())[0] == 0


async def test_a_refused_registration_is_named_and_tried_again(school):
    school.fail_once(403, "/applications/1100000000000000000/commands", 50001)
    assert await school.start(prelude="import bot.chat.chores as c; c._REGISTER_AGAIN_SECONDS = (0.1,)")
    assert await school.until(lambda: school.commands)
    assert "applications.commands scope" in school.output


async def test_a_rate_limit_on_the_login_is_waited_out_and_not_blamed_on_the_network(school):
    school.fail_once(429, "/users/@me")
    assert await school.start(prelude="import bot.chat.client as c; c._SLOW_LOGIN_SECONDS = 0.1")
    assert "limiting logins" in school.output and "Cannot reach" not in school.output
