"""What a take settles: trump, the declarations and who holds the belote."""

from msgspec import Struct

from .cards import Cards, Suit
from .deal import Deal
from .declarations import Declaration, declaring_team, find_declarations
from .seats import SEATS, Seat, team_of
from .trumps import TRUMPS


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

    @property
    def belotes(self) -> list[tuple[Seat, Cards]]:
        """Each king and queen that score, with their holder."""
        return [] if self.belote is None else [(self.belote, TRUMPS[self.trump].belotes[0])]


def make_contract(
    deal: Deal, hands: tuple[Cards, ...], taker: Seat, trump: Suit, passes: int
) -> Contract:
    """Read the declarations and the belote from the full hands."""
    declarers = SEATS if deal.house.declarations else ()
    found = [each for seat in declarers for each in find_declarations(seat, hands[seat])]
    team = declaring_team(found, trump, deal.first_seat)
    holders = (s for pair in TRUMPS[trump].belotes for s in SEATS if set(pair) <= set(hands[s]))
    return Contract(
        taker,
        trump,
        passes,
        declarations=tuple(each for each in found if team_of(each.seat) == team),
        beaten=tuple(each for each in found if team_of(each.seat) != team),
        belote=next(holders, None),
    )
