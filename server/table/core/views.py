"""A viewer's picture of a table, in four parts whose keys never overlap.

|               | the same for all | the viewer's own |
| rarely        | `standing_view`  | `you_view`       |
| at every move | `moving_view`    | `cards_view`     |
"""

from typing import cast

from msgspec import to_builtins

from rebelote.rules import Match, Playing, views
from rebelote.rules.claims import can_claim
from rebelote.rules.hand import cards_of
from rebelote.rules.seats import SEATS, Seat
from rebelote.rules.shuffle import seed_hash

from .history.lineups import made_by, sheet_and_lineups
from .history.matches import matches_over
from .history.past import taker_among
from .names import GUEST
from .play import proposals
from .protocol import (
    FixtureView,
    Knock,
    Listing,
    Person,
    ProposalView,
    RequestView,
    SeatView,
    TableView,
    You,
)
from .seats import takeovers as claims
from .seats import trust
from .seats.lost_seats import lost_by
from .state import Bot, Fixture, Human, Lobby, MemberId, Proposal, Request, Table


def standing_view(table: Table) -> TableView:
    """What changes only with the lobby or at the end of a hand."""
    lobby = table.lobby
    part: TableView = {
        "seats": [_seat_view(lobby, seat) for seat in SEATS],
        "options": lobby.options.shown(),
        "game": table.match.hand.deal.game if table.match else lobby.options.game,
        "score": [0, 0],
    }
    if lobby.fixture:
        part["fixture"] = _fixture_view(lobby.fixture)
    else:
        part |= _host_view(lobby)
    if not (lobby.fixture and lobby.fixture.seed):
        part["next_hash"] = seed_hash(lobby.next_seed)
    if lobby.setback.at:
        part["reseeded"] = lobby.setback.hand + 1
    if lobby.void:
        part["void"] = True
    for request in lobby.requests:
        if request.want == "enter":
            part.setdefault("knocks", []).append(_asker_view(lobby, request))
        else:
            part.setdefault("requests", []).append(_request_view(lobby, request))
    if table.in_match and lobby.paused:
        part["paused"] = True
    if lobby.erased:
        part["erased"] = lobby.erased
    if lobby.open_cards:
        part["open_cards"] = True
    if lobby.proposal:
        part["proposal"] = _proposal_view(table, lobby.proposal)
    if table.hand_number:
        part["hand"] = table.hand_number
    if matches := matches_over(table):
        part["matches"] = matches
    return part | _match_view(table, table.match) if table.match else part


def moving_view(table: Table) -> TableView:
    """What everyone sees of the hand."""
    match = table.match
    if match is None:
        return {"phase": "lobby", "ply": table.ply}
    part = cast(TableView, views.public_view(match.hand))
    part.pop("game", None)
    part["ply"] = table.ply
    if match.over:
        part["phase"] = "match_over"
    if table.lobby.open_cards and table.in_hand:
        part["hands"] = [list(cards_of(match.hand, seat)) for seat in SEATS]
    names = [*map(table.lobby.name_at, SEATS)]
    if others := made_by(table.movers, lambda mover: mover.name == names[mover.seat]):
        part["made_by"] = others
    return part


def you_view(table: Table, member: MemberId, guest_name: str) -> You:
    """Who the viewer is here."""
    lobby = table.lobby
    known = lobby.members.get(member)
    you = You(id=member, name=known.name if known else guest_name, host=member == lobby.host)
    if (seat := lobby.cards_seen_by(member)) is not None:
        you["follows" if known and known.follows else "seat"] = seat
    if lobby.fixture and member in lobby.fixture.bound:
        you["bound"] = True
        if member in lobby.fixture.asked:
            you["asked"] = True
    if member in lobby.cuts:
        you["cut"] = lobby.cuts[member]
    if "seat" not in you and table.in_match and member in table.past.teams:
        you["team"] = table.past.teams[member]
    if (lost := lost_by(table, member)) is not None:
        you["lost"] = lost
    if _is_limited(lobby, member):
        you["limited"] = True
    elif member == lobby.host and lobby.removals:
        you["removed"] = [{"id": key, "name": each.name} for key, each in lobby.removals.items()]
    if member in lobby.news:
        you["news"] = to_builtins(lobby.news[member])
    if member == lobby.owner and lobby.meanwhile:
        you["meanwhile"] = to_builtins(list(lobby.meanwhile))
    return you


def known_to(table: Table) -> set[MemberId]:
    """Those whose `you_view` depends on the table. Any other spectator's never changes."""
    return {*table.lobby.members, *table.lobby.ousted, *table.lobby.news, *table.past.teams}


def cards_view(table: Table, you: You) -> TableView:
    """The hidden cards that this viewer may see."""
    if table.match is None:
        return {}
    if "seat" in you:
        hand = table.match.hand
        own: TableView = views.private_view(hand, you["seat"])  # type: ignore[assignment]
        if table.lobby.void:
            own.pop("legal", None)
        if "legal" in own and type(hand) is Playing and not hand.trick and can_claim(hand):
            own["can_claim"] = True
        return own
    if "follows" in you and (cards := cards_of(table.match.hand, you["follows"])):
        return {"cards": list(cards)}
    return {}


def listing(table_id: str, table: Table) -> Listing:
    """What the home page shows of a listed table."""
    people = len(table.lobby.players())
    listed: Listing = {
        "id": table_id,
        "host": _person(table.lobby, table.lobby.host)["name"],
        "people": people,
        "free": 4 - people,
        "phase": moving_view(table)["phase"],
        "target": table.lobby.options.target,
    }
    if (game := table.lobby.options.game) != "classic":
        listed["game"] = game
    if hands := table.lobby.options.hands:
        listed["hands"] = hands
    if name := table.lobby.options.name:
        listed["name"] = name
    return listed


def _match_view(table: Table, match: Match) -> TableView:
    part, past = cast(TableView, views.score_view(match)), table.past
    part.pop("phase", None)
    if past.lineups:
        part["sheet"], part["lineups"] = sheet_and_lineups(match, past, _heirs(table.lobby))
    if past.taken_back:
        part["taken_back"] = to_builtins(past.taken_back)
    if past.claimed:
        part["claimed"] = to_builtins(past.claimed)
    if past.afresh:
        part["afresh"] = True
    if past.after_loss:
        part["after_loss"] = True
    taker = taker_among(table.movers, match.hand) if table.in_hand else None
    if taker and taker.name != table.lobby.name_at(taker.seat):
        part["taker_name"] = taker.name
    return part


def _is_limited(lobby: Lobby, member: MemberId) -> bool:
    return not (lobby.is_visitor(member) or member in lobby.trusted or lobby.fixture)


def _heirs(lobby: Lobby) -> dict[MemberId, MemberId]:
    return {each.member: each.heir for each in lobby.ousted.values() if each.heir}


def _host_view(lobby: Lobby) -> TableView:
    part = TableView(host=_person(lobby, lobby.host))
    if lobby.host != lobby.owner:
        part["owner"] = _person(lobby, lobby.owner)
    if not lobby.members[lobby.owner].online and lobby.seat_of(lobby.owner) is None:
        part["host_away"] = True
    for member in lobby.members:
        if claimed := trust.unvouched_claim(lobby, member):
            part.setdefault("unvouched", []).append({"id": member, "name": claimed.name or GUEST})
    return part


def _fixture_view(fixture: Fixture) -> FixtureView:
    part = FixtureView(tournament=fixture.tournament, round=fixture.round, game=fixture.game)
    if fixture.seed:
        part["duplicate"] = True
    for flag in ("embargo", "last_hand", "closed"):
        if getattr(fixture, flag):
            part[flag] = True
    return part


def _person(lobby: Lobby, member: MemberId) -> Person:
    return {"id": member, "name": lobby.members[member].name or GUEST}


def _seat_view(lobby: Lobby, seat: Seat) -> SeatView:
    occupant = lobby.seats[seat]
    if isinstance(occupant, Bot):
        part: SeatView = {
            "kind": "bot",
            "name": lobby.name_at(seat),
            "level": occupant.level,
            "online": True,
        }
        if occupant.booked_by:
            part["next"] = _person(lobby, occupant.booked_by)
        return part
    if not isinstance(occupant, Human):
        return {"kind": "empty"}
    player = lobby.members[occupant.member]
    part = {"kind": "human", "id": player.id, "name": player.name or GUEST, "online": player.online}
    if occupant.absence:
        part[occupant.absence] = True
    if _is_limited(lobby, player.id):
        part["limited"] = True
    if player.id in lobby.ready:
        part["ready"] = True
    if followers := [each.id for each in lobby.members.values() if each.follows == player.id]:
        part["followers"] = [_person(lobby, each) for each in followers]
    return part


def _asker_view(lobby: Lobby, request: Request) -> Knock:
    agreed = [seat for each in request.agreed if (seat := lobby.seat_of(each)) is not None]
    return {**_person(lobby, request.member), "agreed": sorted(agreed)}


def _request_view(lobby: Lobby, request: Request) -> RequestView:
    assert request.want != "enter"
    part = cast(RequestView, _asker_view(lobby, request))
    part["want"] = request.want
    if (seat := lobby.seat_of(request.player)) is not None:
        part["seat"] = seat
    if request.is_claim and claims.awaits_witness(lobby, request):
        part["needs_witness"] = True
    return part


def _proposal_view(table: Table, proposal: Proposal) -> ProposalView:
    lobby = table.lobby
    waiting = [*proposals.awaited(lobby, proposal)]
    asker = lobby.members[proposal.member]
    part = ProposalView(id=asker.id, name=asker.name, want=proposal.want, waiting=waiting)
    if proposal.want == "take_back" and (seat := lobby.seat_of(proposal.member)) is not None:
        part["cards"] = proposals.cards_since(table, seat)
    return part
