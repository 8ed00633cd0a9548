"""What `rebelote backup` and `rebelote restore` share."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from .printing import counted, fail, plain


@contextmanager
def file_errors(verb: str, file: object, then: str = "") -> Iterator[None]:
    """End the command in one line."""
    from rebelote.server.stores.disk import cause_of

    try:
        yield
    except OSError as error:
        fail(f"cannot {verb} {plain(str(file))}: {cause_of(error)}{then}")


@contextmanager
def progress(doing: str) -> Iterator[Callable[[int, int], None]]:
    """A bar, on a terminal."""
    from rich.console import Console
    from rich.progress import Progress

    console, is_unseen = Console(stderr=True), not sys.stderr.isatty()
    with Progress(console=console, disable=is_unseen, redirect_stdout=False) as bar:
        task = bar.add_task(doing, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def named(log_id: str) -> dict[str, str]:
    """Its `kind` and its `id`."""
    from rebelote.server.kinds import kind_of

    kind = kind_of(log_id)
    return {"kind": kind.name, "id": log_id.removeprefix(kind.prefix)}


def counts_of(log_ids: Iterable[str]) -> dict[str, int]:
    """Of `tables` and `tournaments`."""
    kinds = [named(each)["kind"] for each in log_ids]
    return {"tables": kinds.count("table"), "tournaments": kinds.count("tournament")}


def in_words(counts: dict[str, int]) -> str:
    """As in "2 tables and 1 tournament"."""
    return (
        f"{counted(counts['tables'], 'table')} and {counted(counts['tournaments'], 'tournament')}"
    )
