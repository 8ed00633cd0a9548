"""One table on one worker: what joins its replica to its audience, its crowd and its clocks."""

import asyncio
import random
import time
from collections.abc import Callable
from typing import Final

import msgspec

from rebelote.server.limits import Bucket
from rebelote.server.refusals import NewerRelease, Refusal
from rebelote.server.table.decide import removed
from rebelote.server.table.state import Bot, Table
from rebelote.server.table.views import listing

from .attendance import Attendance
from .audience import Audience, Viewer
from .chores import Chore
from .connection import DO_NOT_RETRY, RESTARTING, Connection
from .crowd import Crowd
from .entries import Snapshot
from .notes import Headcount, Said, pack_note, unpack_note
from .replica import Replica
from .services import Services
from .steward import Steward

_TICK_SECONDS: Final = 10
_TOUCH_SECONDS: Final = 3600


class Room:
    """Lives while someone is connected, and a little longer."""

    def __init__(
        self, services: Services, table_id: str, head: Snapshot, on_close: Callable[["Room"], None]
    ) -> None:
        self.id = table_id
        self.services = services
        self.replica = Replica(
            services.store, services.worker, table_id, head, self, services.moment
        )
        self.audience = Audience(head.table, head.version)
        self.crowd = Crowd(services, table_id, self.audience)
        self.spectator_chat = Bucket(services.settings.limits.spectator_chat)
        self.visitors = 0
        """Sockets that are in the room or on their way in."""
        self.closed = False
        self.watchers: set[Callable[[], None]] = set()
        """Each is called when the lobby has changed."""

        self._on_close = on_close
        self._attendance = Attendance(services, self.replica, self.audience.viewers)
        self._steward = Steward(services, self.replica)
        self._catching_up = Chore(services.tasks, self.replica.catch_up)
        self._listed = False
        self._touched_at = time.monotonic()
        self._ticked_version = head.version
        self._ticker = self._tick_in(_TICK_SECONDS * random.uniform(0.5, 1.5))

        services.store.subscribe(table_id, self)
        services.tasks.spawn(services.store.touch(table_id))
        self._lobby_changed()

    @property
    def table(self) -> Table:
        """The latest state that this worker knows to be stored."""
        return self.replica.head.table

    # People.

    async def welcome(self, connection: Connection, viewer: Viewer) -> None:
        """Mark a socket's arrival, then send it the view. Raises `Refusal`."""
        await self._attendance.take()
        if viewer.id in self.table.lobby.removed:
            raise removed()
        self.audience.welcome(connection, viewer)
        self.crowd.recount()
        self._steward.review()

    def leave(self, connection: Connection, viewer: Viewer) -> None:
        """Mark a socket's departure."""
        self.audience.drop(connection, viewer)
        self._attendance.check()
        self.crowd.recount()
        if not self.audience.viewers:
            self._steward.rest()

    async def say(self, said: Said) -> None:
        """Pass a chat message to everyone, on every worker."""
        await self.services.store.send_note(self.id, pack_note(said))
        self.audience.show_chat(said)

    # The replica's observer.

    def table_changed(self, before: Table, *, afresh: bool) -> None:
        head = self.replica.head
        table = head.table
        lobby_changed = table.lobby is not before.lobby
        if lobby_changed:
            for connection in self.audience.connections_of(table.lobby.removed):
                connection.turn_away(removed(), DO_NOT_RETRY)
        if afresh:
            self.audience.start_afresh(table, head.version)
            self._steward.rest()
        else:
            self.audience.show(table, head.version)
        if lobby_changed:
            self._lobby_changed()
        if self.audience.viewers:
            self._steward.review()

    def table_in_doubt(self) -> None:
        self._catching_up.request()

    def table_lost(self, why: Refusal) -> None:
        for connection in self.audience.connections_of(self.audience.viewers):
            connection.turn_away(why, RESTARTING if isinstance(why, NewerRelease) else DO_NOT_RETRY)
        self.close()

    # The store's listener.

    def entry_heard(self, worker: str, entry: bytes) -> None:
        self._attendance.heard_from(worker)
        self.replica.hear(entry)

    def note_heard(self, worker: str, note: bytes) -> None:
        self._attendance.heard_from(worker)
        match unpack_note(note):
            case Said() as said:
                self.audience.show_chat(said)
            case Headcount() as headcount:
                self.crowd.hear(worker, headcount)

    def subscribed(self) -> None:
        self._catching_up.request()
        self.crowd.announce(asks=True)

    # Upkeep.

    def check_workers(self) -> None:
        """Another worker may have died, or an outage may have ended."""
        self._attendance.mark_absent(self.crowd.forget_absent())
        self._attendance.check()

    def close(self) -> None:
        """Let go of the table. It stays in the store."""
        if self.closed:
            return
        self.closed = True
        self.replica.detach()
        self._steward.rest()
        self._catching_up.drop()
        self._attendance.drop()
        self._ticker.cancel()
        self.services.store.unsubscribe(self.id)
        self._on_close(self)

    def _tick_in(self, seconds: float) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(seconds, self._tick)

    def _tick(self) -> None:
        store, now = self.services.store, time.monotonic()
        is_empty = not self.visitors and self._attendance.is_settled
        if is_empty or now - self._touched_at > _TOUCH_SECONDS:
            self._touched_at = now
            self.services.tasks.spawn(store.touch(self.id))
        self._list()
        if is_empty:
            self.close()
            return
        self._ticker = self._tick_in(_TICK_SECONDS)
        # Pub/sub is only the fast path: a quiet table reads the log to be sure.
        if store.shared and self.replica.head.version == self._ticked_version:
            self._catching_up.request()
        self._ticked_version = self.replica.head.version
        self.crowd.announce()
        self.check_workers()

    def _lobby_changed(self) -> None:
        lobby, services = self.table.lobby, self.services
        others = self._attendance.other_workers()
        services.pulse.watch(others)
        self.crowd.expect(others)
        self.crowd.recount()
        self._attendance.check()
        levels = {each.level for each in lobby.seats if isinstance(each, Bot)}
        services.thinkers.expect(levels, hints=lobby.options.hints)
        self._list()
        for watcher in list(self.watchers):
            watcher()

    def _list(self) -> None:
        options = self.table.lobby.options
        shown = options.listed and not options.locked and bool(self.visitors)
        if shown or self._listed:
            self._listed = shown
            entry = msgspec.json.encode({"id": self.id, **listing(self.table)}) if shown else None
            self.services.tasks.spawn(self.services.store.set_listing(self.id, entry))
