"""Names and chat stay plain text, and no name can pass for another."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import count
from typing import Final

from rebelote.server.refusals import Reason, Refusal

MAX_NAME: Final = 32
MAX_TABLE_NAME: Final = 40
MAX_CHAT: Final = 300
GUEST: Final = "Guest"
BOT_NAMES: Final = ("Lahire", "Argine", "Ogier", "Pallas")
"""By seat: four of the court cards in the French pack."""

_RESERVED: Final = (*BOT_NAMES, "Rebelote", "Table")
_JOINERS: Final = "\u200c\u200d"  # Persian, Indic scripts and emoji need these two.
_BLANKS: Final = re.compile("[\\s\u115f\u1160\u2800\u3164\uffa0]+")
_MOST_MARKS: Final = 4
# Cyrillic and Greek letters, digits and strokes that read as Latin letters.
_LOOKALIKES: Final = str.maketrans(
    "АВЕКМНОРСТУХЅІЈаеорсухѕіјԁһԛԝΑΒΕΖΗΙΚΜΝΟΡΤΥΧονιαρυıɑ01|",
    "ABEKMHOPCTYXSIJaeopcyxsijdhqwABEZHIKMNOPTYXoviapuiaoll",
)


def clean_name(typed: str) -> str:
    """The name as shown, which is empty if nothing visible was typed."""
    return _plain(typed, "a name", MAX_NAME, "name_long")


def clean_table_name(typed: str, of: str = "table") -> str:
    """As `clean_name`. Teams and tournaments have such names too."""
    return _plain(typed, f"a {of}'s name", MAX_TABLE_NAME, "table_name_long")


def clean_chat(typed: str) -> str:
    """The message as shown, on one line."""
    if text := _plain(typed, "a chat message", MAX_CHAT, "chat_long"):
        return text
    raise Refusal("bad_message", "the chat message is empty", "chat_empty")


def distinct_name(name: str, others: Iterable[str]) -> str:
    """`name`, numbered if it looks like one of the others, a bot's or the table's."""
    taken = {_looks(other) for other in (*others, *_RESERVED)}
    if _looks(name) not in taken:
        return name
    stem = stem_of(name)
    return next(new for n in count(2) if _looks(new := f"{stem} ({n})") not in taken)


def stem_of(name: str) -> str:
    """The name without the number that `distinct_name` may have given it."""
    return re.sub(r" \(\d+\)$", "", name)


def _plain(typed: str, what: str, limit: int, too_long: Reason) -> str:
    kept: list[str] = []
    marks = 0
    for char in unicodedata.normalize("NFC", _BLANKS.sub(" ", typed)):
        category = unicodedata.category(char)
        if category in ("Cc", "Cf", "Cs") and char not in _JOINERS:
            continue
        # A tall stack of accents would draw over its neighbours.
        marks = marks + 1 if category in ("Mn", "Me", "Cf") else 0
        if marks <= _MOST_MARKS:
            kept.append(char)
    text = " ".join("".join(kept).split())
    if len(text) > limit:
        raise Refusal("bad_message", f"{what} has at most {limit} characters", too_long)
    return text if _looks(text) else ""


@lru_cache(maxsize=8192)
def _looks(name: str) -> str:
    """What is left of a name at a glance."""
    if not name.isascii():
        unseen = ("Mn", "Me", "Cf")
        parts = unicodedata.normalize("NFKD", name)
        name = "".join(char for char in parts if unicodedata.category(char) not in unseen)
    return name.translate(_LOOKALIKES).casefold().replace("i", "l").replace(" ", "")
