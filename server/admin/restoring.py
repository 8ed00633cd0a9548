"""Putting a backup's logs into a store, a few at a time."""

from collections.abc import AsyncIterator, Iterable, Iterator
from typing import Final, Literal, TypeAlias

from msgspec.structs import replace

from rebelote.server.live.kinds import kind_of
from rebelote.server.live.tournament.tournament_log import TOURNAMENT
from rebelote.server.stores.interface import Lives
from rebelote.server.stores.upkeep import Life, Whole

from .access import Give
from .orders import PutBack

Outcome: TypeAlias = Literal["restored", "exists", "expired"]

_LOGS_AT_ONCE: Final = 100
_ENTRIES_AT_ONCE: Final = 10_000


async def restore(
    logs: Iterable[Whole], give: Give, lives: Lives, *, overwrite: bool
) -> AsyncIterator[tuple[str, Outcome]]:
    """What became of each, in a backup's order: a tournament's tables are there before it is."""
    for some in _batches(_with_life_under(lives, each) for each in logs):
        alive = [each for each in some if each.life.seconds > 0]
        stored = await give(PutBack(alive, overwrite))
        for each in some:
            why_not: Outcome = "exists" if each.life.seconds > 0 else "expired"
            yield each.id, "restored" if each.id in stored else why_not


def _with_life_under(lives: Lives, whole: Whole) -> Whole:
    """So that a backup made without the server's `--keep-days` cuts no table's life short."""
    life = whole.life
    more = max(0, lives.seconds(lasting=life.lasting) - life.out_of)
    return replace(whole, life=Life(life.seconds + more, life.out_of + more, life.lasting))


def _batches(logs: Iterable[Whole]) -> Iterator[list[Whole]]:
    """At least one, so that even an empty backup makes a store."""
    some: list[Whole] = []
    for each in logs:
        if kind_of(each.id) is TOURNAMENT:  # A batch has no order.
            yield some
            some = []
        some.append(each)
        if len(some) == _LOGS_AT_ONCE or sum(len(e.entries) for e in some) > _ENTRIES_AT_ONCE:
            yield some
            some = []
    yield some
