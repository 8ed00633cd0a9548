"""A seat belongs to its player: takeovers, and taking a seat back. Pure logic."""

import itertools

import pytest

from rebelote.server.table.core.play.duties import TakeoverRipens
from tests.server.table.core.model import Model, claim, oust, refused


def test_a_seat_moves_with_its_name_role_and_cards_once_everyone_present_agrees():
    table = Model().start("Anne", "Ben", "Chloé")
    with refused("seat_taken", "player_is_here"):
        claim(table, "Phone", 0)
    cards = table.view("Anne")["cards"]
    table.leave("Anne")
    table.wait(20)
    claim(table, "Phone", 0, "Ben")
    assert table.view("Phone")["requests"][0]["agreed"] == [1]
    assert "cards" not in table.view("Phone")
    table.send("Chloé", "answer", member="Phone", yes=True)
    assert table.you("Phone") == {"id": "Phone", "name": "Anne", "host": True, "seat": 0}
    assert table.view("Phone")["cards"] == cards
    assert "cards" not in table.view("Anne")


def test_a_claim_waits_until_the_player_has_been_away_20_seconds():
    table = Model().start("Anne", "Ben")
    table.leave("Anne")
    table.wait(5)
    claim(table, "Zoe", 0, "Ben")
    assert table.due()[TakeoverRipens("Zoe", deserted=False)] == 15
    table.wait(14)
    assert table.seats()[0] == "Anne"
    table.wait(1)
    assert table.seats()[0] == "Zoe"


def test_a_player_who_only_reloads_keeps_her_seat_and_the_claimant_is_told():
    table = Model().start("Anne", "Ben")
    table.leave("Anne")
    claim(table, "Zoe", 0, "Ben")
    table.arrive("Anne")
    table.wait(600)
    assert table.seats()[0] == "Anne"
    assert table.you("Zoe")["news"] == {"kind": "player_back", "name": "Anne"}


def test_a_voter_is_left_out_only_after_20_seconds_away():
    table = Model().start("Anne", "Ben", "Chloé")
    table.leave("Chloé")
    table.wait(100)
    claim(table, "Zoe", 2, "Anne")
    table.leave("Ben")
    table.wait(19)
    table.arrive("Ben")
    table.leave("Ben")
    table.wait(19)
    assert table.seats()[2] == "Chloé"
    table.wait(1)
    assert table.seats()[2] == "Zoe"


def test_an_outage_is_nobodys_absence():
    table = Model().start("Anne")
    table.leave("Anne")
    table.wait(600)
    table.outage(ended_seconds_ago=2)
    claim(table, "Zoe", 0)
    assert table.due() == {TakeoverRipens("Zoe", deserted=True): 58}


def test_a_refusal_is_told_with_its_author():
    table = Model().start("Anne", "Ben")
    table.leave("Anne")
    claim(table, "Zoe", 0)
    table.send("Ben", "answer", member="Zoe", yes=False)
    assert table.you("Zoe")["news"] == {"kind": "refused", "name": "Ben"}


def test_a_deserted_table_needs_no_voter_keeps_its_score_and_deals_afresh():
    table = Model().start("Anne", "Ben", "Chloé", "Dan")
    table.finish_hand()
    table.send("Anne", "deal")
    table.step()
    before = table.view("Anne")
    for player in ("Anne", "Ben", "Chloé"):
        table.leave(player)
    table.wait(30)
    table.leave("Dan")
    claim(table, "Anne's phone", 0)
    claim(table, "Ben's phone", 1)
    table.wait(59)
    assert table.seats()[0] == "Anne"
    table.wait(1)

    view = table.view("Anne's phone")
    assert (view["phase"], view["hand"], view["afresh"]) == ("bidding", 3, True)
    assert [view[key] for key in ("score", "dealer", "sheet")] == [
        before[key] for key in ("score", "dealer", "sheet")
    ]
    assert view["cards"] != before["cards"][:5]
    assert table.table.proof.hash == before["next_hash"]

    assert table.seats()[1] == "Ben"
    table.send("Anne's phone", "answer", member="Ben's phone", yes=True)
    assert table.view("Ben's phone")["hand"] == 3
    table.finish_hand()
    assert list(table.view("")["sheet"]) == ["1", "3"]
    assert table.records[3]["match"] == {"number": 1, "hand": 2}


def test_a_table_deserted_between_hands_is_not_dealt():
    table = Model().start("Anne")
    table.finish_hand()
    oust(table, "Anne", "Phone")
    assert (table.view("Phone")["phase"], table.view("Phone")["hand"]) == ("hand_over", 1)


def test_the_token_that_lost_a_seat_has_it_back_by_asking_with_its_name_and_role():
    table = Model().start("Anne", "Ben")
    cards = table.view("Anne")["cards"]
    oust(table, "Anne", "Zoe", "Ben")
    with refused("not_allowed", "owner_stays"):
        table.send("Zoe", "remove", member="Anne")
    table.send("Zoe", "hand_over", member="Ben")
    assert table.you("Anne")["lost"] == {"seat": 0}

    claim(table, "Anne", 0)
    assert table.you("Anne") == {"id": "Anne", "name": "Anne", "host": True, "seat": 0}
    assert table.view("Anne")["cards"] == cards
    assert table.you("Zoe")["news"] == {"kind": "seat_returned", "name": "Anne"}
    assert "cards" not in table.view("Zoe")
    with refused("seat_taken"):
        claim(table, "Zoe", 0)


def test_the_earliest_holder_has_the_best_right():
    table = Model().start("Anne", "Ben")
    oust(table, "Anne", "Zoe", "Ben")
    oust(table, "Zoe", "Yves", "Ben")
    oust(table, "Yves", "Xavier", "Ben")
    claim(table, "Zoe", 0)
    assert table.seats()[0] == "Zoe"
    assert "lost" not in table.you("Yves")
    claim(table, "Anne", 0)
    assert (table.seats()[0], table.names()[0]) == ("Anne", "Anne")
    assert "lost" not in table.you("Zoe")


def test_a_run_of_claims_does_not_push_out_the_first_holder():
    table = Model().start("Anne", "Ben")
    names = ["Anne", *(f"Stranger {number}" for number in range(100))]
    for player, claimant in itertools.pairwise(names):
        oust(table, player, claimant, "Ben")
    assert len(table.table.setup.ousted) == 64
    claim(table, "Anne", 0)
    assert table.seats()[0] == "Anne"


@pytest.mark.parametrize(("then", "seat"), [("moves", 2), ("stands", 0), ("makes way", 1)])
def test_a_claimant_cannot_shake_off_the_player_by_leaving_the_seat(then, seat):
    table = Model()
    table.send("Anne", "sit", seat=0)
    oust(table, "Anne", "Zoe")
    table.send("Zoe", "sit", seat=2) if then == "moves" else table.send("Zoe", "stand")
    if then == "makes way":
        table.send("Yves", "sit", seat=0)
    claim(table, "Anne", 0)
    assert table.you("Anne") == {"id": "Anne", "name": "Anne", "host": True, "seat": seat}
    assert {*table.seats()} - {None, "Anne"} == ({"Yves"} if then == "makes way" else set())


def test_a_claimant_is_held_to_the_players_team():
    table = Model().start("Anne")
    table.finish_hand()
    oust(table, "Anne", "Zoe")
    with refused("wrong_phase", "teams_fixed"):
        table.send("Zoe", "sit", seat=1)


def test_an_old_token_takes_no_seat_from_a_bystander():
    table = Model().start("Anne", "Ben", "Chloé", "Dan")
    oust(table, "Ben", "Tablet", "Anne", "Chloé", "Dan")
    table.send("Tablet", "stand")
    table.send("Yves", "sit", seat=1)
    table.send("Anne", "admit", seat=1)
    assert "lost" not in table.you("Ben")
    with refused("seat_taken"):
        claim(table, "Ben", 1)


def test_taking_one_seat_back_leaves_the_right_to_another():
    table = Model()
    table.send("Anne", "sit", seat=0)
    table.send("Zoe", "sit", seat=1)
    oust(table, "Zoe", "Tablet", "Anne")
    table.send("Tablet", "stand")
    oust(table, "Anne", "Tablet")
    claim(table, "Zoe", 1)
    claim(table, "Anne", 0)
    assert (table.seats()[:2], table.you("Anne")["host"]) == (["Anne", "Zoe"], True)


def test_nobody_who_had_the_role_since_can_take_it_from_its_owner():
    table = Model().start("Anne", "Ben")
    oust(table, "Anne", "Zoe", "Ben")
    table.send("Zoe", "hand_over", member="Ben")
    oust(table, "Ben", "Tablet", "Zoe")
    claim(table, "Anne", 0)
    claim(table, "Ben", 1)
    assert (table.seats()[:2], table.you("Anne")["host"]) == (["Anne", "Ben"], True)


@pytest.mark.parametrize("loses_again", [False, True])
def test_an_owner_who_has_sat_elsewhere_or_lost_that_seat_too_has_her_role_back(loses_again):
    table = Model()
    table.send("Anne", "sit", seat=0)
    oust(table, "Anne", "Zoe")
    table.send("Anne", "sit", seat=2)
    if loses_again:
        oust(table, "Anne", "Tablet", "Zoe")
    claim(table, "Anne", table.you("Anne")["lost"]["seat"])
    assert table.you("Anne")["host"]
    assert table.you("Anne")["seat"] == (0 if loses_again else 2)


def test_an_owner_who_is_back_is_told_what_the_claimant_did_and_can_undo_a_removal():
    table = Model().start("Anne", "Ben")
    oust(table, "Anne", "Zoe", "Ben")
    table.send("Zoe", "remove", member="Ben")
    table.send("Zoe", "remove", member="Troll")
    assert "meanwhile" not in table.you("Zoe")
    table.send("Zoe", "noted")
    claim(table, "Anne", 0)
    assert [deed.get("name") for deed in table.you("Anne")["meanwhile"]] == ["Ben", None]
    table.send("Anne", "reinstate", member="Ben")
    assert (table.seats()[:2], table.table.setup.removed) == (["Anne", "Ben"], ("Troll",))


def test_a_player_in_a_new_browser_has_the_hands_that_she_played():
    table = Model().start("Anne", "Ben")
    table.finish_hand()
    oust(table, "Ben", "Phone", "Anne")
    assert table.view("")["lineups"]["1"]["players"][1] == {"name": "Ben", "id": "Phone"}


def sat_out():
    """Anne hosts with no seat, and has come back in an empty browser."""
    table = Model()
    table.send("Ben", "sit", seat=1)
    table.leave("Anne")
    table.wait(60)
    return table


@pytest.mark.parametrize("sits", [False, True])
def test_a_host_who_sat_out_has_her_name_and_role_in_a_new_browser(sits):
    table = sat_out()
    assert table.view("Phone")["host_away"]
    if sits:
        table.send("Phone", "sit", seat=0)
    table.send("Phone", "ask_role")
    assert not table.you("Phone")["host"]
    table.send("Ben", "answer", member="Phone", yes=True)
    you = table.you("Phone")
    assert (you["name"], you["host"], "seat" in you, "limited" in you) == (
        "Anne",
        True,
        sits,
        False,
    )

    assert table.you("Anne")["lost"] == {}
    table.send("Anne", "ask_role")
    assert table.you("Anne") == {"id": "Anne", "name": "Anne", "host": True}
    assert table.names()[0] == ("Phone" if sits else None)


def test_the_role_is_claimed_only_from_a_host_who_is_away_and_has_no_seat():
    table = sat_out()
    table.send("Phone", "ask_role")
    table.arrive("Anne")
    assert table.you("Phone")["news"] == {"kind": "player_back", "name": "Anne"}
    with refused("not_allowed", "player_is_here"):
        table.send("Phone", "ask_role")
    table.send("Anne", "sit", seat=0)
    table.leave("Anne")
    with refused("not_allowed", "player_is_here"):
        table.send("Phone", "ask_role")


def test_a_host_with_no_seat_may_refuse_a_claim():
    table = Model()
    table.send("Ben", "sit", seat=1)
    table.leave("Ben")
    claim(table, "Zoe", 1)
    table.send("Anne", "answer", member="Zoe", yes=False)
    table.wait(60)
    assert table.seats()[1] == "Ben"
