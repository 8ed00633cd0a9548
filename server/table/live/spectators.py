"""A table's spectators on all workers, counted outside the log so that they never race players."""

import asyncio
import time
from collections.abc import Iterable
from itertools import chain, islice
from typing import Final

import msgspec
from msgspec.structs import replace

from rebelote.server.table.core import protocol
from rebelote.server.table.core.state import Erasure
from rebelote.server.worker.services import Services

from .viewers import Viewers
from .worker_notes import Headcount, Spectator

MOST_NAMED: Final = 20
_RECOUNT_SECONDS: Final = 1
_SILENCE_SECONDS: Final = 35


class Spectators:
    """This worker's headcount, and the latest from each of the others."""

    __slots__ = ("_counted_at", "_others", "_own", "_services", "_table_id", "_timer", "_viewers")

    def __init__(self, services: Services, table_id: str, viewers: Viewers) -> None:
        self._services = services
        self._table_id = table_id
        self._viewers = viewers
        self._own = Headcount()
        self._others: dict[str, tuple[float, Headcount]] = {}
        self._counted_at = 0.0
        self._timer: asyncio.TimerHandle | None = None

    def count_elsewhere(self) -> int:
        return sum(headcount.count for _, headcount in self._others.values())

    def people(self) -> Iterable[Spectator]:
        """The spectators whose names are known, each once."""
        lists = (self._own.people, *(headcount.people for _, headcount in self._others.values()))
        return {person.id: person for person in chain(*lists)}.values()

    def recount(self) -> None:
        """Refresh everyone's list of spectators, at most once a second."""
        if self._timer is None:
            wait = max(0, self._counted_at + _RECOUNT_SECONDS - time.monotonic())
            self._timer = asyncio.get_running_loop().call_later(wait, self._count)

    def announce(self, *, asks: bool = False) -> None:
        """Send this worker's headcount, if there may be anyone to hear it."""
        if asks or self._others:
            note = msgspec.msgpack.encode(replace(self._own, asks=asks))
            self._services.tasks.spawn(self._services.store.send_note(self._table_id, note))

    def hear(self, worker: str, headcount: Headcount) -> None:
        """Take another worker's headcount."""
        self._others[worker] = time.monotonic(), headcount
        self.recount()
        if headcount.asks:
            self.announce()

    def expect(self, workers: Iterable[str]) -> None:
        """These workers are said to hold the table, so they should be heard from."""
        for worker in workers:
            self._others.setdefault(worker, (time.monotonic(), Headcount()))

    def forget_absent(self) -> set[str]:
        """Drop and return the workers that have died, or have let go of this table."""
        heartbeat, now = self._services.heartbeat, time.monotonic()
        absent = {
            worker
            for worker, (heard_at, _) in self._others.items()
            if worker in heartbeat.gone
            or min(now - heard_at, heartbeat.steady_for()) > _SILENCE_SECONDS
        }
        for worker in absent:
            del self._others[worker]
            self.recount()
        return absent

    def forget_name(self, erasure: Erasure) -> None:
        """At once, without waiting for the other workers to say so."""
        for worker, (heard_at, headcount) in self._others.items():
            people = tuple(
                Spectator(each.id, erasure.pseudonym) if each.id in erasure.members else each
                for each in headcount.people
            )
            self._others[worker] = heard_at, replace(headcount, people=people)
        if self._timer:
            self._timer.cancel()
        self._count()

    def _count(self) -> None:
        self._timer, self._counted_at = None, time.monotonic()
        watching = [each for each in self._viewers.here.values() if each.is_watching]
        people = tuple(Spectator(viewer.id, viewer.name) for viewer in watching[:MOST_NAMED])
        before, self._own = self._own, Headcount(len(watching), people)
        if self._own != before:
            self.announce()
        named = [
            protocol.PersonView(id=each.id, name=each.name)
            for each in islice(self.people(), MOST_NAMED)
        ]
        count = len(watching) + self.count_elsewhere()
        # One person with tabs on two workers is one spectator, where the names can tell.
        count = len(named) if count <= MOST_NAMED else count
        self._viewers.show_spectators({"count": count, "people": named})
