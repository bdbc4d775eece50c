"""Starting the bot, and what goes wrong for whoever hosts it."""

import asyncio
import base64
import socket
import ssl
import sys
from contextlib import asynccontextmanager, suppress

import pytest
import trustme

from tests.bot.conftest import School
from tests.loopback.model import GUILD, OTHER_GUILD, TOKEN

BOTH = pytest.mark.parametrize("command", ["run", "doctor"])


def closed_port():
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        return free.getsockname()[1]


@asynccontextmanager
async def relay(school, tls=None):
    """A loopback port that passes everything on to the fake Discord, as a proxy or a TLS front would."""
    seen = bytearray()

    async def copy(reader, writer):
        with suppress(OSError):
            while data := await reader.read(65536):
                seen.extend(data)
                writer.write(data)
        writer.close()

    async def serve(reader, writer):
        far_reader, far_writer = await asyncio.open_connection(*school.host.split(":"))
        await asyncio.gather(copy(reader, far_writer), copy(far_reader, writer))

    server = await asyncio.start_server(serve, "127.0.0.1", 0, ssl=tls)
    yield server.sockets[0].getsockname()[1], seen
    server.close()


@BOTH
@pytest.mark.parametrize(
    ("token", "remedy"),
    [("", "sorting-hat init"), ("a.wrong.token", "Reset Token"), ("s3cR-t" * 5 + "xy", "client secret")],
)
async def test_a_bad_token_says_what_to_do(school, command, token, remedy):
    status, output = await school.finish(command, env={"DISCORD_TOKEN": token})
    assert status == 2 and remedy in output
    assert not token or token not in output


async def test_a_token_is_found_in_the_home_folder_however_it_was_pasted(school, write, home):
    write("home/.env", f'DISCORD_TOKEN=" Bot {TOKEN} "\n')
    assert await school.start(env={"DISCORD_TOKEN": ""})
    assert f"Data folder: {home}" in school.output and "Config: the defaults" in school.output


@BOTH
async def test_a_bad_config_or_folder_is_named(school, write, command):
    status, output = await school.finish(command, env={"SORTING_HAT_HOME": str(write("file", "") / "below")})
    assert status == 2 and "SORTING_HAT_HOME" in output
    write("home/config.yaml", "hat: {k: 26}")
    status, output = await school.finish(command)
    assert status == 2 and "hat.k" in output


@BOTH
@pytest.mark.parametrize(("variable", "scheme"), [("LOOPBACK_API", "http"), ("LOOPBACK_GATEWAY", "ws")])
async def test_an_unreachable_discord_is_named(school, command, variable, scheme):
    status, output = await school.finish(command, env={variable: f"{scheme}://127.0.0.1:{closed_port()}/x"})
    assert status == 1 and "Cannot reach Discord" in output


async def test_certificates_are_checked_against_the_systems_store(school, tmp_path):
    authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "school.pem")
    async with relay(school, tls) as (port, _):
        env = {"LOOPBACK_API": f"https://127.0.0.1:{port}/api/v10"}
        for command in ("run", "doctor"):
            status, output = await school.finish(command, env=env)
            assert status == 1 and "trust store" in output
        if sys.platform == "linux":  # where a variable can stand in for the store
            assert await school.start(env=env | {"SSL_CERT_FILE": str(tmp_path / "school.pem")})
            await school.stop_bot()


async def test_https_proxy_is_honoured_and_its_password_kept_quiet(school):
    async with relay(school) as (port, seen):
        plain = {"LOOPBACK_API": f"http://{school.host}/api/v10"}  # so that the relay can read what it passes on
        assert await school.start(env=plain | {"HTTPS_PROXY": f"http://class:secret@127.0.0.1:{port}"})
        assert "Privacy" in (await school.slash("help")).text
        await school.stop_bot()
    assert b"/callback" in seen and b"/gateway" in seen and base64.b64encode(b"class:secret") in seen
    status, output = await school.finish(env={"HTTPS_PROXY": f"class:secret@127.0.0.1:{closed_port()}"})
    assert status == 1 and "HTTPS_PROXY" in output and "secret" not in output


async def test_run_says_why_commands_do_not_appear(school):
    school.no_scope = {OTHER_GUILD}
    assert await school.start()
    assert await school.until(lambda: "without the applications.commands scope (50001)" in school.output)


async def test_doctor_changes_nothing_and_its_status_tells(school, home):
    status, output = await school.finish("doctor")
    assert status == 1 and "not registered" in output and not home.exists()
    assert await school.start()
    await school.slash("setup roles", {"enabled": True}, admin=True)
    await school.stop_bot()
    files, _ = {path: path.read_bytes() for path in home.iterdir()}, school.requests.clear()
    status, output = await school.finish("doctor")
    assert status == 0 and "All is well" in output and "oauth2/authorize" in output
    assert files == {path: path.read_bytes() for path in home.iterdir()}
    assert {method for method, _, _ in school.requests} == {"GET"}

    school.bot_public, school.no_scope = True, {OTHER_GUILD}
    school.application = {"interactions_endpoint_url": "https://example.org"}
    await school.add_role("Ravenclaw", position=9)
    status, output = await school.finish("doctor")
    assert status == 1
    for remedy in ("Install Link", "(50001)", "Endpoint URL", "“Ravenclaw” is above"):
        assert remedy in output
    school.absent = {GUILD, OTHER_GUILD}
    assert "on no server" in (await school.finish("doctor"))[1]


async def test_doctor_asks_for_no_permission_that_answers_do_not_need(school):
    school.bot_permissions = 0
    assert await school.start()
    await school.stop_bot()
    status, output = await school.finish("doctor")
    assert status == 0, output


async def test_a_second_bot_on_the_same_folder_is_refused_until_the_first_is_gone(discord):
    async with School() as other:
        status, output = await other.finish()
        assert status == 2 and "already running" in output and not other.requests
        discord.process.kill()
        await discord.wait_for_exit()
        assert await other.start()
