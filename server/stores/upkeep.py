"""What an administrator needs of a store: each log as a whole. None of it is a use of a table."""

from collections.abc import AsyncIterator
from typing import Protocol

from msgspec import Struct

from .interface import Lives, LogReader, Shelf


class Life(Struct, frozen=True):
    """How long a log is still to be kept, if nobody uses it."""

    seconds: int
    out_of: int
    """How long it was given, as far as whoever looked was told."""
    lasting: bool


class Whole(Struct, frozen=True):
    """A log and all that lies beside it, at one moment. Backups hold this type."""

    id: str
    life: Life
    entries: list[bytes]
    last: str
    """The id of the last entry."""
    snapshot: bytes | None
    records: dict[Shelf, dict[int, bytes]]
    guests: dict[str, str]


class Inventory(LogReader, Protocol):
    """Looks at a store, and changes nothing."""

    lives: Lives

    def ids(self) -> AsyncIterator[str]:
        """Each log once. One that is made or dropped meanwhile may or may not be among them."""

    async def life(self, table: str) -> Life | None:
        """None if the store has nothing of the table."""

    async def read_out(self, table: str) -> Whole | None:
        """All of it, in one step."""


class Upkeep(Protocol):
    """Each change is one step, after which every worker that has the table open reads it again."""

    async def delete(self, table: str) -> bool:
        """Leave nothing of the table, damaged or not. Says whether there was anything."""

    async def put_back(self, whole: Whole, *, overwrite: bool) -> bool:
        """Store it, unless its id is taken and may not be overwritten."""

    async def announce(self, table: str) -> None:
        """Have every worker that has the table open, this one too, catch up with its log."""
