"""What a host chooses for their server, checked: a password and a notice."""

from pathlib import Path
from typing import Final

from .printing import fail

MAX_DAYS: Final = 36_500
_MAX_PASSWORD: Final = 200
_MAX_NOTICE_KB: Final = 256


def checked_password(typed: str) -> str:
    """One that can be typed into the page. No error shows it."""
    password = typed.strip()
    if not 0 < len(password) <= _MAX_PASSWORD:
        fail(f"--create-password must have 1 to {_MAX_PASSWORD} characters")
    # The shell hands over bytes that are not UTF-8 as surrogates.
    if any(char < " " or "\ud800" <= char <= "\udfff" for char in password):
        fail("--create-password must be one line of text, in UTF-8")
    return password


def read_notice(file: Path) -> str:
    from rebelote.server.saved_text import read_text

    most = _MAX_NOTICE_KB * 1024
    try:
        with file.expanduser().open("rb") as source:
            data = source.read(most + 1)
    except OSError as error:
        fail(f"--legal-notice: cannot read {file}: {error.strerror}")
    if len(data) > most:
        fail(f"--legal-notice: {file} is over {_MAX_NOTICE_KB} KB")
    text = "\n".join(read_text(data).splitlines()).strip()
    if "\0" in text or text.startswith(("%PDF", "{\\rtf")):
        fail(f"--legal-notice: {file} is not plain text: save it as a .txt file")
    if not text:
        fail(f"--legal-notice: {file} is empty")
    return text
