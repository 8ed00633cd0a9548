"""Text as people save it."""


def read_text(data: bytes) -> str:
    """By its byte order mark; without one as UTF-8, or failing that as Windows-1252."""
    from bs4 import UnicodeDammit  # Slow to load, and most servers never need it.

    return UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
