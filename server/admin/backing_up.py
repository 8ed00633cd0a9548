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
from rebelote.server.live.kinds import LOG_ID, kind_of
from rebelote.server.live.takedown_log import takedowns_of
from rebelote.server.live.tournament.tournament_log import TOURNAMENT
from rebelote.server.log.formats import is_outdated
from rebelote.server.log.log import ReadOnlyLog
from rebelote.server.refusals import Damaged, NewerRelease, Refusal, Unavailable
from rebelote.server.stores.interface import IN_USE_SECONDS
from rebelote.server.stores.upkeep import Inventory, Whole

from .backup_format import Header, Reader, Writer
from .copies import Health, follows, health_of
from .deleting import tables_drawn_in, tables_of
from .looking import lengthened, log_ids, tournament_of
from .mending import mended
from .taking_down import all_known, without

_EXPIRY_SLACK_SECONDS: Final = 2 * IN_USE_SECONDS
"""The life of a table in use is reported as whole, yet counts from its last touch."""


class Fault(NamedTuple):
    """What is wrong with a log in the store, and what the new backup has of it."""

    why: str
    saved: Literal["mended", "earlier", "as it is", "nothing"]


@dataclass
class Backup:
    """One run, and what came of it."""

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
        # Tournaments first, so that each is read along with its tables.
        for log_id in sorted(every, key=lambda each: kind_of(each) is not TOURNAMENT):
            if log_id not in self._done:
                await self._save(log_id)
            self.on_progress(min(len(self._done), len(every)), len(every))
        self.writer.finish()

    async def _tombstones(self, found: set[str]) -> dict[str, int]:
        """With the earlier backup's, which a store that came back empty has lost."""
        since = time.time() - self.store.lives.seconds(lasting=True)
        earlier = self.earlier.header.tombstones if self.earlier else {}
        every = {each: at for each, at in earlier.items() if at > since and each not in found}
        with suppress(Damaged):
            every |= await self.store.tombstones()
        return {each: at for each, at in every.items() if LOG_ID.fullmatch(each)}

    async def _save(self, log_id: str) -> None:
        """A tournament can bring a table that is behind it level, but not one that is ahead.

        So it is read again after its tables, until it names none that is not saved yet.
        """
        self._done.add(log_id)
        earlier = self.earlier[log_id] if self.earlier and log_id in self.earlier.ids else None
        try:
            while whole := await self.store.read_out(log_id):
                is_tournament = kind_of(log_id) is TOURNAMENT
                tables = set(tables_drawn_in(whole.entries) if is_tournament else ()) - self._done
                if not tables:
                    return await self._check(whole, earlier)
                for table in sorted(tables):
                    await self._save(table)
        except Damaged as damage:
            return await self._do_without(log_id, f"is damaged: {damage.cause}", earlier)
        if earlier and not await self._was_let_go(earlier):
            if (aged := self._aged(earlier)).life.seconds > _EXPIRY_SLACK_SECONDS:
                await self._do_without(log_id, "is missing from the store", earlier)
            elif earlier.life.seconds > 0:  # Once more, in case it is the clock that is wrong.
                await self._carry(replace(aged, life=replace(aged.life, seconds=0)), [])
        return None

    async def _check(self, whole: Whole, earlier: Whole | None) -> None:
        health = await health_of(whole)
        if not health.is_whole:
            return await self._save_damaged(whole, health, earlier)
        if earlier and not follows(whole, earlier) and (await health_of(earlier)).is_whole:
            self.faults[whole.id] = Fault("has gone back since the last backup", "as it is")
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

    async def _was_let_go(self, earlier: Whole) -> bool:
        """Whether it was deleted, or is a table that its tournament never came to have."""
        tournament = tournament_of(earlier.id, earlier.entries)
        for each in filter(None, (earlier.id, tournament)):
            with suppress(Damaged):
                if each in self.header.tombstones or await self.store.was_deleted(each):
                    return True
        if not (tournament and tournament in self.saved and tournament not in self.faults):
            return False
        return earlier.id not in await tables_of(self.store, tournament)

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
        self._add(whole)

    def _add(self, whole: Whole) -> None:
        self.writer.add(whole)
        self.saved.append(whole.id)

    async def _lasts(self, whole: Whole) -> bool:
        log = ReadOnlyLog(kind_of(whole.id), self.store, whole.id)
        try:
            return log.kind.is_lasting((await log.load()).state)
        except Refusal as refusal:
            if type(refusal) is Unavailable:
                raise
            return False
