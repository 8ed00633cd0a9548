"""The rooms of one kind that a worker holds: one for each log that someone is at."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any, Generic, Protocol, TypeVar

from rebelote.server import metrics
from rebelote.server.log.formats import Snapshot
from rebelote.server.log.log import Log
from rebelote.server.log.replica import Replica


class Room(Protocol):
    """It closes itself once it has had no visitor for a while."""

    id: str
    visitors: int
    closed: bool

    @property
    def replica(self) -> Replica[Any, Any, Any]:
        """Its copy of the log."""

    def close(self) -> None:
        """Let go of the log."""


AnyRoom = TypeVar("AnyRoom", bound=Room)


class Rooms(dict[str, AnyRoom], Generic[AnyRoom]):
    """By id. `open_room` is also given what to call when the room closes."""

    def __init__(
        self,
        log_of: Callable[[str], Log[Any, Any]],
        open_room: Callable[[Log[Any, Any], Snapshot[Any], Callable[[AnyRoom], None]], AnyRoom],
    ) -> None:
        self._log_of = log_of
        self._open_room = open_room

    async def enter(self, room_id: str) -> AnyRoom:
        """The room, level with the store and with one more visitor. Raises `Refusal`."""
        while True:
            if room := self.get(room_id):
                await room.replica.catch_up()
            else:
                log = self._log_of(room_id)
                head = await log.load()
                if room_id in self:
                    continue
                room = self[room_id] = self._open_room(log, head, self._forget)
                metrics.rooms.inc()
            if not room.closed:
                room.visitors += 1
                return room

    @asynccontextmanager
    async def visit(self, room_id: str) -> AsyncIterator[AnyRoom]:
        """Enter, and leave again."""
        room = await self.enter(room_id)
        try:
            yield room
        finally:
            room.visitors -= 1

    def size_in_tables(self) -> int:
        """How many tables' rooms would take as much memory, roughly."""
        return len(self)

    def check_workers(self) -> None:
        """Another worker may have died, or an outage may have ended."""

    def close(self) -> None:
        for room in list(self.values()):
            room.close()

    def _forget(self, room: AnyRoom) -> None:
        del self[room.id]
        metrics.rooms.dec()
