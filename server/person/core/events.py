"""What a person's log holds, and how each event changes the state."""

from collections.abc import Callable
from functools import cache
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from rebelote.server.ids import MemberId

from .state import Browser, Former, Key, Person, Place, with_keys


class _Event(Struct, frozen=True, array_like=True, tag=True):
    pass


class BrowserJoined(_Event, frozen=True):
    """If it was here already, its circle and this one become one."""

    browser: str
    circle: int = 0
    formers: tuple[Former, ...] = ()


class PlacesKept(_Event, frozen=True):
    places: list[Place]
    dropped: list[str]


class PassesGiven(_Event, frozen=True):
    browser: str
    passes: dict[str, MemberId]


class LinkShown(_Event, frozen=True):
    browser: str
    link: str | None
    """None once the browser has left."""


class LinkReplaced(_Event, frozen=True):
    kept: list[str]
    """The browsers that stay."""
    by: str = ""


Event: TypeAlias = BrowserJoined | PlacesKept | PassesGiven | LinkShown | LinkReplaced


def start(event: Event) -> Person | None:
    """What a log's first event is applied to."""
    return Person(event.browser, {}) if isinstance(event, BrowserJoined) else None


def apply(person: Person, event: Event) -> Person:
    match event:
        case BrowserJoined(browser, circle, formers):
            if known := person.browsers.get(browser):
                return _merged(person, *sorted((known.circle, circle)))
            return _with(person, browser, Browser(circle=circle, formers=formers))
        case PlacesKept(places, dropped):
            every = person.places | {place.id: place for place in places}
            return _with_places(person, {id_: every[id_] for id_ in every if id_ not in dropped})
        case PassesGiven(browser, passes):
            held = person.browsers[browser]
            return _with(person, browser, replace(held, passes=held.passes | passes))
        case LinkShown(browser, link):
            return _with(person, browser, replace(person.browsers[browser], link=link))
        case LinkReplaced(kept, by):
            browsers = {each: replace(person.browsers[each], link=None) for each in kept}
            person = replace(person, browsers=browsers, links_replaced=person.links_replaced + 1)
            if by:
                person = _with(person, by, replace(browsers[by], formers=()))
            return person if by in ("", person.first) else _set_apart(person, by)


def _set_apart(person: Person, cookie: str) -> Person:
    """The first browser cannot be shut out, but it loses what this one brought or will bring."""
    browser, circle = person.browsers[cookie], person.links_replaced
    person = _with(person, cookie, replace(browser, circle=circle))
    return _moved(person, circle, lambda key: key.by == cookie or 0 < key.circle == browser.circle)


def _merged(person: Person, circle: int, other: int) -> Person:
    for cookie, browser in person.browsers.items():
        if browser.circle == other:
            person = _with(person, cookie, replace(browser, circle=circle))
    return _moved(person, circle, lambda key: key.circle == other)


def _moved(person: Person, circle: int, moves: Callable[[Key], bool]) -> Person:
    places = with_keys(
        person.places.values(),
        lambda keys: (replace(key, circle=circle) if moves(key) else key for key in keys),
    )
    return _with_places(person, {place.id: place for place in places})


def _with(person: Person, cookie: str, browser: Browser) -> Person:
    return replace(person, browsers=person.browsers | {cookie: browser})


def _with_places(person: Person, places: dict[str, Place]) -> Person:
    """A pass goes with the last key by which its browser could be that member."""
    person = replace(person, places=places)
    members_of = cache(person.members)
    for cookie, browser in person.browsers.items():
        members = members_of(browser.circle)
        passes = {each: member for each, member in browser.passes.items() if member in members}
        person = _with(person, cookie, replace(browser, passes=passes))
    return person
