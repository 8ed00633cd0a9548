"""The guided hand: one fixed deal, played out so that each move teaches something."""

from functools import cache

from rebelote.rules import Bidding, Deal, Match, view

from .table.protocol import Lesson

__all__ = ["lesson"]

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


@cache
def lesson() -> Lesson:
    """The hand's moves, with the learner's view before each one and after the last."""
    moves = _MOVES.split()
    match = Match(Bidding(Deal(_DEALER, tuple(_DECK.split()))))
    views = [view(match, _LEARNER)]
    for move in moves:
        match = match.play(move)
        views.append(view(match, _LEARNER))
    return {"moves": moves, "views": views}
