"""Cards as bits, and the rules of a trick on them.

A set of cards has a byte per suit. In *deck order* a byte runs 7 to ace, as in `rules.DECK`.
In *play order* trump is the lowest byte, and each byte runs from the weakest card to the strongest.
"""

from collections.abc import Iterable
from typing import Final

import numpy as np

from rebelote.rules.cards import DECK, SUITS, Card, Suit
from rebelote.rules.trumps import points, strength

from .jit import kernel

TRUMPS: Final = 0xFF


def index_of(card: Card, trump: Suit) -> int:
    """The card's bit in play order."""
    return 8 * (SUITS.index(card[1]) ^ SUITS.index(trump)) + strength(card, trump) % 8


def bits_of(cards: Iterable[Card], trump: Suit) -> int:
    """The cards as a set in play order."""
    return sum(1 << index_of(card, trump) for card in cards)


_IN_PLAY_ORDER: Final = sorted(DECK, key=lambda card: index_of(card, "S"))
_BYTES: Final = (np.arange(256)[:, None] >> np.arange(8)) & 1

POINTS: Final = np.array([points(card, "S") for card in _IN_PLAY_ORDER])
_SUIT_POINTS: Final = POINTS.reshape(4, 8)[:2] @ _BYTES.T
_TO_PLAY_ORDER: Final = np.array([1 << index_of(c, "S") for c in DECK]).reshape(4, 8) @ _BYTES.T
_TO_DECK_ORDER: Final = (
    np.array([1 << DECK.index(c) for c in _IN_PLAY_ORDER]).reshape(4, 8) @ _BYTES.T
)
BELOTE_CARDS: Final = bits_of(("KS", "QS"), "S")


@kernel
def to_play_order(cards: int, trump: int) -> int:
    """From deck order, given trump's index in `rules.cards.SUITS`."""
    ordered = 0
    for suit in range(4):
        ordered |= _TO_PLAY_ORDER[suit ^ trump, (cards >> (8 * suit)) & 0xFF]
    return ordered


@kernel
def to_deck_order(cards: int) -> int:
    """From play order; trump stays the lowest byte."""
    ordered = 0
    for suit in range(4):
        ordered |= _TO_DECK_ORDER[suit, (cards >> (8 * suit)) & 0xFF]
    return ordered


@kernel
def points_of(cards: int) -> int:
    """What the cards are worth together."""
    total: int = _SUIT_POINTS[0, cards & 0xFF]
    for suit in range(1, 4):
        total += _SUIT_POINTS[1, (cards >> (8 * suit)) & 0xFF]
    return total


@kernel
def suit_of(card: int) -> int:
    """All eight cards of the card's suit."""
    return 0xFF << (card & 24)


@kernel
def above(card: int) -> int:
    """The stronger cards of the card's suit."""
    return suit_of(card) & -(2 << card)


@kernel
def beating(card: int) -> int:
    """The cards that would take a trick which this card is winning."""
    return above(card) | (TRUMPS if card >= 8 else 0)


@kernel
def legal_cards(hand: int, led: int, best: int, partner_is_winning: bool, undertrump: bool) -> int:
    """What may be played to a trick of the suit `led` (0 to lead), which `best` is winning."""
    trumps = hand & TRUMPS
    if hand & led & ~TRUMPS:
        return hand & led
    if not led or not trumps:
        return hand
    higher = trumps & beating(best)
    if led == TRUMPS:
        return higher or trumps
    if partner_is_winning:
        return (hand & ~TRUMPS) | (higher or trumps)
    return higher or (trumps if undertrump else hand)
