"""What is done with a lent or a claimed role is kept for its owner to read."""

from typing import Final

from msgspec.structs import replace

from rebelote.server.table.core import commands
from rebelote.server.table.core.draft import Draft
from rebelote.server.table.core.events import DeedsChanged
from rebelote.server.table.core.seats.lost_seats import has_ousted_owner
from rebelote.server.table.core.state import Deed, Table

_MOST_NAMED: Final = 20
_SEATING: Final = (
    commands.SetBot,
    commands.Fill,
    commands.Clear,
    commands.Swap,
    commands.Admit,
    commands.Free,
    commands.Reinstate,
)


def note_deed(draft: Draft, command: commands.Command) -> None:
    """Keep what the host's command has just changed."""
    lobby, deed = draft.lobby, _deed(draft.before, draft.table, command)
    if deed is None:
        return
    meanwhile = lobby.meanwhile if lobby.host == lobby.owner else _with(lobby.meanwhile, deed)
    since_claim = _with(lobby.since_claim, deed) if has_ousted_owner(lobby) else ()
    if (meanwhile, since_claim) != (lobby.meanwhile, lobby.since_claim):
        draft.emit(DeedsChanged(meanwhile, since_claim))


def _with(deeds: tuple[Deed, ...], deed: Deed) -> tuple[Deed, ...]:
    """One person's like deeds count as one."""
    # Past a few, deeds lose their names rather than crowd out those of another kind.
    if len(deeds) >= _MOST_NAMED:
        like = next((each for each in reversed(deeds) if each.did == deed.did), deed)
        deed = replace(deed, by=like.by, name=None)
    same = [each for each in deeds if replace(each, options={}) == replace(deed, options={})]
    deed = replace(deed, options=(same[0].options if same else {}) | deed.options)
    return *(each for each in deeds if each not in same), deed


def _deed(before: Table, after: Table, command: commands.Command) -> Deed | None:
    old, new = before.lobby, after.lobby
    by = old.members[old.host].name
    if old == new:
        return None
    if isinstance(command, commands.SetOptions):
        was = old.options.shown()
        changed = {key: now for key, now in new.options.shown().items() if was.get(key) != now}
        return Deed(by, "options", options=changed)
    if isinstance(command, commands.Free | commands.Remove) and command.member == old.owner:
        return Deed(by, "freed_seat")
    if isinstance(command, commands.Remove):
        known = old.members.get(command.member)
        return Deed(by, "removed", known.name if known else None)
    if isinstance(command, commands.Deal) and not before.in_match:
        return Deed(by, "started_match")
    return Deed(by, "seats") if isinstance(command, _SEATING) else None
