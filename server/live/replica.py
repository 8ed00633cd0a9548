"""One worker's copy of a table's log. No worker owns a table, and the store always wins."""

import asyncio
import secrets
from collections.abc import Callable
from itertools import count
from typing import Final, Protocol

import msgspec

from rebelote.server import metrics
from rebelote.server.refusals import Damaged, NewerRelease, Refusal, Unavailable, no_such_table
from rebelote.server.stores.contract import Append, Store
from rebelote.server.table.apply import apply
from rebelote.server.table.draft import Draft, Luck
from rebelote.server.table.events import Opened
from rebelote.server.table.moment import Moment
from rebelote.server.table.state import Lobby, Table
from rebelote.server.table.tidy import tidy

from .entries import Entry, Snapshot, is_current, pack, unpack

SNAPSHOT_EVERY: Final = 64
_MOST_ATTEMPTS: Final = 30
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


async def load(store: Store, table_id: str) -> Snapshot:
    """The table as the store has it. Raises `Refusal`."""
    if (packed := await store.snapshot(table_id)) and is_current(packed):
        snapshot = unpack(packed, Snapshot)
        entries = await _read(store, table_id, snapshot.version)
        if entries and entries[0].id == snapshot.id:
            return _after(snapshot, entries[1:])
    entries = await _read(store, table_id, 1)
    if not entries:
        raise no_such_table()
    opened = entries[0].events[0]
    if not isinstance(opened, Opened):
        raise Damaged("the start of its log is missing")
    return _after(Snapshot(0, "", Table(opened.lobby)), entries)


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
        is_level = False
        for _ in range(_MOST_ATTEMPTS):
            async with self._appending:
                draft = Draft(self.head.table, self._luck, self._moment())
                try:
                    decide(draft)
                except Refusal:
                    if is_level:
                        raise
                else:
                    if await self._append(draft) if draft.events else is_level:
                        return
            await self.catch_up()
            is_level = True
        raise Unavailable("the table is very busy")

    async def catch_up(self) -> None:
        """Come level with the store. Raises `Refusal`."""
        try:
            while not await self._try_catching_up():
                pass
        except Refusal as refusal:
            is_lost = refusal.code == "not_found" or isinstance(refusal, Damaged | NewerRelease)
            if is_lost and self._observer:
                self._observer.table_lost(refusal)
            raise

    def hear(self, packed: bytes) -> None:
        """Apply another worker's entry, if it is the next one."""
        try:
            entry = unpack(packed, Entry)
        except (Damaged, NewerRelease):
            entry = None
        if entry and entry.after == self.head.id:
            self._move_to(_after(self.head, [entry]))
        elif not entry or entry.id != self.head.id:
            self._doubt()

    async def _try_catching_up(self) -> bool:
        head = self.head
        entries = await _read(self._store, self._table_id, head.version)
        ids = [entry.id for entry in entries]
        if ids[:1] == [head.id]:
            # The head may have moved while the store was answering.
            if self.head.id in ids[:-1]:
                self._move_to(_after(self.head, entries[ids.index(self.head.id) + 1 :]))
            return self.head.id == ids[-1] or self.head.version > entries[-1].version
        stored = await load(self._store, self._table_id)
        if self.head is not head:
            return False
        self._move_to(stored, afresh=True)
        return True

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

    def _doubt(self) -> None:
        if self._observer:
            self._observer.table_in_doubt()


def _new_entry_id(worker: str) -> str:
    return f"{worker}{next(_entry_numbers):x}"


async def _read(store: Store, table_id: str, version: int) -> list[Entry]:
    return [unpack(packed, Entry) for packed in await store.read(table_id, version)]


def _after(head: Snapshot, entries: list[Entry]) -> Snapshot:
    for entry in entries:
        if entry.after != head.id:
            raise Damaged("an entry of its log is missing")
        table = head.table
        for event in entry.events:
            table = apply(table, event)
        head = Snapshot(entry.version, entry.id, table)
    return head
