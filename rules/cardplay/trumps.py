"""What a trump settles: how the cards rank, what they are worth, and what can be announced."""

from typing import Final, NamedTuple

from rebelote.rules.cards import DECK, SUIT_NAMES, SUITS, Card, Cards, Suit, TrumpName

NO_TRUMP: Final = "N"
ALL_TRUMP: Final = "A"
TRUMP_NAMES: Final = SUIT_NAMES | {NO_TRUMP: "sans atout", ALL_TRUMP: "tout atout"}

# By rank, weakest first.
_TRUMP_POINTS: Final = {"7": 0, "8": 0, "Q": 3, "K": 4, "T": 10, "A": 11, "9": 14, "J": 20}
_PLAIN_POINTS: Final = {"7": 0, "8": 0, "9": 0, "J": 2, "Q": 3, "K": 4, "T": 10, "A": 11}
_NO_TRUMP_POINTS: Final = _PLAIN_POINTS | {"A": 19}
_ALL_TRUMP_POINTS: Final = {"7": 0, "8": 0, "Q": 1, "K": 3, "T": 5, "A": 6, "9": 9, "J": 14}
_CARRES: Final = {"Q": 100, "K": 100, "T": 100, "A": 100, "9": 150, "J": 200}
_NO_TRUMP_CARRES: Final = {"9": 100, "J": 100, "Q": 100, "K": 100, "T": 150, "A": 200}


class Trump(NamedTuple):
    """One of `TRUMPS`."""

    points: dict[Card, int]
    strength: dict[Card, int]
    """A card's place in its suit: 0 to 7, or 8 to 15 in a suit that ruffs."""
    belotes: tuple[Cards, ...]
    """Each king and queen that score together."""
    carres: dict[str, int]
    """Their worth by rank, weakest first."""


def belote_cards(suit: Suit) -> Cards:
    return "K" + suit, "Q" + suit


def _trump(name: TrumpName, scale: dict[str, int], belotes: Cards, carres: dict[str, int]) -> Trump:
    scales = {card: _TRUMP_POINTS if card[1] == name else scale for card in DECK}
    return Trump(
        points={card: scales[card][card[0]] for card in DECK},
        strength={card: 8 * (card[1] == name) + [*scales[card]].index(card[0]) for card in DECK},
        belotes=tuple(map(belote_cards, belotes)),
        carres=carres,
    )


TRUMPS: Final = {
    **{suit: _trump(suit, _PLAIN_POINTS, (suit,), _CARRES) for suit in SUITS},
    NO_TRUMP: _trump(NO_TRUMP, _NO_TRUMP_POINTS, (), _NO_TRUMP_CARRES),
    ALL_TRUMP: _trump(ALL_TRUMP, _ALL_TRUMP_POINTS, SUITS, _CARRES),
}
"""By the letter that a contract names."""


def points(card: Card, trump: TrumpName) -> int:
    return TRUMPS[trump].points[card]


def strength(card: Card, trump: TrumpName) -> int:
    """The card's place in its suit; any trump's is above any plain card's."""
    return TRUMPS[trump].strength[card]
