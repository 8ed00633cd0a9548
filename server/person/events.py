"""What a person's log holds, and how each event changes the state."""

from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from rebelote.server.table.state import MemberId

from .state import Browser, Person, Place


class _Event(Struct, frozen=True, array_like=True, tag=True):
    pass


class BrowserJoined(_Event, frozen=True):
    browser: str


class PlacesKept(_Event, frozen=True):
    places: list[Place]
    dropped: list[str]


class PassesGiven(_Event, frozen=True):
    browser: str
    passes: dict[str, MemberId]


class LinkShown(_Event, frozen=True):
    browser: str
    link: str


class LinkReplaced(_Event, frozen=True):
    kept: list[str]
    """The browsers that stay."""


Event: TypeAlias = BrowserJoined | PlacesKept | PassesGiven | LinkShown | LinkReplaced


def start(event: Event) -> Person | None:
    """What a log's first event is applied to."""
    return Person(event.browser, {}) if isinstance(event, BrowserJoined) else None


def apply(person: Person, event: Event) -> Person:
    """The person after the event."""
    match event:
        case BrowserJoined(browser):
            return _with(person, browser, Browser())
        case PlacesKept(places, dropped):
            every = person.places | {place.id: place for place in places}
            return _with_places(person, {id_: every[id_] for id_ in every if id_ not in dropped})
        case PassesGiven(browser, passes):
            held = person.browsers[browser]
            return _with(person, browser, replace(held, passes=held.passes | passes))
        case LinkShown(browser, link):
            return _with(person, browser, replace(person.browsers[browser], link=link))
        case LinkReplaced(kept):
            browsers = {each: replace(person.browsers[each], link=None) for each in kept}
            return replace(person, browsers=browsers, links_replaced=person.links_replaced + 1)


def _with(person: Person, cookie: str, browser: Browser) -> Person:
    return replace(person, browsers=person.browsers | {cookie: browser})


def _with_places(person: Person, places: dict[str, Place]) -> Person:
    """A pass goes with the last place at which its member was kept."""
    person = replace(person, places=places)
    members = person.members()
    for cookie, browser in person.browsers.items():
        passes = {each: member for each, member in browser.passes.items() if member in members}
        person = _with(person, cookie, replace(browser, passes=passes))
    return person
