"""What the administrator is shown of a table or a tournament. It has no card, seed or token."""

from collections.abc import AsyncIterator, Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any, Final, TypeAlias

from rebelote.server.core.names import GUEST
from rebelote.server.kinds import LOG_ID, kind_of
from rebelote.server.log.log import ReadOnlyLog, alias_of, give_way
from rebelote.server.refusals import Damaged, NewerRelease, Refusal, Unavailable
from rebelote.server.stores.interface import Lives, LogReader
from rebelote.server.stores.upkeep import Inventory, Life
from rebelote.server.table.core.events import Opened
from rebelote.server.table.core.history.matches import matches_over
from rebelote.server.table.core.state import Empty, Table
from rebelote.server.table.core.views import moving_view
from rebelote.server.table.live.table_log import TABLE
from rebelote.server.tournament.core.fixtures import has_table
from rebelote.server.tournament.core.state import Tournament
from rebelote.server.tournament.live.tournament_log import KEY_PREFIX, TOURNAMENT

from .deleting import tables_of

Facts: TypeAlias = dict[str, Any]

_TABLES_BETWEEN_PAUSES: Final = 10


async def log_ids(store: Inventory) -> AsyncIterator[str]:
    """Those of every kind."""
    async for each in store.ids():
        if isinstance(each, str) and LOG_ID.fullmatch(each):
            yield each


async def facts_of(store: Inventory, log_id: str) -> Facts | None:
    """None if there is no such table or tournament. One that cannot be opened has a `fault`."""
    facts: Facts = {"id": log_id.removeprefix(KEY_PREFIX), "alias": alias_of(log_id)}
    kind, life = kind_of(log_id), None
    if kind not in (TABLE, TOURNAMENT):
        return None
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
        facts |= _of_table(state) if isinstance(state, Table) else _of_tournament(state)
        life = lengthened(store, life) if kind.is_lasting(state) else life
    if life:
        ends = datetime.now(UTC) + timedelta(seconds=life.seconds)
        facts["expires"] = ends.isoformat(timespec="seconds")
        facts["hidden"] = life.seconds <= 0
    return facts


async def count_hidden_by(store: Inventory, lives: Lives) -> int:
    """How many more tables and tournaments would have expired under these lives."""
    count = 0
    async for each in log_ids(store):
        if kind_of(each) in (TABLE, TOURNAMENT) and (life := await store.life(each)):
            count += 0 < life.seconds <= life.out_of - lives.seconds(lasting=life.lasting)
    return count


def lengthened(store: Inventory, life: Life) -> Life:
    """For a lasting table that the first release stored, and so did not mark."""
    long_life = store.lives.seconds(lasting=True)
    return Life(life.seconds + long_life - life.out_of, long_life, lasting=True)


async def tables_in(store: Inventory, log_id: str) -> list[str]:
    """All of a tournament's, even if its own log is damaged: every table is asked."""
    named = set(await tables_of(store, log_id))
    return [t async for t in log_ids(store) if t in named or await part_of(store, t) == log_id]


async def tables_by_tournament(store: Inventory) -> dict[str, list[str]]:
    """Going by what each table says, so it has those that their tournament does not."""
    tables: dict[str, list[str]] = {}
    count = 0
    async for log_id in log_ids(store):
        if tournament := await part_of(store, log_id):
            tables.setdefault(tournament, []).append(log_id)
        if not (count := count + 1) % _TABLES_BETWEEN_PAUSES:
            await give_way()
    return tables


async def orphans_among(store: LogReader, log_id: str, tables: Iterable[str]) -> list[str]:
    """Those that the tournament does not have. None if it is damaged, and all if it is gone."""
    try:
        tournament = (await ReadOnlyLog(TOURNAMENT, store, log_id).load()).state
    except Refusal as refusal:
        if type(refusal) is Unavailable:
            raise
        return [*tables] if refusal.code == "not_found" else []
    return [each for each in tables if not has_table(tournament, each)]


async def was_played(store: LogReader, table_id: str) -> bool:
    """Whether a hand was dealt there, or may have been."""
    with suppress(Refusal):
        return bool((await ReadOnlyLog(TABLE, store, table_id).load()).state.hand_number)
    return True


async def part_of(store: LogReader, log_id: str) -> str | None:
    """As `tournament_of`, for a log in the store."""
    with suppress(Damaged):
        return tournament_of(log_id, await store.read(log_id, 1, 1))
    return None


def tournament_of(log_id: str, entries: list[bytes]) -> str | None:
    """The log of the tournament that made this table, if one did."""
    for first in TABLE.readable(entries[:1] if kind_of(log_id) is TABLE else ()):
        for event in first.events:
            if isinstance(event, Opened) and event.setup.fixture:
                return KEY_PREFIX + event.setup.fixture.tournament
    return None


def _of_table(table: Table) -> Facts:
    setup, fixture = table.setup, table.setup.fixture
    seats = enumerate(setup.seats)
    return {
        "name": setup.options.name,
        "game": setup.options.game,
        "phase": moving_view(table)["phase"],
        "listed": setup.options.listed,
        "unlisted": setup.unlisted,
        "locked": setup.options.locked,
        "host": None if fixture else setup.members[setup.host].name or GUEST,
        "people": [player.name or GUEST for player in setup.players()],
        "seats": [None if type(each) is Empty else setup.name_at(seat) for seat, each in seats],
        "score": list(table.match.score) if table.match else None,
        "hands": table.hand_number,
        "matches": matches_over(table),
        "tournament": fixture.tournament if fixture else None,
    }


def _of_tournament(tournament: Tournament) -> Facts:
    return {
        "name": tournament.name,
        "game": tournament.options.game,
        "phase": tournament.phase,
        "round": len(tournament.rounds),
        "rounds": tournament.plan.rounds,
        "teams": [
            {"name": team.title, "players": [player.name for player in team.players]}
            for team in tournament.teams
        ],
        "singles": [player.name for player in tournament.singles.values()],
        "tables": [game.table for each in tournament.rounds for game in each.games if game.table],
    }
