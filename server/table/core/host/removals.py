"""The host frees a seat, sends someone away, or undoes that."""

from rebelote.server.refusals import Refusal
from rebelote.server.table.core import commands
from rebelote.server.table.core.draft import Actor, TableDraft
from rebelote.server.table.core.events import Reinstated, Removed
from rebelote.server.table.core.seats.seating import holder_of, holders, seat_person, vacate
from rebelote.server.table.core.state import News


def free(draft: TableDraft, actor: Actor, command: commands.Free | commands.Remove) -> None:
    """Take someone out of their seat or their booking. They may sit down again."""
    setup, moment, member = draft.setup, draft.moment, command.member
    if member not in holders(setup):
        return
    if member == setup.owner != actor.id and (
        setup.members[member].away_for(moment) < moment.patience.owner
    ):
        minutes = moment.patience.owner / 60
        message = f"the host's seat can be freed once they have been away for {minutes:g} minutes"
        raise Refusal("not_allowed", message, "owner_seat_kept")
    vacate(draft, member)
    if member != actor.id:
        draft.tell(member, News("seat_freed", setup.members[actor.id].name))


def remove(draft: TableDraft, actor: Actor, command: commands.Remove) -> None:
    """Send a player or a spectator away. The role's owner can lose no more than a seat."""
    setup, member = draft.setup, command.member
    if member == actor.id:
        raise Refusal("not_allowed", "you cannot remove yourself", "remove_self")
    if member == setup.owner and member in holders(setup):
        free(draft, actor, command)
    elif member == setup.owner or setup.is_own_host(member):
        raise Refusal("not_allowed", "the table's own host cannot be removed", "owner_stays")
    elif member not in setup.removed:
        draft.emit(Removed(member))
        vacate(draft, member)


def reinstate(draft: TableDraft, _actor: Actor, command: commands.Reinstate) -> None:
    """Let a removed person in again, and give their seat back if no person has it."""
    table, member = draft.table, command.member
    if member not in table.setup.removed:
        return
    draft.emit(Reinstated(member))
    removal = table.setup.removals.get(member)
    if removal is None or (seat := removal.seat) is None or holder_of(table.setup.seats[seat]):
        return
    if table.may_sit(member, seat):
        draft.enrol_absent(member, removal.name)
        seat_person(draft, seat, member)
