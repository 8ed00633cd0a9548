"""Finding the records in a stream: one to a line, pretty-printed, end to end or in arrays."""

import codecs
import io
import json
import re
from collections.abc import Iterator
from itertools import count
from typing import Final, NamedTuple, NoReturn

from rebelote.rules import Record, RecordError, parse_record

from .cursor import Cursor

MAX_RECORD_LENGTH: Final = 1_000_000

_FIRST_LOOK: Final = 2048
_LONGEST_TOKEN: Final = len(r"\ud83c\udca1")
_MOST_NESTED: Final = 8
"""Broken values within a broken value, each of which has the same text read again."""
_DECODER: Final = json.JSONDecoder()
_CUT_SHORT: Final = "the record is cut short"
_TOO_LONG: Final = f"too long: the limit is {MAX_RECORD_LENGTH:,} characters a record"
_TOO_DEEP: Final = "not a record: it is nested too deeply"
_LONG_NUMBER: Final = "not a record: it holds a number that is too long"
_TEXT: Final = re.compile(r"\S")
_TEXT_OR_LINE_END: Final = re.compile(r"[^ \t]")
_LONE_BRACKET: Final = re.compile(rf"\[\s{{0,{MAX_RECORD_LENGTH}}}+\Z")
_ARRAY: Final = re.compile(r"\[\s*+\{")
# Once the JSON is broken, a record is known by a key of its own, or by a brace in the margin.
_PART: Final = r'[^{}"]++|"(?:[^"\\\n]|\\.){0,200}+"|\{[^{}]*+\}'
_RECORD: Final = rf'\{{(?=\s*+")(?:{_PART}){{0,200}}?"(?i:format|dealer|deck)"\s*:'
_NEXT_RECORD: Final = re.compile(rf"{_RECORD}|\n(?:\[\s*)?\{{")
_NEXT_RECORD_OR_LINE: Final = re.compile(rf"{_RECORD}|\n")
_SWALLOWED_RECORD: Final = re.compile(rf"[\[,]\s*\n{_RECORD}")


class Found(NamedTuple):
    """A record, or the reason why it cannot be read, and where it stands, such as `line 3`."""

    place: str
    record: Record | RecordError


def read_records(source: io.BufferedIOBase) -> Iterator[Found]:
    """Yield each record as soon as it is in. A broken one spoils no other."""
    reader = _Reader(_text_of(source))
    while reader.seek(_TEXT):
        yield from reader.in_array() if reader.is_at_array() else reader.on_its_own()


def _text_of(source: io.BufferedIOBase) -> Iterator[str]:
    data = source.read1(2**16)
    characters = codecs.getincrementaldecoder(json.detect_encoding(data))("replace")
    decoder = io.IncrementalNewlineDecoder(characters, translate=True)
    while data:
        # Joined files keep their byte-order marks, and pasted text its no-break spaces.
        yield re.sub(r"[^\S \t\n]", " ", decoder.decode(data).replace("\ufeff", ""))
        data = source.read1(2**16)


class _Reader(Cursor):
    _broken_until = _nesting = 0

    def is_at_array(self) -> bool:
        while self.is_at(_LONE_BRACKET) and self.read_more():
            pass
        return self.is_at(_ARRAY)

    def on_its_own(self) -> Iterator[Found]:
        place = f"line {self.line}"
        try:
            value = self._decode(is_alone=True)
            # What is left of a broken array comes here too, with its commas and its bracket.
            if self.seek(_TEXT_OR_LINE_END) in (",", "]"):
                self.skip()
            if self.seek(_TEXT_OR_LINE_END) not in ("", "\n", "{", "["):
                raise self._not_json("Extra data")
        except RecordError as error:
            yield Found(place, error)
            # Pass the rest of the line, and further lines if it calls for more.
            if self.seek(_NEXT_RECORD_OR_LINE) == "\n" and self.last_passed in "{[,:":
                self.seek(_NEXT_RECORD)
        else:
            yield _found(place, value)

    def in_array(self) -> Iterator[Found]:
        array = f"the array at line {self.line}"
        self.skip()
        for number in count(1):
            self.seek(_TEXT)
            place, line = f"record {number} of {array}", self.line
            try:
                value = self._decode(is_alone=False)
            except RecordError as error:
                yield Found(place, error)
                self.seek(_NEXT_RECORD)
                if self.seek(_TEXT) != "{":
                    return
            else:
                is_delimited = self.seek(_TEXT) in (",", "]")
                # A bracket and one record are one broken line, which gets one answer.
                if is_delimited or number > 1:
                    yield _found(place, value)
                if is_delimited:
                    self.skip()
                else:
                    cause = f"{_CUT_SHORT}, or lacks the ',' or ']' that follows it in an array"
                    yield Found(f"line {line}", self._not_json(cause))
            if self.last_passed != ",":
                return

    def _decode(self, *, is_alone: bool) -> object:
        """Pass one JSON value, waiting for as much text as it takes. Raises `RecordError`."""
        size = _FIRST_LOOK
        while True:
            text = self.ahead(size)
            try:
                value, end = _DECODER.raw_decode(text)
            except json.JSONDecodeError as error:
                # An open string is reported where it starts, though it runs to the end.
                end = len(text) if error.msg.startswith("Unterminated") else error.pos
                is_sure = "\n" in text[end:] or len(text) - end > _LONGEST_TOKEN
                if not is_sure and len(text) == MAX_RECORD_LENGTH:
                    self._give_up(text, RecordError(_TOO_LONG))
                must_wait = len(text) < size
                # A line that was cut short is answered once the next record has begun.
                is_hasty = (is_alone and must_wait) or self.passed < self._broken_until
                is_sure = is_sure or bool(is_hasty and _SWALLOWED_RECORD.search(text, 0, end))
                if is_sure or (must_wait and not self.read_more()):
                    if text[end : end + 1] in ("", "\n") or text[end - 1 : end + 1] == "\n{":
                        self._give_up(text[:end].rstrip(), _CUT_SHORT)
                    self._give_up(text[:end], error.msg)
                size = min(4 * len(text) + _FIRST_LOOK, MAX_RECORD_LENGTH)
            except RecursionError:
                self._give_up(text.rsplit("\n", 1)[0], RecordError(_TOO_DEEP))
            except ValueError:
                self._give_up(text.rsplit("\n", 1)[0], RecordError(_LONG_NUMBER))
            else:
                self.skip(end)
                return value

    def _give_up(self, read: str, why: str | RecordError) -> NoReturn:
        """Step into a broken value, to find what it swallowed; or past it, if deep in others."""
        self._nesting = self._nesting + 1 if self.passed < self._broken_until else 0
        self._broken_until = max(self._broken_until, self.passed + len(read))
        if swallowed := _SWALLOWED_RECORD.search(read):
            read, why = read[: swallowed.start() + 1], _CUT_SHORT
        error = self._not_json(why, read) if isinstance(why, str) else why
        self.skip(max(len(read), 1) if self._nesting >= _MOST_NESTED else 1)
        raise error

    def _not_json(self, cause: str, before: str = "") -> RecordError:
        line, column = self.place_after(before)
        return RecordError(f"not valid JSON (line {line}, column {column}): {cause}")


def _found(place: str, value: object) -> Found:
    try:
        return Found(place, parse_record(value))
    except RecordError as error:
        return Found(place, error)
