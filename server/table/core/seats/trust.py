"""Who the table's people are. Anyone else may play, but can do nothing that they cannot undo.

Trust follows from the events as they are applied, so it holds for logs of every format.
"""

from collections.abc import Iterable, Sequence
from typing import Final

from msgspec.structs import replace

from rebelote.rules.seats import SEATS
from rebelote.server.ids import MemberId
from rebelote.server.table.core.history.match_facts import Mover
from rebelote.server.table.core.state import Ousted, Setup

_KEPT: Final = 128


def takeover_by(setup: Setup, member: MemberId) -> Ousted | None:
    """Whom the member says that they are: of those who held the seat or role, the last trusted."""
    taken = [
        each
        for each in setup.ousted.values()
        if each.heir == member or (each.was_owner and member == setup.owner)
    ]
    return max(reversed(taken), key=lambda each: each.member in setup.trusted, default=None)


def unvouched_takeover(setup: Setup, member: MemberId) -> Ousted | None:
    """The member's takeover, if none of the table's people has agreed to it."""
    return None if member in setup.trusted else takeover_by(setup, member)


def has_witness(setup: Setup, heir: MemberId) -> bool:
    """Whether one of the table's people is seated and here, and so must agree to the takeover."""
    others = (each for each in setup.players() if each.id != heir)
    return any(each.online and each.id in setup.trusted for each in others)


def before_first_deal(setup: Setup) -> Setup:
    """To sit with one of the table's people is enough, while there is nothing to lose."""
    if any(each.online and each.id in setup.trusted for each in setup.members.values()):
        return _with_newcomers(setup, (each.id for each in setup.players()))
    return setup


def at_first_deal(setup: Setup) -> Setup:
    """Whoever only passed through is dropped. A private table made for others is theirs."""
    setup = replace(setup, trusted={k: v for k, v in setup.trusted.items() if _has_part(setup, k)})
    players = [each.id for each in setup.players()]
    is_theirs = setup.trusted.keys().isdisjoint(players) and not (setup.was_listed or setup.ousted)
    return _with_newcomers(setup, players) if is_theirs else setup


def after_hand(setup: Setup, movers: Sequence[Mover]) -> Setup:
    """Later it takes a whole hand, or a stranger need only sit and wait for someone to look in."""
    by_seat = ({None if m.by_bot else m.member for m in movers if m.seat == s} for s in SEATS)
    players = [member for each in by_seat if len(each) == 1 for member in each if member]
    return setup if setup.trusted.keys().isdisjoint(players) else _with_newcomers(setup, players)


def after_takeover(setup: Setup, heir: MemberId) -> Setup:
    """Whatever the heir was before, they are now who a witness says that they are."""
    return vouched(setup, heir) if has_witness(setup, heir) else without(setup, [heir])


def after_hand_over(setup: Setup, owner: MemberId) -> Setup:
    """Whoever is given the role for good, other than by a takeover, is vouched for."""
    is_gift = setup.owner in setup.trusted and setup.owner not in setup.ousted
    return vouched(setup, owner) if is_gift and owner not in setup.trusted else setup


def vouched(setup: Setup, member: MemberId) -> Setup:
    """They are the person whose place they took over. Strangers who had it between lose it."""
    takeover = takeover_by(setup, member)
    person = setup.trusted.get(takeover.member, member) if takeover else member
    ousted = {
        key: each
        for key, each in setup.ousted.items()
        if key in setup.trusted
        or not (each.heir == member or (each.was_owner and member == setup.owner))
    }
    return _with(replace(setup, ousted=ousted), {member: person})


def without(setup: Setup, members: Iterable[MemberId | None]) -> Setup:
    """These are no longer among the table's people."""
    gone = set(members)
    return replace(setup, trusted={k: v for k, v in setup.trusted.items() if k not in gone})


def _with_newcomers(setup: Setup, members: Iterable[MemberId]) -> Setup:
    """Company is not enough for an heir, who goes by someone else's name."""
    new = [each for each in members if each not in setup.trusted and not takeover_by(setup, each)]
    return _with(setup, {each: each for each in new}) if new else setup


def _with(setup: Setup, people: dict[MemberId, MemberId]) -> Setup:
    trusted = setup.trusted | people
    gone = [each for each in trusted if not _has_part(setup, each)]
    return without(replace(setup, trusted=trusted), gone[: max(0, len(trusted) - _KEPT)])


def _has_part(setup: Setup, member: MemberId) -> bool:
    return member in setup.members or member in setup.ousted
