"""uvicorn's WebSocket protocol, with a direct path for messages and limits on what comes in.

ASGI's `send` blocks on a stalled peer, so it needs a queue and a task for every socket.
Here the transport's own buffer is the bounded outbox, and a broadcast is a plain loop.
Frames come in the same way, rather than through every middleware twice a move.
"""

import asyncio
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, ClassVar, Final, TypeAlias

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import apply_mask  # type: ignore[attr-defined]
from websockets.http11 import Request
from websockets.protocol import OPEN

from rebelote.server import metrics
from rebelote.server.limits import MAX_BYTES, MAX_OUTBOX_BYTES, Bucket, Limits, Rate
from rebelote.server.worker.connection import POLICY_VIOLATION

from .sockets import LINE

_INVALID_TEXT: Final = 1007
_GOODBYE_SECONDS: Final = 2
_KERNEL_BUFFER_BYTES: Final = 64 * 1024
_BACKLOG: Final = 8
# A silent page is dropped within two intervals and the wait for its answer: 13 seconds.
_PAGE_PING_SECONDS, _PAGE_PONG_SECONDS = 3, 7
_BYTES_PER_FRAME: Final = 256
# RFC 6455, 5.2: the first byte of a final frame.
_TEXT, _BINARY, _PING, _PONG = 0x81, 0x82, 0x89, 0x8A
_MESSAGES: Final = (_TEXT, _BINARY)
_FINALS: Final = (*_MESSAGES, _PING, _PONG)
# A peer that stops reading is dropped, so no socket needs an event of its own to wait on.
_NEVER_PAUSED: Final = asyncio.Event()
_NEVER_PAUSED.set()

Receiver: TypeAlias = Callable[[bytes, bool], Awaitable[None]]
"""Takes a message, and whether it is binary."""


class Wire(WebSocketsSansIOProtocol):
    """Also a `Line`."""

    # What a move touches, kept out of the large dictionary that holds uvicorn's other attributes.
    __slots__ = (
        "_between_frames",
        "_delivery",
        "_frames",
        "_heard",
        "_inbox",
        "_outbox",
        "_receiver",
        "close_sent",
        "closed",
        "handshake_initiated",
        "loop",
        "transport",
    )

    frame_rate: ClassVar[Rate] = Limits().frames

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.closed = False
        self.writable = _NEVER_PAUSED
        self._frames = Bucket(self.frame_rate)
        self._inbox: list[tuple[bytes, bool]] = []
        self._outbox = b""
        self._receiver: Receiver | None = None
        self._delivery: asyncio.Task[None] | None = None
        self._between_frames = True
        self._heard = False

    def listen(self, receiver: Receiver) -> None:
        """Have each message given to `receiver`, one at a time."""
        # Nothing reads the handshake's headers again, and they are a tenth of a socket's memory.
        del self.request, self.response
        self.scope["headers"].clear()  # type: ignore[attr-defined]
        self._receiver = receiver
        self._start_delivery()

    async def finish(self) -> None:
        """Wait for the messages that came before the close."""
        if self._delivery:
            await self._delivery
        self._receiver = None

    def put(self, payload: bytes, binary: bool) -> None:
        """Send a frame at the loop's next turn, in one write with any others for this socket."""
        if self.closed:
            return
        # RFC 6455, 5.2: a server's frames are not masked, so the header is all there is to add.
        size, first = len(payload), _BINARY if binary else _TEXT
        if size < 126:
            header = bytes((first, size))
        elif size < 2**16:
            header = bytes((first, 126)) + size.to_bytes(2)
        else:
            header = bytes((first, 127)) + size.to_bytes(8)
            # A large tournament's welcome would fill the outbox before anyone could read it.
            self.transport.set_write_buffer_limits(high=MAX_OUTBOX_BYTES + size)
        if not self._outbox:
            self.loop.call_soon(self._flush)
        self._outbox += header + payload

    def hang_up(self, code: int, reason: str = "") -> None:
        """Close politely, but do not wait long for the peer."""
        if not self.closed and self.conn.state is OPEN:
            self.conn.send_close(code, reason)
            self._say_goodbye()
            self.transport.resume_reading()

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if self.response.status_code == 101:
            self.scope["extensions"][LINE] = {"line": self}
            # A browser answers pings even from a hidden tab, while a program may be busy thinking.
            if "Origin" in event.headers:
                self.ping_interval, self.ping_timeout = _PAGE_PING_SECONDS, _PAGE_PONG_SECONDS
            self.transport.set_write_buffer_limits(high=MAX_OUTBOX_BYTES)
            with suppress(OSError):
                raw = self.transport.get_extra_info("socket")
                raw.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BUFFER_BYTES)

    def data_received(self, data: bytes) -> None:
        if not self.handshake_initiated:
            return super().data_received(data)
        self._heard = True
        # Nearly every read is one short masked frame, which needs no parser.
        size = len(data) - 6
        is_whole = 0 <= size < 126 and data[1] == 0x80 | size and data[0] in _FINALS
        self._between_frames &= is_whole
        if self._between_frames and data[0] in _MESSAGES and self._frames.take():
            return self._take(apply_mask(data[6:], data[2:6]), data[0] == _BINARY)
        # In slices, so that a flood is stopped before much of it is parsed.
        for start in range(0, len(data), MAX_BYTES):
            piece = data[start : start + MAX_BYTES]
            self.conn.receive_data(piece)
            if self.conn.parser_exc is not None:
                return self._cut_off("bad_frame")
            if not self._frames.take(len(self.conn.events) + len(piece) // _BYTES_PER_FRAME):
                self.conn.fail(POLICY_VIOLATION, "too many frames")
                return self._cut_off("flood")
            self.handle_events()
        return None

    def send_receive_event_to_app(self) -> None:
        fragments, self.frames = self.frames, []
        self._take(b"".join(fragments), self.curr_msg_data_type == "bytes")

    def send_keepalive_ping(self) -> None:
        # A peer that has spoken since the last time needs no asking.
        heard, self._heard = self._heard, False
        if self.transport.is_closing():
            self.transport.abort()  # It has said goodbye, and will not read what is left.
        elif heard:
            self.schedule_ping()
        else:
            super().send_keepalive_ping()

    def handle_cont(self, event: Any) -> None:
        # Empty fragments count for nothing against the size limit, so they must not pile up.
        if event.data or event.fin:
            super().handle_cont(event)

    def pause_writing(self) -> None:
        """The peer has stopped reading. It gets a fresh view when it comes back."""
        metrics.dropped_sockets.labels("not_reading").inc()
        self.closed = True
        self.loop.call_soon(self.transport.abort)

    def shutdown(self) -> None:
        if self.transport.is_closing():
            self.transport.abort()
        else:
            self._flush()
            super().shutdown()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.transport.abort()  # `close` would wait for a dead peer to read.

    def connection_lost(self, exc: Exception | None) -> None:
        self.closed = True
        super().connection_lost(exc)
        # Without these cycles, a socket's memory is freed at once.
        self.conn.parser.close()
        self.conn.parser_exc = None
        with suppress(AttributeError):
            self.scope["extensions"].pop(LINE, None)

    def _take(self, message: bytes, binary: bool) -> None:
        if self.close_sent:
            return
        if not binary and not _is_utf8(message):
            self.conn.fail(_INVALID_TEXT, "text must be UTF-8")
            self._cut_off("bad_frame")
            return
        self._inbox.append((message, binary))
        if len(self._inbox) == _BACKLOG:
            self.transport.pause_reading()
        self._start_delivery()

    def _start_delivery(self) -> None:
        if self._receiver and self._inbox and not self._delivery:
            self._delivery = self.loop.create_task(self._deliver(self._receiver))

    async def _deliver(self, receiver: Receiver) -> None:
        while self._inbox and not self.close_sent:
            if len(self._inbox) == _BACKLOG and not self.closed:
                self.transport.resume_reading()
            await receiver(*self._inbox.pop(0))
        self._delivery = None

    def _flush(self) -> None:
        frames, self._outbox = self._outbox, b""
        if frames and not self.transport.is_closing():
            self.transport.write(frames)

    def _cut_off(self, cause: str) -> None:
        metrics.dropped_sockets.labels(cause).inc()
        self._say_goodbye()
        # Closing with data unread would reset the connection before the peer has read why.
        self.transport.pause_reading()

    def _say_goodbye(self) -> None:
        self.closed = self.close_sent = True
        self.stop_keepalive()
        self._outbox += b"".join(self.conn.data_to_send())
        self._flush()
        self.queue.put_nowait({"type": "websocket.disconnect", "code": POLICY_VIOLATION})
        if self.close_timer is None:
            self.close_timer = self.loop.call_later(_GOODBYE_SECONDS, self.transport.abort)


class UnmeteredWire(Wire):
    """For `--no-rate-limits`."""

    frame_rate = Rate(float("inf"), 0)


def _is_utf8(message: bytes) -> bool:
    try:
        message.decode()
    except UnicodeDecodeError:
        return False
    return True
