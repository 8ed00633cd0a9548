"""A tournament at all of its limits at once."""

import asyncio

from msgspec.structs import replace

from harness.bare import frame, plain_socket
from harness.servers import Server
from rebelote.server import ids
from rebelote.server.core.names import MAX_NAME, MAX_TABLE_NAME
from rebelote.server.limits import MAX_OUTBOX_BYTES
from rebelote.server.log.replica import start_log
from rebelote.server.stores.sqlite.file import prepare
from rebelote.server.stores.sqlite.store import SqliteStore
from rebelote.server.tournament.core.commands import MAX_ROUNDS, NewTournament
from rebelote.server.tournament.core.entries import MAX_TEAMS
from rebelote.server.tournament.core.events import Announced
from rebelote.server.tournament.core.planning import announce
from rebelote.server.tournament.core.state import Game, Player, Round, Team
from rebelote.server.tournament.live.tournament_log import tournament_log

WIDE = "🂡"


def largest(organiser):
    def team(number):
        players = (Player(WIDE * MAX_NAME, ids.new_member()[1]) for _ in range(2))
        return Team(number, tuple(players), WIDE * MAX_TABLE_NAME)

    games = tuple(
        Game((n, n + 1), ids.new_table_id(), (1000, 1000), corrected=True)
        for n in range(1, MAX_TEAMS, 2)
    )
    return replace(
        announce(NewTournament("Concours", MAX_ROUNDS), organiser),
        teams=tuple(map(team, range(1, MAX_TEAMS + 1))),
        rounds=(Round(games, 12, "seed"),) * MAX_ROUNDS,
    )


def read_welcome(server, tournament_id, token):
    """Through a narrow line, which leaves nearly all of it waiting at the server."""
    with plain_socket(server, {"id": f"tournaments/{tournament_id}"}) as raw:
        raw.sendall(frame(b'{"type":"hello","token":"%s"}' % token.encode()))
        with raw.makefile("rb") as stream:
            size = int.from_bytes(stream.read(10)[2:])
            return size, len(stream.read(size))


async def test_its_welcome_is_not_taken_for_a_page_that_has_stopped_reading(tmp_path):
    server, tournament_id = Server(tmp_path), ids.new_table_id()
    token, organiser = ids.new_member()
    server.data_dir.mkdir()
    prepare(server.data_dir)
    store = SqliteStore(server.data_dir, "w")
    await start_log(tournament_log(store, tournament_id), "w", Announced(largest(organiser)))
    await store.close()
    with server:
        size, received = await asyncio.to_thread(read_welcome, server, tournament_id, token)
    assert received == size > MAX_OUTBOX_BYTES
