"""Knowing an entry that is sent again because its answer was lost.

Tokens are not stored, so those of an entry with a key follow from the key and the names. The same
entry then leads to the same people, and can be given the same answer.
"""

import hmac
from base64 import urlsafe_b64encode
from collections.abc import Iterator
from itertools import count

import msgspec

from rebelote.server.ids import MemberId, member_id

from .binding import places
from .protocol import Role
from .state import Binding, Tournament


def keyed_tokens(key: str, entry: object) -> Iterator[tuple[str, MemberId]]:
    """One for each of the entry's people in turn, with the member whom it names."""
    secret = hmac.digest(key.encode(), msgspec.json.encode(entry), "sha256")
    for place in count():
        token = urlsafe_b64encode(hmac.digest(secret, b"%d" % place, "sha256")[:24]).decode()
        yield token, member_id(token)


def holders(tournament: Tournament) -> dict[MemberId, Role]:
    """Where each token that still works is entered."""
    return {
        member: role
        for player, role in places(tournament)
        for member in (player.member, *(player.binding or Binding()).others)
    }
