"""The key to a table's shares, as a kind of log. Every call may raise `Refusal`."""

from collections.abc import Callable
from contextlib import suppress
from typing import Final

from rebelote.server.log.kind import Kind
from rebelote.server.log.log import Log, ReadOnlyLog
from rebelote.server.log.replica import start_log
from rebelote.server.refusals import Unavailable, no_such_share, no_such_table
from rebelote.server.stores.interface import LogReader, Store
from rebelote.server.table.core.history.shares import ShareCode, ShareKey

from .table_log import TABLE

SHARE: Final[Kind[ShareKey, ShareKey]] = Kind(
    "share",
    prefix="s-",
    state=ShareKey,
    event=ShareKey,
    start=lambda key: key,
    apply=lambda _, key: key,
    not_found=no_such_share,
    is_lasting=lambda _: True,
    is_reported=False,
)


async def key_of(store: LogReader, table_id: str) -> ShareKey:
    """Whether or not it is stored. No client is told an entry's id, which begins at random."""
    for first in await ReadOnlyLog(TABLE, store, table_id).read(1, 1):
        return ShareKey(table_id, first.id)
    raise no_such_table()


async def keep_key(store: Store, worker: str, key: ShareKey, on_new: Callable[[], None]) -> None:
    """Store it if it is new, unless `on_new` refuses, and put off its expiry."""
    log = Log(SHARE, store, SHARE.prefix + key.id)
    if not await log.read(1, 1):
        on_new()
        await start_log(log, worker, key)
    await renew_key(store, key.id)


async def renew_key(store: Store, key_id: str) -> None:
    """Put off its expiry. A store that cannot write can still be read."""
    with suppress(Unavailable):
        await store.touch(SHARE.prefix + key_id)


async def table_behind(store: LogReader, code: ShareCode) -> str:
    key = (await ReadOnlyLog(SHARE, store, SHARE.prefix + code.key_id).load()).state
    if not code.is_signed_by(key):
        raise no_such_share()
    return key.table
