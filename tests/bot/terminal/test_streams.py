import errno
import os
import subprocess
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from bot.settings.home import ROOT
from bot.terminal import streams


@pytest.fixture
def windows(monkeypatch):
    monkeypatch.setattr(streams, "sys", SimpleNamespace(platform="win32", stdout=None, stderr=None))


def test_colours_are_switched_on_in_a_windows_console(windows, terminal, monkeypatch):
    monkeypatch.setitem(sys.modules, "colorama", colorama := Mock())
    assert terminal("sort", 8, 6, 6, 6).status == 0
    colorama.just_fix_windows_console.assert_called_once_with()


def test_windows_calls_a_closed_pipe_an_invalid_argument(windows):
    assert streams.is_closed_pipe(OSError(errno.EINVAL, "Invalid argument"))
    assert not streams.is_closed_pipe(OSError(errno.EINVAL, "Invalid argument", "what?.csv"))
    assert not streams.is_closed_pipe(OSError(errno.ENOSPC, "No space left on device"))


def into_a_closed_pipe(line, stderr):
    reader, writer = os.pipe()
    os.close(reader)
    env = os.environ | {"PYTHONPATH": str(ROOT), "PYTHONUNBUFFERED": ""}
    with os.fdopen(writer, "wb") as pipe:
        return subprocess.run([sys.executable, "-m", "bot", *line], env=env, stdout=pipe, stderr=stderr)


@pytest.mark.parametrize("line", [["--help"], ["table", "iris"], ["table", "iris", "--json"]])
def test_a_closed_pipe_ends_the_command_in_silence(line):
    result = into_a_closed_pipe(line, stderr=subprocess.PIPE)
    assert (result.returncode, result.stderr) == (1, b"")


def test_standard_error_may_be_in_the_closed_pipe_too():
    assert into_a_closed_pipe(["board"], stderr=subprocess.STDOUT).returncode == 1
