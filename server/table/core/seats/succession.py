"""Who has the better right to a seat that was taken over more than once: the earlier holder."""

from collections.abc import Iterable
from typing import Final

from msgspec.structs import replace

from rebelote.server.ids import MemberId
from rebelote.server.table.core.state import Ousted, Setup

from . import trust

_KEPT: Final = 64


def after_loss(setup: Setup, lost: Ousted) -> Setup:
    """The seat or the role has a new heir."""
    entries = [
        _passed_on(each, lost) if each.heir == lost.member else each
        for each in setup.ousted.values()
        if each.member != lost.member or each.was_owner
    ]
    # A right to the role outweighs whatever the same person lost later.
    if all(each.member != lost.member for each in entries):
        entries.append(lost)
    if len(entries) > _KEPT:
        # Strangers go first and owners last, so that no run of takeovers pushes anyone out.
        entries.remove(min(entries[1:-1], key=lambda e: (e.member in setup.trusted, e.was_owner)))
    assert lost.heir
    return trust.after_takeover(_with(setup, entries), lost.heir)


def after_return(setup: Setup, member: MemberId) -> Setup:
    """Those who came after have no right to the seat or the role, or they would go to and fro."""
    if (back := setup.ousted.get(member)) is None:
        return setup  # The release that wrote this forgot others than today's does.
    entries = [*setup.ousted.values()]
    place = entries.index(back)
    earlier = (
        replace(each, heir=member, heir_name=back.name) if each.line == back.line else each
        for each in entries[:place]
    )
    later = (
        replace(each, was_owner=False) if back.was_owner else each
        for each in entries[place:]
        if each.line != back.line
    )
    heirs = {back.heir, *(each.member for each in entries[place:] if each.line == back.line)}
    return trust.without(_with(setup, (*earlier, *later)), heirs - {member})


def after_leaving(setup: Setup, heir: MemberId) -> Setup:
    """Whatever seat the heir takes later is their own."""
    entries = setup.ousted.values()
    return _with(setup, (replace(e, heir=None) if e.heir == heir else e for e in entries))


def _passed_on(earlier: Ousted, lost: Ousted) -> Ousted:
    seat = earlier.seat if None in (earlier.seat, lost.seat) else lost.seat
    return replace(earlier, seat=seat, heir=lost.heir, heir_name=lost.heir_name)


def _with(setup: Setup, ousted: Iterable[Ousted]) -> Setup:
    return replace(setup, ousted={each.member: each for each in ousted})
