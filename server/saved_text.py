"""Text as people save it."""

from typing import Final

import chardet

_ENCODINGS: Final = ("utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252", "mac-roman")
# Bare names are in no language, so chardet needs a little French to tell Chloé from ChloÈ.
_FRENCH: Final = (
    b"\nVoici la liste des joueurs que nous avons inscrits pour le concours de belote, "
    b"et leurs noms.\n"
)


def read_text(data: bytes) -> str:
    """From Unicode, Windows-1252 or Mac Roman."""
    sample = data + _FRENCH
    found = chardet.detect(sample, include_encodings=_ENCODINGS, max_bytes=len(sample))
    return data.decode(found["encoding"] or "utf-8", "replace")
