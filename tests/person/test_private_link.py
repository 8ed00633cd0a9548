"""The link that takes a person's places to another browser, and replacing it."""

import pytest
from websockets.exceptions import ConnectionClosed

from rebelote.server.person.decide import MAX_BROWSERS
from tests.limits.bare import new_table, next_of, visit
from tests.support.browsers import Browser, place
from tests.support.servers import Server
from tests.support.tournaments import turned_down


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
