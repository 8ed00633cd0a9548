"""Seats, the host's role, requests and duties, as pure logic."""

import json
import re
from collections import defaultdict

import pytest

from rebelote.rules import DECK
from rebelote.rules.classic.deal import DEALING
from rebelote.rules.hand import cards_of
from rebelote.rules.moves import moves_made
from rebelote.server.refusals import Refusal
from rebelote.server.table.core.play.duties import (
    BotMoves,
    ClockRunsOut,
    HostPasses,
    NextHand,
    StandInSits,
    runs_itself,
)
from tests.server.table.core.model import Model, refused
from tests.support.thorough import share


def test_host_adds_changes_swaps_and_removes_bots():
    table = Model()
    table.send("Ben", "sit", seat=1)
    table.send("Anne", "bot", seat=0, level="easy")
    table.send("Anne", "bot", seat=0, level="expert")
    table.send("Anne", "fill", level="standard")
    table.send("Anne", "swap", seat=1, other=2)
    table.send("Anne", "clear", seat=3)
    assert table.seats() == ["expert", "standard", "Ben", None]
    with refused("seats_empty"):
        table.send("Anne", "deal")
    with refused("seat_taken"):
        table.send("Anne", "bot", seat=2, level="easy")
    with refused("seat_taken"):
        table.send("Anne", "sit", seat=2)


@pytest.mark.parametrize(
    "kind",
    [
        "deal",
        "bot",
        "fill",
        "clear",
        "swap",
        "options",
        "admit",
        "stand_in",
        "wait",
        "remove",
        "hand_over",
    ],
)
def test_only_the_host_has_the_hosts_powers(kind):
    table = Model()
    table.send("Ben", "sit", seat=1)
    with refused("not_host"):
        table.send("Ben", kind, seat=0, other=1, level="easy", options={}, member="Anne")


def test_a_stale_ply_is_refused_before_any_other_check():
    table = Model().start("Anne")
    with refused("stale"):
        table.send("Zoe", "move", move="nonsense", ply=0)
    with refused("stale"):
        table.send("Zoe", "deal", ply=7)


def test_house_rules_and_seats_are_fixed_during_a_match_but_the_pace_is_not():
    table = Model(rounding=True).start("Anne")
    table.send("Anne", "options", options={"pace": "fast", "rounding": True})
    for kind, fields in [
        ("options", {"options": {"target": 1001}}),
        ("options", {"options": {"rounding": False}}),
        ("swap", {"seat": 0, "other": 1}),
        ("clear", {"seat": 1}),
        ("deal", {}),
    ]:
        with refused("wrong_phase"):
            table.send("Anne", kind, **fields)
    assert table.view("Anne")["house"]["rounding"]


def test_eight_passes_redeal_at_once_and_count_one_more_ply():
    table = Model().start("Anne")
    for _ in range(8):
        table.step("pass")
    view = table.view("Anne")
    assert (view["phase"], view["hand"], view["ply"], view["dealer"]) == ("bidding", 2, 10, 0)
    assert view["sheet"] == {"1": {"outcome": "passed", "score": [0, 0]}}


def test_latecomer_has_a_bots_seat_from_the_next_hand_with_the_score_kept():
    table = Model().start("Anne")
    table.send("Ben", "sit", seat=1)
    assert "cards" not in table.view("Ben")
    with refused("seat_taken"):
        table.send("Chloé", "sit", seat=1)
    table.finish_hand()
    score = table.view("Ben")["score"]
    table.send("Anne", "deal")
    view = table.view("Ben")
    assert (view["you"]["seat"], len(view["cards"]), view["score"]) == (1, 5, score)
    assert sum(score) >= 81


def test_latecomer_sits_at_once_if_the_host_agrees():
    table = Model().start("Anne")
    table.send("Ben", "sit", seat=1)
    table.send("Anne", "admit", seat=1)
    assert table.view("Ben")["cards"] == list(cards_of(table.table.match.hand, 1))


def test_not_even_the_host_sees_two_live_hands_by_changing_seats():
    table = Model().start("Anne", "Ben")
    with refused("seen_cards"):
        table.send("Anne", "sit", seat=2)
    table.send("Anne", "stand")
    assert table.seats() == ["standard", "Ben", "easy", "easy"]
    table.send("Anne", "sit", seat=2)
    with refused("seen_cards"):
        table.send("Anne", "admit", seat=2)
    with refused("seen_cards"):
        table.send("Anne", "ask", want="follow", seat=1)


@pytest.mark.parametrize("change", ["leaves", "comes"])
def test_following_ends_when_any_other_player_changes(change):
    table = Model().start("Anne", "Ben", "Chloe")
    table.send("Zoe", "ask", want="follow", seat=1)
    table.send("Ben", "answer", member="Zoe", yes=True)
    table.send("Dan", "sit", seat=3)
    assert table.view("Zoe")["cards"] == table.view("Ben")["cards"]
    if change == "leaves":
        table.send("Chloe", "stand")
    else:
        table.send("Anne", "admit", seat=3)
    assert "cards" not in table.view("Zoe")
    assert "followers" not in table.view("Ben")["seats"][1]


def test_only_the_player_allows_a_follower_and_everyone_sees_it():
    table = Model().start("Anne", "Ben")
    table.send("Zoe", "ask", want="follow", seat=1)
    with refused("not_allowed"):
        table.send("Anne", "answer", member="Zoe", yes=True)
    with refused("not_seated"):
        table.send("Zoe", "answer", member="Zoe", yes=True)
    assert "cards" not in table.view("Zoe")
    table.send("Ben", "answer", member="Zoe", yes=True)
    table.step()
    assert table.view("Zoe")["cards"] == table.view("Ben")["cards"]
    assert table.view("Anne")["seats"][1]["followers"] == [{"id": "Zoe", "name": "Zoe"}]

    table.send("Ben", "unfollow", member="Zoe")
    assert "cards" not in table.view("Zoe")
    table.send("Zoe", "sit", seat=2)
    with refused("seen_cards", "they_saw_cards"):
        table.send("Anne", "admit", seat=2)


def test_open_cards_need_four_bots_and_then_nobody_sits_until_the_next_hand():
    with refused("not_allowed"):
        Model().start("Anne").send("Anne", "open_cards", on=True)
    table = Model().start()
    table.send("Zoe", "open_cards", on=True)
    assert [len(cards) for cards in table.view("Zoe")["hands"]] == [5] * 4
    table.send("Zoe", "open_cards", on=False)
    table.send("Ben", "sit", seat=1)
    with refused("seen_cards"):
        table.send("Anne", "admit", seat=1)
    table.send("Zoe", "open_cards", on=True)
    table.finish_hand()
    table.send("Anne", "deal")
    assert table.seats()[1] == "Ben"
    assert "hands" not in table.view("Zoe")


def test_a_booking_lapses_if_its_latecomer_has_gone_when_the_hand_ends():
    table = Model().start()
    table.send("Ben", "sit", seat=1)
    table.leave("Ben")
    table.finish_hand()
    assert table.view("Anne")["seats"][1].keys() == {"kind", "name", "level", "online"}
    assert table.you("Ben")["news"] == {"kind": "booking_lapsed"}
    table.send("Ben", "noted")
    assert "news" not in table.you("Ben")


def test_a_stand_in_comes_after_60_seconds_unless_the_host_waits():
    table = Model().start("Anne", "Ben")
    table.step("pass")
    table.leave("Ben")
    assert table.due() == {StandInSits(1, "Ben"): 60}
    table.send("Anne", "wait", seat=1)
    assert table.due() == {}
    table.send("Anne", "stand_in", seat=1)
    assert list(table.due()) == [BotMoves(table.table.ply, "standard")]
    table.arrive("Ben")
    assert table.due() == {}
    assert "stand_in" not in table.view("Ben")["seats"][1]
    with refused("not_allowed"):
        table.send("Anne", "stand_in", seat=1)


def test_the_role_passes_after_15_seconds_and_returns_with_the_creator():
    table = Model()
    table.send("Ben", "sit", seat=1)
    table.leave("Anne")
    assert table.due() == {HostPasses("Anne"): 15}
    table.do(HostPasses("Anne"))
    table.send("Ben", "fill", level="easy")
    table.arrive("Anne")
    assert table.view("Anne")["you"]["host"]
    table.send("Anne", "hand_over", member="Ben")
    table.leave("Anne")
    table.arrive("Anne")
    assert table.view("Ben")["you"]["host"]


def test_with_every_seated_person_away_nothing_is_due():
    table = Model(clock=30).start("Anne")
    table.step()
    assert table.due()
    table.leave("Anne")
    assert table.due() == {}
    assert table.view("Zoe")["paused"]


def test_the_clock_is_off_by_default_and_plays_one_move_when_it_runs_out():
    assert Model().start("Anne").due() == {}
    table = Model(clock=30).start("Anne")
    assert table.due() == {ClockRunsOut(1, 30, "Anne"): 30}
    table.do(ClockRunsOut(1, 30, "Anne"))
    table.do(ClockRunsOut(1, 30, "Anne"))
    assert table.table.ply == 2
    assert table.you("Anne")["news"] == {"kind": "clock", "move": table.view("")["bids"][0]}


def test_the_next_hand_is_dealt_once_all_are_ready():
    table = Model(auto_deal=True).start("Anne", "Ben")
    table.finish_hand()
    table.send("Ben", "ready")
    assert table.due() == {}
    table.send("Anne", "ready")
    assert table.due() == {NextHand(table.table.ply): 0}


def test_a_players_first_cut_stands_and_a_late_one_is_stale():
    table = Model()
    table.send("Anne", "sit", seat=2)
    shown = table.view("Anne")["next_hash"]
    table.send("Anne", "cut", cut="a1", hash=shown)
    table.send("Anne", "cut", cut="b2", hash=shown)
    with refused("not_seated"):
        table.send("Zoe", "cut", cut="c3", hash=shown)
    table.start()
    assert (table.table.proof.hash, table.table.proof.cuts) == (shown, ("", "", "a1", ""))
    with refused("stale"):
        table.send("Anne", "cut", cut="b2", hash=shown)


def test_nobody_changes_teams_during_a_match_even_by_standing_first():
    table = Model().start("Anne", "Ben")
    table.finish_hand()
    with refused("wrong_phase", "teams_fixed"):
        table.send("Ben", "sit", seat=2)
    table.send("Ben", "stand")
    assert table.you("Ben")["team"] == 1
    with refused("wrong_phase", "teams_fixed"):
        table.send("Ben", "sit", seat=2)
    table.leave("Anne")
    with refused("wrong_phase", "teams_fixed"):
        table.send("Ben", "ask", want="seat", seat=0)
    table.send("Ben", "sit", seat=3)
    table.finish_match()
    table.send("Ben", "sit", seat=2)
    assert table.seats()[2] == "Ben"


@pytest.mark.parametrize("in_match", [False, True])
def test_a_visitor_who_sits_and_stands_leaves_the_bot_as_it_was(in_match):
    table = Model()
    table.send("Anne", "sit", seat=0)
    table.send("Anne", "fill", level="easy")
    table.send("Anne", "swap", seat=1, other=2)
    if in_match:
        table.send("Anne", "deal")
        table.finish_hand()
    before = table.view("")["seats"]
    table.send("Zoe", "sit", seat=1)
    table.send("Zoe", "sit", seat=3)
    table.send("Zoe", "stand")
    assert table.view("")["seats"] == before


def test_bots_keep_their_names_when_seats_are_swapped():
    table = Model()
    table.send("Anne", "sit", seat=0)
    table.send("Anne", "fill", level="easy")
    table.send("Anne", "swap", seat=0, other=1)
    assert table.names() == ["Argine", "Anne", "Ogier", "Pallas"]
    table.send("Anne", "stand")
    table.send("Anne", "fill", level="easy")
    assert table.names() == ["Argine", "Lahire", "Ogier", "Pallas"]


PEOPLE = ["Anne", "Ben", "Chloé", "Dan", "Zoe", "Yves"]
KINDS = ["sit"] * 4 + ["ask", "answer"] * 4 + ["admit", "deal", "fill"] * 3
KINDS += ["take_back", "agree", "claim"] * 2
KINDS += ["stand", "bot", "clear", "swap", "stand_in", "wait", "hand_over", "unfollow"]
KINDS += ["open_cards", "ready", "noted", "nudge", "ask_role", "vouch", "free", "reinstate"]


CARD = '"([789TJQKA][SHDC])"'


def public_cards(table):
    if not table.in_hand or table.setup.open_cards:
        return set(DECK)
    hand = table.match.hand
    shown = hand.contract.declarations if getattr(hand, "tricks", ()) else ()
    return {
        DEALING.turned(hand.deal.deck),
        *moves_made(hand),
        *(card for each in shown for card in each.cards),
    }


def random_act(table):
    rng = table.rng
    who = rng.choice([*PEOPLE, table.table.setup.host])
    if rng.random() < 0.15:
        return table.leave(who)
    if rng.random() < 0.1:
        return table.wait(rng.choice([5, 30, 700]))
    if rng.random() < 0.15 and (duties := list(table.due())):
        return table.do(rng.choice(duties))
    if rng.random() < 0.25 and table.table.in_hand:
        return table.step(None)
    return table.send(
        who,
        rng.choice(["remove", "abandon", "abandon"]) if rng.random() < 0.006 else rng.choice(KINDS),
        seat=rng.randrange(4),
        other=rng.randrange(4),
        level="easy",
        member=rng.choice(PEOPLE),
        want=rng.choice(["follow", "seat"]),
        yes=rng.random() < 0.8,
        on=rng.random() < 0.5,
    )


@pytest.mark.parametrize("seed", range(share(12)))
def test_whatever_people_do_nobody_sees_two_live_hands_and_no_table_is_blocked(seed):
    table, seen, teams = Model(seed), defaultdict(set), defaultdict(set)
    match_began = 0
    for _ in range(1200):
        try:
            random_act(table)
        except Refusal:
            continue
        state = table.table
        match_began = match_began if state.in_match else state.hand_number
        for who in PEOPLE:
            if cards := table.view(who).get("cards"):
                seat = next(s for s in range(4) if list(cards_of(state.match.hand, s)) == cards)
                seen[state.hand_number, who].add(seat)
                if "seat" in table.you(who):
                    teams[match_began, who].add(seat % 2)
        assert set(re.findall(CARD, json.dumps(table.view("Stranger")))) <= public_cards(state)
        assert state.setup.owner not in state.setup.removed
        names = [name for name in table.names() if name]
        assert len(names) == len(set(names))
        assert not (runs_itself(state.setup) and table.due())
        seated = [each for each in table.seats() if each in PEOPLE]
        assert len(seated) == len(set(seated))
        if set(seated) & table.here and not table.due():
            assert state.setup.host in table.here
            mover = table.view("")["seats"][state.turn] if state.in_hand else {"waiting": True}
            assert mover.get("id") in table.here or mover.get("waiting")
    assert {len(seats) for seats in (*seen.values(), *teams.values())} == {1}
