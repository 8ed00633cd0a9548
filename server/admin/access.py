"""A command's way into a store. Whatever stands in it is a `StartupError` or a `Refusal`."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from functools import partial
from typing import TYPE_CHECKING, Any, Final, TypeAlias, cast

import msgspec
from msgspec.structs import replace

from rebelote.server import ids
from rebelote.server.kinds import kind_of
from rebelote.server.log.log import alias_of
from rebelote.server.refusals import Refusal, Unavailable
from rebelote.server.registry.registry import report_deletion
from rebelote.server.settings import Settings
from rebelote.server.startup import FolderInUseError, StartupError, data_folder
from rebelote.server.stores.disk import cause_of
from rebelote.server.stores.interface import Store
from rebelote.server.stores.replacing import has_content
from rebelote.server.stores.sqlite.file import FILE_NAME, NewerSchemaError
from rebelote.server.stores.sqlite.inventory import SqliteInventory
from rebelote.server.stores.sqlite.mailbox import WAIT_SECONDS, Mailbox
from rebelote.server.stores.upkeep import Inventory
from rebelote.server.worker.hub import open_store

from .order_inbox import Answer, report_deletions
from .orders import Order, carry_out

if TYPE_CHECKING:
    from rebelote.server.stores.redis.store import RedisStore
    from rebelote.server.stores.redis.upkeep import RedisUpkeep

Give: TypeAlias = Callable[[Order], Awaitable[Any]]
"""Has an order carried out, and returns its answer."""

_LOOK_SECONDS: Final = 0.02
_WORD_SECONDS: Final = 3


@asynccontextmanager
async def open_inventory(settings: Settings) -> AsyncIterator[Inventory]:
    """A store that a server has used. A mistyped one must not pass for an empty one."""
    if not settings.redis_url:
        with closing(_open_sqlite(settings)) as inventory:
            yield inventory
        return
    # A backup is most wanted while a replica is down, so looking waits for none.
    async with _redis(replace(settings, redis_may_lose_tables=True)) as store:
        if not await store.upkeep.was_served():
            raise StartupError(
                f"no server has used this Redis with the prefix {settings.redis_prefix!r}; "
                "give the same --redis-url and --redis-prefix as to `rebelote serve`"
            )
        await store.upkeep.find_lives(settings.asked_lives)
        yield store.upkeep


@asynccontextmanager
async def open_inventory_if_any(settings: Settings) -> AsyncIterator[Inventory | None]:
    """A store that may be empty, or None if it has yet to be made."""
    if settings.redis_url:
        async with _redis(settings) as store:
            await store.upkeep.find_lives(settings.asked_lives)
            yield store.upkeep
    elif has_content(settings.data_dir / FILE_NAME):
        async with open_inventory(settings) as inventory:
            yield inventory
    else:
        yield None


@asynccontextmanager
async def open_orders(settings: Settings) -> AsyncIterator[Give]:
    """To a store that is created or brought up to date first, as for a server."""
    async with AsyncExitStack() as stack:
        if settings.redis_url:
            store = await stack.enter_async_context(_redis(settings))
            await store.upkeep.settle_lives(settings.asked_lives, is_server=False)
            yield partial(_give_to_redis, store)
        else:
            yield _SqliteOrders(settings, stack).give


def _open_sqlite(settings: Settings) -> SqliteInventory:
    folder = settings.data_dir
    try:
        (folder / FILE_NAME).stat()
        return SqliteInventory(folder, settings.asked_lives)
    except (FileNotFoundError, NotADirectoryError):
        raise StartupError(
            f"there is no {FILE_NAME} in {folder}; "
            "give the same --data-dir or --redis-url as to `rebelote serve`"
        ) from None
    except (OSError, UnicodeDecodeError, sqlite3.Error, NewerSchemaError) as error:
        cause = cause_of(error, folder)
        raise StartupError(f"cannot read {folder / FILE_NAME}: {cause}") from None


@asynccontextmanager
async def _redis(settings: Settings) -> AsyncIterator["RedisStore"]:
    # Slow to load, and most clubs never need it.
    from rebelote.server.redis_check import check_redis

    assert settings.redis_url
    check_redis(settings.redis_url, settings.redis_prefix, may_lose=True)
    store = cast("RedisStore", open_store(settings, ids.new_worker_id()))
    try:
        yield store
    finally:
        await store.close()


async def _give_to_redis(store: "RedisStore", order: Order) -> Any:
    deleted: list[str] = []
    try:
        return await carry_out(
            store, ids.new_worker_id(), order, lambda _, log_id: deleted.append(log_id)
        )
    finally:
        if deleted:
            await _have_reported(store.upkeep, deleted)


async def _have_reported(upkeep: "RedisUpkeep", deleted: list[str]) -> None:
    """In a worker's log, where the operator looks; or in our own, if there is no worker."""
    try:
        await upkeep.leave_words([f"{kind_of(each).name} {alias_of(each)}" for each in deleted])
    except Unavailable:  # A full Redis deletes, but takes no word of it.
        for each in deleted:
            report_deletion(kind_of(each), each)
        return
    deadline = time.monotonic() + _WORD_SECONDS
    while await upkeep.words_await_a_worker() and time.monotonic() < deadline:  # noqa: ASYNC110
        await asyncio.sleep(_LOOK_SECONDS)
    await report_deletions(upkeep)


class _SqliteOrders:
    """Sends orders to the server that holds the folder. With none, it holds the folder itself."""

    def __init__(self, settings: Settings, stack: AsyncExitStack) -> None:
        self._settings = settings
        self._stack = stack
        self._worker = ids.new_worker_id()
        self._store: Store | None = None

    async def give(self, order: Order) -> Any:
        while not (store := self._own_store()):
            if answer := await self._send(order):
                if answer.refusal:
                    raise Refusal(*answer.refusal)
                return answer.result
        return await carry_out(store, self._worker, order)

    def _own_store(self) -> Store | None:
        if not self._store:
            with suppress(FolderInUseError):
                folder, asked = self._settings.data_dir, self._settings.asked_lives
                lives = self._stack.enter_context(data_folder(folder, asked, is_server=False))
                self._store = open_store(replace(self._settings, lives=lives), self._worker)
                self._stack.push_async_callback(self._store.close)
        return self._store

    async def _send(self, order: Order) -> Answer | None:
        """None if the server has stopped meanwhile."""
        with closing(Mailbox(self._settings.data_dir)) as mailbox:
            number = mailbox.post(msgspec.msgpack.encode(order))
            deadline = time.monotonic() + WAIT_SECONDS
            try:
                while not (answer := mailbox.answer_to(number)):
                    if answer is None and time.monotonic() > deadline:
                        raise Unavailable("the server on this data folder does not answer")
                    if self._own_store():
                        return None
                    await asyncio.sleep(_LOOK_SECONDS)
                return msgspec.msgpack.decode(answer, type=Answer)
            finally:
                mailbox.discard(number)
