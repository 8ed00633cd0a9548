"""What bots must know of each game. Only this module picks one."""

from typing import Final, NamedTuple, Protocol

from rebelote.rules import GameName, View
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


class Strategy(NamedTuple):
    """What differs from one game to another."""

    bidder: Bidder
    bids_points: bool
    """A hand is played for a contract of so many points, which may be doubled."""


_STRATEGIES: Final[dict[GameName, Strategy]] = {
    "classic": Strategy(classic, bids_points=False),
    "contree": Strategy(contree, bids_points=True),
    "coinche": Strategy(contree, bids_points=True),
}


def strategy_for(view: View) -> Strategy:
    return _STRATEGIES[view["game"]]
