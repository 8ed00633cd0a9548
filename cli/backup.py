"""`rebelote backup` and `rebelote restore`."""

import shutil
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, TYPE_CHECKING, Annotated, get_args

import typer

from .admin import AsJson, KindName, admin_command
from .printing import counted, fail, plain, say
from .replacing import Replacement

if TYPE_CHECKING:
    from rebelote.server.admin.backing_up import Backup
    from rebelote.server.settings import Settings

_WHY_SKIPPED = {
    "exists": "it is in the store already (--overwrite replaces it)",
    "expired": "it had expired (a longer --keep-days would take it)",
}


@admin_command
async def backup(
    settings: "Settings",
    file: Annotated[str, typer.Argument(metavar="FILE", help="- is standard output.")],
    as_json: AsJson = False,
) -> None:
    """Save every table and tournament, while people play. FILE is replaced once all is written."""
    from rebelote.server.admin.access import looking_at
    from rebelote.server.admin.backing_up import Backup
    from rebelote.server.admin.backup_format import Writer

    if file == "-" and (as_json or sys.stdout.isatty()):
        fail("a backup goes to standard output only if that is redirected, and without --json")
    async with looking_at(settings) as store:
        with _file_errors("write", file), ExitStack() as stack:
            new = None if file == "-" else stack.enter_context(Replacement(_target(file)))
            with _progress("Saving") as on_progress:
                run = Backup(store, Writer(new.file if new else sys.stdout.buffer), on_progress)
                await run.run()
            if new:
                # The earlier backup may be all that is left of a table.
                is_kept = run.lost and new.target.exists()
                file = str(new.commit(".incomplete" if is_kept else ""))
    _report(run, file, as_json=as_json)


@admin_command
async def restore(
    settings: "Settings",
    file: Annotated[str, typer.Argument(metavar="FILE", help="- is standard input.")],
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Also take tables that exist back to the backup.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Put a backup's tables and tournaments into a store of either kind."""
    from rebelote.server.admin import restoring
    from rebelote.server.admin.access import giving_orders
    from rebelote.server.admin.backup_format import BadBackupError, Reader

    outcomes: dict[str, restoring.Outcome] = {}
    with _file_errors("read", file), _seekable(file) as source:
        try:
            logs = Reader(source)
        except BadBackupError as error:
            fail(f"{plain(file)} {error}; nothing was changed")
        async with giving_orders(settings) as give:
            results = restoring.restore(logs, give, settings.lives, overwrite=overwrite)
            with _progress("Restoring") as on_progress:
                async for log_id, outcome in results:
                    outcomes[log_id] = outcome
                    on_progress(len(outcomes), logs.count)
    counts = _counts(each for each, outcome in outcomes.items() if outcome == "restored")
    skipped = [_named(each) | {"why": why} for each, why in outcomes.items() if why != "restored"]
    skipped = [each for each in skipped if each["kind"] in get_args(KindName)]
    place = f"Redis, prefix {settings.redis_prefix}" if settings.redis_url else settings.data_dir
    say(
        counts | {"skipped": skipped},
        *(f"Skipped {s['kind']} {s['id']}: {_WHY_SKIPPED[s['why']]}." for s in skipped),
        f"Restored {_in_words(counts)} to {place}; skipped {len(skipped)}.",
        as_json=as_json,
    )


def _report(run: "Backup", file: str, *, as_json: bool) -> None:
    counts = _counts(run.saved)
    lost = [_named(each) | {"why": why} for each, why in run.lost.items()]
    if as_json or (sys.stdout.isatty() and not lost):  # Cron mails whatever is printed.
        done = {"file": file, "bytes": run.writer.size, "lost": lost}
        say(counts | done, f"Saved {_in_words(counts)} to {file}.", as_json=as_json)
    for each in lost:
        print(f"rebelote: {each['kind']} {each['id']} is damaged: {each['why']}", file=sys.stderr)
    if lost:
        rest = f"all the rest is saved in {plain(file)}; restore or delete what is damaged"
        print(f"rebelote: {rest}", file=sys.stderr)
        raise typer.Exit(1)  # Not by `fail`, since --json has had its line.


def _target(file: str) -> Path:
    """A slip of the hand must not put a backup in place of the database, or of a device."""
    from rebelote.server.admin.backup_format import SIGNATURE

    path = Path(file).expanduser().resolve()
    if path.exists():
        if not path.is_file():
            fail(f"{plain(file)} is not an ordinary file: name one, such as club.backup")
        with path.open("rb") as old:
            if not SIGNATURE.startswith(old.read(len(SIGNATURE))):
                fail(f"{plain(file)} exists and is not a backup: remove it, or choose another name")
    return path


@contextmanager
def _seekable(file: str) -> Iterator[IO[bytes]]:
    """A backup is read twice, so one from a pipe is set down first."""
    name = sys.stdin.fileno() if file == "-" else Path(file).expanduser()
    with open(name, "rb", closefd=file != "-") as source:
        if source.seekable():
            yield source
            return
        with tempfile.TemporaryFile() as copy:
            shutil.copyfileobj(source, copy)
            yield copy


@contextmanager
def _file_errors(verb: str, file: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        fail(f"cannot {verb} {plain(file)}: {error.strerror}")


@contextmanager
def _progress(doing: str) -> Iterator[Callable[[int, int], None]]:
    from rich.console import Console
    from rich.progress import Progress

    console, is_unseen = Console(stderr=True), not sys.stderr.isatty()
    with Progress(console=console, disable=is_unseen, redirect_stdout=False) as bar:
        task = bar.add_task(doing, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def _named(log_id: str) -> dict[str, str]:
    from rebelote.server.live.kinds import kind_of

    kind = kind_of(log_id)
    return {"kind": kind.name, "id": log_id.removeprefix(kind.prefix)}


def _counts(log_ids: Iterable[str]) -> dict[str, int]:
    kinds = [_named(each)["kind"] for each in log_ids]
    return {"tables": kinds.count("table"), "tournaments": kinds.count("tournament")}


def _in_words(counts: dict[str, int]) -> str:
    return (
        f"{counted(counts['tables'], 'table')} and {counted(counts['tournaments'], 'tournament')}"
    )
