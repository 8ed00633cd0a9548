"""What a server has on its disk, read behind its back."""

_ENTRIES = """
    SELECT entry FROM (SELECT * FROM log UNION SELECT table_id, version, id, entry FROM journal)
    WHERE table_id = ? ORDER BY version
"""


def sqlite_log(db, table_id):
    return [entry for (entry,) in db.execute(_ENTRIES, [table_id])]
