"""Everyone connected to one table through this worker, and what each has been shown."""

from collections.abc import Iterator, Mapping
from typing import Final, Protocol

from rebelote.rules import diff
from rebelote.server.codecs import Codec, MessageId
from rebelote.server.refusals import Refusal
from rebelote.server.table.state import MemberId, Table
from rebelote.server.table.views import Part, cards_view, moving_view, standing_view, you_view

DO_NOT_RETRY: Final = 4000
RESTARTING: Final = 1012
TRY_LATER: Final = 1013


class Line(Protocol):
    """The sending side of a socket. Nothing here waits for the peer."""

    closed: bool

    def put(self, payload: bytes, binary: bool) -> None:
        """Send a frame, or drop the peer if it has stopped reading."""

    def hang_up(self, code: int, reason: str = "") -> None:
        """Close the socket."""


class Connection:
    """One socket: a tab, a phone or a program."""

    __slots__ = ("codec", "line", "token", "welcomed")

    def __init__(self, line: Line, codec: Codec) -> None:
        self.line = line
        self.codec = codec
        self.token = ""
        self.welcomed = False

    def send(self, message: Mapping[str, object]) -> None:
        """Send one message."""
        self.line.put(self.codec.encode(message), self.codec.binary)

    def refuse(self, refusal: Refusal, message_id: MessageId = None) -> None:
        """Send an error."""
        error = {"type": "error", "code": refusal.code, "message": refusal.message}
        self.send(error if message_id is None else error | {"id": message_id})

    def turn_away(self, refusal: Refusal, close_code: int, message_id: MessageId = None) -> None:
        """Send an error, and close."""
        self.refuse(refusal, message_id)
        self.line.hang_up(close_code, refusal.code)


class Viewer:
    """One person, on however many sockets."""

    __slots__ = ("cards", "connections", "id", "you")

    def __init__(self, table: Table, member: MemberId, name: str) -> None:
        self.id = member
        self.connections: list[Connection] = []
        self.you = you_view(table.lobby, member, name)
        self.cards = cards_view(table, self.you)

    @property
    def name(self) -> str:
        """As others see it."""
        return str(self.you["name"])


class Audience:
    """Diffs the public view once, and each viewer's small private one beside it."""

    def __init__(self, table: Table, version: int) -> None:
        self.viewers: dict[MemberId, Viewer] = {}
        self._table = table
        self._seq = version
        self._standing = standing_view(table)
        self._moving = moving_view(table)
        self._crowd: Part = {"spectators": {"count": 0, "people": []}}

    def connections(self) -> Iterator[Connection]:
        """Every socket."""
        return (each for viewer in list(self.viewers.values()) for each in viewer.connections)

    def add(self, connection: Connection, member: MemberId, name: str) -> Viewer:
        """Count a socket in. It is sent nothing until its welcome."""
        viewer = self.viewers.get(member)
        if viewer is None:
            viewer = self.viewers[member] = Viewer(self._table, member, name)
        viewer.connections.append(connection)
        return viewer

    def drop(self, connection: Connection, viewer: Viewer) -> None:
        """Count a socket out."""
        viewer.connections.remove(connection)
        if not viewer.connections:
            del self.viewers[viewer.id]

    def welcome(self, connection: Connection, viewer: Viewer, extras: Part) -> None:
        """Send the whole view."""
        view = self._standing | self._moving | self._crowd | viewer.cards | {"you": viewer.you}
        start = {"type": "welcome", "token": connection.token, "seq": self._seq, "view": view}
        connection.send(start | extras)
        connection.welcomed = True

    def show(self, table: Table, version: int) -> None:
        """Bring everyone's view up to date."""
        before, self._table = self._table, table
        moving = moving_view(table)
        public, self._moving = diff(self._moving, moving), moving
        lobby_changed = table.lobby is not before.lobby
        if lobby_changed or table.in_hand != before.in_hand:
            standing = standing_view(table)
            public |= diff(self._standing, standing)
            self._standing = standing

        self._seq = max(self._seq + 1, version)
        shared: dict[Codec, bytes] = {}
        for viewer in self.viewers.values():
            if viewer.id in table.lobby.members or viewer.id in before.lobby.members:
                private = self._update(viewer, viewer.name if lobby_changed else None)
                if private:
                    self._send_patch(viewer, public | private, {})
                    continue
            if public:
                self._send_patch(viewer, public, shared)

    def show_crowd(self, spectators: Part) -> None:
        """Bring the list of spectators up to date."""
        crowd = {"spectators": spectators}
        patch, self._crowd = diff(self._crowd, crowd), crowd
        if patch:
            self._seq += 1
            self.broadcast({"type": "diff", "seq": self._seq, "patch": patch})

    def rename(self, viewer: Viewer, name: str) -> None:
        """Change the name of a spectator, who is not in the log."""
        if patch := self._update(viewer, name):
            self._seq += 1
            self._send_patch(viewer, patch, {})

    def broadcast(self, message: Part) -> None:
        """Send everyone the same message."""
        frames: dict[Codec, bytes] = {}
        for viewer in self.viewers.values():
            _send(viewer, message, frames)

    def _update(self, viewer: Viewer, name: str | None) -> Part:
        """The viewer's private patch. `name` is given when who they are may have changed."""
        patch: Part = {}
        if name is not None:
            you = you_view(self._table.lobby, viewer.id, name)
            patch, viewer.you = diff({"you": viewer.you}, {"you": you}), you
        cards = cards_view(self._table, viewer.you)
        if cards != viewer.cards:
            patch |= diff(viewer.cards, cards)
            viewer.cards = cards
        return patch

    def _send_patch(self, viewer: Viewer, patch: Part, frames: dict[Codec, bytes]) -> None:
        _send(viewer, {"type": "diff", "seq": self._seq, "patch": patch}, frames)


def _send(viewer: Viewer, message: Part, frames: dict[Codec, bytes]) -> None:
    """`frames` keeps the message as encoded, for the next viewer who gets the same."""
    for connection in viewer.connections:
        if connection.welcomed:
            codec = connection.codec
            if codec not in frames:
                frames[codec] = codec.encode(message)
            connection.line.put(frames[codec], codec.binary)
