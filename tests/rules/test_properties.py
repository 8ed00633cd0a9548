import json
import random
from itertools import pairwise

import pytest
from msgspec.structs import replace

from rebelote import rules
from rebelote.rules.contract import make_contract
from rebelote.rules.contree.bidding import BIDS
from rebelote.rules.hand import cards_of, hands_dealt
from rebelote.rules.moves import moves_made
from rebelote.rules.views.card_patches import card_step
from rebelote.rules.views.hand_view import private_view
from tests.support.hands import random_auction_hand, random_hand
from tests.support.thorough import share

CLASSIC_HANDS = [random_hand(seed) for seed in range(300)]
HANDS = [random_auction_hand(seed) if seed % 3 else each for seed, each in enumerate(CLASSIC_HANDS)]
VIEWERS = (None, 0, 1, 2, 3)


def test_points_add_up():
    outcomes = set()
    for *_, hand in CLASSIC_HANDS:
        result, deal = hand.result, hand.deal
        outcomes.add(result.outcome)
        if result.outcome == "passed":
            assert (result.score, result.carry) == ((0, 0), deal.carry)
            continue
        assert sum(result.points) == 152
        extras = sum(result.declarations or ()) + 20 * (result.belote is not None)
        assert sum(result.totals) == 162 + extras
        if result.outcome != "capot" and not deal.house.rounding:
            assert sum(result.score) + result.carry == 162 + extras + deal.carry
    assert outcomes >= {"made", "inside", "capot", "passed"}


def test_a_legal_move_always_exists_and_no_other_is_accepted():
    for states in HANDS[: share(60)]:
        for hand in states[:-1]:
            legal = rules.legal_moves(hand)
            assert legal
            for move in {*"SHDC", *BIDS[::5], "redouble", *rules.DECK} - set(legal):
                with pytest.raises(rules.IllegalMoveError):
                    rules.play(hand, move)
        assert isinstance(states[-1], rules.Over)


def test_each_card_is_legal_or_barred_for_a_reason():
    for states in HANDS:
        for hand in states:
            if isinstance(hand, rules.Playing):
                view = rules.view(hand, hand.turn)
                barred = [card for cards in view.get("barred", {}).values() for card in cards]
                assert view["legal"] == rules.legal_moves(hand)
                assert sorted(view["legal"] + barred) == sorted(view["cards"])


def test_a_record_replays_to_the_same_state_wherever_it_stops():
    for states in HANDS[: share(60)]:
        for hand in states:
            written = json.loads(json.dumps(rules.write_record(hand)))
            assert rules.replay(rules.parse_record(written)) == hand


@pytest.mark.parametrize("stride", [1, 5])
def test_diffs_rebuild_every_view(stride):
    for viewer in VIEWERS:
        rebuilt = shown = {}
        for states in HANDS[: share(60)]:
            for hand in states[::stride]:
                view = rules.view(hand, viewer)
                rebuilt = rules.merge(rebuilt, json.loads(json.dumps(rules.diff(shown, view))))
                assert rebuilt == view
                shown = view


def test_the_short_cut_for_a_card_gives_what_diffing_gives():
    taken = 0
    for states in HANDS:
        for old, new in pairwise(states):
            if step := card_step(old, new):
                patch, seats = step
                assert rules.merge(rules.view(old), patch) == rules.view(new)
                assert patch.keys() == rules.diff(rules.view(old), rules.view(new)).keys()
                for seat in {0, 1, 2, 3} - set(seats):
                    assert private_view(old, seat) == private_view(new, seat)
                taken += 1
    assert taken > 7000


def known_of(hand, pair):
    return bool(set(pair) & set(moves_made(hand)))


def redealt(hand, viewer, rng):
    """The same hand with the cards that the viewer cannot know dealt again, if that is possible."""
    known = {
        rules.view(hand).get("turned"),
        *(cards_of(hand, viewer) if viewer is not None else ()),
    }
    if isinstance(hand, rules.Playing):
        known |= {*hand.trick, *(card for trick in hand.tricks for card in trick.cards)}
        if hand.tricks:
            known |= {card for each in hand.contract.declarations for card in each.cards}
        known |= {
            card for _, pair in hand.contract.belotes if known_of(hand, pair) for card in pair
        }
    hidden = [card for card in hand.deal.deck if card not in known]
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    deal = replace(hand.deal, deck=tuple(swap.get(card, card) for card in hand.deal.deck))
    if isinstance(hand, rules.Bidding):
        return replace(hand, deal=deal)

    old = hand.contract
    new = make_contract(deal, hands_dealt(deal, old), old.taker, old.trump, old.passes)
    held = tuple(tuple(swap.get(card, card) for card in cards) for cards in hand.held)
    # What was called out, or was not, is known too: the new deal must agree with it.
    if hand.tricks and new.declarations != old.declarations:
        return None
    if any(known_of(hand, pair) for _, pair in set(new.belotes) ^ set(old.belotes)):
        return None
    return replace(hand, deal=deal, contract=new, held=held)


def test_redealing_what_a_viewer_cannot_know_leaves_the_view_unchanged():
    rng, checked = random.Random(1), 0
    for states in HANDS[: share(100)]:
        for hand in states[:-1]:
            for viewer in VIEWERS:
                other = redealt(hand, viewer, rng)
                if other and other != hand:
                    assert rules.view(other, viewer) == rules.view(hand, viewer)
                    checked += 1
    assert checked > share(8000)
