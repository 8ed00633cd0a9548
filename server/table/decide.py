"""From a command to its events, or to a refusal."""

from collections.abc import Callable, Collection, Container
from typing import Any, Final, TypeAlias

from rebelote.server.refusals import Refusal

from . import commands, hosting, play, seating, watching
from .draft import Actor, Draft
from .state import MemberId, WorkerId

_Handler: TypeAlias = Callable[[Draft, Actor, Any], None]


def _rename(draft: Draft, actor: Actor, command: commands.Rename) -> None:
    if actor.id in draft.lobby.members:
        draft.change_member(actor.id, name=draft.free_name(command.name, actor.id))


_FOR_ANYONE: Final[dict[type, _Handler]] = {
    commands.Move: play.move,
    commands.Ready: play.ready,
    commands.Cut: play.cut,
    commands.Sit: seating.sit,
    commands.Stand: seating.stand,
    commands.Ask: watching.ask,
    commands.Answer: watching.answer,
    commands.Unfollow: watching.unfollow,
    commands.OpenCards: watching.open_cards,
    commands.Rename: _rename,
}
_FOR_THE_HOST: Final[dict[type, _Handler]] = {
    commands.Deal: play.deal,
    commands.SetBot: seating.set_bot,
    commands.Fill: seating.fill,
    commands.Clear: seating.clear,
    commands.Swap: seating.swap,
    commands.Admit: seating.admit,
    commands.SetOptions: hosting.set_options,
    commands.StandIn: hosting.stand_in,
    commands.Wait: hosting.wait,
    commands.Remove: hosting.remove,
    commands.HandOver: hosting.hand_over,
}


def decide(actor: Actor, command: commands.Command, draft: Draft) -> None:
    """Draft what a member's command brings about. Raises `Refusal`."""
    _check_ply(draft, getattr(command, "ply", None))
    if actor.id in draft.lobby.removed:
        raise removed()
    handler = _FOR_ANYONE.get(type(command))
    if handler is None:
        if actor.id != draft.lobby.host:
            raise Refusal("not_host", "only the host can do that")
        handler = _FOR_THE_HOST[type(command)]
    handler(draft, actor, command)


def check_hint(actor: Actor, command: commands.Hint, draft: Draft) -> None:
    """Refuse unless the actor may have a hint now."""
    _check_ply(draft, command.ply)
    if not draft.lobby.options.hints:
        raise Refusal("not_allowed", "hints are off at this table")
    play.check_turn(draft, actor)


def take_attendance(
    worker: WorkerId, here: Container[MemberId], gone: Collection[WorkerId], draft: Draft
) -> None:
    """Record who is connected to this worker, and that the `gone` workers hold nobody."""
    for member in draft.lobby.members.values():
        workers = set(member.workers).difference(gone, (worker,))
        if member.id in here:
            workers.add(worker)
        draft.change_member(member.id, workers=tuple(sorted(workers)))


def removed() -> Refusal:
    """What a removed person is told."""
    return Refusal("removed", "the host has removed you from this table")


def _check_ply(draft: Draft, ply: int | None) -> None:
    if ply is not None and ply != draft.table.ply:
        raise Refusal("stale", f"the table is at ply {draft.table.ply}")
