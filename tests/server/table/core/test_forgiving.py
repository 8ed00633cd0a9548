"""Take-backs, claims, abandoning and nudges. Pure logic."""

import pytest

from rebelote import rules
from rebelote.server.table.core.play.duties import BotMoves
from tests.server.table.core.model import Model, refused

FOUR = ("Anne", "Ben", "Chloé", "Dan")


def after_cards(cards, people=FOUR, **options):
    """Anne has taken, and led."""
    table = Model(**options).start(*people)
    for _ in range(1 + cards):
        table.step()
    return table


def game_of(view):
    return {key: value for key, value in view.items() if key not in ("ply", "taken_back")}


def test_a_take_back_waits_for_both_opponents_and_then_every_view_is_as_it_was():
    table = after_cards(0)
    before = {who: table.view(who) for who in (*FOUR, "Zoe")}
    for _ in range(3):
        table.step()
    ply = table.table.ply
    table.send("Anne", "take_back")
    asked = {"id": "Anne", "name": "Anne", "want": "take_back", "waiting": [1, 3], "cards": 3}
    assert table.view("Zoe")["proposal"] == asked
    with refused("not_allowed", "not_your_vote"):
        table.send("Chloé", "agree", yes=True)
    with refused("not_seated"):
        table.send("Zoe", "agree", yes=True)
    with refused("not_allowed", "proposal_waiting"):
        table.send("Ben", "take_back")
    table.send("Ben", "agree", yes=True)
    assert table.table.ply == ply
    table.send("Dan", "agree", yes=True)
    taken_back = {"seat": 0, "cards": 3, "ply": ply + 1, "name": "Anne"}
    assert table.view("Zoe")["taken_back"] == taken_back
    assert {who: game_of(table.view(who)) for who in before} == {
        who: game_of(view) for who, view in before.items()
    }
    with refused("stale"):
        table.send("Dan", "agree", yes=True, ply=ply)


def test_alone_with_bots_it_is_at_once_and_the_record_holds_the_moves_that_stood():
    table = after_cards(0, ["Anne"])
    first, *_, other = table.view("Anne")["legal"]
    table.step(first)
    for _ in range(3):
        table.step()
    table.send("Anne", "take_back")
    table.step(other)
    table.finish_hand()
    record = table.records[1]
    assert (len(record["moves"]), record["moves"][1], "made_by" in record) == (33, other, False)
    assert isinstance(rules.replay(rules.parse_record(record)), rules.Over)


def test_a_take_back_needs_a_card_of_this_hand_and_the_option():
    with refused("not_allowed", "take_backs_off"):
        after_cards(1, take_backs=False).send("Anne", "take_back")
    for cards, who in ((0, "Anne"), (1, "Ben"), (32, "Anne")):
        with refused("not_allowed", "nothing_to_take_back"):
            after_cards(cards).send(who, "take_back")


def test_bots_wait_for_the_answer_but_not_for_ever():
    table = after_cards(2, ["Anne", "Ben"])
    table.send("Anne", "take_back")
    assert list(table.due().values()) == [40]
    table.wait(40)
    assert table.you("Anne")["news"] == {"kind": "proposal_lapsed"}
    assert [type(duty) for duty in table.due()] == [BotMoves]


@pytest.mark.parametrize("how", ["refuses", "plays on", "withdrawn"])
def test_a_proposal_ends_with_a_refusal_a_move_or_its_withdrawal(how):
    table = after_cards(1)
    table.send("Anne", "take_back")
    if how == "plays on":
        table.send("Ben", "move", move=table.view("Ben")["legal"][0])
    else:
        table.send("Ben" if how == "refuses" else "Anne", "agree", yes=False)
    view = table.view("Anne")
    assert ("proposal" in view, len(view["cards"])) == (False, 7)
    told = {"refuses": "proposal_refused", "plays on": "proposal_lapsed", "withdrawn": None}
    assert view["you"].get("news", {}).get("kind") == told[how]


def test_an_opponent_who_is_reloading_still_has_a_say():
    table = after_cards(1, ["Anne", "Ben"])
    table.leave("Ben")
    table.send("Anne", "take_back")
    table.wait(19)
    assert len(table.view("Anne")["cards"]) == 7
    table.wait(1)
    assert len(table.view("Anne")["cards"]) == 8


def until_a_claim():
    for seed in range(100):
        table = Model(seed).start(*FOUR)
        table.step()
        while len(table.view("").get("tricks", ())) < 7:
            mover = FOUR[table.table.turn]
            if table.view(mover).get("can_claim"):
                return table, mover
            with refused("not_allowed", "cannot_claim"):
                table.send(mover, "claim")
            table.step(table.rng.choice(table.view(mover)["legal"]))
    raise LookupError


def test_a_claim_ends_the_hand_with_an_ordinary_record_and_only_its_seat_knows_that_it_can():
    table, leader = until_a_claim()
    seat, left = table.table.turn, len(table.view(leader)["cards"])
    for other in {*FOUR, "Zoe"} - {leader}:
        assert "can_claim" not in table.view(other)
        with refused("not_allowed", "cannot_claim"):
            table.send(other, "claim")
    table.send(leader, "claim")
    view = table.view("Zoe")
    assert view["claimed"] == {"seat": seat, "tricks": left}
    assert [trick["winner"] for trick in view["tricks"].values()][-left:] == [seat] * left
    assert list(rules.replay(rules.parse_record(table.records[1])).result.score) == view["score"]


def test_a_match_is_abandoned_once_everyone_present_agrees_and_the_table_starts_again():
    table = Model().start("Anne", "Ben", "Chloé")
    table.finish_hand()
    table.send("Anne", "deal")
    table.send("Zoe", "sit", seat=3)
    with refused("not_seated"):
        table.send("Zoe", "abandon")
    table.send("Ben", "abandon")
    table.send("Anne", "agree", yes=True)
    assert table.view("")["proposal"]["waiting"] == [2]
    table.send("Chloé", "agree", yes=True)
    view = table.view("Anne")
    assert (view["phase"], view["score"], view["matches"], view["hand"]) == ("lobby", [0, 0], 1, 2)
    assert (table.seats()[3], "cards" in view) == ("Zoe", False)
    with refused("wrong_phase", "no_match"):
        table.send("Ben", "abandon")
    table.send("Anne", "swap", seat=0, other=1)
    table.send("Anne", "options", options={"target": 1001})
    table.send("Anne", "deal")
    table.finish_hand()
    assert table.records[3]["match"] == {"number": 2, "hand": 1}


def test_a_match_abandoned_before_any_score_is_not_counted():
    table = Model().start("Anne")
    table.send("Anne", "abandon")
    assert "matches" not in table.view("Anne")


def test_only_whoever_is_waited_for_is_nudged_and_once_in_30_seconds():
    table = Model().start(*FOUR)
    with refused("not_allowed", "not_waited_for"):
        table.send("Ben", "nudge", seat=2)
    with refused("not_seated"):
        table.send("Zoe", "nudge", seat=0)
    table.send("Ben", "nudge", seat=0)
    first = table.you("Anne")["news"]
    assert (first["kind"], first["name"]) == ("nudged", "Ben")
    table.wait(29)
    with refused("rate_limited", "nudged_already"):
        table.send("Dan", "nudge", seat=0)
    table.wait(1)
    table.send("Ben", "nudge", seat=0)
    assert table.you("Anne")["news"] != first


def test_a_tables_name_is_plain_text_of_40_characters():
    table = Model()
    table.send("Anne", "options", options={"name": "  Chez\u202e  Mamie\n"})
    assert table.view("")["options"]["name"] == "Chez Mamie"
    with refused("bad_message", "table_name_long"):
        table.send("Anne", "options", options={"name": "x" * 41})


def test_a_lock_lapses_once_nobody_has_come_for_six_days():
    table = Model(locked=True).start("Anne")
    table.leave("Anne")
    table.wait(6 * 24 * 3600 + 1)
    table.knock("Phone")
    assert table.table.setup.let_in == ("Phone",)
