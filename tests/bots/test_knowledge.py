"""What a seat deduces is never false, and the simple levels play every game."""

from collections import Counter

import pytest

from rebelote import bots, rules
from rebelote.bots.knowledge import deduce
from rebelote.rules.cardplay.trumps import TRUMPS
from tests.bots.positions import EVEN_HANDS, auctioned, in_any_game, seen


def test_the_true_hands_are_never_ruled_out_in_any_game():
    narrowed = Counter()
    for hand in in_any_game(range(150)):
        if isinstance(hand, rules.Playing):
            known = deduce(seen(hand))
            for held, possible in zip(hand.held, known.may_hold, strict=True):
                assert set(held) <= possible
            narrowed[known.trump] += known.may_hold[known.partner] != set(known.unseen)
    assert set(+narrowed) == set(TRUMPS)


@pytest.mark.parametrize(
    ("moves", "seat", "ruled_out"),
    [
        pytest.param("80A pass pass pass AS 8S JS", 1, "9S", id="did not go higher"),
        pytest.param("80A pass pass pass 7S KS JS", 1, "QS", id="called no belote"),
        pytest.param("80A pass pass pass KH 7H JD", 1, "QH", id="another called it"),
        pytest.param("80N pass pass pass AS KS 9S", 1, "", id="neither binds in sans atout"),
        pytest.param("80N pass pass pass 7S 8S 9S 9H", 3, "AS KS", id="did not follow"),
    ],
)
def test_what_sans_atout_and_tout_atout_give_away(moves, seat, ruled_out):
    known = deduce(seen(auctioned(EVEN_HANDS, moves)))
    assert set(known.unseen) - known.may_hold[seat] == set(ruled_out.split())


@pytest.mark.parametrize("level", ["easy", "standard"])
def test_moves_are_legal_in_any_game(level):
    for hand in in_any_game(range(60)):
        assert bots.choose(seen(hand), level, 0) in rules.legal_moves(hand)
