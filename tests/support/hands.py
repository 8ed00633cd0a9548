"""Seeded random hands."""

import random

from rebelote import rules


def random_deck(rng):
    return tuple(rng.sample(rules.DECK, 32))


def random_hand(seed, house=None):
    """Every state of one hand played at random."""
    rng = random.Random(seed)
    house = house or rules.House(*(rng.random() < odds for odds in (0.8, 0.7, 0.3)))
    deal = rules.Deal(rng.randrange(4), random_deck(rng), rng.choice([0, 0, 80]), house)
    states = [rules.Bidding(deal)]
    while legal := rules.legal_moves(states[-1]):
        move = "pass" if "pass" in legal and rng.random() < 0.5 else rng.choice(legal)
        states.append(rules.play(states[-1], move))
    return states
