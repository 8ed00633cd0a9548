"""`standard` has a club player's habits. Hearts are trump, and seat 0 leads."""

import pytest

from rebelote import bots
from tests.bots.positions import auctioned, position, seen

LONG_TRUMPS = [
    "JH 9H AH AS 7S 8D 7C 7H",
    "8H TS 8S 9S AD 7D 8C 9C",
    "QH TH JS TD 9D JD AC JC",
    "KH QS KS QD KD TC QC KC",
]
VOIDS = [
    "AS KS 7S JH 7D 8D 7C 9H",
    "8S 9S QS 7H 8H 9D 8C 9C",
    "AH QH TD JD QD AC JC QC",
    "TS JS KH TH AD KD TC KC",
]


@pytest.mark.parametrize(
    ("hands", "taker", "played", "expected"),
    [
        pytest.param(LONG_TRUMPS, 0, "", "JH", id="draws trump"),
        pytest.param(LONG_TRUMPS, 0, "JH 8H TH KH 9H 7D QH QS", "AS", id="stops in time"),
        pytest.param(LONG_TRUMPS, 0, "7C 8C AC QC", "QH", id="returns trump to the taker"),
        pytest.param(LONG_TRUMPS, 1, "", "AS", id="defends by cashing an ace, not with trump"),
        pytest.param(LONG_TRUMPS, 0, "JH 8H", "TH", id="feeds its partner's master trump"),
        pytest.param(LONG_TRUMPS, 0, "8D AD", "9D", id="keeps its ten from an ace"),
        pytest.param(LONG_TRUMPS, 0, "AS", "8S", id="gives least to a lost trick"),
        pytest.param(LONG_TRUMPS, 0, "8D", "AD", id="takes a trick with its ace"),
        pytest.param(VOIDS, 0, "AS 8S", "TD", id="feeds its partner's winner, not trumps it"),
        pytest.param(VOIDS, 0, "7S QS", "AH", id="ruffs with points that could be lost"),
        pytest.param(VOIDS, 0, "7S QS QH", "JS", id="keeps its ten from a ruff"),
    ],
)
def test_standard(hands, taker, played, expected):
    assert bots.choose(seen(position(hands, played, taker)), "standard", 0) == expected


CONTRACTS = [
    "KS QS 8H 7H TD 7D 8C 7C",
    "AS 7S AH KH JD 9D 8D QC",
    "TS 9S 8S JH 9H AD AC JC",
    "JS QH TH KD QD TC KC 9C",
]


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        pytest.param("pass pass 80H pass 90H pass pass pass", "7H", id="leads to the opener"),
        pytest.param("80N pass pass pass 7C QC AC 9C", "AD", id="cashes in sans atout"),
        pytest.param("80N pass pass pass 7C QC AC", "9C", id="keeps its ten from an ace"),
        pytest.param("80A pass pass pass 7C QC JC KC", "JH", id="cashes in tout atout"),
        pytest.param("80A pass pass pass 7D", "JD", id="brings its points home"),
    ],
)
def test_standard_in_a_contract(moves, expected):
    assert bots.choose(seen(auctioned(CONTRACTS, moves)), "standard", 0) == expected
