"""The commands that work on a store."""

import typer

from rebelote.server.kinds import REGISTRY

from . import backup, kinds, lives, restore

app = typer.Typer()
for command in (backup.backup, restore.restore, lives.lives):
    app.command()(command)
for admin in REGISTRY.linked.values():
    app.add_typer(kinds.group_for(admin))
