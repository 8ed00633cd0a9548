"""`rebelote tables erase` and `rebelote tournaments erase`."""

from difflib import get_close_matches
from typing import TYPE_CHECKING, Annotated

import typer

from .admin import KindName, confirm, find, give, key_of
from .printing import fail, plain, say

if TYPE_CHECKING:
    from rebelote.server.core.name_register import Identity, NameRegister
    from rebelote.server.settings import Settings

Name = Annotated[
    str,
    typer.Argument(metavar="NAME", help="Any name that they have had there, in any letter case."),
]
Which = Annotated[
    str | None,
    typer.Option(metavar="N|all", help="Of several who have had the name, by the number shown."),
]


async def erase_name(
    settings: "Settings",
    kind: KindName,
    typed: str,
    name: str,
    which: str | None,
    *,
    yes: bool,
    as_json: bool,
) -> None:
    """The order names the person by id, so the name is not written down once more."""
    from rebelote.server.admin.access import looking_at
    from rebelote.server.admin.erasing import roll_of
    from rebelote.server.admin.orders import Erase

    facts = await find(settings, kind, typed)
    place, log_id = f"{kind} {facts['id']}", key_of(kind, facts["id"])
    async with looking_at(settings) as store:
        register = await roll_of(store, log_id)
    if not (people := register.called(name)):
        fail(f"nobody at {place} has been called '{plain(name)}'{_suggestion(register, name)}")
    person = _chosen(register, people, which)
    wider = " and, if they play in it, from its tournament" if facts.get("tournament") else ""
    confirm(f"Erase {', '.join(register.names_of(person))} from {place}{wider}, for good?", yes=yes)
    pseudonym = await give(settings, Erase(log_id, sorted(person)))
    done = {"id": facts["id"], "pseudonym": pseudonym}
    say(done, f"Erased the name from {place}. {pseudonym} stands in its place.", as_json=as_json)


def _suggestion(register: "NameRegister", typed: str) -> str:
    """For a missing accent or a slip. An erasure cannot be undone, so it is never guessed."""
    names = {name.casefold(): name for name in register.names_but(frozenset())}
    near = get_close_matches(typed.casefold(), names, 1)
    return f"; did you mean '{plain(names[near[0]])}'?" if near else ""


def _chosen(register: "NameRegister", people: list["Identity"], which: str | None) -> "Identity":
    numbered = {str(number): person for number, person in enumerate(people, 1)}
    if which == "all" or (which is None and len(people) == 1):
        return frozenset().union(*people)
    if which not in numbered:
        lines = (f"\n  {n}: {plain(', '.join(register.names_of(p)))}" for n, p in numbered.items())
        fail(
            "say who with --which N, or --which all for one person on several browsers. "
            f"These have had the name, in the order that they came:{''.join(lines)}"
        )
    return numbered[which]
