"""Sequences and carrés: finding them in a hand, and deciding whose count."""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations, groupby
from typing import Final, Literal, TypeAlias

from msgspec import Struct

from rebelote.rules.cards import RANKS, SUITS, Card, Cards, TrumpName
from rebelote.rules.seats import Seat, TeamIndex, team_of

from .trumps import TRUMPS

Kind: TypeAlias = Literal["tierce", "quarte", "quinte", "carre"]

_SEQUENCES: Final[dict[int, tuple[Kind, int]]] = {
    3: ("tierce", 20),
    4: ("quarte", 50),
    5: ("quinte", 100),
}
_RUNS: Final = [[rank + suit for rank in RANKS] for suit in SUITS]


class Declaration(Struct, frozen=True):
    """A sequence, lowest card first, or a carré."""

    seat: Seat
    kind: Kind
    value: int
    cards: Cards


def find_declarations(
    seat: Seat, cards: Collection[Card], trump: TrumpName
) -> tuple[Declaration, ...]:
    """The set worth most in which no card serves twice; carrés are kept at equal worth."""
    held = set(cards)
    carres = [
        Declaration(seat, "carre", value, four)
        for rank, value in TRUMPS[trump].carres.items()
        if held.issuperset(four := tuple(rank + suit for suit in SUITS))
    ]

    def with_sequences(kept: tuple[Declaration, ...]) -> tuple[Declaration, ...]:
        free = held.difference(*(carre.cards for carre in kept))
        return (*kept, *_sequences(seat, free))

    # max keeps the first of equals, so the sets with more carrés come first.
    choices = (kept for size in range(len(carres), -1, -1) for kept in combinations(carres, size))
    return max(map(with_sequences, choices), key=worth)


def worth(declarations: Sequence[Declaration]) -> int:
    return sum(declaration.value for declaration in declarations)


def declaring_team(
    declarations: Sequence[Declaration], trump: TrumpName, first_seat: Seat
) -> TeamIndex | None:
    """The team that holds the single best declaration, and so scores all of its own."""

    def merit(declaration: Declaration) -> tuple[int, ...]:
        rank, suit = declaration.cards[-1][0], declaration.cards[-1][1]
        is_carre = declaration.kind == "carre"
        height = list(TRUMPS[trump].carres).index(rank) if is_carre else RANKS.index(rank)
        lateness = (declaration.seat - first_seat) % 4
        return declaration.value, is_carre, height, suit == trump, -lateness

    return team_of(max(declarations, key=merit).seat) if declarations else None


def _sequences(seat: Seat, free: Collection[Card]) -> Iterator[Declaration]:
    for whole_suit in _RUNS:
        for is_held, group in groupby(whole_suit, free.__contains__):
            if is_held and len(run := tuple(group)) >= 3:
                yield Declaration(seat, *_SEQUENCES[min(len(run), 5)], run)
