"""The 32 cards, and how they are written."""

from typing import Annotated, Final, TypeAlias

from msgspec import Meta

Card: TypeAlias = Annotated[str, Meta(title="Card")]
"""Rank then suit: ``"TH"`` is the ten of hearts."""
Cards: TypeAlias = tuple[Card, ...]
Suit: TypeAlias = Annotated[str, Meta(title="Suit")]

TrumpName: TypeAlias = Annotated[str, Meta(title="Trump")]
"""A suit, or `N` for sans atout, or `A` for tout atout."""

RANKS: Final = tuple("789TJQKA")
SUITS: Final = tuple("SHDC")
DECK: Final = tuple(rank + suit for suit in SUITS for rank in RANKS)

SUIT_NAMES: Final = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
