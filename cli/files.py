"""What the commands that read hand records share: the file, the loop and the errors."""

import codecs
import io
import json
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from rebelote.rules import Record, RecordError
from rebelote.rules.reading import MAX_JSON_LENGTH, read_records

File = Annotated[
    str,
    typer.Argument(metavar="FILE", help="One JSON record, or one per line; - is standard input."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one line of JSON per record.")]


def fail(message: str) -> NoReturn:
    """End the command with a one-line error."""
    print(f"rebelote: {message}", file=sys.stderr)
    raise typer.Exit(1)


def answer_each(
    file: str, answer: Callable[[Record], Mapping[str, object] | str], *, as_json: bool
) -> None:
    """Print an answer per record. A bad one is reported, the rest run, and the status is 1."""
    count = failures = 0
    for place, record in read_records(_lines(file)):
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


def _lines(file: str) -> Iterator[str]:
    try:
        with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as source:
            raw = source if isinstance(source, io.BufferedReader) else io.BufferedReader(source)  # type: ignore[type-var]
            text = io.TextIOWrapper(raw, _encoding(raw.peek(2)), errors="replace")
            read_line = partial(text.readline, MAX_JSON_LENGTH + 1)
            for line in iter(read_line, ""):
                yield line
                rest = line
                while len(rest) > MAX_JSON_LENGTH and not rest.endswith("\n"):
                    rest = read_line()
    except OSError as error:
        fail(f"cannot read {file}: {error.strerror}")


def _encoding(head: bytes) -> str:
    # Windows PowerShell and Notepad's "Unicode" write UTF-16.
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if head[:1] == b"\0":
        return "utf-16-be"
    return "utf-16-le" if head[1:2] == b"\0" else "utf-8"
