"""Erasing a person's name from a table, or from a tournament and its tables.

Each call may raise `Refusal`. An erasure answers with the pseudonym that stands for the name.
It is noted before it is made, so that a restore can make it again.
"""

import hashlib
import re
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import Any, Final

from rebelote.server.core.name_register import Identity, NameRegister
from rebelote.server.ids import MemberId
from rebelote.server.kinds import kind_of
from rebelote.server.log.amending import amend
from rebelote.server.log.log import Log, ReadOnlyLog
from rebelote.server.refusals import Code, Refusal
from rebelote.server.registry.takedown_log import Erased, note
from rebelote.server.stores.interface import LogReader, Store
from rebelote.server.stores.upkeep import Inventory
from rebelote.server.table.core.erasure import TableEraser, TableRegister
from rebelote.server.table.live.table_log import TABLE, table_log
from rebelote.server.tournament.core.erasure import TournamentEraser, TournamentRegister
from rebelote.server.tournament.core.fixtures import wanted_tables
from rebelote.server.tournament.live.new_tables import make_missing
from rebelote.server.tournament.live.tournament_log import KEY_PREFIX, TOURNAMENT

from .deleting import tables_of

_MARK: Final = re.compile("~.+~")


async def roll_of(store: Inventory, log_id: str) -> NameRegister:
    """Everyone who has a name there."""
    if kind_of(log_id) is TOURNAMENT:
        return await _tournament_register(store, log_id)
    whole = await store.read_out(log_id)
    return await _table_register(store, log_id, whole.guests if whole else {})


async def erase(
    store: Store, worker: str, log_id: str, members: Collection[MemberId], *, is_own: bool = False
) -> str:
    """The members are one person. A tournament's player loses the name in all of the tournament.

    `is_own` says that nothing but their token asks for it.
    """
    store = store.including_hidden()
    if kind_of(log_id) is TOURNAMENT:
        return await _erase_in_tournament(store, worker, log_id, members, is_own)
    log = table_log(store, log_id)
    if fixture := (await log.load()).state.setup.fixture:
        tournament = KEY_PREFIX + fixture.tournament
        is_orphan = log_id not in await tables_of(store, tournament)
        with _unless_gone("not_allowed" if is_orphan else "not_found"):
            if players := (await _table_register(store, log_id, {})).insiders.intersection(members):
                pseudonym = await _erase_in_tournament(store, worker, tournament, players, is_own)
                if not is_orphan:
                    return pseudonym

    mark = await _new_mark(log, members)

    async def new_eraser() -> TableEraser:
        register = await _table_register(store, log_id, await store.upkeep.guests(log_id))
        pseudonym = register.pseudonym_for(person := register.person(members))
        if register.names_of(person) != [pseudonym]:
            await note(store, worker, Erased(log_id, mark, tuple(sorted(person)), pseudonym))
        return TableEraser(register, person, pseudonym)

    eraser, _ = await amend(log, worker + mark, new_eraser)
    return eraser.pseudonym


async def erase_again(store: Store, worker: str, erased: Erased) -> None:
    """From that one log, which a restore has brought back from before the erasure."""
    log_id = erased.log_id

    def whom(register: NameRegister) -> tuple[Identity, str]:
        person = register.person(erased.members)
        is_taken = erased.pseudonym in register.names_but(person)
        return person, register.pseudonym_for(person) if is_taken else erased.pseudonym

    async def new_eraser() -> TableEraser | TournamentEraser:
        if kind_of(log_id) is TABLE:
            register = await _table_register(store, log_id, await store.upkeep.guests(log_id))
            return TableEraser(register, *whom(register))
        person, pseudonym = whom(players := await _tournament_register(store, log_id))
        eraser = TournamentEraser(players, person)
        eraser.pseudonym = pseudonym
        return eraser

    with _unless_gone("not_allowed"):  # They may have come after the backup.
        await amend(Log(kind_of(log_id), store, log_id), worker + erased.mark, new_eraser)


def mark_in(entry_id: str) -> str:
    """That of the erasure which made this entry. Release 0.2 gave none, so the id itself serves."""
    return found[0] if (found := _MARK.search(entry_id)) else f"~{entry_id}~"


async def _new_mark(log: Log[Any, Any], members: Collection[MemberId]) -> str:
    """The same when a failed erasure is tried again."""
    what = f"{await log.edition()} {sorted(members)}"
    return f"~{hashlib.sha256(what.encode()).hexdigest()[:12]}~"


async def _erase_in_tournament(
    store: Store, worker: str, log_id: str, members: Collection[MemberId], is_own: bool
) -> str:
    done: set[str] = set()
    mark = await _new_mark(log := Log(TOURNAMENT, store, log_id), members)
    has_a_name = False

    async def note_at(where: str, eraser: TournamentEraser) -> None:
        if has_a_name:
            person = tuple(sorted(eraser.person))
            await note(store, worker, Erased(where, mark, person, eraser.pseudonym))

    async def new_eraser() -> TournamentEraser:
        nonlocal has_a_name
        register = await _tournament_register(store, log_id)
        if is_own:
            register.check_own(members)
        eraser = TournamentEraser(register, register.person(members))
        has_a_name = register.names_of(eraser.person) != [eraser.pseudonym]
        for each in (log_id, *register.tables_of(eraser.person)):
            await note_at(each, eraser)
        done.clear()
        # These first, so that after a failure the name is still there to be asked for.
        for table_id in register.tables_of(eraser.person, but_latest=True):
            await _erase_at_game(store, worker + mark, table_id, eraser, 0)
            done.add(table_id)
        return eraser

    eraser, version = await amend(log, worker + mark, new_eraser)
    # The rest take their names from the tournament, which may have drawn more meanwhile.
    rest = (await _tournament_register(store, log_id)).tables_of(eraser.person) - done
    # Or a worker that has not heard of this could yet make one, with the name.
    head = await log.load()
    wanted = wanted_tables(log_id.removeprefix(KEY_PREFIX), head.version, head.state)
    await make_missing(store, worker, head.state, {t: wanted[t] for t in rest & wanted.keys()})
    for table_id in rest:
        await note_at(table_id, eraser)
        await _erase_at_game(store, worker + mark, table_id, eraser, version - 1)
    return eraser.pseudonym


async def _erase_at_game(
    store: Store, worker: str, table_id: str, player: TournamentEraser, as_of: int
) -> None:
    async def new_eraser() -> TableEraser:
        register = await _table_register(store, table_id, await store.upkeep.guests(table_id))
        return TableEraser(register, player.person, player.pseudonym, as_of)

    with _unless_gone():
        await amend(table_log(store, table_id), worker, new_eraser)


async def _table_register(
    store: LogReader, log_id: str, guests: dict[MemberId, str]
) -> TableRegister:
    await _read(ReadOnlyLog(TABLE, store, log_id), (register := TableRegister()).read)
    register.close(guests)
    return register


async def _tournament_register(store: LogReader, log_id: str) -> TournamentRegister:
    await _read(ReadOnlyLog(TOURNAMENT, store, log_id), (register := TournamentRegister()).read)
    return register


async def _read(log: ReadOnlyLog[Any, Any], read: Callable[[Any], None]) -> None:
    async for step in log.replay():
        for event in step.events:
            read(event)


@contextmanager
def _unless_gone(*others: Code) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if refusal.code not in ("not_found", *others):
            raise
