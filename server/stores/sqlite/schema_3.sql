-- From schema 2 to 3.
BEGIN IMMEDIATE;

-- All that is left of a log that was deleted on purpose.
CREATE TABLE tombstones (id TEXT PRIMARY KEY, deleted_at INTEGER NOT NULL) WITHOUT ROWID;
CREATE INDEX tombstones_by_age ON tombstones (deleted_at);

PRAGMA user_version = 3;

COMMIT;
