"""Whether a copy of a log can be played again, and whether it follows on from another."""

from typing import NamedTuple

from rebelote.server.kinds import kind_of
from rebelote.server.log.log import ReadOnlyLog
from rebelote.server.refusals import Damaged, NewerRelease
from rebelote.server.stores.copy import Copy
from rebelote.server.stores.upkeep import Whole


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


def follows(later: Whole, earlier: Whole) -> bool:
    """Whether it has every entry of the other, amended or not."""
    kind, place = kind_of(later.id), len(earlier.entries) - 1
    ends = [e.id for e in kind.readable([*later.entries[place : place + 1], earlier.entries[-1]])]
    return len(ends) == 2 and ends[0] == ends[1]
