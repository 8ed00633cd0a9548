"""One hand of Belote: a type for each phase, and the events that lead from one to the next.

Events carry their consequences. `apply` neither checks nor scores, so correcting a rule
never rewrites a hand that was stored.
"""

from typing import TypeAlias

from msgspec import Struct

from .cards import Card
from .contract import Contract
from .deal import Cards, Deal
from .scoring import Result
from .seats import Seat, seat_after
from .tricks import Trick


class Bidding(Struct, frozen=True, tag="bidding"):
    """Five cards each, and one turned up. `Bidding(deal)` starts a hand."""

    deal: Deal
    passes: int = 0

    @property
    def turn(self) -> Seat:
        """The seat to bid."""
        return seat_after(self.deal.first_seat, self.passes)


class Playing(Struct, frozen=True, tag="playing"):
    """Someone has taken, and tricks are being played."""

    deal: Deal
    contract: Contract
    held: tuple[Cards, ...]
    leader: Seat
    trick: Cards = ()
    tricks: tuple[Trick, ...] = ()

    @property
    def turn(self) -> Seat:
        """The seat to play."""
        return (self.leader + len(self.trick)) % 4


class Over(Struct, frozen=True, tag="over"):
    """The hand is scored. After eight passes it has no contract."""

    deal: Deal
    result: Result
    contract: Contract | None = None
    tricks: tuple[Trick, ...] = ()


Hand: TypeAlias = Bidding | Playing | Over


class Passed(Struct, frozen=True, omit_defaults=True, tag="passed"):
    """A pass; the eighth carries the result."""

    result: Result | None = None


class Took(Struct, frozen=True, tag="took"):
    """A take, with all that it settles."""

    contract: Contract


class Played(Struct, frozen=True, omit_defaults=True, tag="played"):
    """A card; the fourth of a trick carries its winner, and the last one the result."""

    card: Card
    winner: Seat | None = None
    result: Result | None = None


HandEvent: TypeAlias = Passed | Took | Played


def apply(hand: Hand, event: HandEvent) -> Hand:
    """The hand after an event that `decide` gave for it."""
    deal = hand.deal
    if isinstance(hand, Playing) and isinstance(event, Played):
        return _after_card(hand, event)
    if isinstance(hand, Bidding) and isinstance(event, Passed):
        return Over(deal, event.result) if event.result else Bidding(deal, hand.passes + 1)
    if isinstance(hand, Bidding) and isinstance(event, Took):
        contract = event.contract
        return Playing(deal, contract, deal.full_hands(contract.taker), deal.first_seat)
    raise TypeError(f"{type(event).__name__} cannot follow {type(hand).__name__}")


def cards_of(hand: Hand, seat: Seat) -> Cards:
    """What the seat holds now, in the order dealt."""
    if isinstance(hand, Playing):
        return hand.held[seat]
    return hand.deal.first_five(seat) if isinstance(hand, Bidding) else ()


def _after_card(hand: Playing, event: Played) -> Playing | Over:
    seat = hand.turn
    rest = tuple([card for card in hand.held[seat] if card != event.card])
    held = (*hand.held[:seat], rest, *hand.held[seat + 1 :])
    trick = (*hand.trick, event.card)
    if event.winner is None:
        return Playing(hand.deal, hand.contract, held, hand.leader, trick, hand.tricks)
    tricks = (*hand.tricks, Trick(hand.leader, trick, event.winner))
    if event.result is None:
        return Playing(hand.deal, hand.contract, held, event.winner, (), tricks)
    return Over(hand.deal, event.result, hand.contract, tricks)
