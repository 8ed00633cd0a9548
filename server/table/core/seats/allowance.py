"""The limit on what visitors, who have neither a seat nor the role, can add to a table's log.

A deal renews it, as does a removal, and so does a day: the log grows with the play.
"""

from typing import Final

from rebelote.server.refusals import Refusal
from rebelote.server.table.core.draft import Draft
from rebelote.server.table.core.events import AllowanceChanged
from rebelote.server.table.core.state import Allowance, MemberId

MAX_VISITORS_ACTS: Final = 1000
_DAY_SECONDS: Final = 24 * 3600


def is_spent(draft: Draft) -> bool:
    """Whether visitors may do no more for now."""
    return _current(draft).spent >= MAX_VISITORS_ACTS


def count(draft: Draft) -> None:
    """Count one act of a visitor's."""
    allowance = _current(draft)
    draft.emit(AllowanceChanged(Allowance(allowance.spent + 1, allowance.since)))


def spend(draft: Draft, member: MemberId) -> None:
    """Count the act if it is a visitor's, or refuse it."""
    if draft.lobby.is_visitor(member):
        if is_spent(draft):
            message = (
                f"visitors have asked {MAX_VISITORS_ACTS} things of this table; "
                "wait for the next deal, or until tomorrow"
            )
            raise Refusal("not_allowed", message, "visitors_limit")
        count(draft)


def _current(draft: Draft) -> Allowance:
    allowance = draft.lobby.allowance
    is_old = draft.moment.since(allowance.since) > _DAY_SECONDS
    return Allowance(0, draft.moment.now) if is_old else allowance
