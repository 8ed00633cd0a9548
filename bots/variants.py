"""Which game's bidding a view calls for."""

from typing import Protocol

from rebelote.rules import View
from rebelote.rules.calls import Bid

from .classic import bidding as classic
from .contree import bidding as contree
from .vocabulary import Level, Reason


class Bidder(Protocol):
    """A game's `bidding` module."""

    def choose_bid(self, view: View, level: Level, seed: int, effort: float, /) -> Bid:
        """The level's bid."""

    def advised_bid(self, view: View, seed: int, /) -> Bid:
        """The bid that a hint gives."""

    def reason_for(self, view: View, bid: Bid, /) -> Reason:
        """What a hint says of it."""


def bidder_for(view: View) -> Bidder:
    """The bidding of the game that the view shows."""
    return classic if view["game"] == "classic" else contree
