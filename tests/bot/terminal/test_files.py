import errno
import hashlib
import json
import os
import signal
import sys
from pathlib import Path

import pytest

from bot.terminal.files import MANIFEST, save_folder
from bot.terminal.invocation import Invocation
from bot.wording.errors import Failure, Refusal
from bot.wording.words import words_for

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


# A folder

FOLDER = Path("new/kit")
FIRST = {"table.csv": b"1", "eleves/programme.py": b"fr", "same.txt": b"same"}
SECOND = {"table.csv": b"2", "pupils/program.py": b"en", "same.txt": b"same"}


def save(files, sources=()):
    save_folder(Invocation(words_for("en"), sources=[*sources]), FOLDER, files, stale=["answers.csv"])


def everything():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def kit():
    files = (path for path in FOLDER.rglob("*") if path.is_file() and path.name != MANIFEST)
    return {path.relative_to(FOLDER).as_posix(): path.read_bytes() for path in files}


def test_a_folder_keeps_nothing_of_the_earlier_one_but_what_is_not_ours():
    save(FIRST)
    for name in ("answers.csv", "notes.txt"):
        (FOLDER / name).write_bytes(b"mine")
    save(FIRST)
    assert "answers.csv" in kit()
    save(SECOND)
    assert kit() == SECOND | {"notes.txt": b"mine"} and not (FOLDER / "eleves").exists()


def test_answers_stay_in_a_folder_that_we_did_not_write():
    FOLDER.mkdir(parents=True)
    (FOLDER / "answers.csv").write_bytes(b"mine")
    (FOLDER / "same.txt").write_bytes(b"same")
    save(FIRST)
    assert kit() == FIRST | {"answers.csv": b"mine"}


@pytest.mark.parametrize("name", ["table.csv", "eleves/programme.py", "pupils/program.py"])
def test_a_file_that_is_edited_or_not_ours_stops_everything(name):
    save(FIRST)
    (FOLDER / name).parent.mkdir(exist_ok=True)
    (FOLDER / name).write_bytes(b"an hour of work")
    before = everything()
    with pytest.raises(Refusal, match="edited_files") as refusal:
        save(SECOND)
    assert refusal.value.facts["files"] == [name] and everything() == before


def test_a_file_being_read_is_not_replaced():
    save(FIRST)
    with pytest.raises(Refusal, match="would_overwrite"):
        save(SECOND, sources=[FOLDER / "table.csv"])


@pytest.mark.parametrize("earlier", [None, FIRST])
@pytest.mark.parametrize("step", ["fsync", "replace"])
@pytest.mark.parametrize("fault", [OSError, KeyboardInterrupt])
def test_a_fault_at_any_step_changes_nothing(monkeypatch, earlier, step, fault):
    if earlier:
        save(earlier)
    before, usual = everything(), getattr(os, step)
    for turn in range(20):
        turns = iter(range(100))

        def failing(*arguments, turn=turn, turns=turns):
            if next(turns) == turn:
                raise fault
            return usual(*arguments)

        monkeypatch.setattr(os, step, failing)
        try:
            save(SECOND)
            break
        except (Failure, KeyboardInterrupt):
            assert everything() == before
    assert turn >= 3 and kit() == SECOND


def test_ctrl_c_waits_until_the_folder_is_whole(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: signal.raise_signal(signal.SIGINT))
    with pytest.raises(KeyboardInterrupt):
        save(FIRST)
    assert kit() == FIRST


@pytest.mark.skipif(sys.platform == "win32", reason="needs links")
def test_a_forged_manifest_removes_nothing_outside_the_folder(write, tmp_path):
    save(FIRST)
    outside = write("new/marks.csv", "marks")
    (FOLDER / "link").symlink_to(outside.parent)
    (FOLDER / "file").symlink_to(outside)
    names = ["../marks.csv", str(outside), "link/marks.csv", "file", "", "\0"]
    (FOLDER / MANIFEST).write_text(json.dumps(dict.fromkeys(names, hashlib.sha256(b"marks").hexdigest())))
    save(FIRST)
    with pytest.raises(Refusal, match="edited_files"):
        save({"link/marks.csv": b"new"})
    assert outside.read_text() == "marks"


@pytest.mark.parametrize("text", [b"", b"[]", b'{"a": 1}', b'{"\xff": ""}'])
def test_a_damaged_manifest_records_nothing(text):
    save(FIRST)
    (FOLDER / MANIFEST).write_bytes(text)
    with pytest.raises(Refusal, match="edited_files"):
        save(SECOND)
