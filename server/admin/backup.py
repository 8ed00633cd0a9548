"""Copying every log out of a store while people play, and checking each as it goes.

Where the store has lost or spoiled a log, the new backup takes it from the earlier one.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import IO, Final, Literal, NamedTuple

from msgspec.structs import replace

from rebelote.server import ids
from rebelote.server.kinds import REGISTRY, kind_of
from rebelote.server.log.formats import is_outdated
from rebelote.server.log.log import ReadOnlyLog
from rebelote.server.refusals import Damaged, NewerRelease
from rebelote.server.registry.takedown_log import (
    takedowns_of,
    was_undeleted,
)
from rebelote.server.stores.copy import Copy
from rebelote.server.stores.interface import HIDDEN_SECONDS, IN_USE_SECONDS
from rebelote.server.stores.upkeep import Inventory, Whole

from .backup_format import Header, Reader, Writer
from .listing import lengthened, log_ids
from .orphans import orphans_among, was_played
from .repair import Health, health_of, mended
from .takedowns import all_known, without

GONE_BACK: Final = "has gone back since the last backup"
IS_BACK: Final = "was deleted, yet is in the store"

_EXPIRY_SLACK_SECONDS: Final = 2 * IN_USE_SECONDS
"""The life of a table in use is reported as whole, yet counts from its last touch."""


class Fault(NamedTuple):
    """What is wrong with a log in the store, and what the new backup has of it."""

    why: str
    saved: Literal["mended", "earlier", "as it is", "nothing"]


@dataclass
class Backup:
    store: Inventory
    earlier: Reader | None = None
    on_progress: Callable[[int, int], None] = lambda _done, _total: None
    """Is given how many logs are done, and of how many."""
    saved: list[str] = field(default_factory=list)
    faults: dict[str, Fault] = field(default_factory=dict)
    needs_earlier: bool = False
    """Whether the earlier backup has something good that this one lacks."""
    header: Header = field(init=False)
    writer: Writer = field(init=False)
    _done: set[str] = field(default_factory=set)

    async def run(self, file: IO[bytes]) -> None:
        """Write the whole backup. Raises `Refusal` or `OSError`."""
        found = [each async for each in log_ids(self.store)]
        self.header = Header(int(time.time()), await self._tombstones({*found}), self.store.lives)
        self.writer = Writer(file, self.header)
        every = [*dict.fromkeys([*found, *(self.earlier.ids if self.earlier else ())])]
        # Parents first, so that each is read along with its children.
        for log_id in sorted(every, key=lambda each: -len(REGISTRY.kinds_below(each))):
            if log_id not in self._done:
                await self._save(log_id)
            self.on_progress(min(len(self._done), len(every)), len(every))
        self.writer.finish()
        self.needs_earlier |= bool(every and not (self.saved or self.header.tombstones))

    async def _tombstones(self, found: set[str]) -> dict[str, int]:
        """With the earlier backup's, which a store that was emptied or restored may lack."""
        since = time.time() - self.store.lives.seconds(lasting=True)
        every: dict[str, int] = {}
        with suppress(Damaged):
            every |= await self.store.tombstones()
        for each, at in self.earlier.header.tombstones.items() if self.earlier else ():
            if each in every or at <= since:
                continue
            if each in found:
                if await was_undeleted(self.store, each, at):
                    continue
                self.faults[each] = Fault(IS_BACK, "as it is")
            every[each] = at
        return {each: at for each, at in every.items() if REGISTRY.log_id.fullmatch(each)}

    async def _save(self, log_id: str) -> None:
        """A parent can bring a child that is behind it level, but not one that is ahead.

        So it is read again after its children, until it names none that is not saved yet.
        """
        self._done.add(log_id)
        earlier = self.earlier[log_id] if self.earlier and log_id in self.earlier.ids else None
        try:
            while whole := await self.store.read_out(log_id):
                if not (children := {*REGISTRY.children_in(log_id, whole.entries)} - self._done):
                    return await self._check(whole, earlier)
                for child in sorted(children):
                    await self._save(child)
        except Damaged as damage:
            return await self._do_without(log_id, f"is damaged: {damage.cause}", earlier)
        return await self._save_missing(earlier) if earlier else None

    async def _save_missing(self, earlier: Whole) -> None:
        if await self._was_deleted(earlier):
            return
        if (seconds := self._aged(earlier).life.seconds) > _EXPIRY_SLACK_SECONDS:
            if not await self._was_swept(earlier):
                await self._do_without(earlier.id, "is missing from the store", earlier)
            return
        # The store may have lost it in its hidden week, so that begins again here, whatever the
        # clock says. It does not end while its parent waits to be restored.
        fault = self.faults.get(REGISTRY.parent_in(earlier.id, earlier.entries) or "")
        if not _counts_down(earlier.life.seconds) or (fault and fault.saved == "earlier"):
            seconds = -1
        if seconds > -HIDDEN_SECONDS:
            await self._carry(replace(earlier, life=replace(earlier.life, seconds=seconds)), [])

    async def _check(self, whole: Whole, earlier: Whole | None) -> None:
        health = await health_of(whole)
        if not health.is_whole:
            return await self._save_damaged(whole, health, earlier)
        follows = REGISTRY.admin_of(whole.id).follows
        if earlier and not follows(whole, earlier) and (await health_of(earlier)).is_whole:
            self.faults[whole.id] = Fault(GONE_BACK, "as it is")
            self.needs_earlier = True
        return await self._write(whole)

    async def _save_damaged(self, whole: Whole, health: Health, earlier: Whole | None) -> None:
        why, noted = f"is damaged: {health.cause}", await takedowns_of(self.store, whole.id)
        if earlier and (new := await mended(whole, earlier, noted)):
            self.faults[whole.id] = Fault(why, "mended")
            return await self._write(new)
        is_worse = earlier and (await health_of(earlier))[:2] > health[:2]
        if not whole.entries or (is_worse and not health.opens):
            return await self._do_without(whole.id, why, earlier, whole)
        self.faults[whole.id] = Fault(why, "as it is")
        self.needs_earlier |= bool(is_worse)
        return await self._write(whole)

    async def _do_without(
        self, log_id: str, why: str, earlier: Whole | None, stored: Whole | None = None
    ) -> None:
        if earlier:
            earlier = replace(earlier, life=stored.life) if stored else self._aged(earlier)
        is_carried = earlier and await self._carry(earlier, stored.entries if stored else [])
        self.faults[log_id] = Fault(why, "earlier" if is_carried else "nothing")

    async def _carry(self, earlier: Whole, entries: list[bytes]) -> bool:
        """Without the names that were erased since, of which the store's `entries` may tell."""
        takedowns = all_known(await takedowns_of(self.store, earlier.id), earlier.id, entries)
        try:
            self._add(await without(earlier, ids.new_worker_id(), takedowns))
        except (Damaged, NewerRelease):
            self.needs_earlier = True
            return False
        return True

    async def _was_deleted(self, earlier: Whole) -> bool:
        for each in filter(None, (earlier.id, REGISTRY.parent_in(earlier.id, earlier.entries))):
            with suppress(Damaged):
                if each in self.header.tombstones or await self.store.was_deleted(each):
                    return True
        return False

    async def _was_swept(self, earlier: Whole) -> bool:
        """Whether it is an orphan, or was attached to one that has gone."""
        assert self.earlier
        first = REGISTRY.first_event(earlier.id, earlier.entries)
        if first and (owner := REGISTRY.admin_of(earlier.id).attached_to(first)):
            with suppress(Damaged):
                if owner in self.earlier.ids and not await self.store.life(owner):
                    return await self._was_swept(self.earlier[owner])
        parent = REGISTRY.parent_in(earlier.id, earlier.entries)
        if not parent or parent in self.faults:
            return False
        if parent not in self._done and await was_played(Copy(earlier), earlier.id):
            return False  # With its parent in neither place, it would have been hidden.
        return bool(await orphans_among(self.store, parent, [earlier.id]))

    def _aged(self, earlier: Whole) -> Whole:
        """With the life that it would have now, had nobody used it."""
        assert self.earlier
        life, now = earlier.life, self.header.made_at
        passed = max(0, now - (self.earlier.header.made_at or now))
        return replace(earlier, life=replace(life, seconds=life.seconds - passed))

    async def _write(self, whole: Whole) -> None:
        for last in kind_of(whole.id).readable(whole.entries[-1:]):
            whole = replace(whole, last=last.id)  # Redis keeps it apart, and may have lost it.
        if is_outdated(whole.entries[0]) and not whole.life.lasting and await self._lasts(whole):
            whole = replace(whole, life=lengthened(self.store, whole.life))
        if _counts_down(whole.life.seconds):
            whole = replace(whole, life=replace(whole.life, seconds=0))
        self._add(whole)

    def _add(self, whole: Whole) -> None:
        self.writer.add(whole)
        self.saved.append(whole.id)

    async def _lasts(self, whole: Whole) -> bool:
        log = ReadOnlyLog(kind_of(whole.id), self.store, whole.id)
        return bool((head := await log.load_if_sound()) and log.kind.is_lasting(head.state))


def _counts_down(seconds: int) -> bool:
    """In a backup, the week below zero is for the logs that the store no longer has."""
    return -HIDDEN_SECONDS < seconds < 0
