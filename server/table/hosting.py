"""The host's role, and the powers that are not about seats."""

from rebelote.rules.seats import Seat
from rebelote.server.refusals import Refusal

from . import commands
from .draft import Actor, Draft
from .events import HostChanged, OptionsChanged, Removed
from .seating import vacate
from .state import Human, MemberId


def set_options(draft: Draft, _actor: Actor, command: commands.SetOptions) -> None:
    """Change some options."""
    old = draft.lobby.options
    new = old.changed(command.options)
    if draft.table.in_match and (new.target, new.house) != (old.target, old.house):
        raise Refusal("wrong_phase", "the target and the house rules are fixed during a match")
    if new != old:
        draft.emit(OptionsChanged(new))


def stand_in(draft: Draft, _actor: Actor, command: commands.StandIn) -> None:
    """Have a bot play for an absent player now."""
    draft.set_seat(command.seat, Human(_absentee(draft, command.seat), "stand_in"))


def wait(draft: Draft, _actor: Actor, command: commands.Wait) -> None:
    """Wait for an absent player."""
    draft.set_seat(command.seat, Human(_absentee(draft, command.seat), "waiting"))


def remove(draft: Draft, actor: Actor, command: commands.Remove) -> None:
    """Send a player or a spectator away."""
    if command.member == actor.id:
        raise Refusal("not_allowed", "you cannot remove yourself")
    if command.member in draft.lobby.removed:
        return
    vacate(draft, command.member)
    if command.member == draft.lobby.owner:
        draft.emit(HostChanged(host=actor.id, owner=actor.id))
    draft.emit(Removed(command.member))


def hand_over(draft: Draft, actor: Actor, command: commands.HandOver) -> None:
    """Give the role away. Someone who only stands in for the owner cannot give more."""
    lobby = draft.lobby
    if lobby.seat_of(command.member) is None:
        raise Refusal("not_allowed", "only a seated person can be made host")
    owner = command.member if actor.id == lobby.owner else lobby.owner
    draft.emit(HostChanged(command.member, owner))


def _absentee(draft: Draft, seat: Seat) -> MemberId:
    occupant = draft.lobby.seats[seat]
    if not isinstance(occupant, Human) or draft.lobby.members[occupant.member].online:
        raise Refusal("not_allowed", f"nobody is away from seat {seat}")
    return occupant.member
