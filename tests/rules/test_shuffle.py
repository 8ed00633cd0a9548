from collections import Counter

import pytest

from rebelote import rules
from rebelote.rules.deals.shuffle import Proof, seed_hash

CUTS = ("a1", "", "b2", "")


def test_the_documented_example_never_changes():
    assert " ".join(rules.shuffled("00ff", CUTS)[:8]) == "AC JD AS KS 9S AD 7C TC"


def test_every_card_is_equally_likely_in_every_place():
    deals = 6400
    seen = Counter(pair for n in range(deals) for pair in enumerate(rules.shuffled(f"{n:x}")))
    expected = deals / 32
    chi_square = sum((seen[p, c] - expected) ** 2 / expected for p in range(32) for c in rules.DECK)
    assert 850 < chi_square < 1140  # 992 give or take 45


def test_each_cut_changes_the_deck():
    cuts = [("", "", "", ""), ("1", "", "", ""), ("", "1", "", ""), ("", "", "", "1")]
    assert len({rules.shuffled("00ff", each) for each in cuts}) == 4


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"seed": "00fe"}, "does not match the hash"), ({"cuts": [""] * 4}, "does not follow")],
)
def test_replay_refuses_a_false_proof(change, cause):
    hand = rules.Bidding(rules.Deal(0, rules.shuffled("00ff", CUTS)))
    record = rules.write_record(hand, Proof(seed_hash("00ff"), "00ff", CUTS))
    assert rules.replay(rules.parse_record(record)) == hand
    record["proof"] |= change
    with pytest.raises(rules.RecordError, match=cause):
        rules.replay(rules.parse_record(record))
