"""What is kept of a person. Every secret is here only as its hash."""

from typing import Literal, TypeAlias

from msgspec import Struct

from rebelote.server.table.state import MemberId

Slot: TypeAlias = Literal["table", "staff", "player"]
"""What a token opens: a table, or a tournament for those who run it or for a player."""
Company: TypeAlias = Literal["people", "awaited", "bots"]


class Key(Struct, frozen=True, array_like=True):
    """One member whom the person has been."""

    slot: Slot
    member: MemberId


class Place(Struct, frozen=True, array_like=True):
    """A table or a tournament."""

    id: str
    keys: tuple[Key, ...] = ()
    """The latest first."""
    at: int = 0
    """The last visit, in milliseconds since 1970."""
    company: Company = "people"
    hidden: bool = True
    """It is left off the home page, though its link still leads to the seat."""


class Browser(Struct, frozen=True, array_like=True):
    """One that holds a cookie."""

    passes: dict[str, MemberId] = {}
    link: str | None = None
    """The private link that it gives, once it has shown one."""


class Person(Struct, frozen=True, array_like=True):
    """The first browser made this log. Every other came by a private link."""

    first: str
    browsers: dict[str, Browser]
    """By their cookies."""
    places: dict[str, Place] = {}
    links_replaced: int = 0

    def member_for(self, pass_hash: str) -> MemberId | None:
        """Whom a pass stands for, if it still works."""
        holders = (each for each in self.browsers.values() if pass_hash in each.passes)
        return next((each.passes[pass_hash] for each in holders), None)

    def members(self) -> set[MemberId]:
        """All whom the person is, anywhere."""
        return {key.member for place in self.places.values() for key in place.keys}
