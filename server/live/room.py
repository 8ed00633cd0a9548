"""One table on one worker: its replica, its audience, and the upkeep between them."""

import asyncio
import random
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Final

import msgspec

from rebelote.server.limits import Bucket
from rebelote.server.refusals import Refusal, Unavailable
from rebelote.server.table.decide import removed, take_attendance
from rebelote.server.table.draft import Draft
from rebelote.server.table.state import Bot, Table
from rebelote.server.table.views import listing

from .audience import DO_NOT_RETRY, RESTARTING, Audience, Connection, Viewer
from .chores import Chore
from .crowd import Crowd
from .entries import Snapshot
from .notes import Headcount, Said, pack_note, unpack_note
from .replica import Replica
from .services import Services
from .steward import Steward

_TICK_SECONDS: Final = 10
_TOUCH_SECONDS: Final = 3600
_HEADCOUNT_SECONDS: Final = 1
_CHAT_KEPT: Final = 30


class Room:
    """Lives while someone is connected, and a little longer."""

    def __init__(
        self, services: Services, table_id: str, head: Snapshot, on_close: Callable[["Room"], None]
    ) -> None:
        self.id = table_id
        self.services = services
        self.replica = Replica(services.store, services.worker, table_id, head, self)
        self.audience = Audience(head.table, head.version)
        self.crowd = Crowd()
        self.visitors = 0
        """Sockets that are in the room or on their way in."""
        self.closed = False
        self.spectator_chat = Bucket(services.settings.limits.spectator_chat)

        self._on_close = on_close
        self._steward = Steward(services, self.replica)
        self._chat: deque[Said] = deque(maxlen=_CHAT_KEPT)
        self._shown = head.table
        self._listed = False
        self._absent_workers: set[str] = set()
        self._ply_at = self._ticked_at = self._touched_at = time.monotonic()
        self._counted_at = 0.0
        self._recount: asyncio.TimerHandle | None = None
        self._loop = asyncio.get_running_loop()
        self._ticker = self._loop.call_later(_TICK_SECONDS * random.uniform(0.5, 1.5), self._tick)
        self._catching_up = Chore(services.tasks, self.replica.catch_up)
        self._attendance = Chore(services.tasks, self._take_attendance)

        services.store.subscribe(table_id, self)
        services.tasks.spawn(services.store.touch(table_id))
        self._lobby_changed()

    @property
    def table(self) -> Table:
        """The latest state that this worker knows to be stored."""
        return self.replica.head.table

    async def commit(self, decide: Callable[[Draft], None]) -> None:
        """Decide and store. Raises `Refusal`."""
        try:
            await self.replica.commit(decide)
        except Unavailable:
            self._catching_up.request()  # It may have landed all the same.
            raise

    # People.

    async def welcome(self, connection: Connection, viewer: Viewer) -> None:
        """Mark a socket's arrival, then send it the view."""
        try:
            await self._take_attendance()
        except Unavailable:
            self._attendance.request()
        if viewer.id in self.table.lobby.removed:
            raise removed()
        self._send_welcome(connection, viewer)
        self.recount()
        self._steward.review()

    def leave(self, connection: Connection, viewer: Viewer) -> None:
        """Mark a socket's departure."""
        self.audience.drop(connection, viewer)
        if not self.closed:
            self._check_attendance()
            self.recount()
        if not self.audience.viewers:
            self._steward.rest()

    async def say(self, said: Said) -> None:
        """Pass a chat message to everyone, on every worker."""
        await self.services.store.send_note(self.id, pack_note(said))
        self._show_chat(said)

    def recount(self) -> None:
        """Refresh the spectators' list, at most once a second."""
        if self._recount is None:
            wait = max(0, self._counted_at + _HEADCOUNT_SECONDS - time.monotonic())
            self._recount = self._loop.call_later(wait, self._count_crowd)

    # The replica's observer.

    def table_changed(self, *, afresh: bool) -> None:
        if self.closed:
            return
        before, table = self._shown, self.table
        self._shown = table
        if table.ply != before.ply:
            self._ply_at = time.monotonic()
        if table.lobby.removed is not before.lobby.removed:
            self._show_the_removed_out()
        if afresh:
            self._start_afresh()
        else:
            self.audience.show(table, self.replica.head.version)
        if table.lobby is not before.lobby:
            self._lobby_changed()
        if self.audience.viewers:
            self._steward.review()

    def table_lost(self, why: Refusal) -> None:
        for connection in self.audience.connections():
            connection.turn_away(why, DO_NOT_RETRY if why.code == "not_found" else RESTARTING)
        self.close()

    # The store's listener.

    def entry_heard(self, worker: str, entry: bytes) -> None:
        self._heard_from(worker)
        if not self.replica.hear(entry):
            self._catching_up.request()

    def note_heard(self, worker: str, note: bytes) -> None:
        self._heard_from(worker)
        match unpack_note(note):
            case Said() as said:
                self._show_chat(said)
            case Headcount() as headcount:
                self.crowd.hear(worker, headcount)
                self.recount()
                if headcount.asks:
                    self._announce()

    def subscribed(self) -> None:
        self._catching_up.request()
        self._announce(asks=True)

    # Upkeep.

    def check_workers(self) -> None:
        """Another worker may have died, or an outage may have ended."""
        pulse = self.services.pulse
        if absent := self.crowd.forget_absent(pulse.gone, pulse.steady_for()):
            self._absent_workers |= absent
            self.recount()
        self._check_attendance()

    def close(self) -> None:
        """Let go of the table. It stays in the store."""
        if self.closed:
            return
        self.closed = True
        self._steward.rest()
        self._catching_up.drop()
        self._attendance.drop()
        self._ticker.cancel()
        if self._recount:
            self._recount.cancel()
        self.services.store.unsubscribe(self.id)
        self._on_close(self)

    def _tick(self) -> None:
        store, tasks, now = self.services.store, self.services.tasks, time.monotonic()
        is_empty = not self.visitors and not self._attendance.busy
        if is_empty or now - self._touched_at > _TOUCH_SECONDS:
            self._touched_at = now
            tasks.spawn(store.touch(self.id))
        self._list()
        if is_empty:
            return self.close()
        self._ticker = self._loop.call_later(_TICK_SECONDS, self._tick)
        # Pub/sub is only the fast path: a quiet table reads the log to be sure.
        if store.shared and self._ply_at < self._ticked_at:
            self._catching_up.request()
        self._ticked_at = now
        if self.crowd.has_others:
            self._announce()
        return self.check_workers()

    def _lobby_changed(self) -> None:
        lobby, services = self.table.lobby, self.services
        others = {w for member in lobby.members.values() for w in member.workers} - {
            services.worker
        }
        services.pulse.watch(others)
        self._absent_workers &= others
        for worker in others - self._absent_workers:
            self.crowd.expect(worker)
        levels = {each.level for each in lobby.seats if isinstance(each, Bot)}
        services.thinkers.expect(levels, hints=lobby.options.hints)
        self._check_attendance()
        self.recount()
        self._list()

    def _attendance_now(self) -> Callable[[Draft], None] | None:
        """What to commit, if the log is wrong about who is connected."""
        worker, here = self.services.worker, self.audience.viewers
        gone = self.services.pulse.gone | self._absent_workers
        for member in self.table.lobby.members.values():
            is_right = (worker in member.workers) == (member.id in here)
            if not is_right or not gone.isdisjoint(member.workers):
                return partial(take_attendance, worker, here, gone)
        return None

    def _check_attendance(self) -> None:
        if self._attendance_now():
            self._attendance.request()

    async def _take_attendance(self) -> None:
        if decide := self._attendance_now():
            await self.commit(decide)

    def _heard_from(self, worker: str) -> None:
        self.services.pulse.heard_from(worker)
        self._absent_workers.discard(worker)

    def _count_crowd(self) -> None:
        self._recount, self._counted_at = None, time.monotonic()
        if self.crowd.count_own(self.audience.viewers.values()) and self.crowd.has_others:
            self._announce()
        self.audience.show_crowd(self.crowd.view())

    def _announce(self, *, asks: bool = False) -> None:
        note = pack_note(msgspec.structs.replace(self.crowd.own, asks=asks))
        self.services.tasks.spawn(self.services.store.send_note(self.id, note))

    def _list(self) -> None:
        options = self.table.lobby.options
        shown = options.listed and not options.locked and bool(self.visitors)
        if shown or self._listed:
            self._listed = shown
            entry = msgspec.json.encode({"id": self.id, **listing(self.table)}) if shown else None
            self.services.tasks.spawn(self.services.store.set_listing(self.id, entry))

    def _show_chat(self, said: Said) -> None:
        self._chat.append(said)
        self.audience.broadcast(msgspec.to_builtins(said))

    def _show_the_removed_out(self) -> None:
        for member in self.table.lobby.removed:
            if viewer := self.audience.viewers.get(member):
                for connection in viewer.connections:
                    connection.turn_away(removed(), DO_NOT_RETRY)

    def _start_afresh(self) -> None:
        """The store holds another history than the one that was shown."""
        waiting = [
            (c, v) for v in self.audience.viewers.values() for c in v.connections if c.welcomed
        ]
        for connection, _ in waiting:
            connection.welcomed = False
        self.audience.show(self.table, self.replica.head.version)
        for connection, viewer in waiting:
            self._send_welcome(connection, viewer)
        self._steward.rest()

    def _send_welcome(self, connection: Connection, viewer: Viewer) -> None:
        elapsed = round((time.monotonic() - self._ply_at) * 1000)
        self.audience.welcome(connection, viewer, {"elapsed": elapsed, "chat": list(self._chat)})
