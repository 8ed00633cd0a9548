BEGIN;

CREATE TABLE tables (id TEXT PRIMARY KEY, used_at INTEGER NOT NULL) WITHOUT ROWID;

CREATE TABLE log (
    table_id TEXT, version INTEGER, id TEXT NOT NULL, entry BLOB NOT NULL,
    PRIMARY KEY (table_id, version)
) WITHOUT ROWID;

-- The latest entries of all tables, until they are filed in `log`. For a moment one may be in both.
CREATE TABLE journal (
    line INTEGER PRIMARY KEY,
    table_id TEXT NOT NULL, version INTEGER NOT NULL, id TEXT NOT NULL, entry BLOB NOT NULL
);

CREATE TABLE snapshots (table_id TEXT PRIMARY KEY, snapshot BLOB NOT NULL);

CREATE TABLE hands (
    table_id TEXT, number INTEGER, record BLOB NOT NULL,
    PRIMARY KEY (table_id, number)
);

CREATE TABLE guests (
    table_id TEXT, member TEXT, name TEXT NOT NULL,
    PRIMARY KEY (table_id, member)
) WITHOUT ROWID;

CREATE TRIGGER forget AFTER DELETE ON tables BEGIN
    DELETE FROM log WHERE table_id = OLD.id;
    DELETE FROM snapshots WHERE table_id = OLD.id;
    DELETE FROM hands WHERE table_id = OLD.id;
    DELETE FROM guests WHERE table_id = OLD.id;
END;

PRAGMA user_version = 1;

COMMIT;
