"""What a trump settles: how the cards rank, what they are worth, and which make a belote."""

from typing import Final, NamedTuple

from .cards import DECK, SUITS, Card, Cards, Suit

# Weakest first.
_TRUMP_POINTS: Final = {"7": 0, "8": 0, "Q": 3, "K": 4, "T": 10, "A": 11, "9": 14, "J": 20}
_PLAIN_POINTS: Final = {"7": 0, "8": 0, "9": 0, "J": 2, "Q": 3, "K": 4, "T": 10, "A": 11}


class Trump(NamedTuple):
    """One of `TRUMPS`."""

    points: dict[Card, int]
    strength: dict[Card, int]
    """A card's place in its suit: 0 to 7 in a plain suit, 8 to 15 in trump."""
    belotes: tuple[Cards, ...]
    """Each king and queen that score together."""


def _of_suit(suit: Suit) -> Trump:
    scale = {card: _TRUMP_POINTS if card[1] == suit else _PLAIN_POINTS for card in DECK}
    return Trump(
        points={card: scale[card][card[0]] for card in DECK},
        strength={card: 8 * (card[1] == suit) + [*scale[card]].index(card[0]) for card in DECK},
        belotes=(belote_cards(suit),),
    )


def belote_cards(suit: Suit) -> Cards:
    """The suit's king and queen."""
    return "K" + suit, "Q" + suit


TRUMPS: Final = {suit: _of_suit(suit) for suit in SUITS}
"""By the letter that a contract names."""


def points(card: Card, trump: Suit) -> int:
    """What the card is worth to the team that wins it."""
    return TRUMPS[trump].points[card]


def strength(card: Card, trump: Suit) -> int:
    """The card's place in its suit; any trump's is above any plain card's."""
    return TRUMPS[trump].strength[card]
