"""A later server's views may hold more than this release knows."""

import pytest

from rebelote import bots, rules
from tests.bots.positions import seen
from tests.support.hands import random_hand
from tests.support.later import with_unknown_keys


@pytest.fixture(scope="module")
def views():
    hands = [hand for seed in range(8) for hand in random_hand(seed)[seed % 5 : -1 : 5]]
    table = {"seats": [{"kind": "bot"}] * 4, "options": {"hints": True}, "you": {"seat": 0}}
    found = [{"house": {}} | table | seen(hand) for hand in hands]
    assert {"bids", "tricks", "declarations", "belote"} <= {key for view in found for key in view}
    assert any(isinstance(hand, rules.Bidding) for hand in hands)
    return found


@pytest.mark.parametrize("level", bots.LEVELS)
def test_unknown_keys_change_no_move(views, level):
    for view in views:
        later = with_unknown_keys(view)
        assert bots.choose(later, level, 3, effort=0.1) == bots.choose(view, level, 3, effort=0.1)


def test_unknown_keys_change_no_hint(views):
    for view in views[::3]:
        assert bots.hint(with_unknown_keys(view)) == bots.hint(view)
