"""Gathers the subcommands. Each imports its heavy dependencies only when it runs."""

from typing import Annotated

import typer

from .advise import advise
from .arena import arena
from .backup import backup
from .lives import lives
from .load import load
from .replay import replay
from .restore import restore
from .review import review
from .serve import serve
from .tables import tables
from .tournaments import tournaments

app = typer.Typer(
    help="French Belote: a lobby server, computer players and tools for hand records.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


def _print_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        print(f"rebelote {version('rebelote')}")
        raise typer.Exit


@app.callback()
def _own_flags(
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Say which release this is.")
    ] = False,
) -> None:
    pass


for command in (serve, replay, advise, review, arena, load, backup, restore, lives):
    app.command()(command)
app.add_typer(tables)
app.add_typer(tournaments)

if __name__ == "__main__":
    app(prog_name="rebelote")
