"""A hand's starting point."""

from msgspec import Struct
from msgspec.structs import force_setattr

from .cards import Card, Cards
from .classic.deal import DEALING
from .house import CLASSIC, GameName, House, house_rules
from .seats import Seat, seat_after


class Deal(Struct, frozen=True, omit_defaults=True):
    """All that is settled before the first bid."""

    dealer: Seat
    deck: Cards
    carry: int = 0
    house: House = CLASSIC
    """If it is not given, the game's usual rules."""
    game: GameName = "classic"

    def __post_init__(self) -> None:
        if self.house is CLASSIC and self.game != "classic":
            force_setattr(self, "house", house_rules(self.game))

    @property
    def first_seat(self) -> Seat:
        """Who is dealt to first, bids first and leads the first trick."""
        return seat_after(self.dealer)

    # These three are public, and read the deck as the classic game does.

    @property
    def turned(self) -> Card:
        """The card turned face up for the bidding."""
        return DEALING.turned(self.deck) or ""

    def first_five(self, seat: Seat) -> Cards:
        """A seat's cards during the bidding."""
        return DEALING.bidding_hand(self.deck, self.first_seat, seat)

    def full_hands(self, taker: Seat) -> tuple[Cards, ...]:
        """Each seat's eight cards, once `taker` has picked up the turned card."""
        return DEALING.full_hands(self.deck, self.first_seat, taker)
