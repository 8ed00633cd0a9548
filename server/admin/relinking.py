"""Giving a tournament's organiser a new link."""

from functools import partial

from rebelote.server import ids
from rebelote.server.ids import MemberId
from rebelote.server.log.log import Log
from rebelote.server.log.replica import Replica
from rebelote.server.stores.interface import Store
from rebelote.server.tournament.core import commands, staff
from rebelote.server.tournament.core.draft import TournamentDraft
from rebelote.server.tournament.live.tournament_log import TOURNAMENT


async def relink(store: Store, worker: str, log_id: str, organiser: MemberId) -> bool:
    """Whether a co-organiser's link works too. Raises `Refusal`."""
    log = Log(TOURNAMENT, store, log_id)
    replica = Replica(log, await log.load(), worker, partial(TournamentDraft, ids.new_member), None)
    await replica.commit(lambda draft: staff.organiser(draft, None, commands.Organiser(organiser)))
    await store.upkeep.announce(log_id)
    return bool(replica.head.state.co_organiser)
