"""Gathers the subcommands. Each imports its heavy dependencies only when it runs."""

import typer

from .advise import advise
from .arena import arena
from .load import load
from .replay import replay
from .review import review
from .serve import serve

app = typer.Typer(
    help="French Belote: a lobby server, computer players and tools for hand records.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (serve, replay, advise, review, arena, load):
    app.command()(command)

if __name__ == "__main__":
    app(prog_name="rebelote")
