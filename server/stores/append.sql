-- Inserting into this view compares and appends, so a whole batch is one statement:
-- the writing thread then waits for Python's lock once, not once per row.
CREATE TEMP VIEW appends (table_id, version, id, after, entry, snapshot, hand_number, hand_record)
AS SELECT NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL;

CREATE TEMP TRIGGER append INSTEAD OF INSERT ON appends BEGIN
    SELECT RAISE(ABORT, 'the log does not end there')
    WHERE NEW.version > 1 AND NOT EXISTS (
        SELECT 1 FROM log
        WHERE table_id = NEW.table_id AND version = NEW.version - 1 AND id = NEW.after
    );
    -- The primary key refuses this if the log has gone further.
    INSERT INTO log VALUES (NEW.table_id, NEW.version, NEW.id, NEW.entry);
    INSERT INTO tables
        SELECT NEW.table_id, CAST(strftime('%s') AS INTEGER) WHERE NEW.version = 1;
    INSERT OR REPLACE INTO snapshots
        SELECT NEW.table_id, NEW.snapshot WHERE NEW.snapshot NOT NULL;
    INSERT INTO hands
        SELECT NEW.table_id, NEW.hand_number, NEW.hand_record WHERE NEW.hand_record NOT NULL;
END;
