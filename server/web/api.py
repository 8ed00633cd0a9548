"""The JSON routes."""

import asyncio
import io
from functools import partial
from typing import Any, Final

import msgspec
import segno
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from rebelote.server import ids, metrics
from rebelote.server.codecs import JSON, read_map
from rebelote.server.lesson import auctions, lesson
from rebelote.server.limits import MAX_BYTES, address_of
from rebelote.server.live.hub import Hub
from rebelote.server.refusals import Code, Refusal, no_such_table
from rebelote.server.stores.interface import DAY_SECONDS, life_seconds
from rebelote.server.table.history import matches_over
from rebelote.server.table.names import GUEST
from rebelote.server.table.options import Options
from rebelote.server.table.protocol import About, Created
from rebelote.server.table.records import with_names
from rebelote.server.table.views import moving_view

from .links import base_url, reach_of
from .security import check_origin

_STATUS: Final[dict[Code, int]] = {
    "bad_message": 400,
    "not_allowed": 403,
    "not_found": 404,
    "rate_limited": 429,
    "damaged": 500,
    "busy": 503,
    "full": 503,
    "unavailable": 503,
}
_MOST_LISTED: Final = 50
_MOST_HANDS: Final = 200
_BODY_SECONDS: Final = 5
_NOT_KEPT: Final = {"cache-control": "no-store"}


class _TooLarge(Refusal):
    def __init__(self) -> None:
        super().__init__("bad_message", f"the body is over {MAX_BYTES} bytes")


async def refused(_request: Request, refusal: Exception) -> Response:
    """Starlette's handler for a `Refusal`."""
    assert isinstance(refusal, Refusal)
    metrics.refusals.labels(refusal.code).inc()
    status = 413 if isinstance(refusal, _TooLarge) else _STATUS.get(refusal.code, 400)
    headers = _NOT_KEPT | ({"retry-after": "5"} if status in (429, 503) else {})
    return JSONResponse({"error": refusal.fields()}, status, headers)


async def _create_table(request: Request) -> Response:
    hub = _hub(request)
    check_origin(request, hub.services.settings)
    body = await _body(request)
    changes = read_map(JSON, body).get("options") if body else None
    if not isinstance(changes, dict | None):
        raise Refusal("bad_message", "`options` must be a map")
    options = Options().changed(changes or {})
    hub.gate.new_tables.spend(address_of(request.client))
    table_id, token = await hub.create_table(options)
    created: Created = {"id": table_id, "url": _link(request, table_id), "token": token}
    return JSONResponse(created, 201, _NOT_KEPT)


async def _listed_tables(request: Request) -> Response:
    listings = await _hub(request).services.store.listings(_MOST_LISTED)
    return JSONResponse(
        {"tables": [msgspec.json.decode(each) for each in listings]}, 200, _NOT_KEPT
    )


async def _table(request: Request) -> Response:
    table_id = _table_id(request)
    table, url = await _hub(request).archive.table(table_id), _link(request, table_id)
    about: About = {
        "id": table_id,
        "url": url,
        "reach": reach_of(url),
        "phase": moving_view(table)["phase"],
        "names": [player.name or GUEST for player in table.lobby.players()],
        "matches": matches_over(table),
        "game": table.lobby.options.game,
        "days": life_seconds(lasting=table.past.is_shared) // DAY_SECONDS,
    }
    if name := table.lobby.options.name:
        about["name"] = name
    return JSONResponse(about, 200, _NOT_KEPT)


async def _qr_code(request: Request) -> Response:
    _hub(request)
    picture = await asyncio.to_thread(_draw_qr_code, _link(request, _table_id(request)))
    return Response(picture, 200, _NOT_KEPT, "image/svg+xml")


def _draw_qr_code(link: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(link, error="m").save(picture, "svg", light="#fff", border=3, omitsize=True)
    return picture.getvalue()


async def _hand(request: Request) -> Response:
    return Response(await _record(request), media_type="application/json")


async def _hands(request: Request) -> Response:
    first = _number(request.query_params.get("from", "1"))
    last = _number(request.query_params.get("to", str(first + _MOST_HANDS - 1)))
    if not 0 <= last - first < _MOST_HANDS:
        raise Refusal("bad_message", f"ask for 1 to {_MOST_HANDS} hands, with `from` before `to`")
    lines = b"".join(record + b"\n" for record in await _records(request, first, last))
    return Response(lines, 200, _NOT_KEPT, "application/x-ndjson")


async def _review(request: Request) -> Response:
    record: dict[str, Any] = msgspec.json.decode(await _record(request))
    hub: Hub = request.state.hub
    spend = partial(hub.gate.reviews.spend, address_of(request.client))
    review = await hub.services.thinkers.review(record, on_new=spend)
    return JSONResponse(with_names(review, record))


async def _history(request: Request) -> Response:
    archive, first = _hub(request).archive, _read_number(request.query_params.get("from", "1"))
    if not first:
        raise Refusal("bad_message", "`from` must be a match's number, from 1 to 999999999")
    return JSONResponse(await archive.history(_table_id(request), first), 200, _NOT_KEPT)


async def _past_match(request: Request) -> Response:
    archive, number = _hub(request).archive, _read_number(request.path_params["number"])
    if not number:
        raise Refusal("not_found", "matches are numbered from 1")
    if match := await archive.match(_table_id(request), number):
        return JSONResponse(match, 200, _NOT_KEPT)
    raise Refusal("not_found", f"match {number} is not over, or has not begun")


async def _lesson(_request: Request) -> Response:
    return JSONResponse(lesson())


async def _auctions(request: Request) -> Response:
    game = request.path_params["game"]
    if game not in ("contree", "coinche"):
        raise Refusal("not_found", "there are guided auctions for contree and coinche")
    return JSONResponse({"auctions": auctions(game)})


async def _record(request: Request) -> bytes:
    number = _number(request.path_params["number"])
    return (await _records(request, number, number))[0]


async def _records(request: Request, first: int, last: int) -> list[bytes]:
    if records := await _hub(request).archive.hands(_table_id(request), first, last):
        return records
    message = f"hand {first} is not over, has not been dealt, or was left unfinished"
    raise Refusal("not_found", message, "hand_not_over")


def _hub(request: Request) -> Hub:
    """The hub, for a request that costs real work and so counts against its address."""
    hub: Hub = request.state.hub
    hub.gate.requests.spend(address_of(request.client))
    return hub


def _table_id(request: Request) -> str:
    if table_id := ids.read_table_id(request.path_params["table"]):
        return table_id
    raise no_such_table()


def _link(request: Request, table_id: str) -> str:
    return f"{base_url(request, request.state.hub.services.settings)}/t/{table_id}"


def _number(text: str) -> int:
    if (number := _read_number(text)) is None:
        raise Refusal("not_found", "hands are numbered from 1")
    return number


def _read_number(text: str) -> int | None:
    return int(text) if text.isascii() and text.isdigit() and len(text) <= 9 else None


async def _body(request: Request) -> bytes:
    body = b""
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            async for chunk in request.stream():
                if len(body := body + chunk) > MAX_BYTES:
                    raise _TooLarge
    except (TimeoutError, ClientDisconnect):
        raise Refusal("bad_message", f"the body did not arrive within {_BODY_SECONDS} s") from None
    return body.removeprefix(b"\xef\xbb\xbf").strip()


ROUTES: Final = [
    Route("/api/tables", _create_table, methods=["POST"]),
    Route("/api/tables", _listed_tables),
    Route("/api/tables/{table}", _table),
    Route("/api/tables/{table}/qr.svg", _qr_code),
    Route("/api/tables/{table}/hands", _hands),
    Route("/api/tables/{table}/hands/{number}", _hand),
    Route("/api/tables/{table}/hands/{number}/review", _review),
    Route("/api/tables/{table}/history", _history),
    Route("/api/tables/{table}/history/{number}", _past_match),
    Route("/api/lesson", _lesson),
    Route("/api/lesson/{game}", _auctions),
]
