"""What a person's browsers may do. Each decision is harmless when repeated, but for replacing."""

from collections.abc import Iterable
from typing import Any, Final, NamedTuple

from msgspec.structs import replace

from rebelote.server.refusals import Refusal

from .credentials import Credential
from .events import BrowserJoined, Event, LinkReplaced, LinkShown, PassesGiven, PlacesKept, apply
from .protocol import MAX_KEYS, MAX_PLACES
from .state import Company, Key, Person, Place

MAX_BROWSERS: Final = 20
MAX_PLACES_WITH_BOTS: Final = 20


class Report(NamedTuple):
    """A `HeldPlace`, with the members whom its tokens have been shown to name."""

    id: str
    keys: tuple[Key, ...]
    at: int = 0
    company: Company | None = None
    hidden: bool | None = None


class Draft:
    """A decision in the making."""

    record: tuple[int, dict[str, Any]] | None = None
    summary: tuple[int, Any] | None = None

    def __init__(self, person: Person) -> None:
        self.person = person
        self.events: list[Event] = []

    def emit(self, event: Event) -> None:
        """Add an event."""
        self.person = apply(self.person, event)
        self.events.append(event)

    def finish(self) -> Person:
        """The person that it all leads to."""
        return self.person


def dead_link() -> Refusal:
    """For a mistyped link and a replaced one alike."""
    message = "this private link does not work: it is incomplete, or it was replaced"
    return Refusal("not_allowed", message, "link_replaced")


def join(draft: Draft, cookie: Credential, link: Credential) -> None:
    """Let a browser in by a private link."""
    browsers = draft.person.browsers
    if all(each.link != link.hash for each in browsers.values()):
        raise dead_link()
    if cookie.hash in browsers:
        return
    if len(browsers) >= MAX_BROWSERS:
        message = f"{MAX_BROWSERS} browsers have these places already: replace the private link"
        raise Refusal("not_allowed", message, "many_browsers")
    draft.emit(BrowserJoined(cookie.hash))


def keep(draft: Draft, cookie: Credential, reports: Iterable[Report]) -> None:
    """Take in what a browser reports, and give it a pass for every member that is kept."""
    if cookie.hash not in draft.person.browsers:
        raise dead_link()
    before = draft.person.places
    places = dict(before)
    for report in reports:
        place = places.get(report.id) or Place(report.id, hidden=report.company is None)
        places[report.id] = _updated(place, report)
    kept = _worth_keeping(places.values())
    changed = [place for place in kept.values() if place != before.get(place.id)]
    dropped = [each for each in before if each not in kept]
    if changed or dropped:
        draft.emit(PlacesKept(changed, dropped))
    if new := draft.person.members() - set(draft.person.browsers[cookie.hash].passes.values()):
        draft.emit(PassesGiven(cookie.hash, {cookie.pass_for(each).hash: each for each in new}))


def show_link(draft: Draft, cookie: Credential) -> None:
    """No link works until a browser has asked for it."""
    person = draft.person
    if person.browsers[cookie.hash].link is None:
        draft.emit(LinkShown(cookie.hash, cookie.link(person.links_replaced).hash))


def replace_link(draft: Draft, cookie: Credential) -> None:
    """The first browser stays, so that whoever steals a link cannot shut its owner out."""
    draft.emit(LinkReplaced(sorted({draft.person.first, cookie.hash})))


def _updated(place: Place, report: Report) -> Place:
    new = (key for key in report.keys if key not in place.keys)
    hidden = place.hidden and report.at <= place.at if report.hidden is None else report.hidden
    return replace(
        place,
        keys=(*dict.fromkeys(new), *place.keys)[:MAX_KEYS],
        at=max(place.at, report.at),
        company=report.company or place.company,
        hidden=hidden,
    )


def _worth_keeping(places: Iterable[Place]) -> dict[str, Place]:
    """Games alone with bots have a limit of their own, so that they push out no club's table."""
    ranked = sorted((each for each in places if each.keys), key=lambda p: (p.hidden, -p.at))
    spare = {each.id for each in [p for p in ranked if p.company == "bots"][MAX_PLACES_WITH_BOTS:]}
    return {each.id: each for each in [p for p in ranked if p.id not in spare][:MAX_PLACES]}
