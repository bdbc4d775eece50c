"""What is kept for each server, in one SQLite file: its tables, its house roles, and since when the bot is gone.

Each change is one transaction. A small index stays in memory, so that a locked or damaged file delays no other answer.
"""

import json
import sqlite3
import threading
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

import numpy as np

from bot.errors import Failure, Refusal
from knn_core import Table

FILE_NAME = "sorting-hat.sqlite3"
VERSION = 1
MAX_TABLES = 20
MAX_MEGABYTES = 200
GRACE_SECONDS = 30 * 24 * 3600
_LOCK_SECONDS = 2

_SCHEMA = f"""
PRAGMA auto_vacuum = FULL;
BEGIN IMMEDIATE;
CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    absent_since REAL,                          -- Unix time; NULL while the bot is a member
    roles_enabled INTEGER NOT NULL DEFAULT 0,
    roles TEXT NOT NULL DEFAULT '{{}}'          -- JSON: house -> role id
);
CREATE TABLE tables (
    revision INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    name TEXT NOT NULL,
    size INTEGER NOT NULL,                      -- bytes of the next two columns
    description TEXT NOT NULL,                  -- JSON: the fields of knn_core.Table, less the values
    measures BLOB NOT NULL,                     -- little-endian doubles, row after row
    UNIQUE (server, name)
);
PRAGMA user_version = {VERSION};
COMMIT;
"""
_CAUSES = {
    sqlite3.SQLITE_BUSY: "store_locked",
    sqlite3.SQLITE_LOCKED: "store_locked",
    sqlite3.SQLITE_FULL: "store_full",
    sqlite3.SQLITE_IOERR: "store_full",
    sqlite3.SQLITE_READONLY: "store_unwritable",
    sqlite3.SQLITE_CANTOPEN: "store_unwritable",
}


@dataclass(frozen=True)
class Server:
    tables: dict[str, int] = field(default_factory=dict)  # name -> revision
    roles: dict[str, int] = field(default_factory=dict)  # house -> role id
    roles_enabled: bool = False


class Store:
    def __init__(self, folder: Path, read_only: bool = False) -> None:
        """A damaged file opens as an empty store that refuses every change: see `damaged`."""
        self.path = folder.absolute() / FILE_NAME
        self.damaged = False
        self._read_only = read_only
        self._servers: dict[int, Server] = {}
        self._writing = threading.Lock()
        try:
            if not read_only or self.path.exists():
                self._open()
        except Failure as error:
            if error.key != "store_damaged":
                raise
            self.damaged = True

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
            return Table(np.frombuffer(row[1], "<f8").reshape(len(parts["labels"]), -1), **parts)
        except (ValueError, TypeError, KeyError) as error:
            raise Failure("store_damaged") from error

    def save_table(self, server: int, name: str, table: Table) -> None:
        parts = {part.name: getattr(table, part.name) for part in fields(table) if part.name != "values"}
        description, measures = json.dumps(parts, ensure_ascii=False), table.values.astype("<f8").tobytes()
        size = len(description.encode()) + len(measures)
        with self._change() as db:
            db.execute("INSERT OR IGNORE INTO servers (id) VALUES (?)", (server,))
            db.execute("DELETE FROM tables WHERE server = ? AND name = ?", (server, name))
            count, total = db.execute("SELECT total(server = ?), total(size) FROM tables", (server,)).fetchone()
            if count >= MAX_TABLES:
                raise Refusal("too_many_tables", limit=MAX_TABLES)
            if total + size > MAX_MEGABYTES * 10**6:
                raise Refusal("store_quota", limit=MAX_MEGABYTES)
            db.execute("INSERT INTO tables VALUES (NULL, ?, ?, ?, ?, ?)", (server, name, size, description, measures))

    def remove_table(self, server: int, name: str) -> bool:
        with self._change() as db:
            return db.execute("DELETE FROM tables WHERE server = ? AND name = ?", (server, name)).rowcount > 0

    def save_roles(self, server: int, roles: dict[str, int], enabled: bool) -> None:
        with self._change() as db:
            db.execute("INSERT OR IGNORE INTO servers (id) VALUES (?)", (server,))
            query = "UPDATE servers SET roles = ?, roles_enabled = ? WHERE id = ?"
            db.execute(query, (json.dumps(roles), enabled, server))

    def forget(self, server: int) -> None:
        with self._change() as db:
            db.execute("DELETE FROM servers WHERE id = ?", (server,))

    def take_attendance(self, present: Collection[int], now: float) -> None:
        """Start or stop each server's countdown, and erase the servers whose countdown is over."""
        with self._change() as db:
            for server, since in db.execute("SELECT id, absent_since FROM servers").fetchall():
                if (server in present) == (since is not None):
                    query = "UPDATE servers SET absent_since = ? WHERE id = ?"
                    db.execute(query, (None if server in present else now, server))
            db.execute("DELETE FROM servers WHERE absent_since <= ?", (now - GRACE_SECONDS,))

    def _open(self) -> None:
        with self._connection() as db:
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                raise Refusal("store_newer", path=self.path, version=version)
            if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise Failure("store_damaged")
            if version or db.execute("SELECT 1 FROM sqlite_master").fetchone():
                self._servers = self._index(db)
            elif not self._read_only:
                db.executescript(_SCHEMA)

    @staticmethod
    def _index(db: sqlite3.Connection) -> dict[int, Server]:
        try:
            rows = db.execute("SELECT id, roles, roles_enabled FROM servers")
            servers = {server: Server({}, json.loads(roles), bool(enabled)) for server, roles, enabled in rows}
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
            cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, "store_damaged")
            self.damaged = cause == "store_damaged"  # from then on, nothing writes to it
            raise Failure(cause) from error

    @contextmanager
    def _change(self) -> Iterator[sqlite3.Connection]:
        with self._writing, self._connection() as db:  # closing it without a commit undoes the change
            db.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; BEGIN IMMEDIATE")
            yield db
            servers = self._index(db)
            db.execute("COMMIT")
            self._servers = servers
