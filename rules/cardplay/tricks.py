"""Who wins a trick, and which cards may be played to it."""

from collections.abc import Sequence
from typing import Final, Literal, TypeAlias

from msgspec import Struct

from rebelote.rules.cards import Card, Cards, TrumpName
from rebelote.rules.house import CLASSIC, House
from rebelote.rules.seats import Seat

from .trumps import ALL_TRUMP, TRUMPS

Obligation: TypeAlias = Literal["follow", "trump", "overtrump", "undertrump"]

OBLIGATIONS: Final[dict[Obligation, str]] = {
    "follow": "you must follow the suit that was led",
    "trump": "you must trump when you cannot follow and an opponent is winning",
    "overtrump": "a trump must beat the best one in the trick when you hold one that does",
    "undertrump": (
        "you must play a trump, even a lower one, when you cannot follow and an opponent is winning"
    ),
}


class Trick(Struct, frozen=True, array_like=True):
    """A finished trick, its cards in the order played."""

    leader: Seat
    cards: Cards
    winner: Seat


def winning_place(trick: Sequence[Card], trump: TrumpName) -> int:
    """The index of the card that is winning so far."""
    best, strength = 0, TRUMPS[trump].strength
    for place, card in enumerate(trick):
        in_the_running = card[1] in (trump, trick[0][1])
        if in_the_running and strength[card] > strength[trick[best]]:
            best = place
    return best


def barred_cards(
    held: Sequence[Card], trick: Sequence[Card], trump: TrumpName, house: House = CLASSIC
) -> dict[Card, Obligation]:
    """The held cards that may not be played, each with the obligation that bars it."""
    if not trick:
        return {}
    led = trick[0][1]
    suit = led if trump == ALL_TRUMP else trump
    if led != suit:
        others: dict[Card, Obligation] = {card: "follow" for card in held if card[1] != led}
        if len(others) < len(held):
            return others
    trumps = [card for card in held if card[1] == suit]
    if not trumps:
        return {}

    place, strength = winning_place(trick, trump), TRUMPS[trump].strength
    too_low = [card for card in trumps if strength[card] < strength[trick[place]]]
    can_win = len(too_low) < len(trumps)
    barred: dict[Card, Obligation] = dict.fromkeys(too_low, "overtrump") if can_win else {}

    duty: Obligation
    if led == suit:
        duty = "follow"
    elif place == len(trick) - 2:  # the partner's card
        return barred if house.overtrump_partner else {}
    elif can_win:
        duty = "trump"
    elif house.undertrump:
        duty = "undertrump"
    else:
        return barred
    return barred | {card: duty for card in held if card[1] != suit}


def legal_cards(
    held: Sequence[Card], trick: Sequence[Card], trump: TrumpName, house: House = CLASSIC
) -> list[Card]:
    """The held cards that may be played, in the order held."""
    barred = barred_cards(held, trick, trump, house)
    return [card for card in held if card not in barred]
