"""What workers tell each other about a table without storing it."""

from typing import TypeAlias

from msgspec import Struct

from rebelote.server.table.core.protocol import Said


class Spectator(Struct, frozen=True):
    id: str
    name: str


class Headcount(Struct, frozen=True, tag="headcount"):
    """The sender holds this table, and these spectators."""

    count: int = 0
    people: tuple[Spectator, ...] = ()
    asks: bool = False
    """The sender is new here, and wants the others' headcounts."""


Note: TypeAlias = Headcount | Said
