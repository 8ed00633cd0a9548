"""Accepting a WebSocket."""

import logging
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Final, TypeAlias

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from rebelote.server import metrics
from rebelote.server.codecs import CODECS, JSON
from rebelote.server.limits import address_of
from rebelote.server.log_lines import SeldomWarning
from rebelote.server.refusals import Refusal
from rebelote.server.worker.connection import TRY_LATER, Connection
from rebelote.server.worker.conversation import Conversation
from rebelote.server.worker.hub import Hub

from .requests import NOT_KEPT
from .security import check_origin

if TYPE_CHECKING:
    from .wire import Wire

LINE: Final = "rebelote.line"
"""The ASGI extension under which the app finds its `Line`."""

_NewSession: TypeAlias = Callable[[Hub, str, Connection], Conversation]

_NOT_UPGRADED: Final = (
    "a table's WebSocket came as a plain HTTP request: a proxy in front of the server must "
    "use HTTP/1.1, and pass on the Upgrade and Connection headers"
)
_warn_not_upgraded: Final = SeldomWarning(logging.getLogger(__name__), _NOT_UPGRADED)


def socket_route(path: str, new_session: _NewSession) -> WebSocketRoute:
    """Each socket's session is given the `{id}` in the path."""
    return WebSocketRoute(path, partial(_converse, new_session))


async def _converse(new_session: _NewSession, socket: WebSocket) -> None:
    hub: Hub = socket.state.hub
    extension = socket.scope["extensions"].get(LINE)
    if extension is None:  # The peer has gone already.
        return await socket.close()
    line: Wire = extension["line"]
    offered = next((CODECS[name] for name in socket.scope["subprotocols"] if name in CODECS), None)
    check_origin(socket)  # Before `accept`, a refusal is an HTTP answer.
    try:
        await socket.accept(offered.name if offered else None)
    except WebSocketDisconnect:
        return None

    connection = Connection(line, offered or JSON)
    address = address_of(socket.client)
    try:
        hub.gate.socket_opens(address)
    except Refusal as refusal:
        metrics.refusals.labels(refusal.code).inc()
        return connection.turn_away(refusal, TRY_LATER)

    session = new_session(hub, socket.path_params["id"], connection)
    metrics.sockets.inc()
    try:
        line.listen(session.receive)
        await socket.receive()  # Messages take the direct path, so this is the close.
        await line.finish()
    finally:
        session.end()
        metrics.sockets.dec()
        hub.gate.socket_closed(address)
    return None


async def _not_upgraded(_request: Request) -> Response:
    _warn_not_upgraded()
    error = Refusal("bad_message", _NOT_UPGRADED).fields()
    return JSONResponse({"error": error}, 426, {"upgrade": "websocket"} | NOT_KEPT)


ROUTES: Final = [Route("/ws/{path:path}", _not_upgraded)]
