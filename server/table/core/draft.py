"""A decision in the making: the events so far, and the table that they would lead to."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rebelote.rules.seats import Seat
from rebelote.server.core.moment import Moment
from rebelote.server.core.names import GUEST, distinct_name
from rebelote.server.ids import MemberId
from rebelote.server.refusals import Refusal, unvouched

from .apply import apply
from .events import Event, MatchEnded, MemberChanged, RequestsChanged, SeatChanged, Told
from .history.matches import match_ended
from .protocol import PastMatch
from .state import Member, News, Occupant, Request, Setup, Table, WorkerId


class Actor(Struct, frozen=True):
    """Who sent a command, and through which worker."""

    id: MemberId
    name: str
    worker: WorkerId


class Luck(Struct, frozen=True):
    """Fresh randomness, for a decision that turns out to need it."""

    seed: str
    first_dealer: Seat


class TableDraft:
    """Nothing in it counts until the store has its events."""

    __slots__ = ("_clock", "_moment", "before", "events", "luck", "record", "summary", "table")

    def __init__(self, luck: Callable[[], Luck], clock: Callable[[], Moment], table: Table) -> None:
        self.before = self.table = table
        self.luck = luck
        self._clock = clock
        self._moment: Moment | None = None
        self.events: list[Event] = []
        self.record: tuple[int, dict[str, Any]] | None = None
        """The number and record of a hand that these events end."""
        self.summary: tuple[int, PastMatch] | None = None
        """The same for a match."""

    @property
    def moment(self) -> Moment:
        """When the decision is made. Most never ask."""
        self._moment = self._moment or self._clock()
        return self._moment

    @property
    def setup(self) -> Setup:
        """The setup as drafted so far."""
        return self.table.setup

    def emit(self, event: Event) -> None:
        before, self.table = self.table, apply(self.table, event)
        self.events.append(event)
        if isinstance(event, MatchEnded) and (match := match_ended(before, event, self.table)):
            self.summary = match["number"], match

    def finish(self) -> Table:
        return self.table

    def set_seat(self, seat: Seat, occupant: Occupant) -> None:
        if self.setup.seats[seat] != occupant:
            self.emit(SeatChanged(seat, occupant))

    def change_member(self, member: MemberId, **changes: object) -> None:
        before = self.setup.members[member]
        if (after := replace(before, **changes)) != before:
            self.emit(MemberChanged(after))

    def set_request(self, member: MemberId, request: Request | None) -> None:
        if request != self.setup.request_of(member):
            others = [each for each in self.setup.requests if each.member != member]
            self.emit(RequestsChanged((*others, request) if request else tuple(others)))

    def tell(self, member: MemberId, news: News | None) -> None:
        """Keep news for someone, in place of any earlier, until they have read it."""
        if news != self.setup.news.get(member):
            self.emit(Told(member, news))

    def enrol(self, actor: Actor) -> None:
        """Bring a spectator into the log, as they are about to have a part."""
        if actor.id not in self.setup.members:
            name = self.free_name(actor.name, actor.id)
            self.emit(MemberChanged(Member(actor.id, name, (actor.worker,), has_cookie=True)))

    def enrol_absent(self, member: MemberId, name: str) -> None:
        """Bring someone into the log who is given a part by others."""
        if member not in self.setup.members:
            absent = Member(member, self.free_name(name, member), left_at=self.moment.now)
            self.emit(MemberChanged(absent))

    def free_name(self, name: str, member: MemberId) -> str:
        """The name, told apart from the other members'."""
        others = (each.name for each in self.setup.members.values() if each.id != member)
        return distinct_name(name or GUEST, others)

    def seat_of(self, actor: Actor) -> Seat:
        """The actor's seat, or a refusal."""
        seat = self.setup.seat_of(actor.id)
        if seat is None:
            raise Refusal("not_seated", "you are watching: only a seated player can do that")
        return seat

    def check_trusted(self, actor: Actor) -> None:
        """Refuse a stranger what the table's people could not undo."""
        if actor.id != self.setup.host:
            self.seat_of(actor)
        if actor.id not in self.setup.trusted:
            raise unvouched()

    def check_unseen(self, actor: Actor, member: MemberId, seat: Seat) -> None:
        """Refuse to show a member, who may be the actor, a second live hand."""
        if not self.table.may_see(member, seat):
            who = "you have" if member == actor.id else "that person has"
            message = f"{who} seen another seat's cards in this hand; wait for the next one"
            raise Refusal("seen_cards", message, None if member == actor.id else "they_saw_cards")

    def check_team(self, actor: Actor, seat: Seat) -> None:
        """Refuse a change of teams."""
        if not self.table.may_join(actor.id, seat):
            raise Refusal("wrong_phase", "you cannot change teams during a match", "teams_fixed")
