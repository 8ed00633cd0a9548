"""`rebelote tables`: look at the tables in a store, and take one down."""

from typing import TYPE_CHECKING

import typer

from .admin import AsJson, Id, Yes, admin_command, all_of, confirm, find, give, title_of
from .erasing import Name, Which, erase_name
from .hidden import Hidden, bring_back
from .printing import columns, fields, say

if TYPE_CHECKING:
    from rebelote.server.admin.listing import Facts
    from rebelote.server.settings import Settings

tables = typer.Typer(name="tables", help="List, show and take down tables.", no_args_is_help=True)


@tables.command("list")
@admin_command
async def list_tables(
    settings: "Settings", hidden: Hidden = False, as_json: AsJson = False
) -> None:
    """List every table. Looking at one does not put off its expiry."""
    found = await all_of(settings, "table", hidden=hidden)
    heading = (
        "ID",
        "EXPIRED" if hidden else "EXPIRES",
        "GAME",
        "PHASE",
        "LISTED",
        "HOST",
        "NAME",
        "PEOPLE",
    )
    lines = (
        columns([heading, *map(_row, found)])
        if found
        else [f"There are no {'hidden ' * hidden}tables."]
    )
    say({"tables": found}, *lines, as_json=as_json)


@tables.command()
@admin_command
async def show(settings: "Settings", typed: Id, as_json: AsJson = False) -> None:
    """Show a table: who sits at it, and how it stands. No card is shown."""
    facts = await find(settings, "table", typed)
    say(facts, *fields(facts), as_json=as_json)


@tables.command()
@admin_command
async def unlist(settings: "Settings", typed: Id, as_json: AsJson = False) -> None:
    """Take a table off the public list for good. Its link still works."""
    from rebelote.server.admin.orders import Unlist
    from rebelote.server.refusals import Refusal

    facts = await find(settings, "table", typed)
    title, done = title_of("table", facts), {"id": facts["id"], "unlisted": True}
    try:
        await give(settings, Unlist(facts["id"]))
    except Refusal as refusal:
        if refusal.code != "damaged":
            raise
        words = f"Unlisted {title}. It is damaged, and will stay unlisted when it is restored."
        say(done | {"fault": facts.get("fault", "damaged")}, words, as_json=as_json)
    else:
        say(done, f"Unlisted {title}. Its host cannot list it again.", as_json=as_json)


@tables.command("bring-back")
@admin_command
async def bring_table_back(settings: "Settings", typed: Id, as_json: AsJson = False) -> None:
    """Give a new life to a table that has expired: see `list --hidden`."""
    await bring_back(settings, "table", typed, as_json=as_json)


@tables.command()
@admin_command
async def delete(
    settings: "Settings", typed: Id, yes: Yes = False, as_json: AsJson = False
) -> None:
    """Delete a table with all of its history. Whoever is at it is told."""
    from rebelote.server.admin.orders import Delete

    facts = await find(settings, "table", typed)
    title = title_of("table", facts)
    part = f", a game of tournament {facts['tournament']}," if facts.get("tournament") else ""
    confirm(f"Delete {title}{part} and all of its history?", yes=yes)
    await give(settings, Delete(facts["id"]))
    say({"id": facts["id"], "deleted": True}, f"Deleted {title}.", as_json=as_json)


@tables.command()
@admin_command
async def erase(
    settings: "Settings",
    typed: Id,
    name: Name,
    which: Which = None,
    yes: Yes = False,
    as_json: AsJson = False,
) -> None:
    """Erase a person's name from a table's records and history. The scores stand."""
    await erase_name(settings, "table", typed, name, which, yes=yes, as_json=as_json)


def _row(facts: "Facts") -> tuple[str, ...]:
    start = facts["id"], facts.get("expires", "")[:10]
    if "fault" in facts:
        return *start, "", "", "", "", "", f"({facts['fault']})"
    listed = "barred" if facts["unlisted"] else "yes" if facts["listed"] else "no"
    names = facts["host"] or "", facts["name"], ", ".join(facts["people"])
    return *start, facts["game"], facts["phase"], listed, *names
