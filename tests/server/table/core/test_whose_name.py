"""All of one person's names go, and nobody else's."""

import msgspec
import pytest

from rebelote.server.core.name_register import NameRegister
from rebelote.server.table.core import events
from rebelote.server.table.core.erasure import TableEraser, TableRegister
from rebelote.server.table.core.options import Options
from rebelote.server.table.core.state import HostAction, Human, Member, News, Ousted, Setup
from rebelote.server.table.core.titles import retitled
from tests.server.table.core.model import Model


def opened(title=""):
    return events.Opened(
        Setup(Options(name=title), {"host": Member("host", "")}, "host", "host", "")
    )


def named(member, name):
    return events.MemberChanged(Member(member, name))


def claim(loser, name, heir, heir_name):
    lost = Ousted(loser, name, 0, False, loser, heir, heir_name)
    return [named(heir, heir_name), events.SeatLost(lost), named(heir, name)]


def erased(member, story, title=""):
    """The story, after the table's opening, without that member's names."""
    register, story = TableRegister(), [opened(title), *story]
    for event in story:
        register.read(event)
    register.close({})
    person = register.person([member])
    first, *rest = map(TableEraser(register, person, register.pseudonym_for(person)).edit, story)
    return first.setup.options.name if title else rest


def test_a_name_stays_where_it_was_someone_elses():
    def story(first, later):
        deed, other = HostAction(first, "removed", "Marie-Claire"), HostAction("Marie", "seats")
        return [
            named("a", first),
            named("c", "Marie-Claire"),
            events.Told("c", News("nudged", first)),
            events.HostActionsChanged((deed,), ()),
            named("a", later),
            named("b", "Marie"),
            events.Told("c", News("nudged", "Marie")),
            events.HostActionsChanged((deed,), (deed, other)),
        ]

    assert erased("a", story("Marie", "Zoé")) == story("Anon 1", "Anon 1")


@pytest.mark.parametrize("who", ["phone", "laptop"])
@pytest.mark.parametrize("typed", ["Marie (2)", "Maman"])
def test_whoever_was_vouched_for_and_kept_the_seats_name_is_the_same_person(who, typed):
    story = [
        events.MemberChanged(Member("host", "Ben", ("worker",))),
        events.SeatChanged(1, Human("host")),
        named("phone", "Mary"),
        events.SeatChanged(0, Human("phone")),
        named("phone", "Marie"),
        *claim("phone", "Marie", "laptop", typed),
    ]
    assert b"Ma" not in msgspec.json.encode(erased(who, story))


def test_a_stranger_who_held_a_seat_for_a_while_shares_only_the_name_that_came_with_it():
    def story(marie, lent, bob):
        lost = Ousted("marie", marie, 0, False, "marie", "bob", bob)
        return [
            named("marie", marie),
            named("bob", bob),
            events.SeatLost(lost),
            named("bob", lent),
            events.Told("bob", News("seat_returned", marie)),
            events.SeatRegained("marie"),
            named("bob", bob),
        ]

    told = story("Marie", "Marie", "Bob")
    assert erased("marie", told) == story("Anon 1", "Anon 1", "Bob")
    assert erased("bob", told) == story("Marie", "Anon 1", "Anon 1")


def test_a_pseudonym_is_one_that_nobody_has_had():
    story = [named("a", "anon 1"), named("a", "Anne"), named("b", "Ben")]
    assert erased("b", story)[-1] == named("b", "Anon 2")


def test_only_someone_who_has_had_a_seat_changes_the_tables_name():
    visit = [named("a", "Club")]
    assert erased("a", visit, "Club du jeudi") == "Club du jeudi"
    seated = [*visit, events.SeatChanged(0, Human("a"))]
    assert erased("a", seated, "Club du jeudi") == "Anon 1 du jeudi"


@pytest.mark.parametrize(
    ("title", "name", "others", "expected"),
    [
        ("Chez MARIE", "Marie", [], "Chez Anon 1"),
        ("Marie’s table, d'Marie", "Marie", [], "Anon 1’s table, d'Anon 1"),
        ("Les mariés de Marie-Claire", "Mari", [], "Les mariés de Marie-Claire"),
        ("Anne-Marie", "Marie", [], "Anne-Marie"),
        ("Marie Claire et Marie", "Marie", ["Marie Claire"], "Marie Claire et Anon 1"),
        ("Chez Marie", "Marie", ["marie"], "Chez Marie"),
        ("Chez (.*) \\1", "(.*)", [], "Chez Anon 1 \\1"),
        ("Chez ZOE, à Noël", "Zoé", [], "Chez Anon 1, à Noël"),
        ("Chez Marie Christine", "Marie-Christine", [], "Chez Anon 1"),
        ("Chez Marie", "Marie-Christine", [], "Chez Marie"),
        ("Chez Léa, famille Dupont", "Léa Dupont", [], "Chez Anon 1, famille Anon 1"),
        ("Chez Léa Dupont", "Léa Dupont", ["Paul Dupont"], "Chez Anon 1"),
        ("Léa et les Dupont", "Léa Dupont", ["Paul Dupont"], "Anon 1 et les Dupont"),
        ("Le club des amis", "Jo des Bois", [], "Le club des amis"),
        ("Chez Jo", "Jo (2)", [], "Chez Anon 1"),
        ("Chez Jo", "Jo (2)", ["Jo"], "Chez Jo"),
        ("Chez İpek ß", "ipek", [], "Chez Anon 1 ß"),
        ("Chez Anon 1", "1", [], "Chez Anon 1"),
        (f"Jo {'x' * 37}", "Jo", [], f"Anon 1 {'x' * 33}"),
    ],
)
def test_a_title_loses_the_name_only_where_it_stands_whole(title, name, others, expected):
    assert retitled(title, [name], "Anon 1", others) == expected


def test_a_name_is_found_whole_however_it_is_typed():
    register = NameRegister()
    for member, name in (("a", "Zoé"), ("b", "Zoé (2)"), ("c", "zoé")):
        register.note(member, name)
    assert register.called(" ZOE\u0301  (2)") == [{"b"}]
    assert register.called("Zoé") == [{"a"}, {"c"}]
    assert register.called("Zo") == []


def test_moves_and_a_take_back_keep_their_makers_name_until_it_is_erased():
    table = Model(take_backs=True).start("Anne", "Zephyrine")
    for _ in range(9):
        table.step()
    table.send("Zephyrine", "take_back")
    table.send("Anne", "agree", yes=True)
    table.send("Zephyrine", "rename", name="Quitterie")

    def names():
        view = table.view("Anne")
        return {each["name"] for each in (*view["made_by"].values(), view["taken_back"])}

    assert names() == {"Zephyrine"}
    table.send("Zephyrine", "stand")
    register = TableRegister()
    for event in table.events:
        register.read(event)
    register.close({})
    eraser = TableEraser(register, register.person(["Zephyrine"]), "Anon 1")
    for event in table.events:
        eraser.edit(event)
    _, table.table = eraser.conclude()
    assert names() == {"Anon 1"}
