"""A game is a deal, an auction, a scoring and its house rules. Only this module picks one."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple, Protocol

from .calls import Bid, Calls
from .classic import bidding, scoring
from .classic.deal import DEALING
from .contract import Contract
from .deal import Deal
from .dealing import Dealing
from .events import Passed, Took
from .house import CLASSIC, House
from .results import Result
from .seats import Seat
from .tricks import Trick


class Auction(Protocol):
    """A game's `bidding` module."""

    @property
    def BIDS(self) -> tuple[Bid, ...]:  # noqa: N802
        """All that can ever be said."""

    @property
    def BIDS_IN_WORDS(self) -> str:  # noqa: N802
        """The same, for an error."""

    def turn(self, deal: Deal, calls: Calls) -> Seat:
        """Who speaks next."""

    def legal_bids(self, deal: Deal, calls: Calls) -> list[Bid]:
        """What that seat may say."""

    def decide(self, deal: Deal, calls: Calls, bid: Bid) -> Passed | Took:
        """What saying it brings about. Raises `IllegalMoveError`."""


class Game(NamedTuple):
    """What differs from one game to another. The play of the cards is shared."""

    dealing: Dealing
    auction: Auction
    score: Callable[[Deal, Contract, Sequence[Trick]], Result]
    house: House
    """Its usual rules."""


GAMES: Final = {"classic": Game(DEALING, bidding, scoring.score_hand, CLASSIC)}


def game_of(_deal: Deal) -> Game:
    """The game that the deal is for."""
    return GAMES["classic"]
