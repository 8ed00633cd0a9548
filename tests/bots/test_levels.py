"""What holds of every level: legal, fair and repeatable moves."""

import json
import random
import subprocess
import sys
from functools import reduce

import pytest

from rebelote import bots, rules
from rebelote.bots.arena import deal_number
from tests.bots.positions import in_any_game, in_play, position, redealt, seen
from tests.support.hands import random_deck

every_level = pytest.mark.parametrize("level", bots.LEVELS)


@every_level
def test_moves_are_legal_in_any_game_and_at_any_effort(level):
    for seed in range(8):
        for hand in in_any_game([seed]):
            move = bots.choose(seen(hand), level, -seed * 2**70, effort=(0, 0.1)[seed // 4])
            assert move in rules.legal_moves(hand)


def after_passes(deal, passes):
    return reduce(rules.play, ["pass"] * passes, rules.Bidding(deal))


@pytest.mark.parametrize(
    ("game", "rule"), [(game, rule) for game, usual in rules.USUAL_RULES.items() for rule in usual]
)
def test_the_four_levels_finish_a_hand_together_with_any_house_rule_changed(game, rule):
    rng = random.Random(game + rule)
    house = rules.house_rules(game, {rule: not rules.USUAL_RULES[game][rule]})
    for trump in "HNA" if house.special_trumps else "H":
        hand = rules.Bidding(rules.Deal(0, random_deck(rng), 0, house, game))
        opening = rules.legal_moves(hand)[1] if game == "classic" else f"80{trump}"
        hand, levels = rules.play(hand, opening), rng.sample(bots.LEVELS, 4)
        while legal := rules.legal_moves(hand):
            move = bots.choose(seen(hand), levels[hand.turn], 0, effort=0.02)
            assert move in legal
            hand = rules.play(hand, move)
        assert len(hand.tricks) == 8


@every_level
def test_redealing_the_hidden_cards_never_changes_the_move(level):
    moved = 0
    for seed in (0, 1, 2):
        for hand in list(in_any_game([seed]))[::4]:
            other = redealt(hand, seed)
            moved += other.deal != hand.deal
            assert bots.choose(seen(other), level, 5) == bots.choose(seen(hand), level, 5)
    assert moved > 15


def test_another_process_makes_the_same_moves_from_views_sent_as_json():
    asked = [(seen(hand), level) for hand in in_play([3])[8::3] for level in bots.LEVELS]
    script = (
        "import json, sys; from rebelote import bots;"
        "print(json.dumps([bots.choose(v, level, 9) for v, level in json.load(sys.stdin)]))"
    )
    sent = [(view | {"ply": 7, "seats": []}, level) for view, level in reversed(asked)]
    answer = subprocess.check_output(
        [sys.executable, "-c", script], input=json.dumps(sent).encode()
    )
    assert json.loads(answer)[::-1] == [bots.choose(view, level, 9) for view, level in asked]


def test_easy_plays_any_of_its_legal_cards():
    view = seen(in_play([1])[0])
    assert {bots.choose(view, "easy", seed) for seed in range(100)} == set(view["legal"])


@every_level
@pytest.mark.parametrize(
    ("five", "turned", "passes", "bid"),
    [
        ("JH 9H AH AS 7D", "TH", 0, "H"),
        ("7S 8D 7C QS 8C", "7H", 0, "pass"),
        ("JS 9S AS TS AD", "7H", 4, "S"),
        ("7S 8D 7C QS 8C", "7H", 4, "pass"),
    ],
)
def test_strong_hands_take_and_weak_ones_pass(level, five, turned, passes, bid):
    mine, rest = five.split(), [card for card in rules.DECK if card not in five + turned]
    deck = (*mine[:3], *rest[:9], *mine[3:], *rest[9:15], turned, *rest[15:])
    hand = after_passes(rules.Deal(3, deck), passes)
    assert bots.choose(seen(hand), level, 0) == bid
    assert bots.choose(rules.view(rules.Match(hand, 501, (400, 400)), 0), level, 0) == bid


def test_master_takes_less_when_only_a_failed_contract_could_lose_it_the_match():
    def takes(score):
        last_to_speak = [after_passes(deal_number(4 * number + 2, 0), 7) for number in range(40)]
        views = [rules.view(rules.Match(hand, 501, score), 2) for hand in last_to_speak]
        return sum(bots.choose(view, "master", 0, effort=0.1) != "pass" for view in views)

    assert takes((490, 340)) < takes((0, 0)) < takes((490, 490))


@pytest.mark.parametrize("level", ["standard", "expert", "master"])
def test_the_last_seat_gives_its_ten_to_a_trick_that_its_partner_has_won(level):
    hands = [
        "JH 9H AH 7S 8D 9D 7C TH",
        "AS KS 7H 7D JD 8C 9C QC",
        "8S JS 8H QH QD AD JC AC",
        "TS 9S QS KH KD TD KC TC",
    ]
    assert bots.choose(seen(position(hands, "7S AS 8S")), level, 0) == "TS"


def test_a_view_without_the_turn_or_an_unknown_level_is_refused():
    hand = in_play([1])[0]
    with pytest.raises(ValueError, match="not this seat's turn"):
        bots.choose(rules.view(hand, (hand.turn + 1) % 4), "standard", 0)
    with pytest.raises(ValueError, match="unknown level 'guru'"):
        bots.choose(seen(hand), "guru", 0)
