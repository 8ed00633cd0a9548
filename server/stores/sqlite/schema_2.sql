-- From schema 1 to 2. It rewrites no row, so a large file takes no longer than a small one.
BEGIN IMMEDIATE;

-- Whether the table has the long life. NULL for one from schema 1, until its log has been read.
ALTER TABLE tables ADD COLUMN lasting INTEGER;

CREATE TABLE matches (
    table_id TEXT, number INTEGER, record BLOB NOT NULL,
    PRIMARY KEY (table_id, number)
);

CREATE TRIGGER forget_matches AFTER DELETE ON tables BEGIN
    DELETE FROM matches WHERE table_id = OLD.id;
END;

-- From a command to the running server: see mailbox.py.
CREATE TABLE letters (
    number INTEGER PRIMARY KEY, posted_at REAL NOT NULL, body BLOB NOT NULL, answer BLOB
);

PRAGMA user_version = 2;

COMMIT;
