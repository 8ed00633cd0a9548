"""A tournament at every limit, stored as if it had been played up to its last round."""

from pathlib import Path
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from rebelote.server import ids
from rebelote.server.core.names import MAX_NAME, MAX_TABLE_NAME
from rebelote.server.log.formats import Entry, pack
from rebelote.server.log.log import SNAPSHOT_EVERY
from rebelote.server.stores.sqlite.file import prepare
from rebelote.server.stores.sqlite.store import SqliteStore
from rebelote.server.stores.upkeep import Life, Whole
from rebelote.server.tournament.core.commands import MAX_ROUNDS, NewTournament
from rebelote.server.tournament.core.draft import TournamentDraft
from rebelote.server.tournament.core.entries import MAX_TEAMS, Pair, enter_teams
from rebelote.server.tournament.core.events import Announced, Event, GameChanged, RoundDrawn
from rebelote.server.tournament.core.planning import announce
from rebelote.server.tournament.core.state import Game, Round
from rebelote.server.tournament.live.tournament_log import KEY_PREFIX, TOURNAMENT

MOST_HANDS = 48


class Stored(NamedTuple):
    """What opens it."""

    id: str
    token: str
    tokens: dict[int, list[str]]


def pair_of(number: int) -> Pair:
    """Names of the greatest length."""
    first, second = (f"{name} {number} ".ljust(MAX_NAME, "é") for name in ("Anne", "Ben"))
    return Pair((first, second), f"Les {number} ".ljust(MAX_TABLE_NAME, "é"))


async def store_largest(data_dir: Path, *, duplicate: bool) -> Stored:
    """Each result has an entry of its own, as it would. The tables of those rounds are left out."""
    token, organiser = ids.new_member()
    terms = NewTournament("Concours", MAX_ROUNDS, MOST_HANDS, duplicate=duplicate)
    announced = announce(replace(terms, options={"pace": "instant"}), organiser)
    draft = TournamentDraft(ids.new_member, announced)
    enter_teams(draft, [pair_of(number) for number in range(MAX_TEAMS)])
    events: list[Event] = [Announced(announced), *draft.events]
    for number in range(1, MAX_ROUNDS):
        events += _round(number, duplicate=duplicate)

    tokens = {each["team"]: each["tokens"] for each in draft.answer["teams"]}
    stored = Stored(ids.new_table_id(), token, tokens)
    prepare(data_dir)
    store = SqliteStore(data_dir, "w")
    await store.upkeep.put_back(_log_of(stored.id, events), overwrite=False)
    await store.close()
    return stored


def _log_of(tournament_id: str, events: list[Event]) -> Whole:
    """Its snapshot is as far behind as one can be."""
    head, entries, snapshot = None, [], None
    for version, event in enumerate(events, 1):
        entry = Entry(version, f"w{version}", head.id if head else "", [event])
        head = TOURNAMENT.after(head or TOURNAMENT.before(entry), [entry])
        entries.append(pack(entry))
        if version == len(events) - SNAPSHOT_EVERY + 1:
            snapshot = pack(head)
    life = Life(3600, 3600, lasting=True)
    return Whole(KEY_PREFIX + tournament_id, life, entries, entry.id, snapshot, {}, {})


def _round(number: int, *, duplicate: bool) -> list[Event]:
    """Each has another number of forfeits, so that duplicate's means share no denominator."""
    random, half = Random(number), MAX_TEAMS // 2
    games = [Game((n + 1, half + 1 + (n + number) % half), ids.new_table_id()) for n in range(half)]
    events: list[Event] = [RoundDrawn(number, Round(tuple(games), MOST_HANDS, "seed"))]
    for n, game in enumerate(games, 1):
        deals = tuple((first, 162 - first) for first in random.choices(range(163), k=MOST_HANDS))
        score = sum(first for first, _ in deals), sum(second for _, second in deals)
        played = replace(game, score=score, deals=deals if duplicate else ())
        forfeited = replace(game, forfeited=game.teams[:1])
        events.append(GameChanged(number, n, forfeited if n < number else played))
    return events
