import errno
import os
from pathlib import Path

import pytest

from bot.settings import paths
from bot.settings.home import expand_home

SORT = "sort 8 6 6 6"
EVERY_PATH = pytest.mark.parametrize(
    "line",
    [
        f"{SORT} --output NAME.csv",
        f"{SORT} --picture NAME/p.png",
        f"{SORT} --table NAME.csv",
        f"{SORT} --config NAME.yaml",
        "sort --newcomers NAME.csv",
        "table NAME.csv",
        "evaluate iris --test NAME.csv",
        "board --output NAME.html",
        "worksheets --output NAME.pdf",
        "kit --output new/NAME",
        "check NAME answers.csv",
        "check poudlard NAME.csv",
    ],
)


@pytest.fixture
def windows(monkeypatch):
    monkeypatch.setattr(paths, "_ON_WINDOWS", True)


@pytest.fixture
def refusal(terminal):
    """The message of a command that is refused before it shows or writes anything."""

    def run(line, name=""):
        before = list(Path().rglob("*"))
        outcome = terminal(*(word.replace("NAME", name) for word in line.split()))
        assert (outcome.status, outcome.out, list(Path().rglob("*"))) == (2, "", before)
        return outcome.err

    return run


@EVERY_PATH
def test_a_name_that_is_too_long_is_refused(refusal, line):
    assert "too long for a file or a folder" in refusal(line, "n" * 256)


@EVERY_PATH
def test_a_path_that_is_too_long_is_refused(refusal, line):
    assert "too long for this system" in refusal(line, "folder/" * 5000 + "n")


@EVERY_PATH
def test_a_forbidden_character_is_named(windows, refusal, line):
    assert "the character “|”" in refusal(line, "1re|B")


@pytest.mark.parametrize("character", '<>:"|?*')
@pytest.mark.parametrize("line", [f"{SORT} --output NAME.csv", "kit --output NAME", "table NAME.csv"])
def test_windows_forbids_these_characters(windows, refusal, line, character):
    assert f"the character “{character}”" in refusal(line, f"1re{character}B")


def test_windows_keeps_some_names_for_devices(windows, refusal, terminal):
    assert "for a device" in refusal(f"{SORT} --output aux.csv")
    assert terminal(*SORT.split(), "--output", "auxerre.csv").status == 0


def test_hand_ins_may_have_wildcards(windows, terminal, write, answers):
    write("ann.csv", answers())
    assert terminal("check", "poudlard", "*.csv").status == terminal("check", "poudlard", "an?.csv").status == 0


def test_the_name_of_the_key_must_fit_too(refusal):
    assert "too long" in refusal("worksheets --output NAME.pdf", "n" * 250)


def test_a_folder_must_leave_room_for_a_draft(refusal, monkeypatch, home):
    monkeypatch.setattr(paths, "_longest_path", lambda: len(str(home)) + 60)
    Path(folder := "n" * 50).mkdir()
    assert "too long for this system" in refusal(f"{SORT} --output NAME/a.csv", folder)


@pytest.mark.parametrize(("table", "cause"), [("n" * 256, "too long"), (r'"a\0.csv"', r"\x00")], ids=["long", "zero"])
def test_a_table_in_the_config_is_checked(refusal, write, table, cause):
    write("c.yaml", f"hat: {{table: {table}}}")
    assert cause in refusal(f"{SORT} --config c.yaml")


@pytest.mark.parametrize("line", [SORT, "init"])
def test_the_home_folder_is_checked(refusal, monkeypatch, line):
    monkeypatch.setenv("SORTING_HAT_HOME", "n" * 256)
    assert "too long" in refusal(line)


def test_a_disk_with_rules_of_its_own_is_not_called_full(refusal, monkeypatch):
    def refuse(draft, target):
        raise OSError(errno.EINVAL, "Invalid argument", str(draft))

    monkeypatch.setattr(os, "replace", refuse)
    assert "This disk refuses the name" in refusal("board")


def test_only_a_tilde_alone_is_the_users_folder():
    assert expand_home("~/a.csv") == Path.home() / "a.csv"
    assert expand_home("~Gone.csv") == Path("~Gone.csv")
