"""Giving a new life to a table or a tournament that has expired and is not yet dropped."""

import asyncio

from rebelote.server.stores.interface import Store

from .deleting import share_key_of, tables_of
from .listing import part_of


async def bring_back(store: Store, log_id: str, *, alone: bool) -> None:
    """With all of its tournament, and the shares. The store must include the hidden."""

    async def renew(each: str) -> None:
        if key := await share_key_of(store, each):
            await store.touch(key)
        await store.touch(each)

    logs = {log_id}
    if not alone:
        tournament = await part_of(store, log_id) or log_id
        logs |= {tournament, *await tables_of(store, tournament)}
    await asyncio.gather(*map(renew, logs))
