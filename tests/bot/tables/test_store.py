import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest

from bot.settings.home import ROOT
from bot.tables import store as storage
from bot.tables.formats import VERSION
from bot.tables.store import FILE_NAME, GRACE_SECONDS, Store
from bot.wording.errors import Refusal
from knn_core import read_table
from tests.bot.conftest import FRUIT

TABLE = read_table(FRUIT.encode())


def store_of(application, folder, version=None):
    if version:
        shutil.copy(ROOT / f"tests/fixtures/version{version}.sqlite3", folder / FILE_NAME)
    store = Store(folder)
    store.application = application
    return store


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_file_of_every_format_opens_whole(tmp_path, version):
    store_of(7, tmp_path, version)
    store = store_of(7, tmp_path)
    table = store.load_table(1, "arbres")
    assert table.values.tolist() == [[1.5, 20], [2.25, 35]]
    assert (table.labels, table.label) == (("chêne", "hêtre"), "Espèce")
    assert (table.names, table.name_column) == (("Zoé", None), "Nom")
    assert (table.features, table.units, table.ignored) == (("Taille", "Âge"), ("m", ""), ("Id",))
    assert (table.lines, table.left_out) == ((2, 4), (3,))
    assert [(kind, facts["lines"]) for kind, facts in table.cautions] == [("rows_left_out", [3])]
    assert store.load_table(2, "points").cautions == () and table.sheet is None
    assert store.server(1).roles_enabled and store.server(1).roles["ravenclaw"] == 13
    store.take_attendance([1], 1000 + GRACE_SECONDS)  # the file has had server 2 absent since the time 1000
    assert (list(store.server(1).tables), store.server(2).tables) == (["arbres"], {})


def test_format_1_is_read_without_being_upgraded_when_only_looking(tmp_path):
    before = shutil.copy(ROOT / "tests/fixtures/version1.sqlite3", tmp_path / FILE_NAME).read_bytes()
    assert Store(tmp_path, read_only=True).server(2).erased_at == 1000 + GRACE_SECONDS
    assert (tmp_path / FILE_NAME).read_bytes() == before


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_another_application_neither_starts_nor_ends_a_countdown(tmp_path, version):
    stranger = store_of(8, tmp_path, version)
    for month in (1, 3, 5):
        stranger.take_attendance([99], month * GRACE_SECONDS)
    assert stranger.server(1).erased_at is None and stranger.server(1).tables and stranger.server(2).tables


def test_a_format_1_countdown_goes_on_when_the_bot_had_left_every_server(tmp_path):
    with (
        closing(sqlite3.connect(shutil.copy(ROOT / "tests/fixtures/version1.sqlite3", tmp_path / FILE_NAME))) as db,
        db,
    ):
        db.execute("UPDATE servers SET absent_since = 5000 WHERE id = 1")
    store = store_of(7, tmp_path)
    store.take_attendance([], 1000 + GRACE_SECONDS)
    assert {server: kept.erased_at for server, kept in store.servers.items()} == {1: 5000 + GRACE_SECONDS}


def test_a_new_application_takes_over_the_servers_that_it_is_in(tmp_path):
    successor = store_of(8, tmp_path, 2)
    successor.take_attendance([1], 0)
    successor.take_attendance([], 5)
    assert successor.server(1).erased_at == 5 + GRACE_SECONDS


def test_a_table_keeps_its_cautions_and_its_sheet(tmp_path):
    table = replace(read_table((FRUIT + "E,,5,lime\nF,90,5.4,Lime\n").encode()), sheet="Été")
    Store(tmp_path).save_table(1, "fruit", table)
    stored = Store(tmp_path).load_table(1, "fruit")
    assert len(table.cautions) == 2 and (stored.cautions, stored.sheet) == (table.cautions, "Été")


def test_a_newer_file_is_refused_and_left_untouched(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.execute(f"PRAGMA user_version = {VERSION + 1}")
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(Refusal, match="store_newer"):
        Store(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_data_goes_thirty_days_after_the_bot_finds_itself_gone(tmp_path):
    store = store_of(7, tmp_path)
    store.save_table(1, "fruit", TABLE)
    month = GRACE_SECONDS
    for present, now in [([], 0), ([1], 2 * month), ([], 9 * month), ([], 10 * month - 1)]:
        store.take_attendance(present, now)
        assert Store(tmp_path).load_table(1, "fruit")
    store.take_attendance([], 10 * month)
    assert Store(tmp_path).load_table(1, "fruit") is None


def test_limits_refuse_a_new_table_but_not_a_replacement(tmp_path, monkeypatch):
    store = Store(tmp_path)
    for number in range(20):
        store.save_table(1, str(number), TABLE)
    with pytest.raises(Refusal, match="too_many_tables"):
        store.save_table(1, "one more", TABLE)
    store.save_table(1, "0", TABLE)
    store.save_table(2, "0", TABLE)
    monkeypatch.setattr(storage, "MAX_MEGABYTES", 0.02)
    with pytest.raises(Refusal, match="store_quota"):
        store.save_table(2, "0", read_table(b"1.5,a\n" * 1000))
    assert len(store.load_table(2, "0")) == 4


KILLED_AT_A_STEP = """
import os, pathlib, sqlite3, sys
from bot.tables.store import Store
from knn_core import read_table
store, table = Store(pathlib.Path(sys.argv[1])), read_table((b"1," * 60 + b"a\\n") * 9000)
connect = sqlite3.connect
def doomed(*arguments, **options):
    db = connect(*arguments, **options)
    db.set_trace_callback(lambda statement: statement.startswith(sys.argv[2]) and os._exit(9))
    return db
sqlite3.connect = doomed
store.save_table(1, "fruit", table)
os._exit(9)
"""


@pytest.mark.parametrize(("step", "rows"), [("INSERT INTO tables", 4), ("COMMIT", 4), ("after", 9000)])
def test_a_killed_upload_is_whole_or_absent(tmp_path, step, rows):
    Store(tmp_path).save_table(1, "fruit", TABLE)
    assert subprocess.run([sys.executable, "-c", KILLED_AT_A_STEP, tmp_path, step], cwd=ROOT).returncode == 9
    assert len(Store(tmp_path).load_table(1, "fruit")) == rows
