"""The links of those who run a tournament."""

from rebelote.server.ids import MemberId
from rebelote.server.refusals import Refusal

from . import commands
from .draft import TournamentDraft
from .events import CoOrganiserChanged, HelperChanged, OrganiserChanged
from .views import link_roles, roles


def organiser(
    draft: TournamentDraft, _author: MemberId | None, command: commands.Organiser
) -> None:
    """Replace the organiser's own link."""
    tournament, member = draft.tournament, command.member
    if member is None:
        token, member = draft.new_token()
        draft.answer = {"token": token}
    if member == tournament.organiser:
        return
    if member in roles(tournament) | link_roles(tournament):
        raise Refusal("bad_message", "organiser: that `member` is another link's")
    draft.emit(OrganiserChanged(member))


def co_organiser(
    draft: TournamentDraft, _author: MemberId | None, command: commands.CoOrganiser
) -> None:
    """Give out a co-organiser's link, or none. The last one ends, with any helper's it made."""
    tournament = draft.tournament
    if tournament.helper and tournament.helper_by == tournament.co_organiser != "":
        draft.emit(HelperChanged(""))
    draft.emit(CoOrganiserChanged(_new_link(draft, wanted=command.on)))


def helper(draft: TournamentDraft, author: MemberId | None, command: commands.Helper) -> None:
    """Give out a link that can only type scores, in place of any earlier one."""
    draft.emit(HelperChanged(_new_link(draft, wanted=command.on), author or ""))


def _new_link(draft: TournamentDraft, *, wanted: bool) -> MemberId:
    if not wanted:
        return ""
    token, member = draft.new_token()
    draft.answer = {"token": token}
    return member
