"""Who has the better right to a seat that has gone from claim to claim: the earlier holder."""

from collections.abc import Iterable
from typing import Final, TypeAlias

from msgspec.structs import replace

from .state import MemberId, Ousted

_KEPT: Final = 64

AllOusted: TypeAlias = dict[MemberId, Ousted]


def after_loss(ousted: AllOusted, lost: Ousted) -> AllOusted:
    """The seat has a new heir."""
    entries = [
        replace(each, seat=lost.seat, heir=lost.heir, heir_name=lost.heir_name)
        if each.heir == lost.member
        else each
        for each in ousted.values()
        if each.member != lost.member or each.was_owner
    ]
    if len(entries) == _KEPT:
        del entries[_KEPT // 2]  # Not the earliest, whom a run of claims could then push out.
    # A right to the role outweighs whatever the same person lost later.
    has_right = any(each.member == lost.member for each in entries)
    return _by_member(entries if has_right else (*entries, lost))


def after_return(ousted: AllOusted, back: Ousted) -> AllOusted:
    """Those who came after have no right to the seat or the role, or they would go to and fro."""
    entries = [*ousted.values()]
    place = entries.index(back)
    earlier = (
        replace(each, heir=back.member, heir_name=back.name) if each.line == back.line else each
        for each in entries[:place]
    )
    later = (
        replace(each, was_owner=False) if back.was_owner else each
        for each in entries[place:]
        if each.line != back.line
    )
    return _by_member((*earlier, *later))


def after_leaving(ousted: AllOusted, heir: MemberId) -> AllOusted:
    """Whatever seat the heir takes later is their own."""
    return _by_member(
        replace(each, heir=None) if each.heir == heir else each for each in ousted.values()
    )


def _by_member(entries: Iterable[Ousted]) -> AllOusted:
    return {each.member: each for each in entries}
