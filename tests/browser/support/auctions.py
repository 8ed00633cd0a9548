"""Positions of Contrée and Coinche to put on a stage."""

from rebelote import rules
from tests.bots.positions import auctioned

HANDS = [
    "JH 9H AH KH QH AS KS QS",
    "TH 8H 7H TS JS 9S 8S 7S",
    "AD TD KD QD JD 9D 8C 7C",
    "8D 7D AC TC KC QC JC 9C",
]


def after(moves="", game="coinche", **house):
    return rules.Match(auctioned(HANDS, moves, game, **house), 3000)


def played_out(match):
    while legal := rules.legal_moves(match.hand):
        match = match.play(legal[0])
    return match
