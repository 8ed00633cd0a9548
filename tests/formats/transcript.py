"""What the public library says of seeded hands: python transcript.py HANDS LEVEL...

It uses released names only, so that each release can run it too.
"""

import json
import sys
from random import Random

from rebelote import bots, rules


def transcript(seed, levels):
    rng = Random(seed)
    house = rules.House(*(rng.random() < odds for odds in (0.8, 0.7, 0.3)))
    deal = rules.Deal(rng.randrange(4), rules.shuffled(str(seed)), rng.choice([0, 80]), house)
    yield deal.turned, deal.first_five(1), deal.full_hands(2), rules.view(rules.Bidding(deal, 5))
    match = rules.Match(rules.Bidding(deal), 501, (rng.randrange(500), rng.randrange(500)))
    while legal := rules.legal_moves(match.hand):
        views = [rules.view(match, seat) for seat in range(4)]
        yield views, [bots.choose(views[match.hand.turn], level, seed) for level in levels]
        try:
            yield rules.write_record(match.play(rng.choice([*rules.DECK, *"SHDCX"])).hand)
        except rules.IllegalMoveError:
            yield "illegal"
        match = match.play("pass" if "pass" in legal and rng.random() < 0.7 else rng.choice(legal))
    yield rules.view(match), rules.write_record(match.hand)


if __name__ == "__main__":
    for seed in range(int(sys.argv[1])):
        for line in transcript(seed, sys.argv[2:]):
            print(json.dumps(line, sort_keys=True))
