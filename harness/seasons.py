"""Tables with many matches behind them, played straight into a store."""

import math
import random

from rebelote import rules
from rebelote.server import ids
from rebelote.server.core.moment import Moment, Patience
from rebelote.server.log.replica import Replica, start_log
from rebelote.server.table.core.consistency import ConsistentDraft
from rebelote.server.table.core.draft import Luck
from rebelote.server.table.core.events import Opened
from rebelote.server.table.core.options import Options
from rebelote.server.table.core.play import moves as play
from rebelote.server.table.core.state import Bot, Human, Member, Setup
from rebelote.server.table.live.table_log import table_log


async def play_season(store, matches, people=("Anne", "Ben")):
    """The id of a table where so many matches are over, an entry for each move as in real play."""
    rng, moment = random.Random(1), Moment(1.8e9, math.inf, Patience())
    members = [Member(ids.member_id(f"{name}'s token"), name) for name in people]
    seats = (*(Human(each.id) for each in members), *[Bot("easy")] * 4)[:4]
    host = members[0].id
    setup = Setup(Options(), {each.id: each for each in members}, host, host, "00", seats)
    log = table_log(store, ids.new_table_id())
    await start_log(log, "season", Opened(setup))

    def new_draft(table):
        return ConsistentDraft(lambda: Luck(rng.randbytes(32).hex(), 0), lambda: moment, table)

    def step(draft):
        if draft.table.in_hand:
            play.make_move(draft, rules.legal_moves(draft.table.match.hand)[-1])
        else:
            play.deal_next(draft)

    replica = Replica(log, await log.load(), "season", new_draft, None)
    while (table := replica.head.state).facts.match_number - table.in_match < matches:
        await replica.commit(step)
    return log.id
