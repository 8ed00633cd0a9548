"""What each event does to a table.

An event carries its consequences: `apply` sets what was decided, and never checks it.
"""

from typing import Final, TypeVar, assert_never

from msgspec.structs import replace

from rebelote.rules import Bidding, Match, Over, Playing
from rebelote.rules.hand import undo
from rebelote.rules.seats import team_of

from . import events
from .history.past import Claimed, Mover, Past, TakenBack, lineup_of
from .seats import succession, trust
from .state import Allowance, Human, Interrupted, Lobby, MemberId, Removal, Setback, Table

REMOVALS_KEPT: Final = 2000
_UNDOABLE_REMOVALS: Final = 16
_LET_IN_KEPT: Final = 16
_NEWS_KEPT: Final = 32
_ERASURES_KEPT: Final = 16

Value = TypeVar("Value")


def opened(lobby: Lobby) -> Table:
    """The table that a log begins with."""
    trusted = {lobby.owner: lobby.owner}
    return Table(replace(lobby, trusted=trusted, was_listed=lobby.options.listed))


def apply(table: Table, event: events.Event) -> Table:
    """The table after an event."""
    match event:
        case events.Moved():
            return _after_move(table, event)
        case events.Dealt():
            return _after_deal(table, event)
        case events.CardsTakenBack():
            return _after_take_back(table, event)
        case events.TricksClaimed(seat, tricks):
            return replace(table, past=replace(table.past, claimed=Claimed(seat, tricks)))
        case events.MatchEnded(at):
            return _after_match(table, at)
        case events.MatchStopped(winner):
            assert table.match
            return replace(table, match=replace(table.match, winner=winner, stopped=True))
        case events.Reseeded():
            return _after_reseeding(table, event)
        case events.MatchResumed():
            return _after_resuming(table)
        case events.Opened(lobby):
            return opened(lobby)
    lobby = _lobby_after(table.lobby, event)
    table = replace(table, lobby=lobby if table.hand_number else trust.before_first_deal(lobby))
    takes_cards = isinstance(event, events.SeatChanged) and table.in_hand
    return _with_teams_noted(table) if takes_cards or isinstance(event, events.SeatLost) else table


def _after_move(table: Table, event: events.Moved) -> Table:
    lobby, seat, past = table.lobby, table.turn, table.past
    assert table.match
    assert seat is not None
    match = table.match.after(event.move, event.match_winner)
    if type(occupant := lobby.seats[seat]) is Human:
        by_bot = event.by_clock or occupant.absence == "stand_in"
        name = lobby.members[occupant.member].name
        movers = (*table.movers, Mover(seat, name, occupant.member, by_bot))
    else:
        movers = (*table.movers, Mover(seat, lobby.name_at(seat)))
    if isinstance(hand := match.hand, Over):
        lineup = lineup_of(movers, hand)
        past = replace(past, lineups=past.lineups | {table.hand_number: lineup})
        lobby = trust.after_hand(lobby, movers)
        if match.over and len(past.teams) > 1:
            past = replace(past, is_shared=True)
    return Table(lobby, match, table.ply + 1, table.hand_number, table.proof, movers, past)


def _after_take_back(table: Table, event: events.CardsTakenBack) -> Table:
    assert table.match
    assert isinstance(table.match.hand, Playing)
    match, ply = replace(table.match, hand=undo(table.match.hand, event.cards)), table.ply + 1
    taken_back = TakenBack(event.seat, event.cards, ply, table.lobby.name_at(event.seat))
    past = replace(table.past, taken_back=taken_back)
    return replace(table, match=match, ply=ply, movers=table.movers[: -event.cards], past=past)


def _after_reseeding(table: Table, event: events.Reseeded) -> Table:
    setback = Setback(event.at, table.hand_number, table.ply, event.invites_doubt)
    lobby = replace(table.lobby, next_seed=event.next_seed, cuts={}, setback=setback)
    return replace(table, lobby=lobby)


def _after_match(table: Table, at: float) -> Table:
    past = table.past
    if not table.in_match:
        return replace(table, past=replace(past, ended=at))
    # One that is abandoned before any hand is scored leaves no trace in the history.
    number = past.match_number if past.lineups else past.match_number - 1
    lobby = replace(table.lobby, ready=(), seen={}, exposed=False, void=False)
    past = Past(number, ended=at, is_shared=past.is_shared)
    ended = Table(lobby, None, table.ply + 1, table.hand_number, past=past)
    if not (lobby.fixture and table.match):
        return ended
    seen, void = table.lobby.seen, table.lobby.void
    was = Interrupted(table.match, table.proof, table.movers, table.past, seen, void)
    return replace(ended, interrupted=was)


def _after_resuming(table: Table) -> Table:
    was = table.interrupted
    assert was
    lobby, ply = replace(table.lobby, seen=was.seen, void=was.void), table.ply + 1
    return Table(lobby, was.match, ply, table.hand_number, was.proof, was.movers, was.past)


def _after_deal(table: Table, event: events.Dealt) -> Table:
    if event.new_match_to:
        match = Match(Bidding(event.deal), event.new_match_to, hands=event.new_match_hands)
        past = Past(table.past.match_number + 1, is_shared=table.past.is_shared)
    else:
        assert table.match
        match = replace(table.match, hand=Bidding(event.deal))
        past = replace(table.past, taken_back=None, claimed=None)
        past = replace(past, afresh=table.in_hand, after_loss=table.lobby.void)
    lobby = replace(
        table.lobby if table.hand_number else trust.at_first_deal(table.lobby),
        next_seed=event.next_seed,
        cuts={},
        ready=(),
        seen={},
        exposed=False,
        void=False,
        allowance=Allowance(),
    )
    dealt = Table(lobby, match, table.ply + 1, table.hand_number + 1, event.proof, past=past)
    return _with_teams_noted(dealt)


def _with_teams_noted(table: Table) -> Table:
    seats = enumerate(table.lobby.seats)
    teams = {each.member: team_of(seat) for seat, each in seats if isinstance(each, Human)}
    return replace(table, past=replace(table.past, teams=table.past.teams | teams))


def _lobby_after(lobby: Lobby, event: events.LobbyEvent) -> Lobby:  # noqa: C901
    match event:
        case events.SeatChanged(seat, occupant):
            return replace(lobby, seats=(*lobby.seats[:seat], occupant, *lobby.seats[seat + 1 :]))
        case events.MemberChanged(member):
            return replace(lobby, members=lobby.members | {member.id: member})
        case events.MemberForgotten(gone):
            members, cuts = _without(lobby.members, gone), _without(lobby.cuts, gone)
            still_ready = tuple(each for each in lobby.ready if each != gone)
            return replace(lobby, members=members, cuts=cuts, ready=still_ready)
        case events.Removed(gone):
            return _after_removal(lobby, gone)
        case events.HostChanged(host, owner):
            return replace(trust.after_hand_over(lobby, owner), host=host, owner=owner)
        case events.OptionsChanged(options):
            return replace(lobby, options=options, was_listed=lobby.was_listed or options.listed)
        case events.Unlisted():
            return replace(lobby, options=replace(lobby.options, listed=False), unlisted=True)
        case events.RequestsChanged(requests):
            return replace(lobby, requests=requests)
        case events.DeckCut(cutter, cut):
            return replace(lobby, cuts=lobby.cuts | {cutter: cut})
        case events.Readied(ready):
            return replace(lobby, ready=(*lobby.ready, ready))
        case events.CardsSeen(seen):
            return replace(lobby, seen=seen)
        case events.Saw(viewer, seat):
            return replace(lobby, seen=lobby.seen | {viewer: seat})
        case events.CardsOpened(open_cards, exposed):
            return replace(lobby, open_cards=open_cards, exposed=exposed)
        case events.SeatLost(lost):
            return succession.after_loss(lobby, lost)
        case events.SeatRegained(back):
            return succession.after_return(lobby, back)
        case events.HeirLeft(heir):
            return succession.after_leaving(lobby, heir)
        case events.Vouched(known):
            return trust.vouched(lobby, known)
        case events.Reinstated(back):
            removed = tuple(each for each in lobby.removed if each != back)
            return replace(lobby, removed=removed, removals=_without(lobby.removals, back))
        case events.ProposalChanged(proposal):
            return replace(lobby, proposal=proposal)
        case events.FixtureChanged(fixture):
            return replace(lobby, fixture=fixture)
        case events.Nudged(seat, at):
            return replace(lobby, nudged=lobby.nudged | {seat: at})
        case events.LetIn(guest):
            return replace(lobby, let_in=(*lobby.let_in, guest)[-_LET_IN_KEPT:])
        case events.Told(told, news):
            latest = _without(lobby.news, told) | ({told: news} if news else {})
            return replace(lobby, news=dict([*latest.items()][-_NEWS_KEPT:]))
        case events.DeedsChanged(meanwhile, since_claim):
            return replace(lobby, meanwhile=meanwhile, since_claim=since_claim)
        case events.AllowanceChanged(allowance):
            return replace(lobby, allowance=allowance)
        case events.NameErased(erasure):
            return replace(lobby, erasures=(*lobby.erasures, erasure)[-_ERASURES_KEPT:])
        case events.HandVoided():
            return replace(lobby, void=True)
        case _:
            assert_never(event)


def _after_removal(lobby: Lobby, gone: MemberId) -> Lobby:
    known = lobby.members.get(gone)
    removals = lobby.removals | {gone: Removal(known.name if known else "", lobby.seat_of(gone))}
    return replace(
        lobby,
        removed=(*lobby.removed, gone)[-REMOVALS_KEPT:],
        removals=dict([*removals.items()][-_UNDOABLE_REMOVALS:]),
        allowance=Allowance(),
    )


def _without(by_member: dict[MemberId, Value], member: MemberId) -> dict[MemberId, Value]:
    return {key: value for key, value in by_member.items() if key != member}
