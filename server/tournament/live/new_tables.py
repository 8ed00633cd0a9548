"""A tournament's tables are made from its stored draw, so a draw that fails leaves none."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress

from rebelote.server.log.replica import start_log
from rebelote.server.refusals import Damaged
from rebelote.server.stores.interface import Store
from rebelote.server.table.core.events import Opened
from rebelote.server.table.core.fixtures import reserved_setup
from rebelote.server.table.live.table_log import new_luck, table_log
from rebelote.server.tournament.core.fixtures import Wanted, table_options
from rebelote.server.tournament.core.state import Tournament


async def make_missing(
    store: Store, worker: str, tournament: Tournament, wanted: Mapping[str, Wanted]
) -> list[str]:
    """Those that it made, of the games still to be played. Any number of workers may try."""

    store = store.including_hidden()

    async def make(table_id: str) -> str | None:
        with suppress(Damaged):
            if not (await store.read(table_id, 1, 1) or await store.was_deleted(table_id)):
                setup = reserved_setup(options, *wanted[table_id], new_luck().seed)
                if await start_log(table_log(store, table_id), worker, Opened(setup)):
                    return table_id
        return None

    if not (tables := [table for table, each in wanted.items() if not each.fixture.closed]):
        return []
    options = table_options(tournament)
    return [*filter(None, await asyncio.gather(*map(make, tables)))]
