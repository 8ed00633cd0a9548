"""The guided hand and the guided auctions: fixed deals in which each move teaches something."""

from functools import cache

from rebelote.rules import Bidding, Deal, GameName, Match, view
from rebelote.rules.contree.deal import DEALING
from rebelote.rules.games import GAMES
from rebelote.rules.seats import Seat, seat_after, seats_from

from .table.protocol import Lesson

__all__ = ["auctions", "lesson"]

_LEARNER = 0
_DEALER = 2

# A line for each round of the deal; the packets go to seats 3, 0, 1 and 2.
_DECK = """
    AC TC TH   JH 9H AS   8H KS 7D   9C TS 8D
    QS 9D      KH 7C      8C 9S      QC 7S
    QH
    JS QD KD   8S TD      AH JC AD   7H KC JD
"""

# The bidding, then a trick to a line. The page coaches the learner's moves by their names.
_MOVES = """
    pass H
    AC 7C 8C 9C
    TC QH JC QC
    JH 8H 7H TH
    9H AH 8D 9D
    AS 9S 7S JS
    8S KS TS QS
    KC QD TD 7D
    JD KD KH AD
"""

# To open, to raise and to double: the dealer, each seat's cards, and the calls, which are those
# of the bots' system in both games.
_AUCTIONS = (
    (
        2,
        """
        JH AH 8H AS 8S 9C 7C 7D
        KH TS QS 7S KC 8C QD 8D
        9H 7H AD TD KS JC QC 9D
        TH QH JS 9S AC TC KD JD
        """,
        "pass 80H pass 100H pass pass pass",
    ),
    (
        1,
        """
        KS 7S AH 8H AD 9D 7D 8C
        AS QH 9H TD JD KC JC 7C
        JS 9S TS KH 7H KD QC 9C
        QS 8S TH JH QD 8D AC TC
        """,
        "90S pass 110S pass pass pass",
    ),
    (
        0,
        """
        JD KD 8D AS 7S AH 8H 7C
        9D AD TD 7D KS TH KC 8C
        JS 8S QH 9H 7H QC JC TC
        QD TS QS 9S KH JH AC 9C
        """,
        "80D pass 90D double pass pass",
    ),
)


@cache
def lesson() -> Lesson:
    """The guided hand of classic Belote."""
    return _played(Deal(_DEALER, tuple(_DECK.split())), _MOVES)


@cache
def auctions(game: GameName) -> list[Lesson]:
    """The guided auctions of Contrée or Coinche."""
    return [
        _played(Deal(dealer, _stacked(dealer, hands.split()), game=game), calls)
        for dealer, hands, calls in _AUCTIONS
    ]


def _stacked(dealer: Seat, cards: list[str]) -> tuple[str, ...]:
    """The deck that deals the first eight of these cards to seat 0, and so on."""
    hands = [iter(cards[top : top + 8]) for top in range(0, 32, 8)]
    seats = seats_from(seat_after(dealer))
    return tuple(next(hands[seat]) for size in DEALING.packets for seat in seats for _ in range(size))


def _played(deal: Deal, written: str) -> Lesson:
    """The moves, with the learner's view before each one and after the last."""
    moves = written.split()
    match = Match(Bidding(deal), target=GAMES[deal.game].target)
    views = [view(match, _LEARNER)]
    for move in moves:
        match = match.play(move)
        views.append(view(match, _LEARNER))
    return {"moves": moves, "views": views}
