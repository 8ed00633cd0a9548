"""How a shuffled deck reaches the four seats."""

from msgspec import Struct

from rebelote.rules.cards import Card, Cards
from rebelote.rules.seats import SEATS, Seat, seats_from


class Dealing(Struct, frozen=True):
    """A game's order of dealing. It is data, so that the page can check a deal against it."""

    packets: tuple[int, ...]
    """How many cards each seat gets in each round before the bidding."""
    turns_up: bool
    """The next card is shown, and goes to the taker."""

    def turned(self, deck: Cards) -> Card | None:
        return deck[4 * sum(self.packets)] if self.turns_up else None

    def bidding_hand(self, deck: Cards, first: Seat, seat: Seat) -> Cards:
        cards: Cards = ()
        for packet in self.packets:
            top = 4 * len(cards) + packet * ((seat - first) % 4)
            cards += deck[top : top + packet]
        return cards

    def full_hands(self, deck: Cards, first: Seat, taker: Seat) -> tuple[Cards, ...]:
        """Each seat's eight cards, once the rest of the deck has gone round."""
        hands = [self.bidding_hand(deck, first, seat) for seat in SEATS]
        if turned := self.turned(deck):
            hands[taker] += (turned,)
        for seat in seats_from(first):
            top = sum(map(len, hands))
            hands[seat] += deck[top : top + 8 - len(hands[seat])]
        return tuple(hands)
