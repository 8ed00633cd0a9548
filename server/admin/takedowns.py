"""Unlisting, and making erasures and unlistings again in a log that comes from before them."""

from collections.abc import Iterable
from contextlib import suppress

from rebelote.server.kinds import REGISTRY, kind_of
from rebelote.server.refusals import Damaged
from rebelote.server.registry.erasure import erase_again
from rebelote.server.registry.takedown_log import Barred, Erased, Takedown, note, takedowns_of
from rebelote.server.stores.copy import Copy
from rebelote.server.stores.interface import Store
from rebelote.server.stores.upkeep import Whole


async def unlist(store: Store, worker: str, log_id: str) -> None:
    """For good: it is stored in the log, and noted for any restore. Raises `Refusal`."""
    try:
        await note(store, worker, Barred(log_id))
        await make_again(store, worker, [Barred(log_id)])
    finally:
        await store.set_listing(log_id, None)  # Its worker may have died.


async def learn(store: Store, worker: str, takedowns: Iterable[Takedown]) -> None:
    """Note those that a backup has, and make them here. Raises `Refusal`."""
    logs: dict[str, None] = {}
    for each in takedowns:
        await note(store, worker, each)
        logs[each.log_id] = None
    for log_id in logs:
        with suppress(Damaged):  # They are made when it is mended.
            await take_down(store, worker, log_id, await takedowns_of(store, log_id))


async def take_down(store: Store, worker: str, log_id: str, takedowns: list[Takedown]) -> None:
    """Those that the log lacks. A name given since an erasure stays. Raises `Refusal`."""
    if not (takedowns and (entries := await store.read(log_id, 1))):
        return
    made = {_key(each) for each in _shown_by(log_id, entries)}
    await make_again(store, worker, [each for each in takedowns if _key(each) not in made])


async def make_again(store: Store, worker: str, takedowns: Iterable[Takedown]) -> None:
    """Each of them, whether or not its log has it. Raises `Refusal`."""
    for each in takedowns:
        if isinstance(each, Erased):
            await erase_again(REGISTRY, store, worker, each)
        elif isinstance(each, Barred):
            await REGISTRY.linked[kind_of(each.log_id)].bar(store, worker, each.log_id)


async def without(whole: Whole, worker: str, takedowns: list[Takedown]) -> Whole:
    """The log with all of them made. Raises `Refusal`."""
    await take_down((copy := Copy(whole)).store, worker, whole.id, takedowns)
    return copy.whole


def all_known(noted: list[Takedown], log_id: str, entries: list[bytes]) -> list[Takedown]:
    """With those that only the log itself shows: release 0.2 noted none, and a list expires."""
    keys = {*map(_key, noted)}
    return [*(each for each in _shown_by(log_id, entries) if _key(each) not in keys), *noted]


def _shown_by(log_id: str, entries: list[bytes]) -> Iterable[Takedown]:
    return REGISTRY.admin_of(log_id).takedowns_shown_by(log_id, entries)


def _key(takedown: Takedown) -> object:
    return takedown.mark if isinstance(takedown, Erased) else takedown
