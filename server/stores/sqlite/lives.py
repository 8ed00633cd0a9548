"""The lives that a database has noted, or those that an earlier release gave its tables."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Final

import msgspec

from rebelote.server.stores.interface import DAY_SECONDS, USUAL_LIVES, Lives
from rebelote.server.stores.lives import AskedLives, FoundLives, longest

from .file import FILE_NAME, connect, damage_in, damaged, schema_of

NOTE_LIVES: Final = "INSERT OR REPLACE INTO lives VALUES (1, ?, ?)"

_FILE_OF_RELEASE_2: Final = "keep-days.json"
# A server ran at the latest use of any table, and had not dropped these.
_LONGEST_UNUSED: Final = f"""
    SELECT ifnull(CAST((SELECT max(used_at) FROM tables) - min(used_at) AS INTEGER), 0)
        / {DAY_SECONDS}
    FROM tables WHERE lasting = ? AND used_at > 0
"""
# Shorter lives than these would hide a table that the usual ones show.
_OLDEST_SHOWN: Final = f"""
    SELECT ifnull(max(days), 0) FROM (
        SELECT CAST(strftime('%s') - used_at AS INTEGER) / {DAY_SECONDS} AS days
        FROM tables WHERE ifnull(lasting, 0) = ?1
    ) WHERE days < iif(?1, {USUAL_LIVES.lasting_days}, {USUAL_LIVES.days})
"""


def settle_lives(folder: Path, asked: AskedLives, *, is_server: bool) -> Lives:
    """Note and return them, in a folder that `prepare` has seen to. Raises `LivesError`."""
    with closing(connect(folder / FILE_NAME)) as db:
        found = find_lives(db, folder)
        lives = found.for_server(asked) if is_server else found.for_command(asked)
        if found != FoundLives(lives, is_noted=True):
            db.execute(NOTE_LIVES, lives)
    return lives


def find_lives(db: sqlite3.Connection, folder: Path) -> FoundLives:
    """In a file of any schema. Raises `DamagedFileError` if those that it noted are lost."""
    schema = schema_of(db)
    try:
        if schema >= 3 and (noted := db.execute("SELECT days, lasting_days FROM lives").fetchone()):
            return FoundLives(Lives(*noted), is_noted=True)
    except sqlite3.DatabaseError as error:
        raise damaged(cause) if (cause := damage_in(error)) else error from None
    least = Lives(0, 0)
    with suppress(sqlite3.DatabaseError):  # Nothing is dropped from a damaged file.
        if schema < 2:  # The first release had no choice.
            return FoundLives(
                USUAL_LIVES if db.execute("SELECT 1 FROM tables").fetchone() else least
            )
        # Release 0.2 noted longer ones beside the database, which may have been moved without that.
        with suppress(OSError, msgspec.DecodeError):
            noted = (folder / _FILE_OF_RELEASE_2).read_bytes()
            return FoundLives(msgspec.json.decode(noted, type=Lives))
        least = longest(_days(db, _LONGEST_UNUSED), _days(db, _OLDEST_SHOWN))
    if longest(least, USUAL_LIVES) == USUAL_LIVES:
        return FoundLives(least)
    return FoundLives(Lives(least.days + 1, least.lasting_days + 1), is_vague=True)  # Rounded up.


def _days(db: sqlite3.Connection, query: str) -> Lives:
    return Lives(*(db.execute(query, [lasting]).fetchone()[0] for lasting in (0, 1)))
