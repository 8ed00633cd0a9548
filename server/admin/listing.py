"""Going through the logs in a store, and what the administrator is shown of each."""

from collections.abc import AsyncIterator
from datetime import UTC, datetime, timedelta
from typing import Final

from rebelote.server.kinds import REGISTRY, kind_of
from rebelote.server.log.log import ReadOnlyLog, alias_of, give_way
from rebelote.server.refusals import Damaged, NewerRelease, Refusal
from rebelote.server.registry.admin import Facts
from rebelote.server.stores.interface import Lives
from rebelote.server.stores.upkeep import Inventory, Life

_LOGS_BETWEEN_PAUSES: Final = 10


async def log_ids(store: Inventory) -> AsyncIterator[str]:
    async for each in store.ids():
        if isinstance(each, str) and REGISTRY.log_id.fullmatch(each):
            yield each


async def facts_of(store: Inventory, log_id: str) -> Facts | None:
    """None if there is no such log with a link. One that cannot be opened has a `fault`."""
    kind, life = kind_of(log_id), None
    if not (admin := REGISTRY.linked.get(kind)):
        return None
    facts: Facts = {"id": log_id.removeprefix(kind.prefix), "alias": alias_of(log_id)}
    try:
        if not (life := await store.life(log_id)):
            return None
        state = (await ReadOnlyLog(kind, store, log_id).load()).state
    except Damaged as damage:
        facts["fault"] = f"damaged: {damage.cause}"
    except NewerRelease:
        facts["fault"] = "saved by a later release"
    except Refusal as refusal:
        if refusal.code == "not_found":
            return None
        raise
    else:
        facts |= admin.facts(state)
        life = lengthened(store, life) if kind.is_lasting(state) else life
    if life:
        ends = datetime.now(UTC) + timedelta(seconds=life.seconds)
        facts["expires"] = ends.isoformat(timespec="seconds")
        facts["hidden"] = life.seconds <= 0
    return facts


async def count_hidden_by(store: Inventory, lives: Lives) -> int:
    """How many more logs with a link would have expired under these lives."""
    count = 0
    async for each in log_ids(store):
        if kind_of(each) in REGISTRY.linked and (life := await store.life(each)):
            count += 0 < life.seconds <= life.out_of - lives.seconds(lasting=life.lasting)
    return count


def lengthened(store: Inventory, life: Life) -> Life:
    """For a lasting table that the first release stored, and so did not mark."""
    long_life = store.lives.seconds(lasting=True)
    return Life(life.seconds + long_life - life.out_of, long_life, lasting=True)


async def descendants_in(store: Inventory, log_id: str) -> list[str]:
    """All that the store has, even if their parents' logs are damaged: every log is asked."""
    children = await children_by_parent(store)
    found = await REGISTRY.descendants_of(store, log_id) + children.pop(log_id, [])
    for parent in found:
        found += children.pop(parent, ())
    wanted = set(found)
    return [each async for each in log_ids(store) if each in wanted]


async def children_by_parent(store: Inventory) -> dict[str, list[str]]:
    """Going by what each child says, so it has those that their parent does not."""
    children: dict[str, list[str]] = {}
    count = 0
    async for log_id in log_ids(store):
        if parent := await REGISTRY.parent_of(store, log_id):
            children.setdefault(parent, []).append(log_id)
        if not (count := count + 1) % _LOGS_BETWEEN_PAUSES:
            await give_way()
    return children
