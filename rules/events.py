"""What leads a hand from one state to the next. These types are stored in a table's log."""

from typing import TypeAlias

from msgspec import Struct

from .cards import Card
from .contract import Contract
from .results import Result
from .seats import Seat


class Passed(Struct, frozen=True, omit_defaults=True, tag="passed"):
    """A pass. One that ends the hand carries the result."""

    result: Result | None = None


class Took(Struct, frozen=True, tag="took"):
    """A take, with all that it settles."""

    contract: Contract


class Played(Struct, frozen=True, omit_defaults=True, tag="played"):
    """A card; the fourth of a trick carries its winner, and the last one the result."""

    card: Card
    winner: Seat | None = None
    result: Result | None = None


HandEvent: TypeAlias = Passed | Took | Played
