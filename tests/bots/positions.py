"""Positions for the bots' tests: drawn as text, or taken from seeded hands."""

import random

from msgspec.structs import replace

from rebelote import bots, rules
from rebelote.rules.moves import moves_made
from tests.support.hands import random_auction_hand, random_hand, random_house

EVEN_HANDS = [
    "AS 7S KH QH 7D 8D 7C 8C",
    "KS 8S 7H 8H 9D TD 9C TC",
    "JS 9S TS QS JD QD JC QC",
    "9H TH JH AH KD AD KC AC",
]


def position(hands, played="", taker=0, house=None):
    """Hearts are trump and seat 0 leads. The turned card is the last of the taker's."""
    held = [cards.split() for cards in hands]
    turned = held[taker].pop()
    packets = [cards[:3] for cards in held] + [cards[3:5] for cards in held]
    packets += [[turned]] + [cards[5:] for cards in held]
    deck = tuple(card for packet in packets for card in packet)
    assert sorted(deck) == sorted(rules.DECK)
    passes = taker if turned[1] == "H" else 4 + taker
    moves = ("pass",) * passes + ("H", *played.split())
    return rules.replay(rules.Record(rules.Deal(3, deck, house=house or rules.House()), moves))


def auctioned(hands, moves="", game="coinche", **house):
    """A hand of a game with an auction, in which seat 0 speaks first and leads."""
    held = [cards.split() for cards in hands]
    deck = tuple(c for a, b in ((0, 3), (3, 5), (5, 8)) for cards in held for c in cards[a:b])
    assert sorted(deck) == sorted(rules.DECK)
    deal = rules.Deal(3, deck, house=rules.house_rules(game, house), game=game)
    return rules.replay(rules.Record(deal, tuple(moves.split())))


def in_any_game(seeds):
    """Every position with a move to make in random hands, under any house rules of any game."""
    for seed in seeds:
        if seed % 4:
            yield from random_auction_hand(seed, "contree" if seed % 4 == 1 else "coinche")[:-1]
        else:
            yield from random_hand(seed, random_house(random.Random(seed), "classic"))[:-1]


def seen(hand):
    """The view of the seat to move."""
    return rules.view(hand, hand.turn)


def in_play(seeds):
    """Every position of the card play in these random hands, under assorted house rules."""
    return [hand for seed in seeds for hand in random_hand(seed) if isinstance(hand, rules.Playing)]


def playing_in(seeds):
    """The same, in any game."""
    return [hand for hand in in_any_game(seeds) if isinstance(hand, rules.Playing)]


def played_by(level, hand, seed=0):
    """The hand, finished by four bots of a level."""
    while not isinstance(hand, rules.Over):
        hand = rules.play(hand, bots.choose(seen(hand), level, seed))
    return hand


def redealt(hand, seed):
    """The same moves and the same view for the seat to move, with hidden cards moved about."""
    rng, view, moves = random.Random(seed), seen(hand), tuple(moves_made(hand))
    hidden = [card for card in hand.deal.deck if card not in (*view["cards"], *moves)]
    for _ in range(20 * (len(hidden) > 1)):
        one, other = rng.sample(hidden, 2)
        deck = tuple({one: other, other: one}.get(card, card) for card in hand.deal.deck)
        try:
            swapped = rules.replay(rules.Record(replace(hand.deal, deck=deck), moves))
        except rules.RecordError:
            continue
        if seen(swapped) == view:
            hand = swapped
    return hand
