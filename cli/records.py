"""What the commands that read hand records share: the file, the loop and the errors."""

import json
import sys
from collections.abc import Callable, Iterator, Mapping
from typing import Annotated

import typer

from rebelote.rules import Record, RecordError

from .printing import fail
from .record_stream import Found, read_records

File = Annotated[
    str,
    typer.Argument(metavar="FILE", help="One JSON record, or one per line; - is standard input."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one line of JSON per record.")]


def answer_each(
    file: str, answer: Callable[[Record], Mapping[str, object] | str], *, as_json: bool
) -> None:
    """Print an answer per record. A bad one is reported, the rest run, and the status is 1."""
    count = failures = 0
    for place, record in _records_in(file):
        count += 1
        try:
            if isinstance(record, RecordError):
                raise record
            reply = answer(record)
        except RecordError as error:
            failures += 1
            if as_json:
                print(json.dumps({"error": f"{place}: {error}"}), flush=True)
            else:
                print(f"rebelote: {place}: {error}", file=sys.stderr)
        else:
            print(reply if isinstance(reply, str) else json.dumps(reply), flush=True)
    if not count and file != "-":
        fail(f"{file} holds no record")
    if failures:
        raise typer.Exit(1)


def _records_in(file: str) -> Iterator[Found]:
    try:
        with open(sys.stdin.fileno() if file == "-" else file, "rb", closefd=file != "-") as source:
            yield from read_records(source)
    except OSError as error:
        fail(f"cannot read {file}: {error.strerror}")
