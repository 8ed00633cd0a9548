"""Who the table's people are. Anyone else may play, but can do nothing that they cannot undo.

Trust follows from the events as they are applied, so it holds for logs of every format.
"""

from collections.abc import Iterable, Sequence
from typing import Final

from msgspec.structs import replace

from rebelote.rules.seats import SEATS
from rebelote.server.table.core.history.past import Mover
from rebelote.server.table.core.state import Lobby, MemberId, Ousted

_KEPT: Final = 128


def claim_of(lobby: Lobby, member: MemberId) -> Ousted | None:
    """Whom the member says that they are: of those who held the seat or role, the last trusted."""
    claimed = [
        each
        for each in lobby.ousted.values()
        if each.heir == member or (each.was_owner and member == lobby.owner)
    ]
    return max(reversed(claimed), key=lambda each: each.member in lobby.trusted, default=None)


def unvouched_claim(lobby: Lobby, member: MemberId) -> Ousted | None:
    """The member's claim, if none of the table's people has agreed to it."""
    return None if member in lobby.trusted else claim_of(lobby, member)


def has_witness(lobby: Lobby, claimant: MemberId) -> bool:
    """Whether one of the table's people is seated and here, and so must agree to the claim."""
    others = (each for each in lobby.players() if each.id != claimant)
    return any(each.online and each.id in lobby.trusted for each in others)


def before_first_deal(lobby: Lobby) -> Lobby:
    """To sit with one of the table's people is enough, while there is nothing to lose."""
    if any(each.online and each.id in lobby.trusted for each in lobby.members.values()):
        return _with_newcomers(lobby, (each.id for each in lobby.players()))
    return lobby


def at_first_deal(lobby: Lobby) -> Lobby:
    """Whoever only passed through is dropped. A private table made for others is theirs."""
    lobby = replace(lobby, trusted={k: v for k, v in lobby.trusted.items() if _has_part(lobby, k)})
    players = [each.id for each in lobby.players()]
    is_theirs = lobby.trusted.keys().isdisjoint(players) and not (lobby.was_listed or lobby.ousted)
    return _with_newcomers(lobby, players) if is_theirs else lobby


def after_hand(lobby: Lobby, movers: Sequence[Mover]) -> Lobby:
    """Later it takes a whole hand, or a stranger need only sit and wait for someone to look in."""
    by_seat = ({None if m.by_bot else m.member for m in movers if m.seat == s} for s in SEATS)
    players = [member for each in by_seat if len(each) == 1 for member in each if member]
    return lobby if lobby.trusted.keys().isdisjoint(players) else _with_newcomers(lobby, players)


def after_claim(lobby: Lobby, heir: MemberId) -> Lobby:
    """Whatever the claimant was before, they are now who a witness says that they are."""
    return vouched(lobby, heir) if has_witness(lobby, heir) else without(lobby, [heir])


def after_hand_over(lobby: Lobby, owner: MemberId) -> Lobby:
    """Whoever is given the role for good, other than by a claim, is vouched for."""
    is_gift = lobby.owner in lobby.trusted and lobby.owner not in lobby.ousted
    return vouched(lobby, owner) if is_gift and owner not in lobby.trusted else lobby


def vouched(lobby: Lobby, member: MemberId) -> Lobby:
    """They are the person whose place they claimed. Strangers who had it between lose it."""
    claim = claim_of(lobby, member)
    person = lobby.trusted.get(claim.member, member) if claim else member
    ousted = {
        key: each
        for key, each in lobby.ousted.items()
        if key in lobby.trusted
        or not (each.heir == member or (each.was_owner and member == lobby.owner))
    }
    return _with(replace(lobby, ousted=ousted), {member: person})


def without(lobby: Lobby, members: Iterable[MemberId | None]) -> Lobby:
    """These are no longer among the table's people."""
    gone = set(members)
    return replace(lobby, trusted={k: v for k, v in lobby.trusted.items() if k not in gone})


def _with_newcomers(lobby: Lobby, members: Iterable[MemberId]) -> Lobby:
    """Company is not enough for a claimant, who goes by someone else's name."""
    new = [each for each in members if each not in lobby.trusted and not claim_of(lobby, each)]
    return _with(lobby, {each: each for each in new}) if new else lobby


def _with(lobby: Lobby, people: dict[MemberId, MemberId]) -> Lobby:
    trusted = lobby.trusted | people
    gone = [each for each in trusted if not _has_part(lobby, each)]
    return without(replace(lobby, trusted=trusted), gone[: max(0, len(trusted) - _KEPT)])


def _has_part(lobby: Lobby, member: MemberId) -> bool:
    return member in lobby.members or member in lobby.ousted
