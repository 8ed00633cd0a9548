"""What can happen at a table. These types are the stored log.

Each event carries its consequences: `apply` sets what was decided, and never checks it.
"""

from typing import TypeAlias, assert_never

from msgspec import Struct
from msgspec.structs import replace

from rebelote.rules import Bidding, Deal, Match, Over
from rebelote.rules.hand import HandEvent
from rebelote.rules.seats import Seat, Team, team_of
from rebelote.rules.shuffle import Proof

from .options import Options
from .past import Mover, Past, lineup_of
from .state import Human, Lobby, Member, MemberId, Occupant, Request, Table

_REMOVALS_KEPT = 200


class _Event(Struct, frozen=True, array_like=True, tag=True):
    pass


class Opened(_Event, frozen=True):
    lobby: Lobby


class Dealt(_Event, frozen=True):
    deal: Deal
    proof: Proof
    next_seed: str
    new_match_to: int | None


class Moved(_Event, frozen=True):
    move: HandEvent
    match_winner: Team | None
    by_clock: bool = False


class SeatChanged(_Event, frozen=True):
    seat: Seat
    occupant: Occupant


class MemberChanged(_Event, frozen=True):
    member: Member


class MemberForgotten(_Event, frozen=True):
    member: MemberId


class Removed(_Event, frozen=True):
    member: MemberId


class HostChanged(_Event, frozen=True):
    host: MemberId
    owner: MemberId


class OptionsChanged(_Event, frozen=True):
    options: Options


class RequestsChanged(_Event, frozen=True):
    requests: tuple[Request, ...]


class DeckCut(_Event, frozen=True):
    member: MemberId
    cut: str


class Readied(_Event, frozen=True):
    member: MemberId


class CardsSeen(_Event, frozen=True):
    seen: dict[MemberId, Seat]


class CardsOpened(_Event, frozen=True):
    open_cards: bool
    exposed: bool


_LobbyEvent: TypeAlias = (
    SeatChanged
    | MemberChanged
    | MemberForgotten
    | Removed
    | HostChanged
    | OptionsChanged
    | RequestsChanged
    | DeckCut
    | Readied
    | CardsSeen
    | CardsOpened
)
Event: TypeAlias = Opened | Dealt | Moved | _LobbyEvent


def apply(table: Table, event: Event) -> Table:
    """The table after an event."""
    if isinstance(event, Moved):
        return _after_move(table, event)
    if isinstance(event, Dealt):
        return _after_deal(table, event)
    if isinstance(event, Opened):
        return Table(event.lobby)
    table = replace(table, lobby=_lobby_after(table.lobby, event))
    return _with_teams_noted(table) if isinstance(event, SeatChanged) and table.in_hand else table


def _after_move(table: Table, event: Moved) -> Table:
    lobby, seat, past = table.lobby, table.turn, table.past
    assert table.match
    assert seat is not None
    match = table.match.after(event.move, event.match_winner)
    if type(occupant := lobby.seats[seat]) is Human:
        by_bot = event.by_clock or occupant.absence == "stand_in"
        movers = (*table.movers, Mover(seat, lobby.name_at(seat), occupant.member, by_bot))
    else:
        movers = (*table.movers, Mover(seat, lobby.name_at(seat)))
    if isinstance(hand := match.hand, Over):
        lineup = lineup_of(movers, hand.contract.passes if hand.contract else None)
        past = replace(past, lineups=past.lineups | {table.hand_number: lineup})
    return Table(lobby, match, table.ply + 1, table.hand_number, table.proof, movers, past)


def _after_deal(table: Table, event: Dealt) -> Table:
    if event.new_match_to:
        match = Match(Bidding(event.deal), event.new_match_to)
        past = Past(table.past.match_number + 1)
    else:
        assert table.match
        match = replace(table.match, hand=Bidding(event.deal))
        past = replace(table.past, afresh=table.in_hand)
    lobby = replace(
        table.lobby, next_seed=event.next_seed, cuts={}, ready=(), seen={}, exposed=False
    )
    dealt = Table(lobby, match, table.ply + 1, table.hand_number + 1, event.proof, past=past)
    return _with_teams_noted(dealt)


def _with_teams_noted(table: Table) -> Table:
    seats = enumerate(table.lobby.seats)
    teams = {each.member: team_of(seat) for seat, each in seats if isinstance(each, Human)}
    return replace(table, past=replace(table.past, teams=table.past.teams | teams))


def _lobby_after(lobby: Lobby, event: _LobbyEvent) -> Lobby:
    match event:
        case SeatChanged(seat, occupant):
            return replace(lobby, seats=(*lobby.seats[:seat], occupant, *lobby.seats[seat + 1 :]))
        case MemberChanged(member):
            return replace(lobby, members=lobby.members | {member.id: member})
        case MemberForgotten(gone):
            return replace(
                lobby,
                members={key: each for key, each in lobby.members.items() if key != gone},
                cuts={key: cut for key, cut in lobby.cuts.items() if key != gone},
                ready=tuple(each for each in lobby.ready if each != gone),
            )
        case Removed(removed):
            return replace(lobby, removed=(*lobby.removed, removed)[-_REMOVALS_KEPT:])
        case HostChanged(host, owner):
            return replace(lobby, host=host, owner=owner)
        case OptionsChanged(options):
            return replace(lobby, options=options)
        case RequestsChanged(requests):
            return replace(lobby, requests=requests)
        case DeckCut(cutter, cut):
            return replace(lobby, cuts=lobby.cuts | {cutter: cut})
        case Readied(ready):
            return replace(lobby, ready=(*lobby.ready, ready))
        case CardsSeen(seen):
            return replace(lobby, seen=seen)
        case CardsOpened(open_cards, exposed):
            return replace(lobby, open_cards=open_cards, exposed=exposed)
        case _:
            assert_never(event)
