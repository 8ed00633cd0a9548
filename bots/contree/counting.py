"""What eight cards are worth under the club system: to open, to raise, and to double."""

from collections.abc import Collection
from typing import Final

from rebelote.rules import House
from rebelote.rules.cardplay.declarations import find_declarations, worth
from rebelote.rules.cardplay.trumps import ALL_TRUMP, NO_TRUMP, TRUMPS
from rebelote.rules.cards import SUITS, Card, Suit, TrumpName
from rebelote.rules.results import BELOTE

_FROM_THE_TOP: Final = {NO_TRUMP: "ATKQJ987", ALL_TRUMP: "J9ATKQ87"}


def opening(cards: Collection[Card], trump: TrumpName, house: House) -> int:
    """The bid that the hand is worth in a trump of its own; 0 if it cannot name that trump."""
    if trump in SUITS:
        held = _ranks(cards, trump)
        can_name = is_biddable(cards, trump)
        extras = len(held) - 3 + _side_aces(cards, trump)
        count = 60 + 20 * ("J" in held) + 10 * ("9" in held) + 10 * extras
    else:
        can_name = sum(card[0] == _FROM_THE_TOP[trump][0] for card in cards) >= 2
        count = 50 + 10 * masters(cards, trump)
    return count + _announced(cards, trump, house) if can_name and count >= 80 else 0


def is_biddable(cards: Collection[Card], suit: Suit) -> bool:
    """Whether the hand has three cards of the suit, with the jack or the nine."""
    held = _ranks(cards, suit)
    return len(held) >= 3 and ("J" in held or "9" in held)


def support(cards: Collection[Card], trump: TrumpName, house: House) -> int:
    """What the hand adds to a partner's bid."""
    return support_in_play(cards, trump) + _announced(cards, trump, house)


def support_in_play(cards: Collection[Card], trump: TrumpName) -> int:
    """The same, without belote and declarations."""
    if trump not in SUITS:
        return 10 * masters(cards, trump)
    held = _ranks(cards, trump)
    tens = ("9" in held) + _side_aces(cards, trump) if len(held) >= 2 else 0
    return 20 * ("J" in held) + 10 * tens


def defence(cards: Collection[Card], trump: TrumpName) -> int:
    """The tricks that the hand expects against an opponent's bid."""
    if trump not in SUITS:
        return masters(cards, trump)
    held = _ranks(cards, trump)
    in_trumps = ("J" in held) + ("9" in held and len(held) >= 2) + len(held[2:])
    return in_trumps + _side_aces(cards, trump)


def masters(cards: Collection[Card], trump: TrumpName) -> int:
    """In sans atout or tout atout, the cards in unbroken runs from the top of their suits."""
    order = _FROM_THE_TOP[trump]
    return sum(len(order) - len(order.lstrip(_ranks(cards, suit))) for suit in SUITS)


def _announced(cards: Collection[Card], trump: TrumpName, house: House) -> int:
    """A belote is sure to score. Declarations count for half, as an opponent's may beat them."""
    if house.cards_only:
        return 0
    belotes = sum(king in cards and queen in cards for king, queen in TRUMPS[trump].belotes)
    declared = worth(find_declarations(0, cards, trump)) if house.declarations else 0
    return BELOTE * belotes + declared // 20 * 10


def _side_aces(cards: Collection[Card], trump: Suit) -> int:
    return sum("A" + suit in cards for suit in SUITS if suit != trump)


def _ranks(cards: Collection[Card], suit: Suit) -> str:
    return "".join(card[0] for card in cards if card[1] == suit)
