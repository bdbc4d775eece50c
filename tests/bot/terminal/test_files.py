import errno
import os
import sys

import pytest

from bot.terminal.invocation import Invocation

RESULTS = pytest.mark.parametrize(
    ("option", "name", "start"), [("--output", "r.csv", b"\xef\xbb\xbfName;"), ("--picture", "r.png", b"\x89PNG")]
)


@pytest.fixture
def full_disk(monkeypatch):
    def refuse(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", refuse)


@RESULTS
def test_a_script_replaces_a_file_unasked(terminal, write, option, name, start):
    path = write(name, "old")
    assert terminal("sort", 8, 6, 6, 6, option, path).status == 0
    assert path.read_bytes().startswith(start)


@RESULTS
def test_a_person_is_asked_first(terminal, write, monkeypatch, option, name, start):
    monkeypatch.setattr(Invocation, "has_a_person", True)
    path = write(name, "old")
    for typed in ("\n", "n\n", ""):
        outcome = terminal("sort", 8, 6, 6, 6, option, path, typed=typed)
        assert outcome.status == 2 and "Replace it?" in outcome.err and path.read_text() == "old"
    assert terminal("sort", 8, 6, 6, 6, option, path, typed="oui\n").status == 0
    assert path.read_bytes().startswith(start)
    assert "Replace" not in terminal("sort", 8, 6, 6, 6, option, f"new-{name}").err


@RESULTS
def test_a_failed_write_leaves_the_old_file_and_no_other(terminal, write, full_disk, option, name, start):
    path = write(f"out/{name}", "old")
    outcome = terminal("sort", 8, 6, 6, 6, option, path)
    assert outcome.status == 1 and "Cannot write" in outcome.err
    assert path.read_text() == "old" and list(path.parent.iterdir()) == [path]


def test_a_failed_write_keeps_the_old_token(terminal, write, full_disk):
    env = write("home/.env", "DISCORD_TOKEN=old.one\n")
    assert terminal("init", typed="y\nnew.one\n").status == 2
    assert env.read_text() == "DISCORD_TOKEN=old.one\n"


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and modes")
def test_a_link_and_its_files_permissions_are_kept(terminal, write, tmp_path):
    (real := write("real.csv", "old")).chmod(0o640)
    (tmp_path / "link.csv").symlink_to(real)
    terminal("sort", 8, 6, 6, 6, "--output", "link.csv")
    assert "Gryffondor" in real.read_text("utf-8") and real.stat().st_mode & 0o777 == 0o640
