"""The cards, moves and keys of a record, as people type them."""

from collections.abc import Callable
from difflib import get_close_matches
from typing import Any, Final

from .calls import PASS
from .cards import DECK, SUITS
from .errors import RecordError

_SYMBOLS: Final = str.maketrans("♠♥♦♣", "SHDC", "\ufe0f")
_KEYS: Final[tuple[str, ...]] = ("format", "dealer", "deck", "moves", "carry", "house", "proof")


def spelled(text: str) -> str:
    """A card or a move in its one spelling."""
    upper = text.strip().upper().translate(_SYMBOLS)
    if upper == PASS.upper():
        return PASS
    return "T" + upper[2:] if upper.startswith("10") else upper


def with_keys_as_meant(record: dict[Any, object]) -> dict[str, object]:
    """A record's own keys, in whatever case they were typed. Raises `RecordError`."""
    typed = {str(key).strip().lower(): value for key, value in record.items()}
    meant = {key: record.get(key, typed[key]) for key in _KEYS if key in typed}
    # A key that may be left out would not be missed, and the result would be another hand's.
    for key, would_count in _OPTIONAL.items():
        if key not in meant:
            for other, value in record.items():
                if would_count(value) and _resembles(str(other).strip().lower(), key):
                    raise RecordError(f'the record has no "{key}": is {other!a:.40} meant for it?')
    return meant


def _resembles(typed: str, key: str) -> bool:
    is_built_on_it = typed.startswith(key[:-1]) or typed.endswith(key)
    return is_built_on_it or bool(get_close_matches(typed, [key], cutoff=0.8))


def _holds_moves(value: object) -> bool:
    moves = (PASS, *SUITS, *DECK)
    return isinstance(value, list) and any(
        isinstance(each, str) and spelled(each) in moves for each in value
    )


_OPTIONAL: Final[dict[str, Callable[[object], bool]]] = {
    "moves": _holds_moves,
    "carry": lambda value: type(value) is int and value != 0,
    "proof": lambda value: isinstance(value, dict) and "seed" in value,
}
