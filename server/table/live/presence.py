"""Keeps the log right about which members are connected, and through which workers."""

from collections.abc import Callable, Container
from functools import partial

from rebelote.server.ids import MemberId
from rebelote.server.refusals import Unavailable
from rebelote.server.table.core.draft import TableDraft
from rebelote.server.table.core.seats.people import note_presence
from rebelote.server.table.core.state import WorkerId
from rebelote.server.worker.background import Chore
from rebelote.server.worker.services import Services

from .table_log import TableReplica


class Presence:
    """A worker speaks for its own sockets, and for those of a worker that has gone."""

    __slots__ = ("_absent", "_chore", "_here", "_replica", "_services")

    def __init__(
        self, services: Services, replica: TableReplica, here: Container[MemberId]
    ) -> None:
        self._services = services
        self._replica = replica
        self._here = here
        self._absent: set[WorkerId] = set()
        self._chore = Chore(services.tasks, self._correct)

    @property
    def is_settled(self) -> bool:
        """Whether nothing is waiting to be stored."""
        return not self._chore.busy

    def other_workers(self) -> set[WorkerId]:
        """Those that hold a member's socket, by the log, and are not known to have left."""
        members = self._replica.head.state.setup.members.values()
        named = {worker for member in members for worker in member.workers}
        self._absent &= named
        return named - self._absent - {self._services.worker}

    def mark_absent(self, workers: set[WorkerId]) -> None:
        """These workers no longer hold the table, whether or not they live."""
        self._absent |= workers

    def heard_from(self, worker: WorkerId) -> None:
        """The worker lives, and holds the table."""
        self._services.heartbeat.heard_from(worker)
        self._absent.discard(worker)

    def check(self) -> None:
        """Have the log corrected soon, if it is wrong."""
        if self._correction():
            self._chore.request()

    async def take(self) -> None:
        """Correct the log now, or as soon as the store allows."""
        try:
            await self._correct()
        except Unavailable:
            self._chore.request()

    def drop(self) -> None:
        self._chore.drop()

    async def _correct(self) -> None:
        if decide := self._correction():
            await self._replica.commit(decide)

    def _correction(self) -> Callable[[TableDraft], None] | None:
        worker = self._services.worker
        gone = self._services.heartbeat.gone | self._absent
        for member in self._replica.head.state.setup.members.values():
            is_right = (worker in member.workers) == (member.id in self._here)
            if not is_right or not gone.isdisjoint(member.workers):
                return partial(note_presence, worker, self._here, gone)
        return None
