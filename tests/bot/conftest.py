import asyncio
import io
import json
import sys
from typing import NamedTuple

import pytest

from bot.features.checking.points import choose_points
from bot.settings.config import load_config
from bot.settings.home import ROOT
from bot.tables.method import choose_method
from bot.tables.opening import open_dataset
from bot.terminal.main import main
from bot.wording.words import words_for
from tests.loopback.model import LIVE_LIMITS
from tests.loopback.users import FakeDiscord

HERMIONE = {"courage": 8, "loyalty": 6, "wisdom": 6, "cunning": 6}
DRACO = {"courage": 6, "loyalty": 6, "wisdom": 5, "cunning": 8}
FRUIT = "name,mass,width,kind\nA,150,7.5,apple\nB,160,7.7,apple\nC,80,5.5,lime\nD,85,5.6,lime\n"
UNSCALED = "prix,note,avis\n" + "".join(f"{n}000,{1 + n % 2},bof\n{n}100,{8 + n % 2},top\n" for n in range(1, 6))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has an empty home folder and current folder, and an English terminal."""
    monkeypatch.setenv("SORTING_HAT_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def terminal(capsys, monkeypatch):
    def run(*arguments, typed=""):
        assert "-h" in arguments or arguments[:1] not in (("run",), ("doctor",)), "these go through the loopback"
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        return Outcome(main([str(argument) for argument in arguments]), *capsys.readouterr())

    return run


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (path := tmp_path / name).parent.mkdir(exist_ok=True)
        path.write_text(text, "utf-8")
        return path

    return write


class School(FakeDiscord):
    async def start(self, command="run", env=None, prelude=""):
        """`prelude` is Python that runs in the bot's process first, to break something."""
        code = f"{prelude}\nimport sys; from bot.terminal.main import main; sys.exit(main())"
        return await self.start_bot([sys.executable, "-c", code, command], {"PYTHONPATH": str(ROOT), **(env or {})})

    async def finish(self, command="run", **options):
        await self.start(command, **options)
        return await self.wait_for_exit()

    async def restart(self):
        await self.stop_bot()
        assert await self.start()

    async def upload(self, name, text, options=None, **who):
        options = {"file": ("class.csv", text.encode()), "name": name, **(options or {})}
        return await self.slash("setup upload", options, **{"admin": True, **who})

    async def whole_class(self, action):
        """What 35 pupils get when they all act at once."""
        return await asyncio.gather(*map(action, range(1, 36)))

    async def picture(self, reply):
        """The picture that follows a reply's text."""
        assert await self.until(lambda: "picture.png" in reply.files)
        return reply.files["picture.png"]

    async def pick(self, reply, menu, *labels, **who):
        """Choose some options, by their labels, in the menu at that place."""
        menu = self.now_showing(reply).menus[menu]
        values = [next(each["value"] for each in menu["options"] if each["label"] == label) for label in labels]
        return await self.click(reply, menu["custom_id"], values=values, **who)

    async def press(self, reply, label, **who):
        return await self.click(reply, next(each.custom_id for each in reply.buttons if each.label == label), **who)


@pytest.fixture
async def school():
    """A loopback Discord whose bot is not started yet. Breaking one of Discord's rules fails the test."""
    tls = sys.platform == "linux"  # elsewhere, no variable adds a certificate to the system's store
    async with School(quiet=0.1, timeout=40, tls=tls, latency=0.01, limits=LIVE_LIMITS) as discord:
        yield discord
        if discord.process:
            await discord.stop_bot()
        assert not discord.violations
        assert not any(message.data["embeds"] for message in discord._messages.values())
        assert "Traceback" not in discord.output


@pytest.fixture
async def discord(school):
    assert await school.start(), school.output
    return school


@pytest.fixture(scope="session")
def answers():
    """The text of a file of answers on the kit's points, from a program that takes k neighbours."""
    hat = open_dataset(load_config(None), "poudlard")
    points = choose_points(choose_method(hat), words_for("en")).astype(int).tolist()

    def text(k=7, header="a,b,c,d,answer\n"):
        labels = choose_method(hat, k).classifier().predict(points)
        return header + "".join(
            f"{','.join(map(str, point))},{label}\n" for point, label in zip(points, labels, strict=True)
        )

    return text
