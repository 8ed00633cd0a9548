"""Nobody can do what the table's people cannot undo. Pure logic."""

import itertools
from contextlib import suppress

import pytest

from rebelote.server.refusals import Refusal
from rebelote.server.table.core.erasure import TableRegister
from rebelote.server.table.core.events import MatchEnded
from rebelote.server.table.core.host.hosting import check_may_delete
from rebelote.server.table.core.play.duties import HostPasses
from tests.server.table.core.model import Model, claim, oust, refused

POWERS = [
    ("remove", {"member": "Ben"}),
    ("free", {"member": "Ben"}),
    ("hand_over", {"member": "Ben"}),
    ("reinstate", {"member": "Troll"}),
    ("options", {"options": {"locked": True}}),
    ("options", {"options": {"listed": True}}),
    ("abandon", {}),
    ("vouch", {"member": "Zoe", "yes": True}),
]


def may_delete(table, who):
    with suppress(Refusal):
        check_may_delete(table.table.setup, who)
        return True
    return False


def erases(table, who):
    """Whose names the member's own erasure would reach."""
    register = TableRegister()
    for event in table.events:
        register.read(event)
    register.close({who: who})
    return register.person([who])


def deserted(*people, **options):
    table = Model(**options).start(*people)
    table.finish_hand()
    for who in people:
        table.leave(who)
    table.wait(62)
    return table


def taken_by_zoe():
    table = deserted("Anne", "Ben")
    claim(table, "Zoe", 0)
    assert table.you("Zoe") == {
        "id": "Zoe",
        "name": "Anne",
        "host": True,
        "seat": 0,
        "limited": True,
    }
    return table


@pytest.mark.parametrize(("kind", "fields"), POWERS)
def test_a_claimant_for_whom_nobody_has_vouched_may_only_play(kind, fields):
    table = taken_by_zoe()
    table.send("Zoe", "deal")
    with refused("not_allowed", "unvouched"):
        table.send("Zoe", kind, **fields)
    assert (may_delete(table, "Zoe"), may_delete(table, "Anne")) == (False, True)
    assert erases(table, "Zoe") == {"Zoe"}


@pytest.mark.parametrize(("kind", "fields"), POWERS)
def test_nor_has_a_second_browser_any_more_by_sitting_down_and_being_lent_the_role(kind, fields):
    table = taken_by_zoe()
    table.send("Yves", "sit", seat=2)
    table.leave("Zoe")
    table.arrive("Ben")
    table.leave("Ben")
    table.do(HostPasses("Zoe"))
    with refused("not_allowed", "unvouched"):
        table.send("Yves", kind, **fields)


def test_a_lent_role_deletes_nothing():
    table = Model().start("Anne", "Ben")
    table.leave("Anne")
    table.do(HostPasses("Anne"))
    assert (may_delete(table, "Ben"), may_delete(table, "Anne")) == (False, True)


def test_once_vouched_for_a_claimant_is_whole_and_so_is_whoever_she_hands_over_to():
    table = taken_by_zoe()
    table.arrive("Ben")
    assert table.view("Ben")["unvouched"] == [{"id": "Zoe", "name": "Anne"}]
    table.send("Ben", "vouch", member="Zoe", yes=True)
    assert "unvouched" not in table.view("Ben")
    assert (may_delete(table, "Zoe"), erases(table, "Zoe")) == (True, {"Anne", "Zoe"})
    with refused("not_allowed", "request_gone"):
        table.send("Ben", "vouch", member="Zoe", yes=False)
    table.send("Zoe", "hand_over", member="Ben")
    assert (may_delete(table, "Ben"), may_delete(table, "Zoe")) == (True, False)


def test_to_agree_to_a_claim_is_to_vouch_until_the_seat_is_taken_back():
    table = Model().start("Anne", "Ben")
    oust(table, "Anne", "Zoe", "Ben")
    assert may_delete(table, "Zoe")
    claim(table, "Anne", 0)
    assert ("Zoe" in table.table.setup.trusted, erases(table, "Zoe")) == (False, {"Zoe"})


def test_a_player_who_says_that_it_is_not_her_gives_the_absent_host_everything_back():
    table = taken_by_zoe()
    oust(table, "Zoe", "Yves")
    table.send("Ben", "vouch", member="Yves", yes=False)
    view = table.view("Ben")
    assert (view["seats"][0]["id"], view["seats"][0]["online"]) == ("Anne", False)
    assert view["host"] == {"id": "Anne", "name": "Anne"}
    assert "lost" not in table.you("Zoe") | table.you("Yves")


def test_a_stranger_cannot_take_back_a_seat_from_the_person_who_is_vouched_for_in_it():
    table = taken_by_zoe()
    table.arrive("Ben")
    oust(table, "Zoe", "Phone", "Ben")
    assert "lost" not in table.you("Zoe")
    assert erases(table, "Phone") == {"Anne", "Phone"}


def test_a_claimant_sheds_the_claim_neither_by_standing_nor_by_a_new_name():
    table = taken_by_zoe()
    table.send("Zoe", "stand")
    table.send("Zoe", "sit", seat=2)
    table.send("Zoe", "rename", name="Zoe")
    table.send("Zoe", "deal")
    table.arrive("Ben")
    table.finish_hand()
    assert table.view("Ben")["unvouched"] == [{"id": "Zoe", "name": "Anne"}]


def test_a_second_claim_gives_the_first_back_so_that_nobody_vouches_for_it_unasked():
    table = deserted("Anne", "Ben", "Chloé")
    claim(table, "Zoe", 0)
    table.send("Zoe", "stand")
    table.arrive("Ben")
    claim(table, "Zoe", 2, "Ben")
    table.wait(20)
    assert (table.seats()[:3], may_delete(table, "Zoe")) == (["Anne", "Ben", "Zoe"], False)


def test_a_player_has_her_seat_back_from_a_stranger_to_whom_the_claimant_left_it():
    table = deserted(*FAMILY)
    claim(table, "Zoe", 1)
    table.send("Zoe", "stand")
    table.send("Yves", "sit", seat=1)
    claim(table, "Ben", 1)
    assert table.seats() == FAMILY


def test_a_claimant_cannot_agree_to_abandon_in_the_players_place():
    table = taken_by_zoe()
    table.send("Ben", "abandon")
    with refused("not_allowed", "unvouched"):
        table.send("Zoe", "agree", yes=True)


def test_a_namesake_whose_claim_was_undone_erases_only_their_own_name():
    table = Model().start("Anne", "Ben")
    oust(table, "Ben", "Ben (2)", "Anne")
    assert erases(table, "Ben (2)") == {"Ben", "Ben (2)"}
    claim(table, "Ben", 1)
    assert erases(table, "Ben (2)") == {"Ben (2)"}


def test_a_removal_that_is_undone_leaves_the_right_to_a_lost_seat():
    table = deserted("Anne", "Ben")
    claim(table, "Zoe", 1)
    table.send("Anne", "remove", member="Ben")
    table.send("Anne", "reinstate", member="Ben")
    assert table.you("Ben")["lost"] == {"seat": 1}


@pytest.mark.parametrize("kind", ["vouch", "hand_over"])
def test_a_newcomer_can_be_trusted_at_once(kind):
    table = deserted("Anne")
    table.send("Ben", "sit", seat=1)
    assert table.view("")["seats"][1]["limited"]
    table.send("Anne", kind, member="Ben", yes=True)
    assert "limited" not in table.you("Ben")


def test_a_table_that_was_ever_listed_grants_no_claim_without_one_of_its_players():
    table = deserted("Anne", "Ben", listed=True)
    table.send("Anne", "options", options={"listed": False})
    table.leave("Anne")
    table.send("Yves", "sit", seat=2)
    claim(table, "Zoe", 0, "Yves")
    table.wait(6000)
    assert table.view("Zoe")["requests"][0]["needs_witness"]
    table.arrive("Ben")
    assert table.seats()[0] == "Anne"
    table.send("Ben", "answer", member="Zoe", yes=True)
    assert may_delete(table, "Zoe")


def test_no_run_of_claims_makes_the_table_forget_its_own_people():
    table = deserted("Anne", "Ben")
    for seat, first in ((1, "Ben"), (0, "Anne")):
        names = [first, *(f"Stranger {seat}.{number}" for number in range(70))]
        for player, claimant in itertools.pairwise(names):
            oust(table, player, claimant)
        table.leave(names[-1])
    claim(table, "Anne", 0)
    claim(table, "Ben", 1)
    assert (table.seats()[:2], may_delete(table, "Anne")) == (["Anne", "Ben"], True)


def test_a_newcomer_is_one_of_the_tables_people_after_a_whole_hand_with_one_of_them():
    table = Model().start("Anne")
    table.finish_hand()
    table.send("Ben", "sit", seat=1)
    table.send("Anne", "deal")
    assert table.you("Ben")["limited"]
    table.finish_hand()
    assert "limited" not in table.you("Ben")


def test_someone_who_only_passed_through_the_lobby_is_not():
    table = Model()
    table.send("Zoe", "sit", seat=1)
    table.send("Zoe", "stand")
    table.start("Anne").finish_hand()
    table.send("Zoe", "sit", seat=1)
    assert table.you("Zoe")["limited"]


@pytest.mark.parametrize("listed", [False, True])
def test_a_private_table_that_was_made_for_others_is_theirs(listed):
    table = Model(listed=listed)
    table.leave("Anne")
    table.send("Ben", "sit", seat=1)
    table.do(HostPasses("Anne"))
    table.send("Ben", "fill", level="easy")
    table.send("Ben", "deal")
    assert ("limited" in table.you("Ben")) == listed


@pytest.mark.parametrize("stand_in", [False, True])
def test_silence_is_not_consent_to_ending_a_match(stand_in):
    table = Model().start("Anne", "Ben")
    table.leave("Ben")
    if stand_in:
        table.send("Anne", "stand_in", seat=1)
    table.wait(25)
    table.send("Anne", "abandon")
    assert table.view("Anne")["proposal"]["waiting"] == [1]
    table.wait(40)
    assert (table.table.in_match, table.you("Anne")["news"]["kind"]) == (True, "proposal_lapsed")


def test_a_freed_seat_goes_to_a_bot_and_its_player_may_sit_again():
    table = Model().start("Anne", "Ben")
    table.finish_hand()
    table.leave("Ben")
    for _ in range(2):
        table.send("Anne", "free", member="Ben")
    assert table.seats()[1] == "standard"
    assert table.you("Ben")["news"] == {"kind": "seat_freed", "name": "Anne"}
    table.send("Ben", "sit", seat=1)
    assert table.you("Ben") | {"news": 0} == {
        "id": "Ben", "name": "Ben", "host": False, "seat": 1, "news": 0
    }  # fmt: skip


def test_undoing_a_removal_gives_back_the_seat_and_its_cards_unless_a_person_has_it():
    table = Model().start("Anne", "Ben", "Chloé")
    cards = table.view("Ben")["cards"]
    for who in ("Ben", "Chloé", "Troll"):
        table.send("Anne", "remove", member=who)
    assert [each["name"] for each in table.you("Anne")["removed"]] == ["Ben", "Chloé", ""]
    table.send("Zoe", "sit", seat=2)
    for who in ("Ben", "Ben", "Chloé", "Troll"):
        table.send("Anne", "reinstate", member=who)
    assert (table.view("Ben")["cards"], "limited" in table.you("Ben")) == (cards, False)
    assert (table.view("")["seats"][2]["next"]["id"], table.table.setup.removed) == ("Zoe", ())


FAMILY = ["Anne", "Ben", "Chloé", "Dan"]
STRANGERS = [f"Stranger {number}" for number in range(5)]
KINDS = ["ask", "answer"] * 8 + ["sit", "ask_role", "vouch", "deal", "fill", "agree"] * 2
KINDS += ["stand", "clear", "swap", "admit", "stand_in", "wait", "claim", "ready", "noted"]
KINDS += ["remove", "free", "reinstate", "hand_over", "abandon", "options", "rename"]


def mischief(table, family):
    """Strangers try anything. The table's people only look in now and then."""
    rng, state = table.rng, table.table
    register = rng.random()
    if register < 0.01:
        return table.arrive(rng.choice(family))
    if register < 0.1:
        return [table.leave(who) for who in (*family, rng.choice(STRANGERS))]
    if register < 0.2:
        return table.wait(rng.choice([30, 70, 700]))
    if register < 0.4 and (duties := list(table.due())):
        return table.do(rng.choice(duties))
    if register < 0.6 and state.in_hand and table.seats()[state.turn] in STRANGERS:
        return table.step()
    return table.send(
        rng.choice([*STRANGERS, *({state.setup.host} & {*STRANGERS})]),
        rng.choice(KINDS),
        seat=rng.randrange(4),
        other=rng.randrange(4),
        level="easy",
        member=rng.choice([*family, *STRANGERS * 2]),
        want="seat",
        yes=rng.random() < 0.9,
        name=rng.choice(family),
        options={rng.choice(["locked", "listed", "hints"]): rng.random() < 0.5},
    )


@pytest.mark.parametrize("seed", range(24))
def test_whatever_strangers_do_the_tables_people_can_undo(seed):
    listed, family = seed % 3 == 2, FAMILY[: 4 - seed % 4]
    table = deserted(*family, seed=seed, listed=listed)
    for _ in range(1500):
        before, logged = table.table, len(table.events)
        with suppress(Refusal):
            mischief(table, family)
        setup = table.table.setup
        assert (setup.options.listed, setup.options.locked, setup.removed) == (listed, False, ())
        assert [who for who in (*family, *STRANGERS) if may_delete(table, who)] == ["Anne"]
        if any(isinstance(event, MatchEnded) for event in table.events[logged:]):
            assert table.table.match.over
            assert before.in_hand
        if listed:
            assert set(family) <= set(table.seats())
    assert listed or table.table.setup.ousted
    for stranger in STRANGERS:
        assert erases(table, stranger) == {stranger}

    table.send("Anne", "ask_role")
    for stranger in STRANGERS:
        table.send("Anne", "remove", member=stranger)
    table.finish_hand()
    for who in family:
        if who not in table.seats():
            seat = table.you(who).get("lost", {}).get("seat")
            free = next(each for each in range(4) if table.seats()[each] not in family)
            table.send(who, "sit", seat=free) if seat is None else claim(table, who, seat)
    assert {each.id: each.name for each in table.table.setup.players()} == {
        who: who for who in family
    }
    assert not any("limited" in table.you(who) for who in family)
