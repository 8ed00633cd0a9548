"""The 32 cards: how they are written, how they rank and what they are worth."""

from typing import Final, TypeAlias

Card: TypeAlias = str
"""Rank then suit: ``"TH"`` is the ten of hearts."""
Suit: TypeAlias = str

RANKS: Final = tuple("789TJQKA")
SUITS: Final = tuple("SHDC")
DECK: Final = tuple(rank + suit for suit in SUITS for rank in RANKS)

# Weakest first.
_TRUMP_POINTS: Final = {"7": 0, "8": 0, "Q": 3, "K": 4, "T": 10, "A": 11, "9": 14, "J": 20}
_PLAIN_POINTS: Final = {"7": 0, "8": 0, "9": 0, "J": 2, "Q": 3, "K": 4, "T": 10, "A": 11}
_TRUMP_STRENGTH: Final = {rank: 8 + place for place, rank in enumerate(_TRUMP_POINTS)}
_PLAIN_STRENGTH: Final = {rank: place for place, rank in enumerate(_PLAIN_POINTS)}

SUIT_NAMES: Final = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}


def points(card: Card, trump: Suit) -> int:
    """What the card is worth to the team that wins it."""
    return (_TRUMP_POINTS if card[1] == trump else _PLAIN_POINTS)[card[0]]


def strength(card: Card, trump: Suit) -> int:
    """The card's place in its suit: 0 to 7 in a plain suit, 8 to 15 in trump."""
    return (_TRUMP_STRENGTH if card[1] == trump else _PLAIN_STRENGTH)[card[0]]
