"""Finds out that a table's store has gone back in time, or may have, and has that stored."""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial

from rebelote.server.ids import MemberId
from rebelote.server.log.replica import writer_of
from rebelote.server.refusals import Unavailable
from rebelote.server.table.core.draft import TableDraft
from rebelote.server.table.core.play import setbacks
from rebelote.server.table.core.state import Table, WorkerId
from rebelote.server.worker.background import Chore
from rebelote.server.worker.services import Services

from .table_log import TableReplica


class Recovery:
    """A worker that holds a table sees its log go back. When none did, only the players know.

    That is so of a *cold* table: every worker that its log last spoke of has gone.
    """

    __slots__ = ("_chore", "_doubted_hand", "_found", "_is_cold", "_replica", "_witnesses")

    def __init__(self, services: Services, replica: TableReplica) -> None:
        self._replica = replica
        self._chore = Chore(services.tasks, replica.settle)
        self._found = replica.head.state
        self._witnesses = _holders(self._found) or {writer_of(replica.head.id)}
        """The workers that would have seen a loss, while none has shown that it lives."""
        self._is_cold = False
        self._doubted_hand: int | None = None
        """A player has seen more of it, which counts if the table turns out to be cold."""
        if services.worker in self._witnesses and _holders(self._found):
            self.have_gone({services.worker})  # Its sockets are not what the log says.
        services.heartbeat.watch(self._witnesses - {services.worker})

    @property
    def is_settled(self) -> bool:
        """Whether nothing is waiting to be stored."""
        return not self._chore.busy

    def went_back(self, known: Table) -> None:
        """The store has lost entries that this worker had."""
        self._owe(partial(setbacks.recover, known))

    def heard_from(self, worker: WorkerId) -> None:
        """The worker lives, and holds the table."""
        if worker in self._witnesses:
            self._witnesses.clear()

    def have_gone(self, workers: Collection[WorkerId]) -> None:
        """These workers are dead, or do not hold the table."""
        if self._witnesses:
            self._witnesses.difference_update(workers)
            self._is_cold = not self._witnesses
            if self._is_cold and _holders(self._found):
                self._owe(partial(setbacks.reseed, self._found))
            self._void_if_doubted()

    async def hear_of(self, member: MemberId, ply: int) -> None:
        """Someone who is coming in says which ply they last saw. Raises `Refusal`."""
        await self._settle()
        table = self._replica.head.state
        if not setbacks.is_ahead(table, member, ply):
            return
        if setbacks.is_in_doubt(table):
            self._owe(partial(setbacks.void, table.hand_number))
        elif table.ply < self._found.ply + setbacks.DOUBTFUL_PLIES:
            # Nobody gains by a new seed, so for that much anyone's word will do.
            self._owe(partial(setbacks.reseed, self._found, invites_doubt=False))
            self._doubted_hand = self._found.hand_number
            self._void_if_doubted()
        await self._settle()

    def drop(self) -> None:
        self._chore.drop()

    def _void_if_doubted(self) -> None:
        if self._is_cold and self._doubted_hand is not None:
            self._owe(partial(setbacks.void, self._doubted_hand))

    def _owe(self, decide: Callable[[TableDraft], None]) -> None:
        self._replica.owe(decide)
        self._chore.request()

    async def _settle(self) -> None:
        with suppress(Unavailable):  # A full disk keeps nobody from watching.
            await self._replica.settle()


def _holders(table: Table) -> set[WorkerId]:
    return {worker for member in table.setup.members.values() for worker in member.workers}
