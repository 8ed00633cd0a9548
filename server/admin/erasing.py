"""Erasing a person's name from a table, or from a tournament and its tables.

Each call may raise `Refusal`. An erasure answers with the pseudonym that stands for the name.
"""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import Any

from rebelote.server.live.kinds import kind_of
from rebelote.server.live.table.table_log import TABLE, table_log
from rebelote.server.live.tournament.tournament_log import KEY_PREFIX, TOURNAMENT
from rebelote.server.log.amending import amend
from rebelote.server.log.log import Log, ReadOnlyLog
from rebelote.server.refusals import Refusal
from rebelote.server.stores.interface import LogReader, Store
from rebelote.server.stores.upkeep import Inventory
from rebelote.server.table.erasure import TableEraser, TableRoll
from rebelote.server.table.roll import Roll
from rebelote.server.table.state import MemberId
from rebelote.server.tournament.erasure import TournamentEraser, TournamentRoll


async def roll_of(store: Inventory, log_id: str) -> Roll:
    """Everyone who has a name there."""
    if kind_of(log_id) is TOURNAMENT:
        return await _tournament_roll(store, log_id)
    whole = await store.read_out(log_id)
    return await _table_roll(store, log_id, whole.guests if whole else {})


async def erase(
    store: Store, worker: str, log_id: str, members: Collection[MemberId], *, is_own: bool = False
) -> str:
    """The members are one person. A tournament's player loses the name in all of the tournament.

    `is_own` says that nothing but their token asks for it.
    """
    if kind_of(log_id) is TOURNAMENT:
        return await _erase_in_tournament(store, worker, log_id, members, is_own)
    log = table_log(store, log_id)
    if fixture := (await log.load()).state.lobby.fixture:
        with _unless_gone():
            tournament = KEY_PREFIX + fixture.tournament
            if players := (await _table_roll(store, log_id, {})).insiders.intersection(members):
                return await _erase_in_tournament(store, worker, tournament, players, is_own)

    async def new_eraser() -> TableEraser:
        roll = await _table_roll(store, log_id, await store.upkeep.guests(log_id))
        return TableEraser(roll, person := roll.person(members), roll.pseudonym_for(person))

    eraser, _ = await amend(log, worker, new_eraser)
    return eraser.pseudonym


async def _erase_in_tournament(
    store: Store, worker: str, log_id: str, members: Collection[MemberId], is_own: bool
) -> str:
    done: set[str] = set()

    async def new_eraser() -> TournamentEraser:
        roll = await _tournament_roll(store, log_id)
        if is_own:
            roll.check_own(members)
        eraser = TournamentEraser(roll, roll.person(members))
        done.clear()
        # These first, so that after a failure the name is still there to be asked for.
        for table_id in roll.tables_of(eraser.person, but_latest=True):
            await _erase_at_game(store, worker, table_id, eraser, 0)
            done.add(table_id)
        return eraser

    eraser, version = await amend(Log(TOURNAMENT, store, log_id), worker, new_eraser)
    # The rest take their names from the tournament, which may have drawn more meanwhile.
    for table_id in (await _tournament_roll(store, log_id)).tables_of(eraser.person) - done:
        await _erase_at_game(store, worker, table_id, eraser, version - 1)
    return eraser.pseudonym


async def _erase_at_game(
    store: Store, worker: str, table_id: str, player: TournamentEraser, as_of: int
) -> None:
    async def new_eraser() -> TableEraser:
        roll = await _table_roll(store, table_id, await store.upkeep.guests(table_id))
        return TableEraser(roll, player.person, player.pseudonym, as_of)

    with _unless_gone():
        await amend(table_log(store, table_id), worker, new_eraser)


async def _table_roll(store: LogReader, log_id: str, guests: dict[MemberId, str]) -> TableRoll:
    await _read(ReadOnlyLog(TABLE, store, log_id), (roll := TableRoll()).read)
    roll.close(guests)
    return roll


async def _tournament_roll(store: LogReader, log_id: str) -> TournamentRoll:
    await _read(ReadOnlyLog(TOURNAMENT, store, log_id), (roll := TournamentRoll()).read)
    return roll


async def _read(log: ReadOnlyLog[Any, Any], read: Callable[[Any], None]) -> None:
    async for step in log.replay():
        for event in step.events:
            read(event)


@contextmanager
def _unless_gone() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if refusal.code != "not_found":
            raise
