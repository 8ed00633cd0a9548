"""What can be asked about a table without joining it: how it stands, its hands, its history."""

import asyncio
import sys
from typing import Final
from weakref import WeakValueDictionary

from rebelote.server.stores.interface import Store
from rebelote.server.table.core.fixtures import check_embargo
from rebelote.server.table.core.history.matches import matches_over, summary_of
from rebelote.server.table.core.history.tally import Tally
from rebelote.server.table.core.protocol import History, PastMatch
from rebelote.server.table.core.state import Table

from .stored_records import HANDS, MATCHES, StoredRecords
from .table_log import table_log

MATCHES_A_PAGE: Final = 200


class Archive:
    """One for each worker. Every call may raise `Refusal`."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._records = StoredRecords(store)
        # A table with no snapshot is replayed by the first request, which leaves one for the rest.
        self._loading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def table(self, table_id: str) -> Table:
        async with self._loading.setdefault(table_id, asyncio.Lock()):
            return (await table_log(self._store, table_id).load()).state

    async def hands(self, table_id: str, first: int, last: int) -> list[bytes]:
        """As JSON, for those of these numbers that were played out."""
        table = await self.unless_embargoed(table_id)
        # A log that lost its end may have left a record of the very hand in play.
        numbers = range(max(first, 1), min(last, table.hand_number - table.in_hand) + 1)
        return [record async for record in self._records.read(table_id, HANDS, numbers)]

    async def match(self, table_id: str, number: int) -> PastMatch | None:
        """The match of that number, if it is over."""
        total = matches_over(await self.unless_embargoed(table_id))
        numbers = range(max(number, 1), min(number, total) + 1)
        found = [match async for match in self._records.read(table_id, MATCHES, numbers)]
        return found[0] if found else None

    async def history(self, table_id: str, first: int, last: int = sys.maxsize) -> History:
        """As it was after the last: a page of matches from the first on, and the tally of all."""
        table = await self.unless_embargoed(table_id)
        total, following = min(matches_over(table), last), first + MATCHES_A_PAGE
        page, tally = [], Tally(table.setup.trusted)
        async for match in self._records.read(table_id, MATCHES, range(1, total + 1)):
            tally.add(match)
            if first <= match["number"] < following:
                page.append(summary_of(match))
        history = History(matches=page, total=total, pairs=tally.lines(2), people=tally.lines(1))
        if following <= total:
            history["next"] = following
        if name := table.setup.options.name:
            history["name"] = name
        return history

    async def unless_embargoed(self, table_id: str) -> Table:
        """The table, if its past may be read."""
        check_embargo(table := await self.table(table_id))
        return table
