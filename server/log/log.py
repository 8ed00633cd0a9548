"""One stored log, and the state that it describes. A snapshot only saves time."""

import asyncio
import hashlib
import logging
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from functools import lru_cache
from typing import Final, Generic, Literal, NamedTuple

from rebelote.server.refusals import Damaged, NewerRelease, Refusal, Unavailable
from rebelote.server.stores.interface import LogReader, Store

from .formats import Entry, Event, Snapshot, State, is_outdated, pack
from .kind import Kind

SNAPSHOT_EVERY: Final = 64
ENTRIES_AT_ONCE: Final = 250
_PAUSE_SECONDS: Final = 0.002
_LARGE_BYTES: Final = 100_000
_REPORTS_REMEMBERED: Final = 10_000


class _BadSnapshotError(Exception):
    pass


class Step(NamedTuple, Generic[State, Event]):
    """One entry of a replay."""

    before: State
    events: list[Event]
    head: Snapshot[State]
    edition: int


class ReadOnlyLog(Generic[State, Event]):
    """Reading may raise `Refusal`."""

    __slots__ = ("id", "kind", "store")

    def __init__(self, kind: Kind[State, Event], store: LogReader, log_id: str) -> None:
        self.kind = kind
        self.store = store
        self.id = log_id

    async def load(self) -> Snapshot[State]:
        try:
            return await self._load()
        except Damaged as damage:
            self.report_damage(damage.cause)
            raise

    async def load_if_sound(self) -> Snapshot[State] | None:
        """None if it is missing, damaged or of a later release. Raises `Unavailable`."""
        try:
            return await self.load()
        except Refusal as refusal:
            if type(refusal) is Unavailable:
                raise
            return None

    async def read(self, version: int, most: int | None = None) -> list[Entry[Event]]:
        """The entries from `version` on, or the first so many of them."""
        return [*map(self.kind.entry, await self.store.read(self.id, version, most))]

    async def edition(self) -> int:
        """How often it has been amended. What was read of an earlier edition must not be kept."""
        for first in await self.read(1, 1):
            return first.edition
        raise await self._why_missing()

    async def replay(self) -> AsyncGenerator[Step[State, Event]]:
        """Every entry from the first, a few at a time so that a long log holds up no other."""
        head: Snapshot[State] | None = None
        while True:
            page = await self.store.read(self.id, head.version + 1 if head else 1, ENTRIES_AT_ONCE)
            for entry in map(self.kind.entry, page):
                before = head or self.kind.before(entry)
                head = self.kind.after(before, [entry])
                yield Step(before.state, entry.events, head, entry.edition)
            if len(page) < ENTRIES_AT_ONCE:
                return
            await give_way()

    def report_damage(self, cause: str) -> None:
        _report_once(logging.ERROR, "is damaged", self.kind.name, self.id, cause)

    def report_recovery(self, cause: str) -> None:
        """Tell the operator of damage that the log has made up for."""
        _report_once(logging.WARNING, "was recovered from its log", self.kind.name, self.id, cause)

    async def _why_missing(self) -> Refusal:
        if await self.store.was_deleted(self.id):
            return Refusal("not_found", f"this {self.kind.name} was deleted", "deleted")
        return self.kind.not_found()

    async def _load(self) -> Snapshot[State]:
        try:
            return await self._from_snapshot() or await self._from_start()
        except _BadSnapshotError:
            head = await self._from_start()
            self.report_recovery("its snapshot cannot be used")
            return head

    async def _from_snapshot(self) -> Snapshot[State] | None:
        try:
            packed = await self.store.snapshot(self.id)
            if packed is None or is_outdated(packed):
                return None
            snapshot = self.kind.snapshot(packed)
        except (Damaged, NewerRelease):  # If a later release did write it, the log will say so too.
            raise _BadSnapshotError from None
        if len(packed) > _LARGE_BYTES:
            await give_way()
        try:
            entries = await self.store.read(self.id, snapshot.version)
            if entries and self._may_be_own_entry(entries[0], snapshot):
                later = [*map(self.kind.entry, entries[1:])]
                is_amended = any(entry.edition for entry in later)
                return None if is_amended else self.kind.after(snapshot, later)
        except Damaged:
            pass
        raise _BadSnapshotError

    def _may_be_own_entry(self, packed: bytes, snapshot: Snapshot[State]) -> bool:
        try:
            return self.kind.entry(packed).id == snapshot.id
        except Damaged:
            return True  # They were stored together, so the snapshot makes up for it.

    async def _from_start(self) -> Snapshot[State]:
        head, edition = None, 0
        async with aclosing(self.replay()) as steps:
            async for step in steps:
                if head is None:
                    edition = step.edition
                elif step.edition > edition:  # It was amended between two pages.
                    return await self._from_start()
                head = step.head
        if head is None:
            raise await self._why_missing()
        return head


class Log(ReadOnlyLog[State, Event]):
    """As a server has it, which also stores what loading had to work out."""

    __slots__ = ()
    store: Store

    async def _from_start(self) -> Snapshot[State]:
        head = await super()._from_start()
        # An earlier release stored neither of these. A store that cannot write can still be read.
        with suppress(Unavailable, Damaged):
            if self.kind.is_lasting(head.state):
                await self.store.prolong(self.id)
            if head.version >= SNAPSHOT_EVERY:
                await self.store.replace_snapshot(self.id, pack(head))
                # That may have put back what an amendment had just taken out.
                if any(entry.edition for entry in await self.read(head.version + 1)):
                    return await self._from_start()
        return head


async def give_way() -> None:
    """Pause a long job. A move takes many turns of the loop, so yielding one would not do."""
    await asyncio.sleep(_PAUSE_SECONDS)


def alias_of(log_id: str) -> str:
    """The id is a link, so it stays out of the server's log. Whoever has it can work this out."""
    return hashlib.sha256(log_id.encode()).hexdigest()[:8]


def report(kind: str, alias: str, what: Literal["was created", "was deleted", "expired"]) -> None:
    """Tell the operator that a log has come or gone."""
    logging.getLogger(__name__).info("a %s %s", kind, what, extra={kind: alias})


@lru_cache(_REPORTS_REMEMBERED)
def _report_once(level: int, what: str, kind: str, log_id: str, cause: str) -> None:
    fields = {kind: alias_of(log_id), "cause": cause}
    logging.getLogger(__name__).log(level, "a %s %s", kind, what, extra=fields)
