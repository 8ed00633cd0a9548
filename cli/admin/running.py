"""What the administrator's commands share: running, giving an order, and asking."""

import asyncio
import logging
import signal
import sys
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Annotated, Any

import typer

from rebelote.cli.printing import fail, plain
from rebelote.cli.store_flags import with_store_flags
from rebelote.server.admin.access import open_orders
from rebelote.server.admin.orders import Order
from rebelote.server.log_lines import Formatter
from rebelote.server.refusals import Refusal
from rebelote.server.settings import Settings
from rebelote.server.startup import StartupError
from rebelote.server.stores.lives import LivesError

AsJson = Annotated[bool, typer.Option("--json", help="Print one line of JSON.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")]


def admin_command(work: Callable[..., Coroutine[Any, Any, None]]) -> Callable[..., None]:
    """A command with the store's flags, whose troubles with the store end in one line."""

    @wraps(work)
    def command(settings: Settings, **given: Any) -> None:
        try:
            with _logging_deletions():
                asyncio.run(work(settings, **given))
        except (StartupError, LivesError, Refusal) as error:
            fail(str(error))

    return with_store_flags(command)


async def give(settings: Settings, order: Order) -> Any:
    async with open_orders(settings) as give_one:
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


@contextmanager
def _logging_deletions() -> Iterator[None]:
    """For when no server does. A command has its own words for what goes wrong."""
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
