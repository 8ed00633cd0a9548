"""`rebelote tournaments`: look at the tournaments in a store, give a link, or take one down."""

import re
from typing import TYPE_CHECKING, Annotated

import typer

from .admin import AsJson, Id, Yes, admin_command, all_of, confirm, find, give, key_of, title_of
from .erasing import Name, Which, erase_name
from .hidden import Hidden, bring_back
from .printing import columns, counted, fields, say
from .store_flags import option

if TYPE_CHECKING:
    from rebelote.server.admin.listing import Facts
    from rebelote.server.settings import Settings

Site = Annotated[str, option("public-url", "The address of the site, to begin the link with.")]

tournaments = typer.Typer(
    name="tournaments", help="List, show and take down tournaments.", no_args_is_help=True
)


@tournaments.command("list")
@admin_command
async def list_tournaments(
    settings: "Settings", hidden: Hidden = False, as_json: AsJson = False
) -> None:
    """List every tournament. Looking at one does not put off its expiry."""
    found = await all_of(settings, "tournament", hidden=hidden)
    heading = "ID", "EXPIRED" if hidden else "EXPIRES", "GAME", "PHASE", "ROUND", "TEAMS", "NAME"
    lines = (
        columns([heading, *map(_row, found)])
        if found
        else [f"There are no {'hidden ' * hidden}tournaments."]
    )
    say({"tournaments": found}, *lines, as_json=as_json)


@tournaments.command()
@admin_command
async def show(settings: "Settings", typed: Id, as_json: AsJson = False) -> None:
    """Show a tournament: its teams, its tables, and how far it has gone."""
    facts = await find(settings, "tournament", typed)
    lines = fields({key: each for key, each in facts.items() if key != "teams"})
    teams = enumerate(facts.get("teams", ()), 1)
    lines += columns([(f"team {n}", ", ".join(t["players"]), t["name"]) for n, t in teams])
    say(facts, *lines, as_json=as_json)


@tournaments.command()
@admin_command
async def unlist(settings: "Settings", typed: Id, as_json: AsJson = False) -> None:
    """Confirm that a tournament is not in the public list: none ever is."""
    facts = await find(settings, "tournament", typed)
    words = (
        f"Nothing to do: {title_of('tournament', facts)} and its tables are never in the public "
        "list. Only its link leads to it; to take it down, use `rebelote tournaments delete`."
    )
    say({"id": facts["id"], "unlisted": True}, words, as_json=as_json)


@tournaments.command("new-link")
@admin_command
async def new_link(
    settings: "Settings", typed: Id, site: Site = "", yes: Yes = False, as_json: AsJson = False
) -> None:
    """Give a tournament's organiser a new private link. The old one stops working."""
    from rebelote.server.admin.orders import Relink
    from rebelote.server.ids import new_member

    facts = await find(settings, "tournament", typed)
    confirm(f"Replace the organiser's link of {title_of('tournament', facts)}?", yes=yes)
    token, member = new_member()
    is_shared = await give(settings, Relink(key_of("tournament", facts["id"]), member))
    pasted = re.search(r"(https?://\S+?)/c/", typed)
    site = site.rstrip("/") or (pasted[1] if pasted else "")
    link = f"{site}/c/{facts['id']}#{token}"
    lines = [f"The organiser's new link{'' if site else ', after the address of the site'}:", link]
    if is_shared:
        lines.append("A co-organiser's link works too. The organiser can end it, under More.")
    say({"id": facts["id"], "token": token, "link": link}, *lines, as_json=as_json)


@tournaments.command("bring-back")
@admin_command
async def bring_tournament_back(settings: "Settings", typed: Id, as_json: AsJson = False) -> None:
    """Give a new life to a tournament that has expired, and to its tables: see `list --hidden`."""
    await bring_back(settings, "tournament", typed, as_json=as_json)


@tournaments.command()
@admin_command
async def delete(
    settings: "Settings", typed: Id, yes: Yes = False, as_json: AsJson = False
) -> None:
    """Delete a tournament and its tables. Whoever is at them is told."""
    from rebelote.server.admin.access import looking_at
    from rebelote.server.admin.listing import tables_in
    from rebelote.server.admin.orders import Delete

    facts = await find(settings, "tournament", typed)
    title, log_id = title_of("tournament", facts), key_of("tournament", facts["id"])
    async with looking_at(settings) as store:
        tables = await tables_in(store, log_id)
    confirm(f"Delete {title} and its {counted(len(tables), 'table')}?", yes=yes)
    tables = sorted(set(await give(settings, Delete(log_id, tables))) - {log_id})
    done = {"id": facts["id"], "deleted": True, "tables": tables}
    say(done, f"Deleted {title} and its {counted(len(tables), 'table')}.", as_json=as_json)


@tournaments.command()
@admin_command
async def erase(
    settings: "Settings",
    typed: Id,
    name: Name,
    which: Which = None,
    yes: Yes = False,
    as_json: AsJson = False,
) -> None:
    """Erase a person's name from a tournament and its tables. The scores stand."""
    await erase_name(settings, "tournament", typed, name, which, yes=yes, as_json=as_json)


def _row(facts: "Facts") -> tuple[object, ...]:
    start = facts["id"], facts.get("expires", "")[:10]
    if "fault" in facts:
        return *start, "", "", "", "", f"({facts['fault']})"
    played = f"{facts['round']}/{facts['rounds']}"
    return *start, facts["game"], facts["phase"], played, len(facts["teams"]), facts["name"]
