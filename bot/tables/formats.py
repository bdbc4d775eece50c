"""The formats of the stored data. A change to the schema, or to the fields of `knn_core.Table`, is a new step."""

import sqlite3

# Each step leads from one format to the next, and a new file goes through them all. Never edit a released step.
_FORMAT_1 = """
CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    absent_since REAL,                          -- Unix time; NULL while the bot is a member
    roles_enabled INTEGER NOT NULL DEFAULT 0,
    roles TEXT NOT NULL DEFAULT '{}'            -- JSON: house -> role id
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
"""
_FORMAT_2 = """
ALTER TABLE servers ADD application INTEGER;    -- the bot that was last a member; NULL until one is known to be
"""
# A table's description gains its cautions. Earlier formats kept which lines were left out, but not why.
_FORMAT_3 = """
UPDATE tables SET description = json_set(description, '$.sheet', NULL, '$.cautions', json(CASE
    WHEN json_array_length(description, '$.left_out') = 0 THEN json_array()
    ELSE json_array(json_array('rows_left_out', json_object(
        'reason', 'unrecorded', 'lines', json_extract(description, '$.left_out'), 'columns', json_array()
    )))
END)) WHERE json_valid(description);
UPDATE tables SET size = length(CAST(description AS BLOB)) + length(measures);
"""
_STEPS = (_FORMAT_1, _FORMAT_2, _FORMAT_3)
VERSION = len(_STEPS)


def upgrade(db: sqlite3.Connection, version: int) -> None:
    """Bring a file to the current format in one transaction. An empty file has the version 0."""
    db.execute("PRAGMA auto_vacuum = FULL")
    db.executescript(f"BEGIN IMMEDIATE; {''.join(_STEPS[version:])} PRAGMA user_version = {VERSION}; COMMIT;")
