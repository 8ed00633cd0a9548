"""A person as a kind of log."""

from typing import Final

from rebelote.server.log.formats import Snapshot
from rebelote.server.log.kind import Kind
from rebelote.server.log.log import Log
from rebelote.server.person.core.credentials import PREFIX
from rebelote.server.person.core.decide import dead_link
from rebelote.server.person.core.events import Event, apply, start
from rebelote.server.person.core.state import Person
from rebelote.server.refusals import Refusal, Unavailable
from rebelote.server.stores.interface import Store

PERSON: Final[Kind[Person, Event]] = Kind(
    "person",
    prefix=PREFIX,
    state=Person,
    event=Event,
    start=start,
    apply=apply,
    not_found=dead_link,
    is_lasting=lambda _: True,
    is_reported=False,
)


async def load_person(store: Store, log_id: str) -> Snapshot[Person] | None:
    """None if it is gone, or damaged: its browsers then start another. Raises `Unavailable`."""
    try:
        # Expired or not, or a wrong clock would have its browsers give up their cookies.
        return await Log(PERSON, store.including_hidden(), log_id).load()
    except Unavailable:
        raise
    except Refusal:
        return None
