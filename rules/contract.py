"""What a take settles: trump, the declarations and who holds the belote."""

from msgspec import Struct

from .cards import Suit
from .deal import Cards, Deal
from .declarations import Declaration, declaring_team, find_declarations
from .seats import SEATS, Seat, team_of


class Contract(Struct, frozen=True, omit_defaults=True):
    """The whole truth about a take. Views reveal it bit by bit."""

    taker: Seat
    trump: Suit
    passes: int
    """How many passes came before the take."""
    declarations: tuple[Declaration, ...] = ()
    """The declarations that score, all of one team."""
    beaten: tuple[Declaration, ...] = ()
    """The other team's declarations."""
    belote: Seat | None = None


def belote_cards(trump: Suit) -> Cards:
    """The king and queen of trump."""
    return "K" + trump, "Q" + trump


def make_contract(deal: Deal, taker: Seat, trump: Suit, passes: int) -> Contract:
    """Read the declarations and the belote from the full hands."""
    hands = deal.full_hands(taker)
    declarers = SEATS if deal.house.declarations else ()
    found = [each for seat in declarers for each in find_declarations(seat, hands[seat])]
    team = declaring_team(found, trump, deal.first_seat)
    royals = set(belote_cards(trump))
    return Contract(
        taker,
        trump,
        passes,
        declarations=tuple(each for each in found if team_of(each.seat) == team),
        beaten=tuple(each for each in found if team_of(each.seat) != team),
        belote=next((seat for seat in SEATS if royals.issubset(hands[seat])), None),
    )
