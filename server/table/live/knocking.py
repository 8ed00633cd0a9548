"""Someone waiting outside a locked table. They are shown nothing of it until they are let in."""

from functools import partial

from rebelote.server.refusals import Refusal, Unavailable
from rebelote.server.table.core.draft import Actor
from rebelote.server.table.core.protocol import Knocking
from rebelote.server.table.core.seats.requests import can_answer_the_door, knock
from rebelote.server.worker.connection import DO_NOT_RETRY, TRY_LATER, Connection

from . import admission
from .room import TableRoom
from .viewers import Viewer


class KnockSession:
    """Follows the setup from `start` until the answer, or until `stop`."""

    def __init__(self, room: TableRoom, connection: Connection, viewer: Viewer) -> None:
        self._room = room
        self._connection = connection
        self._viewer = viewer
        self._is_heard: bool | None = None

    async def start(self, actor: Actor) -> None:
        """Put the request to the table. Raises `Refusal`."""
        try:
            await self._room.replica.commit(partial(knock, actor))
        except Refusal as refusal:
            if refusal.code == "not_allowed":
                raise Refusal("locked", refusal.message, refusal.reason) from None
            raise
        self._room.watchers.add(self._look)
        self._look()

    def stop(self) -> None:
        self._room.watchers.discard(self._look)

    def _look(self) -> None:
        setup, member = self._room.table.setup, self._viewer.id
        if setup.request_of(member):
            if (is_heard := can_answer_the_door(setup)) != self._is_heard:
                self._is_heard = is_heard
                token = self._connection.token  # It lets them erase the name that they gave.
                self._connection.send(Knocking(type="knocking", present=is_heard, token=token))
            return
        self.stop()
        news = setup.news.get(member)
        if member in setup.let_in:
            self._room.services.tasks.spawn(self._come_in())
        elif news and news.kind == "refused":
            refusal = Refusal("locked", "those at the table did not let you in", "turned_away")
            self._connection.turn_away(refusal, DO_NOT_RETRY)
        else:
            self._connection.turn_away(Unavailable("your knock was lost"), TRY_LATER)

    async def _come_in(self) -> None:
        await admission.remember(self._room, self._viewer.id, self._viewer.name)
        await self._room.welcome(self._connection, self._viewer)
