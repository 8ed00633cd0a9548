"""A tournament as a kind of log."""

from typing import Final, TypeAlias

from rebelote.server.log.kind import Kind
from rebelote.server.log.log import Log
from rebelote.server.log.replica import Replica
from rebelote.server.refusals import no_such_tournament
from rebelote.server.stores.interface import Store
from rebelote.server.tournament.core.draft import TournamentDraft
from rebelote.server.tournament.core.events import Announced, Event, apply
from rebelote.server.tournament.core.state import Tournament

KEY_PREFIX: Final = "c-"
"""For *concours*. In the store it keeps a tournament's id apart from any table's."""

TournamentLog: TypeAlias = Log[Tournament, Event]
TournamentReplica: TypeAlias = Replica[Tournament, Event, TournamentDraft]

TOURNAMENT: Final[Kind[Tournament, Event]] = Kind(
    "tournament",
    prefix=KEY_PREFIX,
    letter="c",
    state=Tournament,
    event=Event,
    start=lambda event: event.tournament if isinstance(event, Announced) else None,
    apply=apply,
    not_found=no_such_tournament,
    is_lasting=lambda _: True,
)


def tournament_log(store: Store, tournament_id: str) -> TournamentLog:
    """The log of the tournament with that id, whether or not there is one."""
    return Log(TOURNAMENT, store, KEY_PREFIX + tournament_id)
