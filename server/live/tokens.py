"""Whom a token names."""

from rebelote.server import ids
from rebelote.server.stores.interface import Store
from rebelote.server.table.state import MemberId


async def member_of(_store: Store, token: str | None) -> MemberId | None:
    """The member whose token it is. Raises `Refusal`."""
    return ids.member_id(token) if token else None
