"""How `master` bids: it opens by the club system, and settles the rest by playing contracts out."""

from typing import Final

from rebelote.bots.knowledge import house_of
from rebelote.bots.loading import thinker
from rebelote.rules import View
from rebelote.rules.calls import PASS, Bid, Call, Calls
from rebelote.rules.contree.bidding import CAPOT_BID, DOUBLE, REDOUBLE, Offer, last_offer
from rebelote.rules.seats import team_of

from .system import limits, offers, system_call

# How far past its count a hand may go to name a new trump, and the count that looks at a capot.
_STRETCH: Final = 30
_CAPOT_COUNT: Final = 140

# In points of the engine's scale. The system's bid also informs a partner and takes the
# opponents' room, while a simulation flatters whichever call comes out best.
_SYSTEM_BONUS: Final = 10.0
_TO_DOUBLE: Final = 20.0
_TO_REDOUBLE: Final = 130.0
# How often opponents double a bid that would fail, and one that would be made.
_PUNISHED: Final = 0.25
_MISJUDGED: Final = 0.05


def judged_bid(view: View, calls: Calls, seed: int, effort: float) -> Bid:
    """The call that is worth most if the auction ends with it."""
    seat = view["turn"]
    usual = system_call(view["cards"], seat, calls, house_of(view))
    last = last_offer(calls)
    if last is None:
        return usual
    bids = _bids_to_weigh(view, calls, last, usual)
    doubles = [call for call in (DOUBLE, REDOUBLE) if call in view["legal"]]
    if not bids and not doubles:
        return PASS

    chances, worth = thinker().contract_values(view, [last, *bids.values()], seed, effort)
    plain, doubled, redoubled = (float((each * chances).sum()) for each in worth[last].T)
    if last.multiplier > 1:
        return REDOUBLE if redoubled - _TO_REDOUBLE > doubled else PASS
    values = {PASS: plain} | dict.fromkeys(doubles, doubled - _TO_DOUBLE)
    for bid, offer in bids.items():
        left, if_doubled = worth[offer][:, 0], worth[offer][:, 1]
        risk = _MISJUDGED + (_PUNISHED - _MISJUDGED) * (if_doubled < left)
        values[bid] = float(((left + risk * (if_doubled - left)) * chances).sum())
        values[bid] += _SYSTEM_BONUS * (bid == usual)
    return max(values, key=values.__getitem__)


def _bids_to_weigh(view: View, calls: Calls, last: Offer, usual: Bid) -> dict[Bid, Offer]:
    """The system's bid, and those others that would not mislead a partner."""
    seat, cheapest = view["turn"], last.points + 10
    counts = limits(view["cards"], seat, calls, house_of(view))
    ours = [offer for offer in offers(calls) if team_of(offer.seat) == team_of(seat)]
    bids = [usual]
    for trump, count in counts.items():
        named = [offer.points for offer in ours if offer.trump == trump]
        if team_of(last.seat) == team_of(seat):
            may_bid = count >= cheapest
        else:
            may_bid = bool(named) or count + _STRETCH >= cheapest
        if may_bid:
            bids.append(f"{cheapest}{trump}")
        if named and max(count, *named) >= _CAPOT_COUNT:
            bids.append(f"{CAPOT_BID}{trump}")
    legal = (bid for bid in bids if bid in view["legal"])
    return {bid: offer for bid in legal if (offer := last_offer((Call(seat, bid),)))}
