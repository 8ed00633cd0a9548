"""A decision in the making: the events so far, and the table that they would lead to."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rebelote.rules.seats import Seat
from rebelote.server.refusals import Refusal

from .events import Event, MemberChanged, SeatChanged, apply
from .moment import Moment
from .names import GUEST, distinct_name
from .state import Lobby, Member, MemberId, Occupant, Table, WorkerId


class Actor(Struct, frozen=True):
    """Who sent a command, and through which worker."""

    id: MemberId
    name: str
    worker: WorkerId


class Luck(Struct, frozen=True):
    """Fresh randomness, for a decision that turns out to need it."""

    seed: str
    first_dealer: Seat


class Draft:
    """Nothing in it counts until the store has its events."""

    __slots__ = ("events", "finished_hand", "luck", "moment", "table")

    def __init__(self, table: Table, luck: Luck, moment: Moment) -> None:
        self.table = table
        self.luck = luck
        self.moment = moment
        self.events: list[Event] = []
        self.finished_hand: tuple[int, dict[str, Any]] | None = None
        """The number and record of a hand that these events end."""

    @property
    def lobby(self) -> Lobby:
        """The lobby as drafted so far."""
        return self.table.lobby

    def emit(self, event: Event) -> None:
        """Add an event."""
        self.table = apply(self.table, event)
        self.events.append(event)

    def set_seat(self, seat: Seat, occupant: Occupant) -> None:
        """Put someone, or nobody, in a seat."""
        if self.lobby.seats[seat] != occupant:
            self.emit(SeatChanged(seat, occupant))

    def change_member(self, member: MemberId, **changes: object) -> None:
        """Change some of a member's fields."""
        before = self.lobby.members[member]
        if (after := replace(before, **changes)) != before:
            self.emit(MemberChanged(after))

    def enrol(self, actor: Actor) -> None:
        """Bring a spectator into the log, as they are about to have a part."""
        if actor.id not in self.lobby.members:
            name = self.free_name(actor.name, actor.id)
            self.emit(MemberChanged(Member(actor.id, name, (actor.worker,))))

    def free_name(self, name: str, member: MemberId) -> str:
        """The name, told apart from the other members'."""
        others = (each.name for each in self.lobby.members.values() if each.id != member)
        return distinct_name(name or GUEST, others)

    def seat_of(self, actor: Actor) -> Seat:
        """The actor's seat, or a refusal."""
        seat = self.lobby.seat_of(actor.id)
        if seat is None:
            raise Refusal("not_seated", "you are watching: only a seated player can do that")
        return seat

    def may_see(self, member: MemberId, seat: Seat) -> bool:
        """Whether the seat's cards would be the only live hand that the member has seen."""
        return not self.table.in_hand or self.lobby.seen.get(member, seat) == seat

    def check_unseen(self, member: MemberId, seat: Seat) -> None:
        """Refuse to show a member a second live hand."""
        if not self.may_see(member, seat):
            message = "another seat's cards were seen in this hand; wait for the next one"
            raise Refusal("seen_cards", message)
