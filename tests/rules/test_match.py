import random

import pytest
from msgspec.structs import replace

from rebelote import rules
from rebelote.rules.events import Played
from tests.rules.test_cases import CASES
from tests.support.hands import random_deck

START = rules.Bidding(rules.Deal(0, rules.DECK))


@pytest.mark.parametrize(
    ("before", "scored", "winner"),
    [
        ((400, 0), (100, 62), None),
        ((400, 0), (101, 61), 0),
        ((490, 480), (20, 142), 1),
        ((490, 470), (71, 91), None),
    ],
)
def test_a_match_is_won_at_the_target_by_the_higher_score(before, scored, winner):
    last_card = Played("7S", 0, rules.Result("made", scored, 0))
    assert rules.Match(START, score=before).won_by(last_card) == winner


@pytest.mark.parametrize("target", [501, 1001])
def test_a_whole_match_moves_the_deal_and_the_carry_on(target):
    rng = random.Random(target)
    match = rules.Match(START, target)
    while match.winner is None:
        if isinstance(last := match.hand, rules.Over):
            assert max(match.score) < target or match.score[0] == match.score[1]
            match = match.deal(random_deck(rng))
            assert match.hand.deal.dealer == (last.deal.dealer + 1) % 4
            assert match.hand.deal.carry == last.result.carry
        match = match.play(rng.choice(rules.legal_moves(match.hand)))
    assert match.score[match.winner] >= target
    assert list(match.score) == [sum(r.score[team] for r in match.results) for team in (0, 1)]
    assert rules.view(match)["phase"] == "match_over"
    with pytest.raises(rules.IllegalMoveError, match="match is over"):
        match.deal(rules.DECK)


def result_under(house, about):
    record = rules.parse_record(next(c for c in CASES if c["about"] == about)["record"])
    return rules.replay(replace(record, deal=replace(record.deal, house=house))).result


def test_rounding_makes_a_capot_250_and_an_inside_160():
    house = rules.House(declarations=False, rounding=True)
    assert sorted(result_under(house, "capot by the takers").score) == [0, 250]
    assert sorted(result_under(house, "inside").score) == [0, 160]


def test_rounding_rounds_the_carry_too():
    exact = result_under(rules.House(), "litige")
    rounded = result_under(rules.House(rounding=True), "litige")
    assert (exact.carry % 10, rounded.carry) == (1, exact.carry - 1)


def test_rounding_never_changes_the_outcome_and_five_rounds_up():
    for case in CASES:
        if (
            case["expect"]["phase"] == "over"
            and not case["record"]["carry"]
            and case["record"]["format"] < 3
        ):
            record = case["record"] | {"format": 2, "house": {"rounding": True}}
            result = rules.replay(rules.parse_record(record)).result
            assert result.outcome == case["expect"]["outcome"]
            for rounded, exact in zip(result.score, case["expect"]["score"], strict=True):
                assert rounded % 10 == 0
                assert -5 < rounded - exact <= 5


def test_without_declarations_only_the_belote_is_added():
    house = rules.House(declarations=False)
    assert sum(result_under(house, "made, takers hold the best declaration").totals) == 162
    assert sum(result_under(house, "made, takers hold belote").totals) == 182


def test_declarations_and_belote_are_shown_when_the_rules_say():
    record = rules.parse_record(
        next(c for c in CASES if c["about"] == "carre against quinte")["record"]
    )
    hand = rules.Bidding(record.deal)
    for move in record.moves:
        hand = rules.play(hand, move)
        view = rules.view(hand)
        assert ("declarations" in view) == ("tricks" in view)
        assert ("beaten" in view) == (view["phase"] == "hand_over")

    case = next(c for c in CASES if c["about"] == "made, takers hold belote")
    record, calls = rules.parse_record(case["record"]), 0
    trump = next(move for move in record.moves if move != "pass")
    hand = rules.Bidding(record.deal)
    for move in record.moves:
        hand = rules.play(hand, move)
        calls += move in ("K" + trump, "Q" + trump)
        assert rules.view(hand).get("belote", {"calls": 0})["calls"] == calls
