"""What the commands that deal with many logs share."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

from rich.console import Console
from rich.progress import Progress

from rebelote.cli.printing import counted, fail, listed, plain
from rebelote.server.kinds import REGISTRY, kind_of
from rebelote.server.log.kind import Kind
from rebelote.server.stores.disk import cause_of

_Kinds: TypeAlias = Iterable[Kind[Any, Any]]


@contextmanager
def file_errors(verb: str, file: object, then: str = "") -> Iterator[None]:
    """End the command in one line."""
    try:
        yield
    except OSError as error:
        fail(f"cannot {verb} {plain(str(file))}: {cause_of(error)}{then}")


@contextmanager
def progress(doing: str) -> Iterator[Callable[[int, int], None]]:
    """A bar, on a terminal."""
    console, is_unseen = Console(stderr=True), not sys.stderr.isatty()
    with Progress(console=console, disable=is_unseen, redirect_stdout=False) as bar:
        task = bar.add_task(doing, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def named(log_id: str) -> dict[str, str]:
    kind = kind_of(log_id)
    return {"kind": kind.name, "id": log_id.removeprefix(kind.prefix)}


def by_kind(log_ids: Iterable[str], kinds: _Kinds = ()) -> dict[str, list[str]]:
    """The public ids of `tables` and so on: of these kinds, or of all that have a link."""
    logs = [*map(named, sorted(set(log_ids)))]
    names = (kind.name for kind in kinds or REGISTRY.linked)
    return {f"{name}s": [each["id"] for each in logs if each["kind"] == name] for name in names}


def counts_of(log_ids: Iterable[str], kinds: _Kinds = ()) -> dict[str, int]:
    return {plural: len(some) for plural, some in by_kind(log_ids, kinds).items()}


def in_words(counts: dict[str, int]) -> str:
    """As in "2 tables and 1 tournament"."""
    return listed([counted(count, plural[:-1]) for plural, count in counts.items()], "and")
