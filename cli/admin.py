"""What the administrator's commands share: running, finding what was typed, and asking."""

import asyncio
import logging
import re
import signal
import sys
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeAlias

import typer

from .printing import fail, plain
from .store_flags import with_store_flags

if TYPE_CHECKING:
    from rebelote.server.admin.listing import Facts
    from rebelote.server.admin.orders import Order
    from rebelote.server.settings import Settings
    from rebelote.server.stores.upkeep import Inventory

KindName: TypeAlias = Literal["table", "tournament"]

Id = Annotated[str, typer.Argument(metavar="ID", help="Its id, its link, or its alias in the log.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one line of JSON.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")]


def admin_command(work: Callable[..., Coroutine[Any, Any, None]]) -> Callable[..., None]:
    """A command with the store's flags, whose troubles with the store end in one line."""

    @wraps(work)
    def command(settings: "Settings", **given: Any) -> None:
        from rebelote.server.refusals import Refusal
        from rebelote.server.startup import StartupError
        from rebelote.server.stores.lives import LivesError

        try:
            with _logging_deletions():
                asyncio.run(work(settings, **given))
        except (StartupError, LivesError, Refusal) as error:
            fail(str(error))

    return with_store_flags(command)


async def all_of(settings: "Settings", kind: KindName, *, hidden: bool) -> list["Facts"]:
    """The hidden ones or the rest, those that are kept longest first."""
    from rebelote.server.admin.access import looking_at
    from rebelote.server.admin.listing import facts_of, log_ids
    from rebelote.server.kinds import kind_of

    async with looking_at(settings) as store:
        found = [await facts_of(store, i) async for i in log_ids(store) if kind_of(i).name == kind]
    wanted = (facts for facts in found if facts and facts.get("hidden", False) == hidden)
    return sorted(wanted, key=lambda facts: facts.get("expires", ""), reverse=True)


async def find(settings: "Settings", kind: KindName, typed: str) -> "Facts":
    """The one that was typed or pasted, or else the command ends."""
    from rebelote.server.admin.access import looking_at
    from rebelote.server.admin.listing import facts_of
    from rebelote.server.kinds import kind_of
    from rebelote.server.refusals import Refusal

    async with looking_at(settings) as store:
        for log_id in await _meant_by(store, kind, typed):
            if facts := await facts_of(store, log_id):
                if (other := kind_of(log_id).name) != kind:
                    fail(f"{facts['id']} is a {other}: use `rebelote {other}s`")
                return facts
    raise Refusal("not_found", f"there is no such {kind} here: see `rebelote {kind}s list`")


async def give(settings: "Settings", order: "Order") -> Any:
    """The order's answer."""
    from rebelote.server.admin.access import giving_orders

    async with giving_orders(settings) as give_one:
        return await give_one(order)


def confirm(question: str, *, yes: bool) -> None:
    """End the command unless the administrator agrees."""
    if yes:
        return
    if not (sys.stdin and sys.stdin.isatty()):
        fail("there is no terminal to ask on, so nothing was done; give --yes to go ahead")
    # Not through asyncio's handler, under which Ctrl-C would wait for a line to be typed.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if not typer.confirm(plain(question), err=True):
        fail("nothing was done")


def title_of(kind: KindName, facts: "Facts") -> str:
    """Enough to know it by."""
    details = ", ".join(filter(None, (facts.get("name"), *facts.get("people", ()))))
    return f"{kind} {facts['id']} ({details})" if details else f"{kind} {facts['id']}"


def key_of(kind: KindName, public_id: str) -> str:
    """Its log's id."""
    from rebelote.server.tournament.live.tournament_log import KEY_PREFIX

    return KEY_PREFIX + public_id if kind == "tournament" else public_id


@contextmanager
def _logging_deletions() -> Iterator[None]:
    """For when no server does. A command has its own words for what goes wrong."""
    from rebelote.server.log_lines import Formatter

    log, handler = logging.getLogger("rebelote"), logging.StreamHandler()
    handler.setFormatter(Formatter())
    handler.addFilter(lambda record: record.levelno == logging.INFO)
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    try:
        yield
    finally:
        log.removeHandler(handler)
        log.setLevel(logging.NOTSET)


async def _meant_by(store: "Inventory", kind: KindName, typed: str) -> list[str]:
    from rebelote.server.admin.listing import log_ids
    from rebelote.server.log.log import alias_of

    if re.fullmatch("[0-9a-f]{8}", alias := typed.strip()):
        return [each async for each in log_ids(store) if alias_of(each) == alias][:1]
    return ids_in(typed, kind)


def ids_in(typed: str, kind: KindName) -> list[str]:
    """The logs that an id or a link may name, or else the command ends."""
    from rebelote.server.ids import read_table_id

    in_link = re.search(r"/[tc]/([^/?#]+)", typed, re.IGNORECASE)
    if not (public_id := read_table_id(in_link[1] if in_link else typed)):
        fail(f"'{plain(typed)}' is neither a {kind}'s link nor its id of twelve characters")
    return [key_of(each, public_id) for each in (kind, "table", "tournament")]
