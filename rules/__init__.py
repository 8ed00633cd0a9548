"""Belote, Contrée and Coinche, with no I/O: immutable state in, new state or a typed refusal out.

The names below are the public surface. The modules behind them may change.
"""

from .cards import DECK
from .deals.deal import Deal
from .deals.shuffle import shuffled
from .errors import IllegalMoveError, RecordError
from .hand import Bidding, Hand, Over, Playing
from .house import USUAL_RULES, GameName, House, house_rules
from .match import Match
from .moves import legal_moves, play
from .records.record import Record, parse_record, replay, write_record
from .results import Result
from .views.diffs import diff, merge
from .views.hand_view import View, view

__all__ = [
    "DECK",
    "USUAL_RULES",
    "Bidding",
    "Deal",
    "GameName",
    "Hand",
    "House",
    "IllegalMoveError",
    "Match",
    "Over",
    "Playing",
    "Record",
    "RecordError",
    "Result",
    "View",
    "diff",
    "house_rules",
    "legal_moves",
    "merge",
    "parse_record",
    "play",
    "replay",
    "shuffled",
    "view",
    "write_record",
]
