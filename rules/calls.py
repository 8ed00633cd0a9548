"""What is said in the bidding."""

from typing import Annotated, Final, TypeAlias

from msgspec import Meta, Struct

from .seats import Seat

Bid: TypeAlias = Annotated[str, Meta(title="Bid")]
"""``"pass"``, or whatever else the game lets a seat say."""
Move: TypeAlias = Annotated[str, Meta(title="Move")]
"""A bid or a card."""

PASS: Final = "pass"


class Call(Struct, frozen=True, array_like=True):
    seat: Seat
    bid: Bid


Calls: TypeAlias = tuple[Call, ...]
