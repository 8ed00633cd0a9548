"""Giving a new life to a table or a tournament that has expired and is not yet dropped."""

import asyncio

from rebelote.server.stores.interface import Store

from .deleting import share_key_of, tables_of


async def bring_back(store: Store, log_id: str) -> None:
    """With its tables and their shares. The store must include the hidden."""

    async def renew(each: str) -> None:
        if key := await share_key_of(store, each):
            await store.touch(key)
        await store.touch(each)

    await asyncio.gather(*map(renew, await tables_of(store, log_id)))
    await renew(log_id)
