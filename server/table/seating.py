"""Who sits where."""

from typing import Final

from rebelote.bots import Level
from rebelote.server.refusals import Refusal

from . import commands
from .draft import Actor, Draft
from .state import Bot, Empty, Human, MemberId

STAND_IN_LEVEL: Final[Level] = "standard"


def sit(draft: Draft, actor: Actor, command: commands.Sit) -> None:
    """Take an empty seat or a bot's; during a hand, book it."""
    occupant = draft.lobby.seats[command.seat]
    holder = _holder(occupant)
    if holder == actor.id:
        return
    if holder is not None:
        raise Refusal("seat_taken", f"someone has seat {command.seat} already")
    if draft.table.in_hand and draft.lobby.seat_of(actor.id) is not None:
        raise Refusal("seen_cards", "you cannot change seats during a hand")
    draft.enrol(actor)
    vacate(draft, actor.id)
    if draft.table.in_hand and isinstance(occupant, Bot):
        draft.set_seat(command.seat, Bot(occupant.level, booked_by=actor.id))
    else:
        draft.set_seat(command.seat, Human(actor.id))


def stand(draft: Draft, actor: Actor, _command: commands.Stand) -> None:
    """Give up a seat or a booking."""
    vacate(draft, actor.id)


def set_bot(draft: Draft, _actor: Actor, command: commands.SetBot) -> None:
    """Seat a bot, or change its level."""
    occupant = draft.lobby.seats[command.seat]
    if isinstance(occupant, Human):
        raise Refusal("seat_taken", f"a person has seat {command.seat}")
    draft.set_seat(command.seat, Bot(command.level, _holder(occupant)))


def fill(draft: Draft, _actor: Actor, command: commands.Fill) -> None:
    """Seat a bot wherever nobody sits."""
    for seat, occupant in enumerate(draft.lobby.seats):
        if isinstance(occupant, Empty):
            draft.set_seat(seat, Bot(command.level))


def clear(draft: Draft, _actor: Actor, command: commands.Clear) -> None:
    """Remove a bot."""
    _check_between_matches(draft)
    if isinstance(draft.lobby.seats[command.seat], Human):
        raise Refusal("seat_taken", f"a person has seat {command.seat}, not a bot")
    draft.set_seat(command.seat, Empty())


def swap(draft: Draft, _actor: Actor, command: commands.Swap) -> None:
    """Exchange two seats, to arrange the partners."""
    _check_between_matches(draft)
    seats = draft.lobby.seats
    draft.set_seat(command.seat, seats[command.other])
    draft.set_seat(command.other, seats[command.seat])


def admit(draft: Draft, _actor: Actor, command: commands.Admit) -> None:
    """Let a latecomer have the bot's cards at once."""
    occupant = draft.lobby.seats[command.seat]
    if not isinstance(occupant, Bot) or occupant.booked_by is None:
        raise Refusal("not_allowed", f"nobody has booked seat {command.seat}")
    if draft.lobby.exposed:
        raise Refusal("seen_cards", "this hand's cards have been open; wait for the next one")
    draft.check_unseen(occupant.booked_by, command.seat)
    draft.set_seat(command.seat, Human(occupant.booked_by))


def seat_the_booked(draft: Draft) -> None:
    """A hand has ended, so the latecomers take their seats, if they are still here."""
    for seat, occupant in enumerate(draft.lobby.seats):
        if isinstance(occupant, Bot) and occupant.booked_by:
            is_here = draft.lobby.members[occupant.booked_by].online
            draft.set_seat(seat, Human(occupant.booked_by) if is_here else Bot(occupant.level))


def vacate(draft: Draft, member: MemberId) -> None:
    """Free the member's seat or booking. During a match a bot takes over."""
    for seat, occupant in enumerate(draft.lobby.seats):
        if _holder(occupant) != member:
            continue
        if isinstance(occupant, Bot):
            draft.set_seat(seat, Bot(occupant.level))
        else:
            draft.set_seat(seat, Bot(STAND_IN_LEVEL) if draft.table.in_match else Empty())


def holders(draft: Draft) -> set[MemberId]:
    """Everyone who has a seat or has booked one."""
    return {holder for each in draft.lobby.seats if (holder := _holder(each))}


def _holder(occupant: Empty | Bot | Human) -> MemberId | None:
    if isinstance(occupant, Human):
        return occupant.member
    return occupant.booked_by if isinstance(occupant, Bot) else None


def _check_between_matches(draft: Draft) -> None:
    if draft.table.in_match:
        raise Refusal("wrong_phase", "the seats cannot be rearranged during a match")
