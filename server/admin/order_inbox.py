"""A server's side of the commands: on SQLite it does their writing, and on Redis their logging."""

import asyncio
import logging
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from typing import TYPE_CHECKING, Any, Final, cast

import msgspec
from msgspec import Struct

from rebelote.server.log.log import report
from rebelote.server.refusals import Code, Refusal
from rebelote.server.stores.sqlite.mailbox import Mailbox
from rebelote.server.worker.hub import Hub
from rebelote.server.worker.services import Services

from .orders import Order, carry_out

if TYPE_CHECKING:
    from rebelote.server.stores.redis.upkeep import RedisUpkeep

log = logging.getLogger(__name__)

_LOOK_SECONDS: Final = 0.5
_BUSY_LOOK_SECONDS: Final = 0.02
"""Just after an order, since a restore sends many."""


class Answer(Struct, frozen=True):
    result: Any = None
    refusal: tuple[Code, str] | None = None


async def take_orders(hub: Hub) -> None:
    if not (store := hub.services.store).shared:
        return await _obey_forever(hub.services)
    while True:
        await asyncio.sleep(2 * _LOOK_SECONDS)
        with suppress(Refusal):
            await report_deletions(cast("RedisUpkeep", store.upkeep))


async def report_deletions(upkeep: "RedisUpkeep") -> None:
    """Log those that commands have left word of."""
    for word in await upkeep.take_words():
        kind, _, alias = word.partition(" ")
        report(kind, alias, "was deleted")


async def _obey_forever(services: Services) -> None:
    last_order_at = -_LOOK_SECONDS
    with closing(Mailbox(services.settings.data_dir)) as mailbox, ThreadPoolExecutor(1) as thread:
        aside = partial(asyncio.get_running_loop().run_in_executor, thread)
        while True:
            is_busy = time.monotonic() - last_order_at < _LOOK_SECONDS
            await asyncio.sleep(_BUSY_LOOK_SECONDS if is_busy else _LOOK_SECONDS)
            with suppress(Refusal):
                for number, body in await aside(mailbox.take):
                    answer = msgspec.msgpack.encode(await _obey(services, body))
                    await aside(mailbox.answer, number, answer)
                    last_order_at = time.monotonic()


async def _obey(services: Services, body: bytes) -> Answer:
    try:
        order = msgspec.msgpack.decode(body, type=Order)
        return Answer(await carry_out(services.store, services.worker, order))
    except msgspec.DecodeError:
        return Answer(refusal=("bad_message", "the server is of another release: restart it"))
    except Refusal as refusal:
        return Answer(refusal=(refusal.code, refusal.message))
    except Exception:
        log.exception("a command's order failed")
        return Answer(refusal=("unavailable", "the server failed to do it: see its log"))
