"""Finding the records in a text, whether one to a line, pretty-printed or in an array."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Final, NamedTuple

from .errors import RecordError
from .records import Record, parse_record

MAX_JSON_LENGTH: Final = 1_000_000

_STRING: Final = re.compile(r'"(?:[^"\\]|\\.)*+"?')
_GOES_ON: Final = tuple("{[,:")


class Found(NamedTuple):
    """A record, or the reason why it cannot be read, and where it stands, such as `line 3`."""

    place: str
    record: Record | RecordError


def read_records(lines: Iterable[str]) -> Iterator[Found]:
    """Yield each record as soon as its last line is in. A broken one spoils no other."""
    for start, text in _json_texts(lines):
        try:
            value = _decode(text, start)
        except RecordError as error:
            yield Found(f"line {start}", error)
            continue
        if isinstance(value, list) and value and isinstance(value[0], dict):
            for number, data in enumerate(value, 1):
                yield _found(f"record {number} of the array at line {start}", data)
        else:
            yield _found(f"line {start}", value)


def _found(place: str, data: object) -> Found:
    try:
        return Found(place, parse_record(data))
    except RecordError as error:
        return Found(place, error)


def _json_texts(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    gathered: list[str] = []
    start = depth = length = 0
    for number, raw in enumerate(lines, 1):
        line = raw.lstrip("\ufeff").rstrip().replace("\xa0", " ")
        # A brace in the margin starts a new record, so the last one was cut short.
        if gathered and line.startswith("{") and not _awaits_value(gathered):
            yield start, "\n".join(gathered)
            gathered = []
        if not gathered:
            if not line:
                continue
            start, depth, length = number, 0, 0
        if length <= MAX_JSON_LENGTH:
            gathered.append(line)
        length += len(line) + 1
        bare = _STRING.sub("", line)
        depth += bare.count("{") + bare.count("[") - bare.count("}") - bare.count("]")
        goes_on = line.endswith(_GOES_ON) or (line.lstrip()[:1], line[-1:]) == ("[", "}")
        if depth <= 0 or (number == start and not goes_on):
            yield start, "\n".join(gathered)
            gathered = []
    if gathered:
        yield start, "\n".join(gathered)


def _awaits_value(gathered: list[str]) -> bool:
    in_record = gathered[0].lstrip().startswith("{")
    return gathered[-1].endswith(":") if in_record else not gathered[-1].endswith("}")


def _decode(text: str, start: int) -> object:
    if len(text) >= MAX_JSON_LENGTH:
        raise RecordError(f"too long: the limit is {MAX_JSON_LENGTH:,} characters")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        place = f"line {start + error.lineno - 1}, column {error.colno}"
        cause = "the record is cut short" if error.pos >= len(text.rstrip()) else error.msg
        raise RecordError(f"not valid JSON ({place}): {cause}") from None
    except RecursionError:
        raise RecordError("not a record: it is nested too deeply") from None
    except ValueError:
        raise RecordError("not a record: it holds a number that is too long") from None
