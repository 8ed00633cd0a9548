"""What a table does when its store has gone back in time, or may have.

People may have seen the deck that the stored seed gives, so the seed is replaced. If they have
seen more of the hand in play than the store has, that hand is void and is dealt afresh.
"""

from typing import Final

from rebelote import rules
from rebelote.server.ids import MemberId
from rebelote.server.table.core.draft import TableDraft
from rebelote.server.table.core.events import HandVoided, Reseeded
from rebelote.server.table.core.state import Table

DOUBTFUL_PLIES: Final = 4
"""Within so many each seat has had its turn. A later word could be chosen by how the hand goes."""


def recover(known: Table, draft: TableDraft) -> None:
    """`known` is where the lost part of the log led. Of those who knew it, the first reseeds."""
    reseed(known, draft)
    if _went_further(known, draft.table):
        void(draft.setup.setback.hand, draft)


def restore(overwritten: Table | None, draft: TableDraft) -> None:
    """The table comes from a backup, which may be older or newer than what it replaces."""
    tables = (overwritten or draft.table, draft.table)
    reseed(max(tables, key=lambda each: each.setup.setback.at), draft)
    if overwritten and _went_further(overwritten, draft.table):
        void(draft.table.hand_number, draft)


def reseed(known: Table, draft: TableDraft, *, invites_doubt: bool = True) -> None:
    """Replace the next deal's seed, unless that has been done since the table was as `known`."""
    since = known.setup.setback.at
    if draft.setup.setback.at <= since and not _shares_its_deals(draft.table):
        at = max(draft.moment.now, since + 0.001)
        draft.emit(Reseeded(draft.luck().seed, at, invites_doubt))


def void(hand: int, draft: TableDraft) -> None:
    """Stop that hand, if it is in play. It is dealt afresh once the players have cut."""
    table = draft.table
    is_in_play = table.in_hand and table.hand_number == hand
    if is_in_play and not (table.setup.void or _shares_its_deals(table)):
        draft.emit(HandVoided())


def is_ahead(table: Table, member: MemberId, ply: int) -> bool:
    """Whether a seated player says that they have seen more than the table has."""
    return ply > table.ply and table.setup.seat_of(member) is not None


def is_in_doubt(table: Table) -> bool:
    """Whether such a word is taken: just after a setback, in the hand that it struck."""
    setback = table.setup.setback
    is_recent = setback.hand == table.hand_number and table.ply < setback.ply + DOUBTFUL_PLIES
    return setback.invites_doubt and is_recent


def _went_further(known: Table, table: Table) -> bool:
    if known.ply > table.setup.setback.ply:
        return True
    if not (known.match and table.match and known.proof == table.proof):
        return False
    # Through a worker that knew of no loss, play may have gone on another way.
    seen, stored = (rules.write_record(each.hand)["moves"] for each in (known.match, table.match))
    return known.setup.void or seen != stored[: len(seen)]


def _shares_its_deals(table: Table) -> bool:
    """In duplicate, a table with other cards could be compared with none."""
    return bool(table.setup.fixture and table.setup.fixture.seed)
