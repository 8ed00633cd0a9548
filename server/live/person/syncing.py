"""Bringing a browser and its person's log level with each other."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Final, NamedTuple

from rebelote.server import ids
from rebelote.server.live.hub import Hub
from rebelote.server.live.tournament.tournament_log import tournament_log
from rebelote.server.log.formats import Snapshot
from rebelote.server.log.log import Log
from rebelote.server.log.replica import Replica, start_log
from rebelote.server.person import decide
from rebelote.server.person.credentials import PREFIX, Credential, read_credential
from rebelote.server.person.decide import Draft, Report
from rebelote.server.person.events import BrowserJoined
from rebelote.server.person.protocol import KeptKey, KeptPlace, Sync, Synced
from rebelote.server.person.state import Key, Person, Place
from rebelote.server.refusals import Refusal
from rebelote.server.stores.interface import Store
from rebelote.server.table.state import MemberId
from rebelote.server.tournament.views import roles

from .person_log import PERSON, load_person

_READS_PER_WRITE: Final = 10


class _Known(NamedTuple):
    """A browser, and its person."""

    cookie: Credential
    head: Snapshot[Person]


async def sync(
    hub: Hub, address: str, cookie: Credential | None, asked: Sync
) -> tuple[Credential | None, Synced]:
    """The cookie that the browser is to have, if any, and its answer. Raises `Refusal`."""
    store = hub.services.store
    known = await _recognise(store, cookie)
    if asked.browser and not (known and known.cookie.hash == asked.browser):
        return None, {}
    link = read_credential(asked.join)
    if asked.join is not None and not link:
        raise decide.dead_link()
    # Only the first browser takes its places along: another could put them out of its reach.
    is_leaving = known and link and link.log_id != known.cookie.log_id
    left = known if known and is_leaving and known.cookie.hash == known.head.state.first else None
    members = _members_named(asked, left if is_leaving else known)
    reports = [*_reports(asked, members)]
    if not (known or link or any(report.keys for report in reports)):
        return None, {}

    if left:
        reports += (_as_report(place) for place in left.head.state.places.values())
    kept = sum(len(place.keys) for place in known.head.state.places.values()) if known else 0
    hub.gate.places.spend(address, len(reports) + bool(asked.link) + kept // _READS_PER_WRITE)
    if is_leaving or not known:
        hub.gate.new_browsers.spend(address)
        known = await (_invited(store, link) if link else _begin(hub))

    person = await _commit(hub, known, link, asked, reports)
    await store.touch(known.cookie.log_id)
    if left:  # Or a link that it gave earlier would work on, with nobody to replace it.
        await store.upkeep.delete(left.cookie.log_id, tombstones=True)
    return known.cookie, await _answer(hub, known.cookie, person, asked, members)


async def _recognise(store: Store, cookie: Credential | None) -> _Known | None:
    head = await load_person(store, cookie.log_id) if cookie else None
    return _Known(cookie, head) if cookie and head and cookie.hash in head.state.browsers else None


def _members_named(asked: Sync, known: _Known | None) -> dict[str, MemberId]:
    """By token. Another browser's pass counts for nothing, or it would outlive its link."""
    passes = known.head.state.browsers[known.cookie.hash].passes if known else {}
    members = {}
    for token in (key.token for place in asked.places for key in place.keys):
        shown = read_credential(token)
        if member := passes.get(shown.hash) if shown else ids.member_id(token):
            members[token] = member
    return members


def _reports(asked: Sync, members: dict[str, MemberId]) -> Iterator[Report]:
    now = int(time.time() * 1000)
    for place in asked.places:
        keys = tuple(
            Key(key.slot, members[key.token]) for key in place.keys if key.token in members
        )
        yield Report(place.id, keys, min(place.at, now), place.company, place.hidden)


def _as_report(place: Place) -> Report:
    return Report(place.id, place.keys, place.at, place.company, place.hidden or None)


async def _begin(hub: Hub) -> _Known:
    """The secret is always the server's choice, so nobody can plant one that they know."""
    hub.check_room()
    while True:
        cookie = Credential(PREFIX + ids.new_table_id(), ids.new_token())
        log = Log(PERSON, hub.services.store, cookie.log_id)
        if await start_log(log, hub.services.worker, BrowserJoined(cookie.hash)):
            return _Known(cookie, await log.load())


async def _invited(store: Store, link: Credential) -> _Known:
    if not (head := await load_person(store, link.log_id)):
        raise decide.dead_link()
    return _Known(Credential(link.log_id, ids.new_token()), head)


async def _commit(
    hub: Hub, known: _Known, link: Credential | None, asked: Sync, reports: list[Report]
) -> Person:
    def decision(draft: Draft) -> None:
        if link:
            decide.join(draft, known.cookie, link)
        decide.keep(draft, known.cookie, reports)
        if asked.link == "replace":
            decide.replace_link(draft, known.cookie)
        if asked.link:
            decide.show_link(draft, known.cookie)

    log = Log(PERSON, hub.services.store, known.cookie.log_id)
    replica = Replica(log, known.head, hub.services.worker, Draft, None)
    await replica.commit(decision)
    return replica.head.state


async def _answer(
    hub: Hub, cookie: Credential, person: Person, asked: Sync, members: dict[str, MemberId]
) -> Synced:
    store = hub.services.store
    tokens = {
        (place.id, members[key.token]): key.token
        for place in asked.places
        for key in place.keys
        if key.token in members
    }

    async def described(place: Place) -> KeptPlace:
        keys = []
        for key in await _best_first(hub, place):
            kept: KeptKey = {"slot": key.slot, "pass": str(cookie.pass_for(key.member))}
            if token := tokens.get((place.id, key.member)):
                kept["token"] = token
            if key.slot == "table" and (name := await store.guest_name(place.id, key.member)):
                kept["name"] = name
            keys.append(kept)
        return KeptPlace(
            id=place.id, keys=keys, at=place.at, company=place.company, hidden=place.hidden
        )

    places = sorted(person.places.values(), key=lambda place: -place.at)
    answer = Synced(
        browser=cookie.hash,
        places=await asyncio.gather(*map(described, places)),
        linked=len(person.browsers) > 1 or any(each.link for each in person.browsers.values()),
    )
    if asked.link:
        answer["link"] = str(cookie.link(person.links_replaced))
    return answer


async def _best_first(hub: Hub, place: Place) -> list[Key]:
    """A browser takes the first key of each slot, so that must be one which opens something."""
    if len({key.slot for key in place.keys}) < len(place.keys):
        with suppress(Refusal):
            if place.keys[0].slot == "table":
                lobby = (await hub.archive.table(place.id)).lobby
                holders = {lobby.host, *(player.id for player in lobby.players())}
                return sorted(place.keys, key=lambda key: key.member not in holders)
            working = roles((await tournament_log(hub.services.store, place.id).load()).state)
            served = {key.slot for key in place.keys if key.member in working}
            return [key for key in place.keys if key.member in working or key.slot not in served]
    return list(place.keys)
