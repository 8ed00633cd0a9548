"""The review of a hand: what each card cost, and whether its player could have known better."""

from typing import Any, Final

from rebelote import rules
from rebelote.rules import Bidding, Hand, Playing, Record
from rebelote.rules.cards import Card
from rebelote.rules.moves import moves_made
from rebelote.rules.seats import SEATS
from rebelote.rules.views import declarations_view, house_view, result_view

from .knowledge import deduce
from .levels import best_card
from .loading import thinker

_SEED: Final = 0
# A smaller preference is within the noise of sampling, and no ground for blame.
_CLEARLY_BETTER: Final = 2.0


def review(record: Record) -> dict[str, Any]:
    """The review, as far as the record goes, in plain JSON values. Raises `RecordError`."""
    end = rules.replay(record)
    cards = []
    hand: Hand = Bidding(record.deal)
    for move in record.moves:
        if isinstance(hand, Playing):
            cards.append({"card": move, "seat": hand.turn, **_judge(hand, move)})
        hand = rules.play(hand, move)
    return _outline(end) | {"cards": cards}


def _judge(hand: Playing, card: Card) -> dict[str, Any]:
    if len(rules.legal_moves(hand)) == 1:
        return {"loss": 0}
    hauls = thinker().open_hauls(hand)
    most = max(hauls.values())
    if hauls[card] == most:
        return {"loss": 0}

    view = rules.view(hand, hand.turn)
    known = deduce(view)
    values = thinker().master_values(view, known, _SEED, 1.0)
    advice = best_card(known, values)
    best = max(values, key=lambda other: (hauls[other], other == advice, values[other]))
    judgement = {"loss": most - hauls[card], "best": best}
    if hauls[advice] > hauls[card] and values[advice] - values[card] >= _CLEARLY_BETTER:
        return judgement | {"verdict": "mistake", "advice": advice}
    return judgement | {"verdict": "hindsight"}


def _outline(hand: Hand) -> dict[str, Any]:
    deal = hand.deal
    outline: dict[str, Any] = {
        "dealer": deal.dealer,
        "turned": deal.turned,
        "bids": [move for move in moves_made(hand) if move not in rules.DECK],
        "hands": [list(deal.first_five(seat)) for seat in SEATS],
        "house": house_view(deal.house),
        "tricks": [],
        "declarations": [],
    }
    if not isinstance(hand, Bidding) and (contract := hand.contract):
        outline |= {
            "taker": contract.taker,
            "trump": contract.trump,
            "hands": [list(cards) for cards in deal.full_hands(contract.taker)],
            "tricks": list(rules.view(hand).get("tricks", {}).values()),
            "declarations": declarations_view(contract.declarations),
        }
    if isinstance(hand, rules.Over):
        outline["result"] = result_view(hand.result)
    return outline
