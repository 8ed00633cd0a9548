"""Copying every log out of a store while people play."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from msgspec.structs import replace

from rebelote.server.live.kinds import kind_of
from rebelote.server.live.tournament.tournament_log import TOURNAMENT
from rebelote.server.log.formats import is_outdated
from rebelote.server.log.log import ReadOnlyLog
from rebelote.server.refusals import Damaged, NewerRelease, Refusal, Unavailable
from rebelote.server.stores.upkeep import Inventory, Whole

from .backup_format import Writer
from .deleting import tables_drawn_in
from .looking import lengthened, log_ids


@dataclass
class Backup:
    """One run, and what came of it."""

    store: Inventory
    writer: Writer
    on_progress: Callable[[int, int], None]
    """Is given how many logs are done, and of how many."""
    saved: list[str] = field(default_factory=list)
    lost: dict[str, str] = field(default_factory=dict)
    """Why each could not be read at all. A log with damaged entries is saved as it is."""
    _done: set[str] = field(default_factory=set)

    async def run(self) -> None:
        """Write the whole backup. Raises `Refusal` or `OSError`."""
        found = [each async for each in log_ids(self.store)]
        # Tournaments first, so that each is read along with its tables.
        for log_id in sorted(found, key=lambda each: kind_of(each) is not TOURNAMENT):
            if log_id not in self._done:
                await self._save(log_id)
            self.on_progress(min(len(self._done), len(found)), len(found))
        self.writer.finish()

    async def _save(self, log_id: str) -> None:
        """A tournament can bring a table that is behind it level, but not one that is ahead.

        So it is read again after its tables, until it names none that is not saved yet.
        """
        self._done.add(log_id)
        try:
            while whole := await self.store.read_out(log_id):
                is_tournament = kind_of(log_id) is TOURNAMENT
                tables = set(tables_drawn_in(whole.entries) if is_tournament else ()) - self._done
                if not tables:
                    await self._write(whole)
                    return
                for table in sorted(tables):
                    await self._save(table)
        except Damaged as damage:
            self.lost[log_id] = damage.cause

    async def _write(self, whole: Whole) -> None:
        if not whole.entries:
            raise Damaged("its log is missing")
        kind = kind_of(whole.id)
        with suppress(Damaged, NewerRelease):  # Redis keeps it apart, and may have lost it.
            whole = replace(whole, last=kind.entry(whole.entries[-1]).id)
        if is_outdated(whole.entries[0]) and not whole.life.lasting and await self._lasts(whole):
            whole = replace(whole, life=lengthened(self.store, whole.life))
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
