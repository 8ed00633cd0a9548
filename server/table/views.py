"""A viewer's picture of a table, in four parts whose keys never overlap.

|               | the same for all | the viewer's own |
| rarely        | `standing_view`  | `you_view`       |
| at every move | `moving_view`    | `cards_view`     |
"""

from typing import Any, TypeAlias, cast

from msgspec import to_builtins
from msgspec.structs import asdict

from rebelote.rules import Result, views
from rebelote.rules.hand import cards_of
from rebelote.rules.seats import SEATS, Seat
from rebelote.rules.shuffle import seed_hash

from .lost_seats import lost_seat
from .names import GUEST
from .past import Lineup, Mover, taker_among
from .state import Bot, Human, Lobby, MemberId, Request, Table

Part: TypeAlias = dict[str, Any]


def standing_view(table: Table) -> Part:
    """What changes only with the lobby or at the end of a hand."""
    lobby = table.lobby
    part: Part = {
        "seats": [_seat_view(lobby, seat) for seat in SEATS],
        "host": _person(lobby, lobby.host),
        "options": asdict(lobby.options),
        "next_hash": seed_hash(lobby.next_seed),
        "score": [0, 0],
    }
    if lobby.host != lobby.owner:
        part["owner"] = _person(lobby, lobby.owner)
    for request in lobby.requests:
        key = "knocks" if request.want == "enter" else "requests"
        part.setdefault(key, []).append(_request_view(lobby, request))
    if table.in_match and lobby.paused:
        part["paused"] = True
    if lobby.open_cards:
        part["open_cards"] = True
    if match := table.match:
        part.update(views.score_view(match), hand=table.hand_number)
        part.pop("phase", None)
        if lineups := table.past.lineups:
            numbers = [*map(str, lineups)]
            part["sheet"] = dict(zip(numbers, map(_sheet_line, match.results), strict=True))
            part["lineups"] = dict(zip(numbers, map(_lineup_view, lineups.values()), strict=True))
        if table.past.afresh:
            part["afresh"] = True
        taker = taker_among(table.movers, match.hand) if table.in_hand else None
        if taker and taker.name != lobby.name_at(taker.seat):
            part["taker_name"] = taker.name
    return part


def moving_view(table: Table) -> Part:
    """What everyone sees of the hand."""
    match = table.match
    if match is None:
        return {"phase": "lobby", "ply": table.ply}
    part = cast(Part, views.public_view(match.hand))
    part["ply"] = table.ply
    if match.over:
        part["phase"] = "match_over"
    if table.lobby.open_cards and table.in_hand:
        part["hands"] = [list(cards_of(match.hand, seat)) for seat in SEATS]
    return part


def you_view(table: Table, member: MemberId, guest_name: str) -> Part:
    """Who the viewer is here."""
    lobby = table.lobby
    known = lobby.members.get(member)
    you: Part = {"id": member, "name": known.name if known else guest_name}
    you["host"] = member == lobby.host
    if (seat := lobby.cards_seen_by(member)) is not None:
        you["follows" if known and known.follows else "seat"] = seat
    if member in lobby.cuts:
        you["cut"] = lobby.cuts[member]
    if "seat" not in you and table.in_match and member in table.past.teams:
        you["team"] = table.past.teams[member]
    if (lost := lost_seat(table, member)) is not None:
        you["lost"] = {"seat": lost}
    if member in lobby.news:
        you["news"] = to_builtins(lobby.news[member])
    if member == lobby.owner and lobby.meanwhile:
        you["meanwhile"] = to_builtins(list(lobby.meanwhile))
    return you


def known_to(table: Table) -> set[MemberId]:
    """Those whose `you_view` depends on the table. Any other spectator's never changes."""
    return {*table.lobby.members, *table.lobby.ousted, *table.lobby.news, *table.past.teams}


def cards_view(table: Table, you: Part) -> Part:
    """The hidden cards that this viewer may see."""
    if table.match is None:
        return {}
    if "seat" in you:
        return views.private_view(table.match.hand, you["seat"])  # type: ignore[return-value]
    if "follows" in you and (cards := cards_of(table.match.hand, you["follows"])):
        return {"cards": list(cards)}
    return {}


def listing(table: Table) -> Part:
    """What the home page shows of a listed table."""
    people = len(table.lobby.players())
    return {
        "host": _person(table.lobby, table.lobby.host)["name"],
        "people": people,
        "free": 4 - people,
        "phase": moving_view(table)["phase"],
        "target": table.lobby.options.target,
    }


def _person(lobby: Lobby, member: MemberId) -> Part:
    return {"id": member, "name": lobby.members[member].name or GUEST}


def _seat_view(lobby: Lobby, seat: Seat) -> Part:
    occupant = lobby.seats[seat]
    if isinstance(occupant, Bot):
        part: Part = {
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
    part = {"kind": "human", **_person(lobby, player.id), "online": player.online}
    if occupant.absence:
        part[occupant.absence] = True
    if player.id in lobby.ready:
        part["ready"] = True
    if followers := [each.id for each in lobby.members.values() if each.follows == player.id]:
        part["followers"] = [_person(lobby, each) for each in followers]
    return part


def _request_view(lobby: Lobby, request: Request) -> Part:
    agreed = [seat for each in request.agreed if (seat := lobby.seat_of(each)) is not None]
    part = _person(lobby, request.member) | {"agreed": sorted(agreed)}
    if request.want == "enter":
        return part
    return part | {"want": request.want, "seat": lobby.seat_of(request.player)}


def _lineup_view(lineup: Lineup) -> Part:
    part: Part = {"players": [_mover_view(player) for player in lineup.players]}
    return part | {"taker": _mover_view(lineup.taker)} if lineup.taker else part


def _mover_view(mover: Mover) -> Part:
    known = {"name": mover.name, "id": mover.member, "bot": mover.by_bot}
    return {key: value for key, value in known.items() if value}


def _sheet_line(result: Result) -> Part:
    line: Part = {"outcome": result.outcome, "score": list(result.score)}
    return line if result.taker is None else line | {"taker": result.taker, "trump": result.trump}
