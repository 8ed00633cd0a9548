"""What `tables` and `tournaments` share about those that have expired and are not yet dropped."""

from typing import TYPE_CHECKING, Annotated

import typer

from .admin import KindName, find, give, key_of, title_of
from .printing import say

if TYPE_CHECKING:
    from rebelote.server.settings import Settings

Hidden = Annotated[
    bool, typer.Option("--hidden", help="List those that have expired and can be brought back.")
]


async def bring_back(settings: "Settings", kind: KindName, typed: str, *, as_json: bool) -> None:
    """One that is not hidden starts its life again too."""
    from rebelote.server.admin.orders import BringBack

    facts = await find(settings, kind, typed)
    await give(settings, BringBack(key_of(kind, facts["id"])))
    words = f"The link of {title_of(kind, facts)} works, and its life starts again."
    say({"id": facts["id"], "hidden": False}, words, as_json=as_json)
