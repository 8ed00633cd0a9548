"""How a shuffled deck reaches the four seats."""

from typing import TypeAlias

from msgspec import Struct

from .cards import Card
from .house import CLASSIC, House
from .seats import SEATS, Seat, seat_after, seats_from

Cards: TypeAlias = tuple[Card, ...]

_TURNED = 20


class Deal(Struct, frozen=True, omit_defaults=True):
    """All that is settled before the first bid."""

    dealer: Seat
    deck: Cards
    carry: int = 0
    house: House = CLASSIC

    @property
    def first_seat(self) -> Seat:
        """Who is dealt to first, bids first and leads the first trick."""
        return seat_after(self.dealer)

    @property
    def turned(self) -> Card:
        """The card turned face up for the bidding."""
        return self.deck[_TURNED]

    def first_five(self, seat: Seat) -> Cards:
        """A seat's cards during the bidding: a packet of three, then one of two."""
        place = (seat - self.first_seat) % 4
        three, two = 3 * place, 12 + 2 * place
        return self.deck[three : three + 3] + self.deck[two : two + 2]

    def full_hands(self, taker: Seat) -> tuple[Cards, ...]:
        """Each seat's eight cards, once `taker` has picked up the turned card."""
        hands = [self.first_five(seat) for seat in SEATS]
        hands[taker] += (self.turned,)
        top = _TURNED + 1
        for seat in seats_from(self.first_seat):
            packet = 8 - len(hands[seat])
            hands[seat] += self.deck[top : top + packet]
            top += packet
        return tuple(hands)
