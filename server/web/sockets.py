"""`/ws/{id}`."""

from starlette.websockets import WebSocket, WebSocketDisconnect

from rebelote.server import metrics
from rebelote.server.codecs import CODECS, JSON
from rebelote.server.limits import address_of
from rebelote.server.live.connection import TRY_LATER, Connection, Line
from rebelote.server.live.hub import Hub
from rebelote.server.live.session import Session
from rebelote.server.refusals import Refusal

from .security import check_origin
from .wire import LINE


async def table_socket(socket: WebSocket) -> None:
    """Accept the socket, and feed its frames to a session."""
    hub: Hub = socket.state.hub
    extension = socket.scope["extensions"].get(LINE)
    if extension is None:  # The peer has gone already.
        return await socket.close()
    line: Line = extension["line"]
    offered = next((CODECS[name] for name in socket.scope["subprotocols"] if name in CODECS), None)
    try:
        check_origin(socket, hub.services.settings)
    except Refusal:
        return await socket.close()  # Before `accept`, this is a 403.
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

    session = Session(hub, socket.path_params["table"], connection)
    metrics.sockets.inc()
    try:
        while (frame := await socket.receive())["type"] == "websocket.receive" and not line.closed:
            binary = frame.get("bytes")
            data = frame["text"].encode() if binary is None else binary
            await session.receive(data, binary=binary is not None)
    finally:
        session.end()
        metrics.sockets.dec()
        hub.gate.socket_closed(address)
    return None
