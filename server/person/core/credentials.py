"""Cookies, passes and private links. Each names its person, and then has a secret.

A browser's passes and link are worked out from its cookie. So the server can give them again
although it stores only their hashes, and none of them leads back to the cookie or to another.
"""

import base64
import hashlib
import hmac
import re
from typing import Final, NamedTuple

from rebelote.server.ids import MemberId

PREFIX: Final = "p-"

_WRITTEN: Final = re.compile(rf"({PREFIX}[A-Z2-7]{{12}})([\w-]{{32}})", re.ASCII)


class Credential(NamedTuple):
    """As text it is longer than any member's own token, so neither passes for the other."""

    log_id: str
    secret: str

    def __str__(self) -> str:
        return self.log_id + self.secret

    @property
    def hash(self) -> str:
        """What is stored of it."""
        return _text(hashlib.sha256(self.secret.encode()).digest()[:15])

    def pass_for(self, member: MemberId) -> "Credential":
        """The token by which this cookie's browser is that member."""
        return self._derived(f"pass {member}")

    def link(self, links_replaced: int) -> "Credential":
        """The private link that this cookie's browser gives."""
        return self._derived(f"link {links_replaced}")

    def _derived(self, purpose: str) -> "Credential":
        digest = hmac.digest(self.secret.encode(), purpose.encode(), "sha256")
        return Credential(self.log_id, _text(digest[:24]))


def read_credential(text: str | None) -> Credential | None:
    """None if it does not look like one."""
    found = _WRITTEN.fullmatch(text or "")
    return Credential(found[1], found[2]) if found else None


def _text(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode()
