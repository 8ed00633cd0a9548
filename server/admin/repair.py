"""Checking a copy of a log, and making a damaged one whole from an earlier, with no move lost."""

from typing import NamedTuple

from msgspec.structs import replace

from rebelote.server import ids
from rebelote.server.kinds import kind_of
from rebelote.server.log.formats import pack
from rebelote.server.log.log import ReadOnlyLog
from rebelote.server.refusals import Damaged, NewerRelease
from rebelote.server.registry.takedown_log import Takedown
from rebelote.server.stores.copy import Copy
from rebelote.server.stores.upkeep import Whole

from .takedowns import all_known, make_again


class Health(NamedTuple):
    """The healthier of two is the greater."""

    opens: bool
    """Whether people can play on, as they can if a snapshot covers the damage."""
    is_whole: bool = False
    cause: str = ""
    is_later: bool = False
    """A later release wrote some of it, so this one cannot tell."""


async def health_of(whole: Whole) -> Health:
    """By playing it again from its start. Whatever lies beside a log can be made from it."""
    if not whole.entries:
        return Health(opens=False, cause="its log is missing")
    log = ReadOnlyLog(kind_of(whole.id), Copy(whole), whole.id)
    try:
        async for _ in log.replay():
            pass
    except NewerRelease:
        return Health(opens=True, cause="a later release saved it", is_later=True)
    except Damaged as damage:
        try:
            await log.load()
        except (Damaged, NewerRelease):
            return Health(opens=False, cause=damage.cause)
        return Health(opens=True, cause=damage.cause)
    return Health(opens=True, is_whole=True)


async def mended(damaged: Whole, earlier: Whole, noted: list[Takedown]) -> Whole | None:
    """The earlier entries, then the later ones. None if those are damaged too, or do not follow."""
    kind, later = kind_of(damaged.id), damaged.entries[len(earlier.entries) :]
    if len(damaged.entries) < len(earlier.entries):
        return None
    first = next(kind.readable(earlier.entries[:1]), None)
    # Entries as far as the end of the earlier copy must be the same ones, where they can be read.
    own = {each.version: each.id for each in kind.readable(damaged.entries)}
    if not first or any(own.get(e.version, e.id) != e.id for e in kind.readable(earlier.entries)):
        return None
    edition = max((each.edition for each in kind.readable(later)), default=0)
    start = pack(replace(first, edition=edition)) if edition else earlier.entries[0]
    whole = replace(damaged, entries=[start, *earlier.entries[1:], *later])
    if not (await health_of(whole)).is_whole:
        return None
    copy = Copy(replace(whole, last=kind.entry(whole.entries[-1]).id))
    if edition:  # Names were erased since, and the earlier entries still have them.
        await make_again(copy.store, ids.new_worker_id(), all_known(noted, whole.id, whole.entries))
    return copy.whole
