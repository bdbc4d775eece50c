"""What is kept for each server, in one SQLite file: its tables, its house roles, and since when the bot is gone.

Each change is one transaction. A small index stays in memory, so that a locked or damaged file delays no other answer.
"""

import json
import sqlite3
import threading
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

import numpy as np

from bot.tables.formats import VERSION, upgrade
from bot.wording.errors import Failure, Refusal
from knn_core import Table
from knn_core.cautions import Caution

FILE_NAME = "sorting-hat.sqlite3"
MAX_TABLES = 20
MAX_MEGABYTES = 200
GRACE_SECONDS = 30 * 24 * 3600
_LOCK_SECONDS = 2


def _cause_of(error: sqlite3.Error) -> Failure:
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:  # the higher bits only add detail
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return Failure("store_locked")
        case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
            return Failure("store_full")
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN:
            return Failure("store_unwritable")
    return Failure("store_damaged")


@dataclass(frozen=True)
class Server:
    tables: dict[str, int] = field(default_factory=dict)  # name -> revision
    roles: dict[str, int] = field(default_factory=dict)  # house -> role id
    roles_enabled: bool = False
    application: int | None = None
    absent_since: float | None = None

    @property
    def erased_at(self) -> float | None:
        return None if self.absent_since is None else self.absent_since + GRACE_SECONDS


class Store:
    def __init__(self, folder: Path, read_only: bool = False) -> None:
        """A damaged file opens as an empty store that refuses every change: see `damaged`."""
        self.path = folder.absolute() / FILE_NAME
        self.damaged = False
        self.application: int | None = None  # the bot's own id, once it has logged in
        self._read_only = read_only
        self._servers: dict[int, Server] = {}
        self._erasures: Counter[int] = Counter()
        self._writing = threading.Lock()
        try:
            if not read_only or self.path.exists():
                self._open()
        except Failure as error:
            if error.key != "store_damaged":
                raise
            self.damaged = True

    @property
    def servers(self) -> Mapping[int, Server]:
        return self._servers

    def server(self, server: int | None) -> Server:
        return self._servers.get(server or 0) or Server()

    def load_table(self, server: int, name: str) -> Table | None:
        with self._connection() as db:
            query = "SELECT description, measures FROM tables WHERE server = ? AND name = ?"
            if (row := db.execute(query, (server, name)).fetchone()) is None:
                return None
        try:
            parts: dict[str, Any] = {
                key: tuple(part) if isinstance(part, list) else part for key, part in json.loads(row[0]).items()
            }
            parts["cautions"] = tuple(Caution(*caution) for caution in parts["cautions"])
            return Table(np.frombuffer(row[1], "<f8").reshape(len(parts["labels"]), -1), **parts)
        except (ValueError, TypeError, KeyError) as error:
            raise Failure("store_damaged") from error

    def save_table(self, server: int, name: str, table: Table, erasures: int | None = None) -> bool:
        """Save a table, and say whether it replaced one. `erasures` is what that method gave when the upload began."""
        parts = {part.name: getattr(table, part.name) for part in fields(table) if part.name != "values"}
        description, measures = json.dumps(parts, ensure_ascii=False), table.values.astype("<f8").tobytes()
        size = len(description.encode()) + len(measures)
        with self._change() as db:
            if erasures is not None and erasures != self.erasures(server):
                raise Refusal("forgotten_meanwhile")
            self._enrol(db, server)
            replaced = db.execute("DELETE FROM tables WHERE server = ? AND name = ?", (server, name)).rowcount > 0
            count, total = db.execute("SELECT total(server = ?), total(size) FROM tables", (server,)).fetchone()
            if count >= MAX_TABLES:
                raise Refusal("too_many_tables", limit=MAX_TABLES)
            if total + size > MAX_MEGABYTES * 10**6:
                raise Refusal("store_quota", limit=MAX_MEGABYTES)
            db.execute("INSERT INTO tables VALUES (NULL, ?, ?, ?, ?, ?)", (server, name, size, description, measures))
        return replaced

    def remove_table(self, server: int, name: str) -> bool:
        with self._change() as db:
            return db.execute("DELETE FROM tables WHERE server = ? AND name = ?", (server, name)).rowcount > 0

    def save_roles(self, server: int, roles: dict[str, int], enabled: bool) -> None:
        with self._change() as db:
            self._enrol(db, server)
            query = "UPDATE servers SET roles = ?, roles_enabled = ? WHERE id = ?"
            db.execute(query, (json.dumps(roles), enabled, server))

    def forget(self, server: int) -> None:
        with self._change() as db:
            db.execute("DELETE FROM servers WHERE id = ?", (server,))
            self._erasures[server] += 1

    def erasures(self, server: int) -> int:
        """How many times a server was forgotten since the start, so that work begun before cannot bring data back."""
        return self._erasures[server]

    def take_attendance(self, present: Collection[int], now: float) -> None:
        """Start or stop each server's countdown, and erase the servers whose countdown is over.

        Only a server's own bot can find that it is gone: another application's token is a member of other servers.
        """
        with self._change() as db:
            stored = self._index(db)
            ours = self._our_servers(stored, present)
            for server in ours:
                since = stored[server].absent_since
                since = None if server in present else now if since is None else since
                query = "UPDATE servers SET application = ?, absent_since = ? WHERE id = ?"
                db.execute(query, (self.application, since, server))
                db.execute("DELETE FROM servers WHERE id = ? AND absent_since <= ?", (server, now - GRACE_SECONDS))

    def _our_servers(self, stored: Mapping[int, Server], present: Collection[int]) -> set[int]:
        ours = {server for server, kept in stored.items() if server in present or kept.application == self.application}
        # Format 1 did not say whose a server was. It is another bot's file if it counts the bot in some servers,
        # and this one is in none of its servers.
        unclaimed = {server for server, kept in stored.items() if kept.application is None}
        counted_in = any(stored[server].absent_since is None for server in unclaimed)
        return ours if counted_in and not unclaimed & ours else ours | unclaimed

    def _enrol(self, db: sqlite3.Connection, server: int) -> None:
        db.execute("INSERT OR IGNORE INTO servers (id, application) VALUES (?, ?)", (server, self.application))

    def _open(self) -> None:
        with self._connection() as db:
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                raise Refusal("store_newer", path=self.path, version=version)
            if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise Failure("store_damaged")
            if not version and db.execute("SELECT 1 FROM sqlite_master").fetchone():
                raise Failure("store_damaged")  # another program's database
            if version:
                self._servers = self._index(db)  # a file that cannot be read is not upgraded
            if version < VERSION and not self._read_only:
                upgrade(db, version)

    @staticmethod
    def _index(db: sqlite3.Connection) -> dict[int, Server]:
        try:
            servers = {}
            for server, since, enabled, roles, *later in db.execute("SELECT * FROM servers"):
                application = later[0] if later else None  # `doctor` reads format 1 as it is
                servers[server] = Server({}, json.loads(roles), bool(enabled), application, since)
            for server, name, revision in db.execute("SELECT server, name, revision FROM tables"):
                servers[server].tables[name] = revision
        except (ValueError, KeyError) as error:
            raise Failure("store_damaged") from error
        return servers

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        if self.damaged:
            raise Failure("store_damaged")
        try:
            with closing(sqlite3.connect(self.path, timeout=_LOCK_SECONDS, isolation_level=None)) as db:
                db.execute(f"PRAGMA query_only = {self._read_only}")
                yield db
        except sqlite3.Error as error:
            failure = _cause_of(error)
            self.damaged = failure.key == "store_damaged"  # from then on, nothing writes to it
            raise failure from error

    @contextmanager
    def _change(self) -> Iterator[sqlite3.Connection]:
        with self._writing, self._connection() as db:  # closing it without a commit undoes the change
            db.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; BEGIN IMMEDIATE")
            yield db
            servers = self._index(db)
            db.execute("COMMIT")
            self._servers = servers
