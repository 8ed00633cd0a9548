"""The two encodings, and the checks that turn a client's bytes into a typed message."""

from collections.abc import Callable, Mapping
from typing import Any, Final, NamedTuple, TypeAlias, TypeVar

import msgspec

from .limits import MAX_NESTING
from .refusals import Refusal

MessageId: TypeAlias = int | str | None
Value = TypeVar("Value")

_MAX_ID_LENGTH: Final = 64


class Codec(NamedTuple):
    """A WebSocket subprotocol."""

    name: str
    binary: bool
    encode: Callable[[object], bytes]
    decode: Callable[[bytes], object]


JSON: Final = Codec("rebelote.v1.json", False, msgspec.json.encode, msgspec.json.decode)
MSGPACK: Final = Codec("rebelote.v1.msgpack", True, msgspec.msgpack.encode, msgspec.msgpack.decode)
CODECS: Final = {codec.name: codec for codec in (JSON, MSGPACK)}


def read_map(codec: Codec, data: bytes) -> dict[str, Any]:
    """Decode a frame or a request's body. Raises `Refusal`."""
    try:
        value = codec.decode(data)
    except RecursionError:
        raise _too_deep() from None
    except (ValueError, TypeError, OverflowError, MemoryError) as error:
        raise Refusal("bad_message", f"the message cannot be read: {error}"[:200]) from None
    if type(value) is not dict:
        raise Refusal("bad_message", "a message must be a map")
    _check_nesting(value, MAX_NESTING)
    return value


def read_id(fields: dict[str, Any]) -> MessageId:
    """The `id` to answer with. Raises `Refusal`."""
    given = fields.get("id")
    is_number = type(given) is int and abs(given) < 2**63
    if given is None or is_number or (type(given) is str and len(given) <= _MAX_ID_LENGTH):
        return given
    message = f"`id` must be a whole number, or a string of up to {_MAX_ID_LENGTH} characters"
    raise Refusal("bad_message", message)


def read_tagged(fields: dict[str, Any], types: Mapping[object, type]) -> Any:
    """Check a decoded map against the one of these types that it names. Raises `Refusal`."""
    kind = fields.get("type")
    if type(kind) is not str:
        raise Refusal("bad_message", "a message needs a `type`")
    if kind not in types:
        raise Refusal("bad_message", f"unknown message type {kind[:40]!r}")
    return read_as(fields, types[kind], kind)


def read_as(fields: dict[str, Any], kind: type[Value], what: str) -> Value:
    """Check a decoded map against a type. Raises `Refusal`."""
    try:
        return msgspec.convert(fields, kind)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Refusal("bad_message", f"{what}: {error}".replace("`$.", "`")[:200]) from None


def by_tag(union: Any) -> dict[object, type]:
    """The structs of a union, by their `type`."""
    return {each.__struct_config__.tag: each for each in union.__args__}


def _check_nesting(container: Any, room: int) -> None:
    if room == 0:
        raise _too_deep()
    for value in container.values() if type(container) is dict else container:
        if type(value) is dict or type(value) is list:
            _check_nesting(value, room - 1)


def _too_deep() -> Refusal:
    return Refusal("bad_message", f"the message is nested more than {MAX_NESTING} deep")
