"""The JSON routes of tables."""

from functools import partial
from typing import Any, Final

import msgspec
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from rebelote.server import ids
from rebelote.server.admin.deleting import delete
from rebelote.server.admin.erasing import erase
from rebelote.server.limits import address_of
from rebelote.server.live.hub import Hub
from rebelote.server.refusals import Refusal, no_such_table
from rebelote.server.table.history import matches_over
from rebelote.server.table.hosting import check_may_delete
from rebelote.server.table.names import GUEST
from rebelote.server.table.options import Options
from rebelote.server.table.protocol import About, Created, Erased
from rebelote.server.table.records import with_names
from rebelote.server.table.views import moving_view

from .links import base_url, reach_of
from .policy import read_creation
from .requests import NOT_KEPT, bearer, counted_hub, erasing_hub, qr_code, read_number
from .security import check_origin

_MOST_LISTED: Final = 50
_MOST_HANDS: Final = 200


async def _create_table(request: Request) -> Response:
    hub: Hub = request.state.hub
    changes = (await read_creation(request)).get("options")
    if not isinstance(changes, dict | None):
        raise Refusal("bad_message", "`options` must be a map")
    options = Options().changed(changes or {})
    hub.services.settings.check_options(changes or {})
    hub.gate.new_tables.spend(address_of(request.client))
    table_id, token = await hub.create_table(options)
    created: Created = {"id": table_id, "url": _link(request, table_id), "token": token}
    return JSONResponse(created, 201, NOT_KEPT)


async def _listed_tables(request: Request) -> Response:
    services = counted_hub(request).services
    listings = await services.store.listings(_MOST_LISTED) if services.settings.public_list else []
    return JSONResponse({"tables": [msgspec.json.decode(each) for each in listings]}, 200, NOT_KEPT)


async def _table(request: Request) -> Response:
    table_id = _table_id(request)
    hub = counted_hub(request)
    table, url = await hub.archive.table(table_id), _link(request, table_id)
    lives = hub.services.settings.lives
    about: About = {
        "id": table_id,
        "url": url,
        "reach": reach_of(url),
        "phase": moving_view(table)["phase"],
        "names": [player.name or GUEST for player in table.lobby.players()],
        "matches": matches_over(table),
        "game": table.lobby.options.game,
        "days": lives.lasting_days if table.is_lasting else lives.days,
    }
    if name := table.lobby.options.name:
        about["name"] = name
    if fixture := table.lobby.fixture:
        about["tournament"] = fixture.tournament
    return JSONResponse(about, 200, NOT_KEPT)


async def _delete_table(request: Request) -> Response:
    hub, table_id = counted_hub(request), _table_id(request)
    check_origin(request, hub.services.settings)
    check_may_delete((await hub.archive.table(table_id)).lobby, await bearer(request))
    await delete(hub.services.store, table_id)
    return Response(None, 204, NOT_KEPT)


async def _erase(request: Request) -> Response:
    services, table_id = erasing_hub(request).services, _table_id(request)
    pseudonym = await erase(
        services.store, services.worker, table_id, [await bearer(request) or ""]
    )
    return JSONResponse(Erased(pseudonym=pseudonym), 200, NOT_KEPT)


async def _qr_code(request: Request) -> Response:
    counted_hub(request)
    return await qr_code(_link(request, _table_id(request)))


async def _hand(request: Request) -> Response:
    return Response(await _record(request), media_type="application/json")


async def _hands(request: Request) -> Response:
    first = _number(request.query_params.get("from", "1"))
    last = _number(request.query_params.get("to", str(first + _MOST_HANDS - 1)))
    if not 0 <= last - first < _MOST_HANDS:
        raise Refusal("bad_message", f"ask for 1 to {_MOST_HANDS} hands, with `from` before `to`")
    lines = b"".join(record + b"\n" for record in await _records(request, first, last))
    return Response(lines, 200, NOT_KEPT, "application/x-ndjson")


async def _review(request: Request) -> Response:
    record: dict[str, Any] = msgspec.json.decode(await _record(request))
    hub: Hub = request.state.hub
    spend = partial(hub.gate.reviews.spend, address_of(request.client))
    review = await hub.services.thinkers.review(record, on_new=spend)
    return JSONResponse(with_names(review, record))


async def _history(request: Request) -> Response:
    archive = counted_hub(request).archive
    if not (first := read_number(request.query_params.get("from", "1"))):
        raise Refusal("bad_message", "`from` must be a match's number, from 1 to 999999999")
    return JSONResponse(await archive.history(_table_id(request), first), 200, NOT_KEPT)


async def _past_match(request: Request) -> Response:
    archive, number = counted_hub(request).archive, read_number(request.path_params["number"])
    if not number:
        raise Refusal("not_found", "matches are numbered from 1")
    if match := await archive.match(_table_id(request), number):
        return JSONResponse(match, 200, NOT_KEPT)
    raise Refusal("not_found", f"match {number} is not over, or has not begun")


async def _record(request: Request) -> bytes:
    number = _number(request.path_params["number"])
    return (await _records(request, number, number))[0]


async def _records(request: Request, first: int, last: int) -> list[bytes]:
    if records := await counted_hub(request).archive.hands(_table_id(request), first, last):
        return records
    message = f"hand {first} is not over, has not been dealt, or was left unfinished"
    raise Refusal("not_found", message, "hand_not_over")


def _table_id(request: Request) -> str:
    if table_id := ids.read_table_id(request.path_params["table"]):
        return table_id
    raise no_such_table()


def _link(request: Request, table_id: str) -> str:
    return f"{base_url(request, request.state.hub.services.settings)}/t/{table_id}"


def _number(text: str) -> int:
    if (number := read_number(text)) is None:
        raise Refusal("not_found", "hands are numbered from 1")
    return number


ROUTES: Final = [
    Route("/api/tables", _create_table, methods=["POST"]),
    Route("/api/tables", _listed_tables),
    Route("/api/tables/{table}", _table),
    Route("/api/tables/{table}", _delete_table, methods=["DELETE"]),
    Route("/api/tables/{table}/erase", _erase, methods=["POST"]),
    Route("/api/tables/{table}/qr.svg", _qr_code),
    Route("/api/tables/{table}/hands", _hands),
    Route("/api/tables/{table}/hands/{number}", _hand),
    Route("/api/tables/{table}/hands/{number}/review", _review),
    Route("/api/tables/{table}/history", _history),
    Route("/api/tables/{table}/history/{number}", _past_match),
]
