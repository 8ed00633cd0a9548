"""Finding the records in a stream: one to a line, pretty-printed, end to end or in arrays."""

import codecs
import io
import json
import re
from collections.abc import Iterator
from itertools import count
from typing import Final, NamedTuple

from rebelote.rules import Record, RecordError, parse_record

from .cursor import Cursor

MAX_RECORD_LENGTH: Final = 1_000_000

_DECODER: Final = json.JSONDecoder()
_CUT_SHORT: Final = "the record is cut short"
_ODD_SPACE: Final = re.compile(r"[^\S \t\n]")
_TEXT: Final = re.compile(r"\S")
_TEXT_OR_LINE_END: Final = re.compile(r"[^ \t]")
_LONE_BRACKET: Final = re.compile(r"\[\s{0,1000}\Z")
_ARRAY: Final = re.compile(r"\[\s*\{")
# Once the JSON is broken, a record is known by a key of its own, or by a brace in the margin.
_PART: Final = r'[^{}"]++|"(?:[^"\\\n]|\\.){0,200}+"|\{[^{}]*+\}'
_RECORD: Final = rf'\{{(?:{_PART}){{0,200}}?"(?i:format|dealer|deck)"\s*:'
_NEXT_RECORD: Final = re.compile(rf"{_RECORD}|\n(?:\[\s*)?\{{")
_NEXT_RECORD_OR_LINE: Final = re.compile(rf"{_RECORD}|\n")
_SWALLOWED_RECORD: Final = re.compile(rf"[\[,]\s*\n{_RECORD}")


class Found(NamedTuple):
    """A record, or the reason why it cannot be read, and where it stands, such as `line 3`."""

    place: str
    record: Record | RecordError


def read_records(source: io.BufferedIOBase) -> Iterator[Found]:
    """Yield each record as soon as it is in. A broken one spoils no other."""
    cursor = Cursor(_text_of(source))
    while cursor.seek(_TEXT):
        while _LONE_BRACKET.match(cursor.text, cursor.at) and cursor.read_more():
            pass
        if _ARRAY.match(cursor.text, cursor.at):
            yield from _in_array(cursor)
        else:
            yield from _on_its_own(cursor)


def _text_of(source: io.BufferedIOBase) -> Iterator[str]:
    data = source.read1(2**16)
    characters = codecs.getincrementaldecoder(json.detect_encoding(data))("replace")
    decoder = io.IncrementalNewlineDecoder(characters, translate=True)
    while data:
        # Joined files keep their byte-order marks, and pasted text its no-break spaces.
        yield _ODD_SPACE.sub(" ", decoder.decode(data).replace("\ufeff", ""))
        data = source.read1(2**16)


def _on_its_own(cursor: Cursor) -> Iterator[Found]:
    place = f"line {cursor.line}"
    try:
        value = _decode(cursor)
    except RecordError as error:
        yield Found(place, error)
        cursor.step()
        _pass_the_rest(cursor)
        return
    # What is left of a broken array comes here too, with its commas and its bracket.
    if cursor.seek(_TEXT_OR_LINE_END) in (",", "]"):
        cursor.step()
    if cursor.seek(_TEXT_OR_LINE_END) in ("", "\n", "{", "["):
        yield _found(place, value)
    else:
        yield Found(place, _not_json(cursor, cursor.at, "Extra data"))
        _pass_the_rest(cursor)


def _in_array(cursor: Cursor) -> Iterator[Found]:
    array = f"the array at line {cursor.line}"
    cursor.step()
    for number in count(1):
        cursor.seek(_TEXT)
        place, line = f"record {number} of {array}", cursor.line
        try:
            value = _decode(cursor)
        except RecordError as error:
            yield Found(place, error)
            cursor.step()
            cursor.seek(_NEXT_RECORD)
            if cursor.seek(_TEXT) != "{":
                return
        else:
            is_delimited = cursor.seek(_TEXT) in (",", "]")
            # A bracket and one record are one broken line, which gets one answer.
            if is_delimited or number > 1:
                yield _found(place, value)
            if is_delimited:
                cursor.step()
            else:
                cause = f"{_CUT_SHORT}, or lacks the ',' or ']' that follows it in an array"
                yield Found(f"line {line}", _not_json(cursor, cursor.at, cause))
        if cursor.last_passed != ",":
            return


def _pass_the_rest(cursor: Cursor) -> None:
    """Move past what is broken: to the line's end, or further if the line calls for more."""
    if cursor.seek(_NEXT_RECORD_OR_LINE) == "\n" and cursor.last_passed in "{[,:":
        cursor.seek(_NEXT_RECORD)


def _found(place: str, value: object) -> Found:
    try:
        return Found(place, parse_record(value))
    except RecordError as error:
        return Found(place, error)


def _decode(cursor: Cursor) -> object:
    """Pass one JSON value, waiting for as much text as it takes. Raises `RecordError`."""
    while True:
        text, start = cursor.text, cursor.at
        try:
            value, end = _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            # An open string is reported where it starts, though it runs to the end.
            end = len(text) if error.msg.startswith("Unterminated") else error.pos
            _check_length(end - start)
            if swallowed := _SWALLOWED_RECORD.search(text, start, end):
                raise _not_json(cursor, swallowed.start() + 1, _CUT_SHORT) from None
            # No token spans lines, so a fault on a whole line is not for want of text.
            is_sure = text.find("\n", end) >= 0 or len(text) - end > MAX_RECORD_LENGTH
            if is_sure or not cursor.read_more():
                is_cut = text[end : end + 1] in ("", "\n") or text[end - 1 : end + 1] == "\n{"
                index = start + len(text[start:end].rstrip()) if is_cut else end
                raise _not_json(cursor, index, _CUT_SHORT if is_cut else error.msg) from None
        except RecursionError:
            raise RecordError("not a record: it is nested too deeply") from None
        except ValueError:
            raise RecordError("not a record: it holds a number that is too long") from None
        else:
            _check_length(end - start)
            cursor.move_to(end)
            return value


def _check_length(length: int) -> None:
    if length > MAX_RECORD_LENGTH:
        raise RecordError(f"too long: the limit is {MAX_RECORD_LENGTH:,} characters a record")


def _not_json(cursor: Cursor, index: int, cause: str) -> RecordError:
    line, column = cursor.line_and_column(index)
    return RecordError(f"not valid JSON (line {line}, column {column}): {cause}")
