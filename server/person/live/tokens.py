"""Whom a token names."""

from rebelote.server import ids
from rebelote.server.ids import MemberId
from rebelote.server.person.core.credentials import read_credential
from rebelote.server.stores.interface import Store

from .person_log import load_person


async def member_of(store: Store, token: str | None) -> MemberId | None:
    """The member whose token it is, or for whom it is a pass. Raises `Refusal`."""
    if shown := read_credential(token):
        head = await load_person(store, shown.log_id)
        return head.state.member_for(shown.hash) if head else None
    return ids.member_id(token) if token else None
