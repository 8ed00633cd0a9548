"""A share is a link that reads one part of a table's past, and does not give the table's id.

Its code names the table's `ShareKey` and what it shows, and ends in a signature of both. So a table
stores one small log, however much of it is shared.
"""

import base64
import hmac
import re
from typing import Final, Literal, NamedTuple, TypeAlias

from msgspec import Struct

Subject: TypeAlias = Literal["hand", "match", "history"]

_LETTERS: Final[dict[Subject, str]] = {"hand": "H", "match": "M", "history": "T"}
_SUBJECTS: Final = {letter: subject for subject, letter in _LETTERS.items()}
_CODE: Final = re.compile(r"([A-Z2-7]{12})([HMT])([1-9][0-9]{0,8})[A-Z2-7]{12}")


class SharedPart(NamedTuple):
    """One hand, one match with its hands, or the history up to a match."""

    subject: Subject
    number: int

    @property
    def page(self) -> str:
        """Its address below the table's or the share's."""
        pages = {"hand": f"hands/{self.number}", "match": f"history/{self.number}"}
        return pages.get(self.subject, "history")


class ShareKey(Struct, frozen=True, array_like=True, tag=True):
    """The one event of its log, and that log's state."""

    table: str
    secret: str

    @property
    def id(self) -> str:
        """Its log's, without the prefix."""
        return self._sign("id")

    def code_for(self, shown: SharedPart) -> str:
        """The same each time."""
        what = f"{_LETTERS[shown.subject]}{shown.number}"
        return self.id + what + self._sign(what)

    def _sign(self, text: str) -> str:
        digest = hmac.digest(f"{self.table} {self.secret}".encode(), text.encode(), "sha256")
        return base64.b32encode(digest).decode()[:12]


class ShareCode(NamedTuple):
    """What a link says, until its key has checked it."""

    text: str
    key_id: str
    shown: SharedPart

    def is_signed_by(self, key: ShareKey) -> bool:
        """Whether it was given out as it is."""
        return hmac.compare_digest(self.text, key.code_for(self.shown))


def read_code(typed: str) -> ShareCode | None:
    """The code that the text begins with, in any case."""
    found = _CODE.match(typed.upper())
    return found and ShareCode(found[0], found[1], SharedPart(_SUBJECTS[found[2]], int(found[3])))
