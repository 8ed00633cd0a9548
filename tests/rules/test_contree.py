"""What games.jsonl leaves out: refusals by their cause, spelling, views and a match's length."""

import json

import pytest

from rebelote import rules
from tests.rules.test_cases import CASES
from tests.support.command import rebelote
from tests.support.hands import random_auction_hand

RECORD = {"format": 3, "game": "contree", "dealer": 3, "deck": list(rules.DECK)}


def hand_of(**changes):
    return rules.replay(rules.parse_record(RECORD | changes))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"moves": ["90H", "90S"]}, "move 2 ('90S'): a bid must be above the last, which is 90"),
        ({"moves": ["170H"]}, "bids go up to 160"),
        ({"moves": ["85H"]}, "a bid in tens from 80 to 250"),
        ({"moves": ["H"]}, "a bid in tens"),
        ({"moves": ["80N"]}, "`special_trumps` is off"),
        ({"moves": ["double"]}, "only an opponent's bid can be doubled"),
        ({"moves": ["80H", "pass", "double"]}, "only an opponent's bid can be doubled"),
        ({"moves": ["80H", "redouble"]}, "no double to redouble"),
        ({"moves": ["80H", "double", "90H"]}, "can only pass or redouble"),
        ({"moves": ["10H"]}, "move 1 ('TH'): no card can be played until"),
        ({"moves": ["80H", "double", "redouble", "90H"]}, "the bidding is over"),
        ({"game": "tarot"}, "unknown game 'tarot': choose classic, contree, coinche"),
        ({"house": {"hold_litige": True}}, "'hold_litige' is not a rule of contree"),
        ({"game": "classic", "house": {"outscore": False}}, "'outscore' is not a rule of classic"),
        ({"house": {"rounding": "no"}}, "`rounding` must be true or false"),
        ({"house_rules": {"rounding": False}}, "is 'house_rules' meant for it?"),
        ({"carry": 80}, "nothing is ever held over in contree"),
    ],
)
def test_a_bad_record_names_its_cause(changes, cause):
    with pytest.raises(rules.RecordError) as caught:
        hand_of(**changes)
    assert cause in str(caught.value)


def test_a_record_is_read_as_people_type_it():
    typed = hand_of(game="Contrée", moves=["100♥", "PASS", "110 h", "Double", "REDOUBLE", "7s"])
    assert typed == hand_of(moves=["100H", "pass", "110H", "double", "redouble", "7S"])


def test_a_deal_has_its_games_usual_rules():
    deal = rules.Deal(3, rules.DECK, game="coinche")
    assert deal == hand_of(game="coinche").deal
    assert (deal.house.special_trumps, deal.house.undertrump) == (True, False)


def test_a_view_says_who_called_what_and_the_doublers_partner_is_skipped():
    view = rules.view(hand_of(moves=["80H", "double", "pass"]), 0)
    assert (view["game"], view["bidders"], view["legal"]) == (
        "contree",
        [0, 1, 2],
        ["pass", "redouble"],
    )
    assert view["contract"] == {"seat": 0, "points": 80, "trump": "H", "multiplier": 2}
    assert (len(view["cards"]), "turned" in view) == (8, False)


def test_each_belote_of_tout_atout_is_secret_until_it_is_called():
    case = next(each for each in CASES if each["about"] == "several belotes")
    record = rules.parse_record(case["record"])
    hand = rules.Bidding(record.deal)
    for number, move in enumerate(record.moves, 1):
        hand = rules.play(hand, move)
        for shown in rules.view(hand).get("belotes", ()):
            pair = {"K" + shown["suit"], "Q" + shown["suit"]}
            assert len(pair & set(record.moves[:number])) == shown["calls"] > 0
    assert 20 * len(rules.view(hand)["belotes"]) == sum(hand.result.belotes) > 20


def play_match(match, hands):
    for states in hands:
        if isinstance(match.hand, rules.Over):
            match = rules.Match(
                states[0], match.target, match.score, match.results, None, match.hands
            )
        assert not match.over
        for move in rules.write_record(states[-1])["moves"]:
            match = match.play(move)
    return match


def test_a_match_of_so_many_hands_ignores_the_target_and_passed_hands_and_can_be_drawn():
    played = next(s for seed in range(9) if (s := random_auction_hand(seed))[-1].contract)
    passed = [hand_of(), hand_of(moves=["pass"] * 4)]
    score = played[-1].result.score
    match = play_match(rules.Match(played[0], 100, hands=2), [played, passed, played])
    assert (match.over, match.winner) == (True, score.index(max(score)))

    drawn = play_match(rules.Match(played[0], 100, score[::-1], hands=1), [played])
    view = rules.view(drawn)
    assert (view["phase"], view["match_hands"], "winner" in view) == ("match_over", 1, False)
    with pytest.raises(rules.IllegalMoveError, match="the match is over"):
        drawn.deal(rules.DECK)


def test_replay_tells_the_auction_and_itemises_the_score():
    case = next(each for each in CASES if each["about"] == "bid above 160")
    told = rebelote("replay", "-", stdin=json.dumps(case["record"])).stdout
    assert (
        "Seat 2 deals coinche.\nAuction: seat 3 80A, seat 0 200C, seat 1 double, seat 2 redouble."
        in told
    )
    assert "Seat 0 takes in clubs at 200, redoubled." in told
    assert "Made: the takers kept their contract." in told
