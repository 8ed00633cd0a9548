"""What a request may read of a table's past, through the table's own link or through a share."""

import sys
from typing import Final, NamedTuple, cast

from starlette.requests import Request

from rebelote.server.refusals import Refusal, no_such_share
from rebelote.server.table.core.history.shares import ShareCode, read_code
from rebelote.server.table.core.state import Setup
from rebelote.server.table.live.archive import Archive
from rebelote.server.table.live.lock import is_admitted
from rebelote.server.table.live.share_log import table_behind
from rebelote.server.table.live.table_log import TABLE
from rebelote.server.table.live.tables import Tables
from rebelote.server.web.linked import id_in
from rebelote.server.web.requests import bearer, counted_hub
from rebelote.server.worker.hub import Hub

_ALL: Final = range(sys.maxsize)


class Readable(NamedTuple):
    """The numbers of the hands and matches that may be read, whether or not they are over."""

    table_id: str
    hands: range = _ALL
    matches: range = _ALL
    has_history: bool = True


async def readable_by(request: Request) -> Readable:
    """It counts the request against its address. Raises `Refusal`."""
    counted_hub(request)
    if "code" in request.path_params:
        return await _shared(request, code_in(request))
    table_id = id_in(request, TABLE)
    if not await may_look(request, table_id, (await archive_of(request).table(table_id)).setup):
        message = "this table is locked: give the token of someone who was let in"
        raise Refusal("not_allowed", message, "members_only")
    return Readable(table_id)


async def may_look(request: Request, table_id: str, setup: Setup) -> bool:
    """Whether the table is open, or the request has the token of someone who was let in."""
    store = request.state.hub.services.store
    return not setup.options.locked or await is_admitted(
        store, table_id, setup, await bearer(request)
    )


def archive_of(request: Request) -> Archive:
    return cast(Hub, request.state.hub).rooms(Tables).archive


def code_in(request: Request) -> ShareCode:
    """Raises `Refusal`."""
    if code := read_code(request.path_params["code"]):
        return code
    raise no_such_share()


def not_shared() -> Refusal:
    return Refusal("not_allowed", "that is not part of what this link shares", "not_shared")


async def _shared(request: Request, code: ShareCode) -> Readable:
    table_id = await table_behind(request.state.hub.services.store, code)
    subject, number = code.shown
    if subject == "hand":
        return Readable(table_id, range(number, number + 1), range(0), has_history=False)
    if not (match := await archive_of(request).match(table_id, number)):
        raise no_such_share()
    first, last = match["hands"]
    if subject == "match":
        only = range(number, number + 1)
        return Readable(table_id, range(first, last + 1), only, has_history=False)
    return Readable(table_id, range(last + 1), range(number + 1))
