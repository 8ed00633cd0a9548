"""One worker's copy of a table's log. No worker owns a table, and the store always wins."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Final, Protocol

import msgspec

from rebelote.server import metrics
from rebelote.server.refusals import Damaged, NewerRelease, Refusal, Unavailable
from rebelote.server.stores.contract import Append, Store
from rebelote.server.table.draft import Draft, Luck
from rebelote.server.table.events import Opened
from rebelote.server.table.moment import Moment
from rebelote.server.table.state import Lobby, Table
from rebelote.server.table.tidy import tidy

from .damage import report_damage, report_recovery
from .entries import Entry, Snapshot, pack, unpack
from .replay import after, load, read

SNAPSHOT_EVERY: Final = 64
_MOST_ATTEMPTS: Final = 30
_MOST_MENDS: Final = 3
_entry_numbers: Final = count(1)


class Observer(Protocol):
    """Is told of a replica's changes, which the store always has first."""

    def table_changed(self, before: Table, *, afresh: bool) -> None:
        """`afresh` means that the new state does not follow from the old one."""

    def table_in_doubt(self) -> None:
        """The store may hold more than the replica does, so a catch-up is needed."""

    def table_lost(self, why: Refusal) -> None:
        """The table is gone, or this worker cannot read it."""


def new_luck() -> Luck:
    """From the system's secure randomness."""
    random = secrets.token_bytes(33)
    return Luck(seed=random[1:].hex(), first_dealer=random[0] % 4)


async def start_log(store: Store, worker: str, table_id: str, lobby: Lobby) -> bool:
    """Store a new table, unless its id is taken."""
    entry = Entry(1, _new_entry_id(worker), "", [Opened(lobby)])
    return await store.append(Append(table_id, 1, entry.id, "", pack(entry)))


class Replica:
    """Follows the log, and appends to it."""

    def __init__(
        self,
        store: Store,
        worker: str,
        table_id: str,
        head: Snapshot,
        observer: Observer,
        moment: Callable[[], Moment],
    ) -> None:
        self.head = head
        self._store = store
        self._worker = worker
        self._table_id = table_id
        self._observer: Observer | None = observer
        self._moment = moment
        self._luck = new_luck()
        # Loading may have found no snapshot that it could use.
        self._owes_snapshot = head.version > SNAPSHOT_EVERY
        # Only spares this worker's own commands from racing each other.
        self._appending = asyncio.Lock()

    @property
    def wrote_last(self) -> bool:
        """Whether the latest entry is this worker's."""
        return self.head.id.startswith(self._worker)

    def detach(self) -> None:
        """Tell the observer no more, and let go of it."""
        self._observer = None

    async def commit(self, decide: Callable[[Draft], None]) -> None:
        """Decide, store, and only then apply. Raises `Refusal`.

        The loser of a race decides again. So does a refusal, which might come from being behind.
        """
        is_level, mends = False, 0
        for _ in range(_MOST_ATTEMPTS):
            async with self._appending:
                base = self.head
                draft = Draft(base.table, self._luck, self._moment())
                was_outrun = False
                try:
                    decide(draft)
                except Refusal:
                    if is_level:
                        raise
                else:
                    if await self._append(draft) if draft.events else is_level:
                        return
                    was_outrun = bool(draft.events)
            await self.catch_up()
            is_level = True
            if was_outrun and self.head is base:  # By nobody: the store has lost its place.
                await self._mend(mends := mends + 1)
        raise Unavailable("the table is very busy")

    async def catch_up(self) -> None:
        """Come level with the store. Raises `Refusal`."""
        try:
            while not await self._try_catching_up():
                pass
        except Refusal as refusal:
            self._give_up_if_final(refusal)
            raise

    def hear(self, packed: bytes) -> None:
        """Apply another worker's entry, if it is the next one."""
        try:
            entry = unpack(packed, Entry)
            if entry.id == self.head.id:
                return
            head = after(self.head, [entry])
        except (Damaged, NewerRelease):
            self._doubt()
        else:
            self._move_to(head)

    async def _try_catching_up(self) -> bool:
        head = self.head
        with suppress(Damaged):  # A snapshot may make up for it.
            entries = await read(self._store, self._table_id, head.version)
            ids = [entry.id for entry in entries]
            if ids[:1] == [head.id]:
                # The head may have moved while the store was answering.
                if self.head.id in ids[:-1]:
                    self._move_to(after(self.head, entries[ids.index(self.head.id) + 1 :]))
                return self.head.id == ids[-1] or self.head.version > entries[-1].version
        stored = await load(self._store, self._table_id)
        if self.head is not head:
            return False
        if (stored.version, stored.id) != (head.version, head.id):
            self._move_to(stored, afresh=True)
        return True

    async def _mend(self, attempt: int) -> None:
        head = self.head
        try:
            if attempt > _MOST_MENDS:
                raise Damaged("the store has lost track of where its log ends")
            for entry in (await self._store.read(self._table_id, head.version))[:1]:
                await self._store.mend(self._table_id, head.version, head.id, entry)
        except Damaged as damage:
            self._give_up_if_final(damage)
            raise
        self._owes_snapshot = True  # It may have gone the same way.
        report_recovery(self._table_id, "the store had lost track of where its log ends")

    async def _append(self, draft: Draft) -> bool:
        base = self.head
        if draft.lobby is not base.table.lobby:
            tidy(draft)
            self._luck = new_luck()  # It may have been used: a deal changes the lobby.
        new = Snapshot(base.version + 1, _new_entry_id(self._worker), draft.table)
        entry = pack(Entry(new.version, new.id, base.id, draft.events))
        snapshot = pack(new) if self._owes_snapshot or not new.version % SNAPSHOT_EVERY else None
        append = Append(self._table_id, new.version, new.id, base.id, entry, snapshot)
        if draft.finished_hand:
            number, record = draft.finished_hand
            append = append._replace(hand_number=number, hand_record=msgspec.json.encode(record))
        try:
            if not await self._store.append(append):
                return False
        except Unavailable:
            self._doubt()  # It may have landed all the same.
            raise
        except Damaged as damage:
            self._give_up_if_final(damage)
            raise
        self._owes_snapshot = False
        metrics.plies.inc(new.table.ply - base.table.ply)
        # Otherwise a catch-up has read it from the store already.
        if self.head.id == base.id:
            self._move_to(new)
        return True

    def _move_to(self, head: Snapshot, *, afresh: bool = False) -> None:
        before, self.head = self.head.table, head
        if self._observer:
            self._observer.table_changed(before, afresh=afresh)

    def _give_up_if_final(self, refusal: Refusal) -> None:
        if isinstance(refusal, Damaged):
            report_damage(self._table_id, refusal.cause)
        is_final = refusal.code == "not_found" or isinstance(refusal, Damaged | NewerRelease)
        if is_final and self._observer:
            self._observer.table_lost(refusal)

    def _doubt(self) -> None:
        if self._observer:
            self._observer.table_in_doubt()


def _new_entry_id(worker: str) -> str:
    return f"{worker}{next(_entry_numbers):x}"
