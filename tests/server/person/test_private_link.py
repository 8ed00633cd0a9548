"""The link that takes a person's places to another browser, and replacing it."""

import pytest
from websockets.exceptions import ConnectionClosed

from harness.bare import new_table, next_of, visit
from harness.servers import Server
from harness.tournaments import turned_down
from rebelote.server.person.core.decide import MAX_BROWSERS, MAX_PLACES_WITH_BOTS
from rebelote.server.person.core.protocol import MAX_KEYS, MAX_PLACES
from tests.support.browsers import Browser, place


@pytest.fixture
def phone(server):
    browser = Browser(server)
    browser.sync(place())
    return browser


def test_linked_browsers_share_what_each_had_and_what_comes_later(server, phone):
    laptop = Browser(server)
    laptop.sync(place())
    both = phone.places().keys() | laptop.places().keys()
    link = phone.link()
    assert phone.link() == link
    joined = laptop.sync(join=link)
    assert laptop.sync(join=link) == joined
    later = place()
    laptop.sync(later)
    assert phone.places().keys() == laptop.places().keys() == both | {later["id"]}
    assert phone.pass_at(later["id"]) != laptop.pass_at(later["id"])


def test_replacing_ends_the_link_and_its_browsers_with_their_sockets_on_any_worker(
    tmp_path, redis_server
):
    flags = "--redis-url", redis_server.url, "--redis-prefix", tmp_path.name[-20:]
    with Server(tmp_path / "a", *flags) as one, Server(tmp_path / "b", *flags) as other:
        table, phone = new_table(one), Browser(one)
        phone.sync(place(table["id"], table["token"]))
        link, thief = phone.link(), phone.invite()
        stolen, own = thief.pass_at(table["id"]), phone.pass_at(table["id"])
        with visit(other, table, token=stolen) as tab, visit(other, table, token=own) as own_tab:
            assert tab.welcome["view"]["you"]["host"]
            assert phone.link("replace") != link
            with pytest.raises(ConnectionClosed, match=r"1012.*link_replaced"):
                next_of(tab, "nothing")
            own_tab.send('{"type": "ping"}')
            assert next_of(own_tab, "pong")
        with visit(other, table, token=stolen) as tab:
            assert not tab.welcome["view"]["you"]["host"]
        assert thief.sync() == {}
        with turned_down(403, "not_allowed", "link_replaced"):
            thief.sync(join=link)
        assert table["id"] in phone.invite().places()


def test_whoever_stole_the_link_cannot_shut_the_first_browser_out(phone):
    thief, before = phone.invite(), phone.places()
    thiefs_link = thief.link("replace")
    assert phone.places() == before
    phone.link("replace")
    assert thief.sync() == {}
    with turned_down(403, "not_allowed", "link_replaced"):
        thief.sync(join=thiefs_link)


def test_places_that_came_by_a_link_cannot_be_put_out_of_its_reach(server, phone):
    (club,) = phone.places()
    thief, den = phone.invite(), Browser(server)
    stolen = place(club, thief.pass_at(club))
    den.sync(place(), stolen)
    thief.sync(stolen, join=den.link())
    assert club not in den.places()


def test_a_browser_that_joins_another_leaves_no_working_link_behind(server, phone):
    laptop = Browser(server)
    laptop.sync(place())
    earlier = laptop.link()
    laptop.sync(join=phone.link())
    with turned_down(403, "not_allowed", "link_replaced"):
        Browser(server).sync(join=earlier)


@pytest.mark.parametrize("link", ["", "cut-short", f"p-{'A' * 44}"])
def test_a_dead_link_costs_a_browser_nothing(phone, link):
    before = phone.sync()
    with turned_down(403, "not_allowed", "link_replaced"):
        phone.sync(join=link)
    assert phone.sync() == before


def test_replacing_makes_room_for_more_browsers(phone):
    for _ in range(MAX_BROWSERS - 1):
        phone.invite()
    with turned_down(403, "not_allowed", "many_browsers"):
        phone.invite()
    phone.link("replace")
    assert phone.invite().places()


def works(server, table, token):
    with visit(server, table, token=token) as tab:
        return tab.welcome["view"]["you"]["host"]


def host_of_a_table(server):
    table, browser = new_table(server), Browser(server)
    browser.sync(place(table["id"], table["token"]))
    return table, browser


def test_a_join_costs_the_other_devices_nothing_and_replacing_still_reaches_them(server, phone):
    table, laptop = host_of_a_table(server)
    tablet = laptop.invite()
    before, own = tablet.places(), laptop.pass_at(table["id"])
    laptop.sync(join=phone.link())
    assert tablet.places() == before
    for token in (own, *(each.pass_at(table["id"]) for each in (laptop, tablet, phone))):
        assert works(server, table, token)
    laptop.link("replace")
    assert tablet.sync() == {}


@pytest.mark.parametrize("meanwhile", ["nothing", "shut out", "sender moves", "victim moves"])
def test_replacing_takes_back_what_was_brought_to_a_strangers_link(server, phone, meanwhile):
    sender, (table, victim), den = phone, host_of_a_table(server), Browser(server)
    den.sync(place())
    victim.sync(join=sender.link())
    stolen = sender.pass_at(table["id"])
    sender.sync(place(table["id"], stolen), place(token=stolen))
    assert works(server, table, stolen)
    if meanwhile == "shut out":
        sender.link("replace")
    elif meanwhile != "nothing":
        (sender if meanwhile == "sender moves" else victim).sync(join=den.link())

    victim.link("replace")
    victim.sync(later := place())
    assert not works(server, table, stolen)
    accomplice = sender.invite()
    assert works(server, table, victim.invite().pass_at(table["id"]))
    accomplice.link("replace")
    for each in (sender, accomplice, den):
        assert not each.places().keys() & {table["id"], later["id"]}
    assert works(server, table, victim.pass_at(table["id"]))


def test_the_first_browser_shares_again_by_opening_the_new_link(phone):
    laptop = phone.invite()
    laptop.sync(place())
    link = laptop.link("replace")
    assert (len(phone.places()), len(laptop.places())) == (1, 2)
    phone.sync(place(), join=link)
    assert len(phone.places()) == len(laptop.places()) == 3


def junk(place_id=None):
    keys = [place()["keys"][0] for _ in range(MAX_KEYS)]
    return place(place_id, at=9, company="people") | {"keys": keys}


def test_no_browser_pushes_out_what_another_brought(server, phone):
    laptop, thief = phone.invite(), phone.invite()
    phone.sync(*(place() for _ in range(MAX_PLACES_WITH_BOTS)))
    laptop.sync(place())

    def passes():
        return {key["pass"] for each in phone.places().values() for key in each["keys"]}

    before, ids = passes(), [*phone.places()]
    thief.sync(*(junk(each) | {"company": "bots"} for each in ids))
    thief.sync(*(place(at=9, company="people") for _ in range(MAX_PLACES)))
    assert before < passes()


def test_a_list_that_linked_browsers_have_filled_is_emptied_by_replacing(phone):
    thief, laptop = phone.invite(), phone.invite()
    for _ in range(2):
        thief.sync(*(junk() for _ in range(MAX_PLACES // 2)))
    own, other = place(), place()
    assert other["id"] not in laptop.places(other)
    assert own["id"] in phone.places(own)
    phone.link("replace")
    assert len(phone.invite().places(other)) == 3
