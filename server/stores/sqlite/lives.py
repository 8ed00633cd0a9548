"""The lives that a database has noted, or those that an earlier release gave its tables."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Final

import msgspec

from rebelote.server.stores.interface import DAY_SECONDS, USUAL_LIVES, Lives
from rebelote.server.stores.lives import Asked, Found, longest

from .file import FILE_NAME, connect, damage_in, damaged, schema_of

NOTE_LIVES: Final = "INSERT OR REPLACE INTO lives VALUES (1, ?, ?)"

_FILE_OF_RELEASE_2: Final = "keep-days.json"
# A server ran at the latest use of any table, and had not dropped these.
_LONGEST_UNUSED: Final = f"""
    SELECT ifnull(CAST((SELECT max(used_at) FROM tables) - min(used_at) AS INTEGER), 0)
        / {DAY_SECONDS}
    FROM tables WHERE lasting = ? AND used_at > 0
"""


def settle_lives(folder: Path, asked: Asked, *, is_server: bool) -> Lives:
    """Note and return them, in a folder that `prepare` has seen to. Raises `LivesError`."""
    with closing(connect(folder / FILE_NAME)) as db:
        found = find_lives(db, folder)
        lives = found.for_server(asked) if is_server else found.for_command(asked)
        if found != Found(lives, is_noted=True):
            db.execute(NOTE_LIVES, lives)
    return lives


def find_lives(db: sqlite3.Connection, folder: Path) -> Found:
    """In a file of any schema. Raises `DamagedFileError` if those that it noted are lost."""
    schema = schema_of(db)
    try:
        if schema >= 3 and (noted := db.execute("SELECT days, lasting_days FROM lives").fetchone()):
            return Found(Lives(*noted), is_noted=True)
    except sqlite3.DatabaseError as error:
        raise damaged(cause) if (cause := damage_in(error)) else error from None
    if schema < 2:
        return Found()  # The first release had no choice.
    # Release 0.2 noted longer ones beside the database, which may have been moved without that.
    with suppress(OSError, msgspec.DecodeError):
        return Found(msgspec.json.decode((folder / _FILE_OF_RELEASE_2).read_bytes(), type=Lives))
    least = Lives(0, 0)
    with suppress(sqlite3.DatabaseError):  # Nothing is dropped from a damaged file.
        least = Lives(*(db.execute(_LONGEST_UNUSED, [lasting]).fetchone()[0] for lasting in (0, 1)))
    return Found(longest(least), is_vague=longest(least, USUAL_LIVES) != USUAL_LIVES)
