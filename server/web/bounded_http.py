"""uvicorn's HTTP protocol, which by itself puts no bound on a request's head in size or time."""

import asyncio
from typing import Any, Final

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from rebelote.server import metrics
from rebelote.server.limits import MAX_HEAD_BYTES

_HEAD_SECONDS: Final = 10
_MOST_PIPELINED: Final = 16


class BoundedHeads(HttpToolsProtocol):
    """Drops a client whose request line and headers are too long, too many, or do not come."""

    _unparsed = 0
    _last_request = False
    _patience: asyncio.TimerHandle | None = None

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._expect_head()

    def data_received(self, data: bytes) -> None:
        self._expect_head()
        # No more than the limit at a time, or a long head that comes in one read would pass.
        while data and self.parser and not self.transport.is_closing():
            room = MAX_HEAD_BYTES - self._unparsed
            if not room:
                metrics.dropped_sockets.labels("long_head").inc()
                self.send_400_response(f"The request's headers are over {MAX_HEAD_BYTES} bytes.")
                return
            piece, data = data[:room], data[room:]
            self._unparsed += len(piece)
            super().data_received(piece)

    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        self.parser = None  # type: ignore[assignment]  # uvicorn leaves this cycle behind.

    def on_headers_complete(self) -> None:
        self._unparsed = 0
        self._stop_waiting()
        super().on_headers_complete()
        # Closing before a refused body ends resets the connection, and the refusal is lost.
        if self.cycle and not self.cycle.keep_alive:
            self.cycle.keep_alive = self._last_request = True
        if len(self.pipeline) > _MOST_PIPELINED and not self.transport.is_closing():
            metrics.dropped_sockets.labels("flood").inc()
            self.transport.abort()

    def on_body(self, body: bytes) -> None:
        self._unparsed = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        # A body that ends after its answer has put off uvicorn's own timer, so ours stays.
        if not (self.cycle and self.cycle.response_complete):
            self._stop_waiting()
        super().on_message_complete()
        if self._last_request:
            self.shutdown()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def _expect_head(self) -> None:
        if self._patience is None:
            self._patience = self.loop.call_later(_HEAD_SECONDS, self.transport.abort)

    def _stop_waiting(self) -> None:
        if self._patience:
            self._patience.cancel()
            self._patience = None
