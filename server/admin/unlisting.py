"""Taking a table off the public list, for good."""

import time
from functools import partial

from rebelote.server.core.moment import Moment, Patience
from rebelote.server.log.replica import Replica
from rebelote.server.registry.takedown_log import Barred, note
from rebelote.server.stores.interface import Store
from rebelote.server.table.core.draft import TableDraft
from rebelote.server.table.core.events import Unlisted
from rebelote.server.table.core.state import Table
from rebelote.server.table.live.table_log import new_luck, table_log


class _Unlisting(TableDraft):
    """Nothing else follows from it."""

    def finish(self) -> Table:
        return self.table


async def unlist(store: Store, worker: str, table_id: str) -> None:
    """It is stored in the table's log, and noted for any restore. Raises `Refusal`."""
    try:
        await note(store, worker, Barred(table_id))
        await bar(store, worker, table_id)
    finally:
        await store.set_listing(table_id, None)  # Its worker may have died.


async def bar(store: Store, worker: str, table_id: str) -> None:
    """Only the change to its log. Raises `Refusal`."""

    def decide(draft: TableDraft) -> None:
        if not draft.setup.unlisted:
            draft.emit(Unlisted())

    log = table_log(store, table_id)
    new_draft = partial(_Unlisting, new_luck, lambda: Moment(time.time(), 0, Patience()))
    await Replica(log, await log.load(), worker, new_draft, None).commit(decide)
    await store.upkeep.announce(table_id)
