"""The example under each house rule's switch holds with the rule on, and not with it off.

Each check takes the numbers of the sentence, in their order, and asks the rules.
"""

import random
import re

import pytest

from rebelote import rules
from rebelote.rules.cardplay.tricks import Trick, legal_cards
from rebelote.rules.cardplay.trumps import NO_TRUMP
from rebelote.rules.classic import scoring as classic
from rebelote.rules.contract import Contract, make_contract
from rebelote.rules.contree import scoring as contree
from rebelote.rules.results import LAST_TRICK, count
from tests.page.scripts import run_each
from tests.support.hands import random_auction_hand, random_deck


def deal(game, **house):
    return rules.Deal(3, rules.DECK, house=rules.house_rules(game, house), game=game)


def score(points, game, house, **terms):
    """The result of a hand in which the takers make that many points in tricks."""
    contract, rng = Contract(0, "H", 0, **terms), random.Random(0)
    while True:
        deck = random_deck(rng)
        tricks = [Trick(0, deck[4 * n : 4 * n + 4], n > 0 and rng.randrange(2)) for n in range(8)]
        tricks.reverse()  # The takers win the last.
        if count(contract, tricks).points[0] + LAST_TRICK == points:
            scoring = classic if game == "classic" else contree
            return scoring.score_hand(deal(game, **house), contract, tricks)


def trump(rank):
    return f"{'T' if rank == 10 else rank}H"


def declarations(house, length, for_run, jacks, for_jacks):
    def worth(cards):
        contract = make_contract(deal("classic", **house), (cards, (), (), ()), 0, "H", 0)
        return sum(each.value for each in contract.declarations)

    run, four = [f"{rank}S" for rank in "789TJ"[:length]], [f"J{suit}" for suit in "SHDC"[:jacks]]
    return (worth(run), worth(four)) == (for_run, for_jacks)


def undertrump(house, theirs, yours):
    held, trick = [trump(yours), "8D"], ["AS", trump(theirs)]
    return legal_cards(held, trick, "H", rules.House(**house)) == [trump(yours)]


def overtrump_partner(house, partners, high, low):
    held, trick = [trump(high), trump(low), "8D"], ["AS", trump(partners), "7S"]
    return legal_cards(held, trick, "H", rules.House(**house)) == [trump(high), "8D"]


def rounding(house, less, down, more, up):
    return [score(each, "classic", house).score[0] for each in (less, more)] == [down, up]


def hold_litige(house, each, held):
    return score(each, "classic", house).carry == held


def special_trumps(house, bid):
    opening, *_ = random_auction_hand(0, "contree", rules.house_rules("contree", house))
    return {f"{bid}{NO_TRUMP}", f"{bid}H"} <= set(rules.legal_moves(opening))


def outscore(house, bid, takers, defenders):
    result = score(takers, "contree", house, bid=bid)
    return (result.outcome, result.totals) == ("inside", (takers, defenders))


def cards_only(house, bid, cards, belote):
    result = score(cards, "contree", house, bid=bid, belote=0)
    return (result.outcome, result.totals[0]) == ("inside", cards + belote)


def bid_only(house, bid, made, scored, otherwise):
    both = [score(made, "contree", each, bid=bid).score[0] for each in (house, {})]
    return both == [scored, otherwise]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_each_example_tells_its_rule_from_the_opposite(language):
    names = rules.House.__struct_fields__
    ask = "name => tested.group('game/houseRules')[name].example"
    for name, example in zip(
        names, run_each(["locales/phrases"], ask, names, language), strict=True
    ):
        numbers = [int(each) for each in re.findall(r"\d+", example)]
        holds = [globals()[name]({name: is_on}, *numbers) for is_on in (True, False)]
        assert holds == [True, False], example
