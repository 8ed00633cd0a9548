"""One socket's conversation with a tournament. It only listens: commands come over HTTP."""

from typing import Any

from rebelote.server import ids
from rebelote.server.codecs import MessageId
from rebelote.server.refusals import Refusal, Unavailable, no_such_tournament
from rebelote.server.table.core.commands import Hello, Ping, read_message
from rebelote.server.table.core.protocol import Pong
from rebelote.server.worker.connection import Connection
from rebelote.server.worker.conversation import Conversation
from rebelote.server.worker.hub import Hub

from .room import TournamentRoom
from .tournaments import Tournaments


class TournamentSession(Conversation):
    """With the tournament whose id was typed."""

    def __init__(self, hub: Hub, typed_id: str, connection: Connection) -> None:
        super().__init__(hub, connection)
        self._hub = hub
        self._tournament_id = ids.read_table_id(typed_id)
        self._room: TournamentRoom | None = None

    def end(self) -> None:
        super().end()
        room, self._room = self._room, None
        if room:
            room.visitors -= 1
            room.pages.members.pop(self._connection, None)

    async def _handle(self, fields: dict[str, Any], message_id: MessageId) -> None:
        message = read_message(fields)
        if isinstance(message, Ping):
            self._connection.send(Pong(type="pong"))
        elif isinstance(message, Hello) and not self._room:
            await self._hello(message)
        else:
            raise Refusal("bad_message", "a tournament's socket takes one `hello`, and `ping`")
        self._confirm(message_id)

    async def _hello(self, hello: Hello) -> None:
        await self._passes.add(self._connection, hello.token)
        if self._tournament_id is None:
            raise no_such_tournament()
        self._patience.cancel()
        room = self._room = await self._hub.rooms(Tournaments).enter(self._tournament_id)
        await room.make_tables()
        member = await self._passes.member_of(hello.token)
        most = self._hub.services.settings.limits.spectators
        if (
            len(room.pages.members) >= most
            and room.pages.own_part(member)["you"]["role"] == "visitor"
        ):
            raise Refusal("full", f"{most} pages follow this tournament already", "many_spectators")
        if room.closed:
            raise Unavailable("the tournament was being reloaded")
        room.pages.welcome(self._connection, member)
