"""The host's role while its owner is away, and knocks at a locked table. Pure logic."""

import pytest

from rebelote.server.table.core.play.duties import HostPasses
from tests.server.table.core.model import Model, refused


def lent_to_ben(*, owner_sits=True):
    table = Model()
    if owner_sits:
        table.send("Anne", "sit", seat=0)
    table.send("Ben", "sit", seat=1)
    table.leave("Anne")
    table.do(HostPasses("Anne"))
    return table


def test_a_lent_role_frees_its_owners_seat_only_after_ten_minutes_and_stays_hers():
    table = lent_to_ben()
    assert table.view("Ben")["owner"] == {"id": "Anne", "name": "Anne"}
    table.wait(599)
    with refused("not_allowed", "owner_seat_kept"):
        table.send("Ben", "remove", member="Anne")
    table.wait(1)
    table.send("Ben", "remove", member="Anne")
    assert table.seats()[0] is None
    table.send("Anne", "sit", seat=0)
    assert table.you("Anne")["host"]
    assert table.you("Anne")["meanwhile"] == [{"by": "Ben", "did": "freed_seat"}]
    assert "owner" not in table.view("Ben")


def test_an_owner_with_no_seat_cannot_be_removed_at_all():
    table = lent_to_ben(owner_sits=False)
    table.wait(6000)
    with refused("not_allowed", "owner_stays"):
        table.send("Ben", "remove", member="Anne")


def test_the_owner_is_told_what_was_changed_until_she_has_noted_it():
    table = lent_to_ben()
    table.send("Chloé", "sit", seat=2)
    table.send("Ben", "options", options={"locked": True})
    table.send("Ben", "remove", member="Chloé")
    table.send("Ben", "options", options={"target": 1001, "hints": False})
    table.send("Ben", "fill", level="easy")
    table.send("Ben", "swap", seat=1, other=2)
    table.send("Ben", "deal")
    table.send("Ben", "noted")
    assert "meanwhile" not in table.you("Ben")
    assert table.you("Anne")["meanwhile"] == [
        {"by": "Ben", "did": "removed", "name": "Chloé"},
        {"by": "Ben", "did": "options", "options": {"locked": True, "target": 1001}},
        {"by": "Ben", "did": "seats"},
        {"by": "Ben", "did": "started_match"},
    ]
    table.send("Anne", "noted", only="news")
    assert "meanwhile" in table.you("Anne")
    table.send("Anne", "noted")
    assert "meanwhile" not in table.you("Anne")


def test_many_actions_neither_pile_up_nor_hide_an_earlier_one():
    table = lent_to_ben()
    table.send("Ben", "options", options={"locked": True})
    for number in range(60):
        table.send(f"Guest {number}", "sit", seat=2)
        table.send("Ben", "remove", member=f"Guest {number}")
    deeds = table.you("Anne")["meanwhile"]
    assert (len(deeds), deeds[0]["options"]) == (21, {"locked": True})


def knockers(table):
    return [each["id"] for each in table.view("")["knocks"]] if "knocks" in table.view("") else []


def test_a_knocker_is_let_in_by_the_host_or_by_every_player_present():
    table = Model(locked=True).start("Anne", "Ben", "Chloé")
    table.knock("Zoe")
    table.knock("Yves")
    assert "requests" not in table.view("Ben")
    with refused("not_seated"):
        table.send("Zoe", "answer", member="Yves", yes=True)
    table.send("Anne", "answer", member="Zoe", yes=True)
    table.leave("Anne")
    table.send("Ben", "answer", member="Yves", yes=True)
    assert table.view("")["knocks"] == [{"id": "Yves", "name": "Yves", "agreed": [1]}]
    table.send("Chloé", "answer", member="Yves", yes=True)
    assert table.table.setup.let_in == ("Zoe", "Yves")


def test_a_locked_table_with_nobody_present_stays_shut():
    table = Model(locked=True).start("Anne")
    table.leave("Anne")
    table.knock("Zoe")
    table.wait(6000)
    assert knockers(table) == ["Zoe"]
    table.send("Anne", "options", options={"locked": False})
    assert (knockers(table), table.table.setup.let_in) == ([], ("Zoe",))


@pytest.mark.parametrize("has_cookie", [False, True])
def test_six_days_open_a_locked_table_only_if_none_of_its_people_has_a_cookie(has_cookie):
    table = Model(locked=True).start("Anne")  # As an earlier release left her.
    if has_cookie:
        table.leave("Anne")
        table.arrive("Anne")
    table.leave("Anne")
    table.wait(7 * 24 * 3600)
    table.knock("Zoe")
    assert knockers(table) == (["Zoe"] if has_cookie else [])


def test_knockers_cannot_crowd_out_a_claim():
    table = Model(locked=True).start("Anne", "Ben")
    for number in range(8):
        table.knock(f"Knocker {number}")
    with refused("not_allowed", "many_requests"):
        table.knock("One more")
    table.leave("Ben")
    table.send("Zoe", "ask", want="seat", seat=1)
    assert len(table.view("")["requests"]) == 1
