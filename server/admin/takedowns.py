"""Making erasures and unlistings again, in a log that comes from before them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from rebelote.server.kinds import kind_of
from rebelote.server.refusals import Damaged
from rebelote.server.registry.takedown_log import Barred, Erased, Takedown, note, takedowns_of
from rebelote.server.stores.copy import Copy
from rebelote.server.stores.interface import Store
from rebelote.server.stores.upkeep import Whole
from rebelote.server.table.core.events import NameErased, Unlisted
from rebelote.server.table.live.table_log import TABLE
from rebelote.server.tournament.core.erasure import TournamentRegister
from rebelote.server.tournament.live.tournament_log import TOURNAMENT

from .erasing import erase_again, mark_in
from .unlisting import bar


async def learn(store: Store, worker: str, takedowns: Iterable[Takedown]) -> None:
    """Note those that a backup has, and make them here. Raises `Refusal`."""
    logs: dict[str, None] = {}
    for each in takedowns:
        await note(store, worker, each)
        logs[each.log_id] = None
    for log_id in logs:
        with suppress(Damaged):  # They are made when it is mended.
            await take_down(store, worker, log_id, await takedowns_of(store, log_id))


async def take_down(store: Store, worker: str, log_id: str, takedowns: list[Takedown]) -> None:
    """Those that the log lacks. A name given since an erasure stays. Raises `Refusal`."""
    if not (takedowns and (entries := await store.read(log_id, 1))):
        return
    made = {_key(each) for each in shown_by(log_id, entries)}
    await make_again(store, worker, [each for each in takedowns if _key(each) not in made])


async def make_again(store: Store, worker: str, takedowns: Iterable[Takedown]) -> None:
    """Each of them, whether or not its log has it. Raises `Refusal`."""
    for each in takedowns:
        if isinstance(each, Erased):
            await erase_again(store, worker, each)
        elif isinstance(each, Barred):
            await bar(store, worker, each.log_id)


async def without(whole: Whole, worker: str, takedowns: list[Takedown]) -> Whole:
    """The log with all of them made. Raises `Refusal`."""
    await take_down((copy := Copy(whole)).store, worker, whole.id, takedowns)
    return copy.whole


def all_known(noted: list[Takedown], log_id: str, entries: list[bytes]) -> list[Takedown]:
    """With those that only the log itself shows: release 0.2 noted none, and a list expires."""
    keys = {*map(_key, noted)}
    return [*(each for each in shown_by(log_id, entries) if _key(each) not in keys), *noted]


def shown_by(log_id: str, entries: list[bytes]) -> Iterator[Takedown]:
    """As far as the log can be read."""
    if kind_of(log_id) is TABLE:
        for entry in TABLE.readable(entries):
            for event in entry.events:
                if isinstance(event, NameErased):
                    erasure = event.erasure
                    yield Erased(log_id, mark_in(entry.id), erasure.members, erasure.pseudonym)
                elif isinstance(event, Unlisted):
                    yield Barred(log_id)
    elif kind_of(log_id) is TOURNAMENT:
        register = TournamentRegister()
        for step in TOURNAMENT.readable(entries):
            for each in step.events:
                register.read(each)
            if step.edition and step.version > 1:  # It does not say whose name went.
                for person, pseudonym in register.erased():
                    yield Erased(log_id, mark_in(step.id), tuple(sorted(person)), pseudonym)


def _key(takedown: Takedown) -> object:
    return takedown.mark if isinstance(takedown, Erased) else takedown
